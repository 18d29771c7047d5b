// Any browser can run this. It takes the app's place away from one that lacks what the page needs, and says so.
if (!(window.HTMLDialogElement && window.WebAssembly && Object.hasOwn && [].at)) {
  document.getElementById("too-old").removeAttribute("hidden");
  document.body.removeChild(document.getElementById("app"));
}
