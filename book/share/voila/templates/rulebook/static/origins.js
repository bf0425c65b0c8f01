// Our rulings are folded, and the origin of each rule is hidden, until the reader asks for them.
"use strict";
{
  const KEY = "rulebook-origins";
  const html = document.documentElement;
  const rulings = (state = "") => document.querySelectorAll(`details.rulings${state}`);

  function show(isOn) {
    html.toggleAttribute("data-origins", isOn);
    for (const box of document.querySelectorAll(".origins-switch input")) box.checked = isOn;
    for (const fold of rulings()) fold.open = isOn;
    openLinked();
  }

  function openLinked() {
    const target = document.getElementById(location.hash.slice(1));
    const fold = target?.closest("details.rulings");
    if (fold) fold.open = true;
  }

  function isStoredAsOn() {
    try {
      return localStorage.getItem(KEY) !== null;
    } catch {
      return html.hasAttribute("data-origins");
    }
  }

  // This only opens, so a fold that the reader has already opened on a slow page stays open.
  function dress() {
    if (isStoredAsOn()) show(true);
    else openLinked();
  }

  dress();
  for (const event of ["DOMContentLoaded", "rulebook:turned"]) addEventListener(event, dress);
  addEventListener("hashchange", openLinked);
  addEventListener("storage", ({ key }) => key === KEY && show(isStoredAsOn()));
  addEventListener("change", ({ target }) => {
    if (!target.matches(".origins-switch input")) return;
    show(target.checked);
    try {
      if (target.checked) localStorage.setItem(KEY, "");
      else localStorage.removeItem(KEY);
    } catch {
      // The choice lasts for this page.
    }
  });
  addEventListener("beforeprint", () => {
    const shut = [...rulings(":not([open])")];
    for (const fold of shut) fold.open = true;
    addEventListener("afterprint", () => shut.forEach((fold) => (fold.open = false)), { once: true });
  });
}
