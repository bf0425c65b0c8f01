// Everything that the book keeps in this browser, as one file. The kernel decides what to do with one.
import { download } from "./files.js";

// This is there for as long as the shelf is as it was at the last download.
export const BACKED_UP = "rulebook-backed-up";
const IS_WORK = /^rulebook:(?!shelf-view$)(?!.*:switches$)/;

export function held() {
  try {
    const keys = Object.keys(localStorage).filter((key) => IS_WORK.test(key));
    return Object.fromEntries(keys.sort().map((key) => [key, localStorage.getItem(key)]));
  } catch {
    return {};
  }
}

export function backUp({ name, format }, also = {}) {
  const stored = Object.fromEntries(Object.entries({ ...held(), ...also }).filter(([, text]) => text !== null));
  download({ name, text: JSON.stringify({ format, kind: "backup", stored }, null, 1) });
  try {
    localStorage.setItem(BACKED_UP, "");
  } catch {
    // The reminder stays, which does no harm.
  }
}

// Returns whether everything could be stored.
export function restore(stored) {
  try {
    for (const [key, newValue] of Object.entries(stored)) {
      localStorage.setItem(key, newValue);
      window.dispatchEvent(new StorageEvent("storage", { key, newValue, storageArea: localStorage }));
    }
    return true;
  } catch {
    return false;
  }
}
