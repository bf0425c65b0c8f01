// The web edition's entry point: joins each page's tables to the one Python that outlives it.
import "./book.js";
import "./dialogs.js";
import "./origins.js";
import { keepOffline } from "./offline.js";
import { startPython } from "./python.js";
import { turnPages } from "./turning.js";
import { show } from "./view.js";

const html = document.documentElement;

function setTables(python, go, signal) {
  python.turnTo(html.dataset.chapter);
  function join({ id, dataset }, place) {
    const page = JSON.parse(dataset.settings);
    show({ page, go, ...python.lineTo(id, signal, page.finds_rules) }, place, signal);
  }
  for (const slot of document.querySelectorAll(".slot[data-settings]")) join(slot, slot);
  dispatchEvent(new CustomEvent("rulebook:finder", { detail: (place) => join(place.closest("dialog"), place) }));
}

if (html.dataset.state === "loading") {
  const { site, newWorker, firstWorker } = window.rulebookStart;
  const [root, python] = [new URL(site.root), startPython(firstWorker, newWorker)];
  const pages = turnPages(root, (signal) => setTables(python, (href) => pages.go(href), signal));
  keepOffline(root, site.cache, python.resting);
  html.dataset.listening = "true";
  window.rulebookFirstPress?.removeAttribute("data-waiting");
  window.rulebookFirstPress?.click();
  window.rulebookFirstPress = null;
}
