// The offline app's service worker replaces this file. A build from source keeps it, to retire one that a
// packaged Merels left at the same address, which would otherwise serve its old page for ever.
addEventListener("activate", () => registration.unregister());
