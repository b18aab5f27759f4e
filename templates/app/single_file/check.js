// Tells a browser that is too old that it is. This is in the JavaScript of 2009, so that any browser can run it.
(function () {
  var able =
    window.WebAssembly &&
    WebAssembly.Tag &&
    window.DecompressionStream &&
    window.HTMLDialogElement &&
    document.adoptedStyleSheets &&
    HTMLScriptElement.supports &&
    HTMLScriptElement.supports("importmap");
  if (!able) document.getElementById("app-too-old").removeAttribute("hidden");
})();
