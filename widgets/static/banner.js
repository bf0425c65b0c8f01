// What the page says when its kernel has stopped answering, and the ways back that it offers.
import { backUp } from "./backup.js";

const made = (tag, properties) => Object.assign(document.createElement(tag), properties);

// The same packing as the kernel's own links: zlib, and then base64 for addresses.
async function packed(scene, language) {
  const inOneLanguage = (_, value) => (language && value?.[language] && value.en ? value[language] : value);
  const stream = new Blob([JSON.stringify(scene, inOneLanguage)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replace(/[+/=]/g, (mark) => ({ "+": "-", "/": "_", "=": "" })[mark]);
}

// A link that starts a new Binder. It carries the game that was last played here, if that fits in an address.
async function relaunchLink(views) {
  const { relaunch, language, banner: words } = views[0].page;
  const lastPlayed = (view) => Math.max(0, ...view.reported.values());
  const scene = views.toSorted((a, b) => lastPlayed(b) - lastPlayed(a)).map((view) => view.saves?.scene()).find(Boolean);
  const ending = document.querySelector(".players-page") ? ".p" : "";
  for (const only of scene ? [null, language] : []) {
    const href = relaunch.folder + encodeURIComponent(relaunch.scenes + (await packed(scene, only)) + ending);
    if (href.length <= relaunch.longest) return made("a", { className: "button primary", href, textContent: words.relaunch_game });
  }
  const href = relaunch.folder + location.pathname.split("/").at(-1);
  return made("a", { className: "button primary", href, textContent: words.relaunch });
}

export function bannerFor(views) {
  const { banner: words, relaunch, backup } = views[0].page;
  const banner = made("div", { className: "rb rb-banner", role: "alert" });
  const home = document.querySelector('meta[name="rulebook-plotly"]')?.content;
  const dead = document.querySelector(".notice.unsaved") ? words.dead_unsaved : relaunch ? words.dead_on_binder : words.dead;
  const text = banner.appendChild(made("p", { textContent: home ? dead : words.notebook }));
  if (!home) return banner;
  const back = banner.appendChild(made("button", { className: "button primary", textContent: words.back }));

  // Reloading with the server gone would swap the book for an error page.
  async function isServing() {
    const reply = await fetch(home, { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (reply?.ok) return true;
    if (!relaunch) text.textContent = words.no_server;
    else if (back.isConnected) {
      text.textContent = words.binder;
      const keep = made("button", { className: "button", textContent: backup.label, onclick: () => backUp(backup) });
      back.replaceWith(keep, await relaunchLink(views));
    }
    return false;
  }

  back.onclick = async () => (await isServing()) && location.reload();
  if (relaunch) isServing();
  return banner;
}
