// @ts-check
// A sheet's two buttons. An installed app has no browser bar to print or go back with.

document.querySelector("#print")?.addEventListener("click", () => window.print());

// Anyone who came from elsewhere follows the link, to the home screen.
document.querySelector("#back")?.addEventListener("click", (event) => {
  if (!document.referrer.startsWith(`${location.origin}/`)) {
    return;
  }
  if (history.length > 1) {
    event.preventDefault();
    history.back();
  } else {
    // The game is still open, in the tab that opened this one.
    window.close();
  }
});
