// Keeps what the reader has chosen and typed. Each tab has its own; a new tab starts from the latest.
const DRAFTS = "rulebook-draft:";

function partsIn(storage, prefix) {
  const keys = Object.keys(storage).filter((key) => key.startsWith(prefix));
  return Object.fromEntries(keys.map((key) => [key.slice(prefix.length), storage.getItem(key)]));
}

export function openDraft(name) {
  const prefix = `${DRAFTS}${name}|`;
  // Typing and folds that the kernel hasn't heard of yet, each with its value and the time it was sent.
  const unheard = new Map();

  function put(parts, storages = ["sessionStorage", "localStorage"]) {
    for (const storage of name ? storages : []) {
      for (const [part, text] of Object.entries(parts)) {
        try {
          if (text === null) window[storage].removeItem(prefix + part);
          else window[storage].setItem(prefix + part, text);
        } catch {
          // The game's own write reports a storage that is full or blocked.
        }
      }
    }
  }

  const values = () => Object.fromEntries([...unheard].map(([id, { value }]) => [id, value]));

  return {
    read() {
      try {
        const own = partsIn(sessionStorage, prefix);
        const { typing = "{}", ...parts } = "typing" in own ? own : partsIn(localStorage, prefix);
        for (const [id, value] of Object.entries({ ...JSON.parse(typing), ...values() })) unheard.set(id, { value });
        put({ ...parts, typing }, ["sessionStorage"]);
        return parts;
      } catch {
        return {};
      }
    },

    // Stored at once, so that even a reload in the middle of a word loses nothing.
    note(id, value) {
      unheard.set(id, { value });
      put({ typing: JSON.stringify(values()) });
    },

    hasUnsent: () => [...unheard.values()].some(({ at }) => at === undefined),

    unheardValue: (id) => unheard.get(id)?.value,

    // What goes along with a message that is sent at this time.
    sending(at) {
      for (const input of unheard.values()) input.at ??= at;
      // What is already on its way isn't sent twice: by then its form may have been accepted.
      return Object.fromEntries(Object.entries(values()).filter(([id]) => unheard.get(id).at === at));
    },

    write({ draft, heard }) {
      put(draft ?? {});
      const answered = [...unheard].filter(([, { at }]) => at <= heard);
      for (const [id] of answered) unheard.delete(id);
      if (answered.length) put({ typing: JSON.stringify(values()) });
    },
  };
}
