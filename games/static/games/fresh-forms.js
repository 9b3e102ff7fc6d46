// @ts-check
// Back fetches a page anew, and a browser would put what was entered before over what is now true:
// an old value under a new `seen`, or a tick on whichever row has moved into its place.

for (const form of document.querySelectorAll("form[method=post]:not(#login-form)")) {
  form.setAttribute("autocomplete", "off");
}

// Django asks about a bulk delete in the answer to a POST, which Back would offer to send again.
if (document.body.matches(".delete-selected-confirmation")) history.replaceState(null, "");
