// Runs before anything is drawn, and in plain old JavaScript, since any browser may get this far.
(function () {
  var html = document.documentElement;
  window.rulebookTrouble = function (state) {
    if (html.dataset.state === "loading") html.dataset.state = state;
  };
  var isAble = window.WebAssembly && window.Worker && window.DecompressionStream && "".toWellFormed;
  html.dataset.state = location.protocol === "file:" ? "file" : isAble ? "loading" : "unable";
  if (/^#scene\d[^.]*\.[^.]*\.p/.test(location.hash)) html.classList.add("for-players");

  // A press that comes even before the tables' scripts is kept for them.
  addEventListener("click", function (event) {
    var control = event.target.closest(".rb button, .rb summary, .rb input:not([type=file])");
    if (!control || html.dataset.listening) return;
    event.preventDefault();
    if (window.rulebookFirstPress || html.dataset.state !== "loading") return;
    window.rulebookFirstPress = control;
    control.dataset.waiting = "";
  }, true);
})();
