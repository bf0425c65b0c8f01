// The entry point: shows what the kernel draws. No rule lives in the browser.
import { openAutosave } from "./autosave.js";
import { dropCharts } from "./chart.js";
import { backUp, restore } from "./backup.js";
import { canShare } from "./clipboard.js";
import { openDraft } from "./draft.js";
import { download } from "./files.js";
import { follow, pin, unpin } from "./follow.js";
import { joinHeartbeat } from "./heartbeat.js";
import { listen } from "./input.js";
import { isInBook } from "./page.js";
import { fitText, patchChildren } from "./patch.js";
import { drawInWindow, listenForWindow } from "./players-window.js";
import { drawnAtLast, early, isPredrawn, noteReturn, takeOver } from "./predrawn.js";
import { openShelf } from "./shelf.js";
import { listenForKeys } from "./shortcuts.js";

// An answer that takes longer than this shows that it is on its way.
const SLOW_MS = 400;
// A file or a link shows it sooner, since nothing can be shown while a huge scene is being laid out.
const SLOW_TO_OPEN_MS = 120;
const NEAR_PX = 1000;

function redraw(view, { tree, revision, heard }) {
  const focused = view.root.contains(document.activeElement) ? document.activeElement : null;
  const landing = focused?.closest("[data-landing]");
  Object.assign(view, { revision, heard, drawing: true });
  unpin(view.root);
  try {
    patchChildren(view.root, [tree], view);
  } finally {
    view.drawing = false;
  }
  view.root.dataset.heard = heard;
  fitText(view.root);
  if (view.pressed?.at <= heard) {
    const { element, isMain, isAnswer } = view.pressed;
    view.pressed = null;
    if (isMain || (isAnswer && !element.isConnected)) follow(view);
  }
  pin(view);
  if (!focused || focused === document.activeElement) return;
  // The control that was pressed is gone: carry on from whatever is being asked now.
  const next = [focused, landing, view.root.querySelector("[data-landing]"), view.root].find((one) => one?.isConnected);
  next?.focus({ preventScroll: true });
}

// A table is built once it comes near the screen, or once the keyboard reaches it. Calling the result builds it now.
function whenNeeded({ root, page }, signal, build) {
  let hasBegun = false;
  Object.assign(root, { tabIndex: root.firstChild ? -1 : 0, role: "group", ariaLabel: page.banner.unset });
  const nearing = new IntersectionObserver((entries) => entries.some((one) => one.isIntersecting) && begin(), {
    rootMargin: `${NEAR_PX}px`,
  });
  function begin() {
    if (hasBegun) return;
    hasBegun = true;
    nearing.disconnect();
    build();
  }
  nearing.observe(root);
  root.addEventListener("focus", begin, true);
  signal.addEventListener("abort", () => nearing.disconnect());
  return begin;
}

