// Keeps the GM's scenes and characters in the browser, each under a key of its own.
const SHELF = "rulebook:shelf:";
const SHELF_VIEW = "rulebook:shelf-view";

export function openShelf(send, signal) {
  // What this tab last saw under each name, and the number of the last news of it from another tab.
  const known = new Map();
  const heard = new Map();
  const waiting = new Map();
  let news = 0;
  let failed = false;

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
  window.addEventListener("hashchange", () => send({ type: "link", fragment: location.hash.slice(1) }), { signal });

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
    read() {
      let view = {};
      try {
        for (const key of Object.keys(localStorage)) {
          if (key.startsWith(SHELF)) known.set(key.slice(SHELF.length), localStorage.getItem(key));
        }
        view = sessionStorage.getItem(SHELF_VIEW) ?? localStorage.getItem(SHELF_VIEW);
      } catch {
        report(true);
      }
      return { shelf: Object.fromEntries(known), view, fragment: location.hash.slice(1) };
    },

    write({ shelve, seen, view, link_opened }) {
      for (const [name, text] of Object.entries(shelve ?? {})) waiting.set(name, { text, seen });
      if (waiting.size) {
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
      if (link_opened && !failed) history.replaceState(null, "", location.pathname + location.search);
      try {
        if (view) for (const storage of [sessionStorage, localStorage]) storage.setItem(SHELF_VIEW, view);
      } catch {
        // Only where the reader was.
      }
    },
  };
}
