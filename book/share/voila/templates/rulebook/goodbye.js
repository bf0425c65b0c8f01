// Tells the server when the reader leaves, so that the page's kernel is stopped. Voilà's own script starts
// only once its other scripts have loaded, and phones may never call it.
function sayGoodbyeOnLeaving(address, _xsrf) {
  const goodbye = { address, isSaid: false };
  function say(event) {
    event.stopImmediatePropagation();
    document.documentElement.dataset.leaving = "true";
    goodbye.isSaid ||= navigator.sendBeacon(goodbye.address, new URLSearchParams({ _xsrf }));
  }
  addEventListener("beforeunload", say);
  addEventListener("pagehide", say);
  // A page is also "shown" as it finishes loading, and a reload then would keep the reader from leaving.
  addEventListener("pageshow", (event) => event.persisted && goodbye.isSaid && location.reload());
  return goodbye;
}
