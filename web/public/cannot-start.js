// Any browser can run this. It takes the app's place away and says why, if the page's own script cannot.
function cannotStart(why) {
  document.getElementById(why).removeAttribute("hidden");
  document.body.removeChild(document.getElementById("app"));
}

if (!(window.HTMLDialogElement && window.WebAssembly && Object.hasOwn && [].at)) cannotStart("too-old");
else {
  // biome-ignore lint/complexity/useArrowFunction: the oldest browsers could not parse one
  document.querySelector('script[type="module"]').onerror = function () {
    cannotStart("not-loaded");
    addEventListener("online", location.reload.bind(location));
  };
}
