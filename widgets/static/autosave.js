// Keeps a table's scene in the browser. The text is the kernel's business: here it is only stored.
export function openAutosave(key, send, signal) {
  let failed = false;
  let toKeep = null;
  let lastSwitches = null;

  function attempt(use) {
    let failing = false;
    try {
      use();
    } catch {
      failing = true;
    }
    if (failing !== failed) send({ type: "unsaved", failed: failing });
    failed = failing;
  }

  // Another tab made a move in the same scene: follow it, so that neither overwrites the other.
  window.addEventListener(
    "storage",
    (event) => {
      if (event.key === key && event.newValue !== null) send({ type: "stored", save: event.newValue });
    },
    { signal },
  );

  return {
    read() {
      const stored = {};
      attempt(() => (stored.save = localStorage.getItem(key)));
      try {
        // This tab's own switches come first: one tab may be the GM's and another the players'.
        const switches = sessionStorage.getItem(`${key}:switches`) ?? localStorage.getItem(`${key}:switches`);
        stored.switches = { ...JSON.parse(switches) };
      } catch {
        stored.switches = {};
      }
      return stored;
    },

    write({ save, keep, switches }) {
      toKeep = keep ?? toKeep;
      if (save !== undefined || keep) {
        attempt(() => {
          // If the old save can't be set aside, this throws, and it isn't overwritten.
          if (toKeep) localStorage.setItem(`${key}:kept:${toKeep.name}`, toKeep.save);
          toKeep = null;
          if (save !== undefined) localStorage.setItem(key, save);
        });
        window.dispatchEvent(new Event("rulebook:saved"));
      }
      const json = JSON.stringify(switches);
      if (json === undefined || json === lastSwitches) return;
      try {
        sessionStorage.setItem(`${key}:switches`, json);
        if (lastSwitches !== null) localStorage.setItem(`${key}:switches`, json);
      } catch {
        // Only a preference: the scene's own write reports a storage that is full or blocked.
      }
      lastSwitches = json;
    },
  };
}
