// @ts-check
// A button sends its form once. A second request would cancel the first one's answer, and tell of
// a thing that had just been done as if it had been refused.

/** @type {EventTarget | null} */
let sending = null;

addEventListener("submit", (event) => {
  const sender = event.submitter ?? event.target;
  if (sender === sending) event.preventDefault();
  else if (!event.defaultPrevented) sending = sender;
});

const release = () => {
  sending = null;
};
// Back can restore a page as it was left, and Stop keeps it where it is.
addEventListener("pageshow", release);
Reflect.get(window, "navigation")?.addEventListener("navigateerror", release);
