// The web edition's entry point: joins each page's tables to the one Python that outlives it.
import "./book.js";
import { keepOffline } from "./offline.js";
import { startPython } from "./python.js";
import { turnPages } from "./turning.js";
import { show } from "./view.js";

const html = document.documentElement;
const root = new URL("..", location.href);
const site = JSON.parse(document.getElementById("site").textContent);
// The name of this build's cache. Several sites may share an origin, and so its caches.
const cache = `rulebook ${root.pathname} ${html.dataset.build}`;

function setTables(python, go, signal) {
  python.turnTo(html.dataset.chapter);
  for (const slot of document.querySelectorAll(".slot[data-settings]")) {
    show({ page: JSON.parse(slot.dataset.settings), go, ...python.lineTo(slot.id, signal) }, slot, signal);
  }
}

if (html.dataset.state === "loading") {
  const python = startPython({ ...site, root: root.href, cache });
  const pages = turnPages(root, (signal) => setTables(python, (href) => pages.go(href), signal));
  keepOffline(root, cache, python.ready);
  html.dataset.listening = "true";
  window.rulebookFirstPress?.removeAttribute("data-waiting");
  window.rulebookFirstPress?.click();
  window.rulebookFirstPress = null;
}
