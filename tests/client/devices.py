"""What a test may change about the device that a tab runs on."""

SHORT_PHONE = {"width": 360, "height": 560}
NO_LONG_WAITS = """(long) => {
    const [wait, { timeout }] = [setTimeout, AbortSignal];
    window.setTimeout = (then, delay = 0) => delay < long && wait(then, delay);
    AbortSignal.timeout = (delay) => (delay < long ? timeout(delay) : new AbortController().signal);
}"""
