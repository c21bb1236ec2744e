// Unfolds the tables while the page is printed, for browsers whose styles cannot.
(() => {
  "use strict";
  let unfolded = [];
  addEventListener("beforeprint", () => {
    unfolded = [...unfolded, ...document.querySelectorAll("details:not([open], .too-long-to-print)")];
    for (const part of unfolded) part.open = true;
  });
  addEventListener("afterprint", () => {
    for (const part of unfolded.splice(0)) part.open = false;
  });
})();
