// Keeps the GM's scenes and characters in the browser, each under a key of its own.
import { BACKED_UP } from "./backup.js";
import { openSplices } from "./splices.js";

const SHELF = "rulebook:shelf:";
const SHELF_VIEW = "rulebook:shelf-view";
// This is set while the last view is being opened. If it is still there next time, that view never came up.
const OPENING = "rulebook-opening";

const SLOW_MS = 1500;

function quietly(use) {
  try {
    use();
  } catch {
    // It was only a convenience. The shelf's own writes report a storage that is full or blocked.
  }
}

// `unsaved` has the entries that the browser has so far failed to store.
export function openShelf(send, signal, unsaved = {}) {
  // What this tab last saw under each name, and the number of the last news of it from another tab.
  const known = new Map();
  const heard = new Map();
  const waiting = new Map(Object.entries(unsaved).map(([name, text]) => [name, { text, seen: 0 }]));
  let news = 0;
  let failed = false;
  const whole = openSplices(send);

  let inHand, opening, persisting;

  function cameUp() {
    clearTimeout(opening);
    quietly(() => localStorage.removeItem(OPENING));
  }

  function report(failing) {
    if (failing !== failed) send({ type: "unsaved", failed: failing });
    failed = failing;
  }

  function hear(name, text) {
    known.set(name, text);
    heard.set(name, ++news);
    send({ type: "shelved", name, text, news });
  }

  window.addEventListener(
    "storage",
    ({ key, newValue, storageArea }) => {
      if (storageArea === localStorage && key?.startsWith(SHELF)) hear(key.slice(SHELF.length), newValue);
    },
    { signal },
  );

  function put(name, { text, seen }) {
    const theirs = localStorage.getItem(SHELF + name);
    const movedOn = theirs !== (known.get(name) ?? null) || heard.get(name) > seen;
    // Another tab got there first. Its version stays, and the kernel keeps this one beside it.
    if (movedOn) {
      hear(name, theirs);
      if (text !== null) send({ type: "clash", text });
      return;
    }
    if (text === null) localStorage.removeItem(SHELF + name);
    else localStorage.setItem(SHELF + name, text);
    known.set(name, text);
  }

  return {
    scene() {
      const shelf = JSON.parse(known.get(inHand) ?? "null");
      return shelf?.scenes?.[0]?.scene ?? shelf?.adventures?.[0]?.in_play;
    },

    read() {
      const last = {};
      try {
        for (const key of Object.keys(localStorage)) {
          if (key.startsWith(SHELF)) known.set(key.slice(SHELF.length), localStorage.getItem(key));
        }
        last.view = sessionStorage.getItem(SHELF_VIEW) ?? localStorage.getItem(SHELF_VIEW);
        last.backed_up = localStorage.getItem(BACKED_UP) !== null;
        last.hung = localStorage.getItem(OPENING) !== null;
      } catch {
        report(true);
      }
      const entries = Object.entries({ ...Object.fromEntries(known), ...unsaved }).filter(([, text]) => text !== null);
      return { shelf: Object.fromEntries(entries), ...last, fragment: location.hash.slice(1), takes_splices: true };
    },

    // A view that comes up quickly is never marked, so a reload in the middle of opening it does no harm.
    opening() {
      opening = setTimeout(() => signal.aborted || quietly(() => localStorage.setItem(OPENING, "")), SLOW_MS);
    },

    unsaved: () => Object.fromEntries([...waiting].map(([name, { text }]) => [name, text])),

    write({ shelve, seen, view, in_hand, link_opened }) {
      inHand = in_hand;
      // Two frames on, the drawing has been laid out as well as made.
      requestAnimationFrame(() => requestAnimationFrame(cameUp));
      for (const [name, sent] of Object.entries(shelve ?? {})) {
        const text = whole(name, sent);
        if (text !== undefined) waiting.set(name, { text, seen });
      }
      if (waiting.size) {
        quietly(() => localStorage.removeItem(BACKED_UP));
        // Without this, a browser may clear the shelf to make room, or after some days without a visit.
        persisting ??= navigator.storage?.persist?.().catch(() => false);
        for (const [name, entry] of waiting) {
          try {
            put(name, entry);
            waiting.delete(name);
          } catch {
            // It waits for room, and is tried again with the next change.
          }
        }
        report(waiting.size > 0);
      }
      // Once the scene is on the shelf, a reload should carry on with it, not open the link again.
      if (link_opened && !failed) history.replaceState(history.state, "", location.pathname + location.search);
      if (view) for (const storage of ["sessionStorage", "localStorage"]) quietly(() => window[storage].setItem(SHELF_VIEW, view));
    },
  };
}
