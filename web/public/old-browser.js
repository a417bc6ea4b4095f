// Tells a browser that is too old for the page so. It is not built, so that any browser can read it.
// biome-ignore-all lint/complexity/useArrowFunction: the oldest browsers have none
// biome-ignore-all lint/complexity/useOptionalChain: nor do they have this
(function () {
  var recent =
    window.Intl &&
    Intl.Segmenter &&
    [].toSorted &&
    CSS.supports("selector(:has(*))") &&
    CSS.supports("color", "color-mix(in srgb, red, red)") &&
    matchMedia("(width >= 0px)").matches;
  if (recent) return;
  document.getElementById("old-browser").removeAttribute("hidden");
  document.body.removeChild(document.getElementById("app"));
})();
