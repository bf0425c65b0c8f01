// Keeps a table's scene in the browser. The text is the kernel's business: here it is only stored.
// Beside each save are the ids of those that led to it. Ours is missing if another tab overwrote it unseen.
import { openSplices } from "./splices.js";

const LINES = "rulebook-line:";
const LONGEST_LINE = 50;
const SHEETS = "rulebook:sheets";

// `unsaved` is the latest save, if the browser has failed to store it.
export function openAutosave(key, send, signal, unsaved = null) {
  // The save as this tab last saw it, the last one that it wrote, and how many it has had from other tabs.
  let known = null;
  let ours = null;
  let news = 0;
  let failed = false;
  let toKeep = null;
  let lastSwitches = null;
  const whole = openSplices(send);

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

  // Tells of the save that another tab, or a restored backup, has put in place of the one we knew.
  function catchUp() {
    const save = localStorage.getItem(key);
    if (save === known || save === null) return;
    const lost = ours && !lineOfSaves().includes(ours.id) ? ours.save : null;
    [known, ours, unsaved] = [save, null, null];
    send({ type: "stored", save, news: ++news });
    if (lost) send({ type: "clash", save: lost });
  }

  const lineOfSaves = () => localStorage.getItem(`${LINES}${key}`)?.split(" ") ?? [];

  function store(save, seen) {
    // If another tab got there first, its save stands, and the kernel makes our move after it.
    catchUp();
    if (seen < news) return send({ type: "clash", save });
    const id = Math.random().toString(36).slice(2);
    const line = [id, ...lineOfSaves()].slice(0, LONGEST_LINE);
    localStorage.setItem(`${LINES}${key}`, line.join(" "));
    localStorage.setItem(key, save);
    [known, ours, unsaved] = [save, { id, save }, null];
  }

  window.addEventListener("storage", (event) => event.key === key && catchUp(), { signal });
  // A scene can be played with the reader's own character, who may be made in another tab meanwhile.
  const isScene = key.includes(":scene:");
  const hearOfSheets = (event) => event.key === SHEETS && send({ type: "sheets", sheets: event.newValue });
  if (isScene) window.addEventListener("storage", hearOfSheets, { signal });

  return {
    // The scene in play, as its file would hold it. The first game and the exercises have none.
    scene: () => (isScene ? JSON.parse(known) : null),

    unsaved: () => unsaved,

    read() {
      const stored = { takes_splices: true };
      attempt(() => (stored.save = known = localStorage.getItem(key)));
      if (isScene && !failed) stored.sheets = localStorage.getItem(SHEETS);
      if (unsaved) attempt(() => store((stored.save = unsaved), 0));
      try {
        // This tab's own switches come first: one tab may be the GM's and another the players'.
        const switches = sessionStorage.getItem(`${key}:switches`) ?? localStorage.getItem(`${key}:switches`);
        stored.switches = { ...JSON.parse(switches) };
      } catch {
        stored.switches = {};
      }
      return stored;
    },

    write({ save: sent, seen, keep, switches }) {
      const save = whole("save", sent);
      toKeep = keep ?? toKeep;
      if (save !== undefined || keep) {
        unsaved = save ?? unsaved;
        attempt(() => {
          // If the old save can't be set aside, this throws, and it isn't overwritten.
          if (toKeep) localStorage.setItem(`${key}:kept:${toKeep.name}`, toKeep.save);
          toKeep = null;
          if (save !== undefined) store(save, seen);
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