export function show(line, el, signal) {
  const { page } = line;
  const root = el.querySelector("[data-predrawn]") ?? el.appendChild(document.createElement("div"));
  Object.assign(root, { className: "rb", lang: page.language });
  // Keeps JupyterLab's single-key shortcuts out of our controls.
  root.dataset.lmSuppressShortcuts = "true";

  const awaited = new Map();
  const send = (message) => {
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
  const draft = openDraft(page.draft);
  const view = { id: Math.random().toString(36).slice(2), root, page, send, ask, draft, reported: new Map() };
  const working = el.appendChild(Object.assign(document.createElement("div"), { className: "rb-working", hidden: true }));
  working.append(document.createElement("progress"), page.banner.working);
  let sentAt = 0;
  let slow, storing;
  // What has been sent and not yet answered, to be sent again if Python has to be restarted.
  let inFlight = [];

  // Returns the time that it was sent at, which is later than that of any earlier message.
  view.sendWithInputs = (asked, pressed) => {
    if (asked.type !== "open") begin();
    const message = asked.isRepeat ? asked : early(view, asked, pressed);
    if (!message) return null;
    sentAt = Math.max(Date.now(), sentAt + 1);
    // Opening a file or a link may keep the kernel busy for a good while.
    const bringsScene = message.type === "link" || message.value?.data;
    view.unanswered = bringsScene || message.type === "open" ? "long" : "short";
    root.toggleAttribute("data-unanswered", true);
    slow ??= setTimeout(() => (working.hidden = false), bringsScene ? SLOW_TO_OPEN_MS : SLOW_MS);
    const whole = { ...message, at: sentAt, inputs: draft.sending(sentAt) };
    if (message.type === "event") inFlight.push(whole);
    send(whole);
    return sentAt;
  };
  // A line that restarts its own Python needs no heartbeat.
  const answered = line.whenRestarted ? () => {} : joinHeartbeat(view, signal);
  let isOpen = false;

  function draw(message) {
    if (!(message.heard < sentAt)) {
      clearTimeout(slow);
      [view.unanswered, slow, working.hidden] = [false, null, true];
      root.removeAttribute("data-unanswered");
      root.dispatchEvent(new Event("rulebook:answered"));
    }
    if (!isOpen || (message.number && message.number === view.number)) return;
    view.number = message.number;
    inFlight = inFlight.filter(({ at }) => !(at <= message.heard));
    const isFirst = isPredrawn(view);
    if (isFirst) drawnAtLast(view);
    // Saved first: a move that can be seen is a move that has been kept.
    view.saves?.write(message);
    draft.write(message);
    if (message.work) setTimeout(() => signal.aborted || send({ type: "work", ticket: message.work }), message.pause);
    root.tabIndex = -1;
    redraw(view, message);
    drawInWindow(view, message.window);
    if (view.sending && (message.copy || !view.unanswered)) {
      view.sending(message.copy);
      view.sending = null;
    }
    if (message.link_opened) root.scrollIntoView();
    if (isFirst && draft.hasUnsent()) view.sendWithInputs({ type: "inputs" });
  }

  function receive(message, buffers) {
    answered();
    if (message.type === "draw") draw(message);
    else if (message.type === "download") download(message);
    else if (message.type === "backup") backUp(page.backup, message.also);
    else if (message.type === "restore") restore(message.stored) || send({ type: "unsaved", failed: true });
    else if (message.type === "go") line.go(message.href);
    else awaited.get(message.type)?.(buffers);
  }

  function open() {
    isOpen = true;
    storing?.abort();
    storing = new AbortController();
    const unsaved = view.saves?.unsaved();
    view.saves = page.shelf ? openShelf(send, storing.signal, unsaved) : page.save && openAutosave(page.save, send, storing.signal, unsaved);
    const stored = view.saves?.read() ?? {};
    noteReturn(view, stored);
    // Never the whole address: on Binder its query holds a token.
    const home = isInBook() ? new URL(".", location.origin + location.pathname).href : null;
    view.sendWithInputs({ type: "open", home, can_share: canShare(), draft: draft.read(), ...stored });
    line.whenAwake(() => view.saves?.opening?.());
  }

  // The new Python opens what the browser has stored, which is the very position that the last press was made on.
  function reopen() {
    if (!isOpen) return;
    // A press that has been through two Pythons already may be what stops them.
    const [lost] = inFlight.splice(0).filter((message) => !message.isRepeat || isPredrawn(view));
    view.number = view.window = null;
    open();
    if (!lost) return;
    const at = view.sendWithInputs({ ...lost, revision: undefined, isRepeat: true });
    if (view.pressed) view.pressed.at = at;
  }

  line.listen(receive);
  line.whenRestarted?.(reopen);
  if (isPredrawn(view)) takeOver(view);
  listen(view);
  const begin = whenNeeded(view, signal, open);
  signal.addEventListener("abort", () => storing?.abort());
  const followLink = () => isOpen && view.sendWithInputs({ type: "link", fragment: location.hash.slice(1) });
  if (page.shelf) {
    addEventListener("hashchange", followLink, { signal });
    listenForKeys(view, signal);
    listenForWindow(view, signal);
  }
  addEventListener("scroll", () => view.isFollowing && pin(view), { signal, passive: true });
  addEventListener("resize", () => fitText(root), { signal });
  signal.addEventListener("abort", () => dropCharts(root));
}
