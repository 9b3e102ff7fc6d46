"""What a test may change about the device that a tab runs on."""

SHORT_PHONE = {"width": 360, "height": 560}
# In one step, or an answer from the server could set the page's clock back first.
WAKE_AN_HOUR_LATER = """() => {
    const { now } = Date;
    Date.now = () => now() + 3600_000;
    document.dispatchEvent(new Event("visibilitychange"));
}"""
NO_LONG_WAITS = """(long) => {
    const [wait, { timeout }] = [setTimeout, AbortSignal];
    window.setTimeout = (then, delay = 0) => delay < long && wait(then, delay);
    AbortSignal.timeout = (delay) => (delay < long ? timeout(delay) : new AbortController().signal);
}"""
