// The entry point: shows what the kernel draws. No rule lives in the browser.
import { openAutosave } from "./autosave.js";
import { dropCharts } from "./chart.js";
import { copy, download } from "./files.js";
import { joinHeartbeat } from "./heartbeat.js";
import { listen } from "./input.js";
import { patchChildren } from "./patch.js";
import { openShelf } from "./shelf.js";

const HEADER_PX = 50;

function redraw(view, { tree, position, heard }) {
  const focused = view.root.contains(document.activeElement) ? document.activeElement : null;
  const landing = focused?.closest("[data-landing]");
  Object.assign(view, { position, heard, drawing: true });
  try {
    patchChildren(view.root, [tree], view);
  } finally {
    view.drawing = false;
  }
  if (!focused || focused === document.activeElement) return;
  // The control that was pressed is gone: carry on from whatever is being asked now.
  const next = [focused, landing, view.root.querySelector("[data-landing]")].find((one) => one?.isConnected);
  next?.focus({ preventScroll: true });
  if (next === landing && next?.getBoundingClientRect().top < HEADER_PX) next.scrollIntoView();
}

function render({ model, el }) {
  const stop = new AbortController();
  const page = model.get("_page");
  const root = el.appendChild(document.createElement("div"));
  Object.assign(root, { className: "rb", lang: page.language });
  // Keeps JupyterLab's single-key shortcuts out of our controls.
  root.dataset.lmSuppressShortcuts = "true";

  const awaited = new Map();
  const send = (message) => {
    try {
      model.send(message);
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
  const autosave = page.shelf ? openShelf(send, stop.signal) : page.save && openAutosave(page.save, send, stop.signal);
  const answered = joinHeartbeat(view, stop.signal);

  function receive(message, buffers) {
    answered();
    if (message.type === "draw") {
      // Saved first: a move that can be seen is a move that has been kept.
      autosave?.write(message);
      if (message.work) send({ type: "work", ticket: message.work });
      redraw(view, message);
      if (message.copy) copy(message.copy, root).then((done) => send({ type: "copied", done }));
      if (message.link_opened) root.scrollIntoView();
    } else if (message.type === "download") download(message);
    else if (message.type === "go") location.assign(message.href);
    else awaited.get(message.type)?.(buffers);
  }

  model.on("msg:custom", receive);
  listen(view);
  // Never the whole address: on Binder its query holds a token.
  const home = document.body.dataset.voila ? new URL(".", location.origin + location.pathname).href : null;
  send({ type: "open", home, ...autosave?.read() });
  return () => {
    stop.abort();
    model.off("msg:custom", receive);
    dropCharts(root);
  };
}

export default { render };
