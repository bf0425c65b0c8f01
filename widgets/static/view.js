// The entry point: shows what the kernel draws. No rule lives in the browser.
import { openAutosave } from "./autosave.js";
import { dropCharts } from "./chart.js";
import { copy, download } from "./files.js";
import { joinHeartbeat } from "./heartbeat.js";
import { listen } from "./input.js";
import { patchChildren } from "./patch.js";
import { openShelf } from "./shelf.js";

const HEADER_PX = 50;
const NEAR_PX = 1000;

function redraw(view, { tree, revision, heard }) {
  const focused = view.root.contains(document.activeElement) ? document.activeElement : null;
  const landing = focused?.closest("[data-landing]");
  Object.assign(view, { revision, heard, drawing: true });
  try {
    patchChildren(view.root, [tree], view);
  } finally {
    view.drawing = false;
  }
  if (!focused || focused === document.activeElement) return;
  // The control that was pressed is gone: carry on from whatever is being asked now.
  const next = [focused, landing, view.root.querySelector("[data-landing]"), view.root].find((one) => one?.isConnected);
  next?.focus({ preventScroll: true });
  if (next === landing && next?.getBoundingClientRect().top < HEADER_PX) next.scrollIntoView();
}

// A table is built once it comes near the screen, or once the keyboard reaches it.
function whenNeeded({ root, page }, signal, build) {
  Object.assign(root, { tabIndex: 0, role: "group", ariaLabel: page.banner.unset });
  const nearing = new IntersectionObserver((entries) => entries.some((one) => one.isIntersecting) && begin(), {
    rootMargin: `${NEAR_PX}px`,
  });
  function begin() {
    nearing.disconnect();
    root.removeEventListener("focus", begin);
    build();
  }
  nearing.observe(root);
  root.addEventListener("focus", begin);
  signal.addEventListener("abort", () => nearing.disconnect());
}

export function show(line, el, signal) {
  const { page } = line;
  const root = el.appendChild(document.createElement("div"));
  Object.assign(root, { className: "rb", lang: page.language });
  // Keeps JupyterLab's single-key shortcuts out of our controls.
  root.dataset.lmSuppressShortcuts = "true";

  const awaited = new Map();
  const send = (message) => {
    if (message.type === "event") view.unanswered = true;
    try {
      line.send(message);
    } catch {
      // The kernel is gone, and the heartbeat will say so.
    }
  };
  const ask = (type) =>
    new Promise((resolve) => {
      awaited.set(type, resolve);
      send({ type });
    });
  const view = { id: Math.random().toString(36).slice(2), root, page, send, ask, reported: new Map() };
  const answered = joinHeartbeat(view, signal);
  let autosave = null;
  let isOpen = false;

  function draw(message) {
    view.unanswered = false;
    if (!isOpen || (message.number && message.number === view.number)) return;
    view.number = message.number;
    // Saved first: a move that can be seen is a move that has been kept.
    autosave?.write(message);
    if (message.work) send({ type: "work", ticket: message.work });
    root.tabIndex = -1;
    redraw(view, message);
    if (message.copy) copy(message.copy, root).then((done) => send({ type: "copied", done }));
    if (message.link_opened) root.scrollIntoView();
  }

  function receive(message, buffers) {
    answered();
    if (message.type === "draw") draw(message);
    else if (message.type === "download") download(message);
    else if (message.type === "go") location.assign(message.href);
    else awaited.get(message.type)?.(buffers);
  }

  line.listen(receive);
  listen(view);
  whenNeeded(view, signal, () => {
    isOpen = true;
    autosave = page.shelf ? openShelf(send, signal) : page.save && openAutosave(page.save, send, signal);
    // Never the whole address: on Binder its query holds a token.
    const home = document.body.dataset.voila ? new URL(".", location.origin + location.pathname).href : null;
    send({ type: "open", home, ...autosave?.read() });
  });
  signal.addEventListener("abort", () => dropCharts(root));
}
