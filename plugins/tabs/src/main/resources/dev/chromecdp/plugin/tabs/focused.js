// Whether the document has the focus, or gets it in a moment.
new Promise((resolve) => {
  if (document.hasFocus()) resolve(true);
  else setTimeout(() => resolve(document.hasFocus()), 200);
});
