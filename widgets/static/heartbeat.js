// A dead kernel leaves its socket looking open, so one widget for each kernel keeps asking it.
import { bannerFor } from "./banner.js";
import { isInBook } from "./page.js";

const BEAT_MS = 2000;
const MISSED_BEATS = 3;
// A kernel that is opening a large file answers nothing meanwhile, and nor does that of a page being left.
const MISSED_WHILE_BUSY = 30;

function startHeart() {
  const heart = { views: new Set(), missed: 0, banners: [] };

  function flatline() {
    const views = [...heart.views];
    const inBook = isInBook();
    for (const view of views) view.root.inert = true;
    // In JupyterLab the page isn't ours: each widget carries its own banner.
    heart.banners = (inBook ? views.slice(0, 1) : views).map((view) => {
      const banner = bannerFor(views);
      if (inBook) document.body.append(banner);
      else view.root.before(banner);
      return banner;
    });
  }

  heart.answered = () => {
    heart.missed = 0;
    if (!heart.banners.length) return;
    heart.banners.splice(0).forEach((banner) => banner.remove());
    for (const view of heart.views) view.root.inert = false;
  };

  heart.timer = setInterval(() => {
    // A tab that nobody looks at lets its kernel be culled.
    if (document.hidden) return;
    const { leaving } = document.documentElement.dataset;
    const isBusy = leaving || [...heart.views].some((view) => view.unanswered === "long");
    if (heart.missed >= (isBusy ? MISSED_WHILE_BUSY : MISSED_BEATS) && !heart.banners.length) flatline();
    heart.missed += 1;
    heart.views.values().next().value.send({ type: "ping" });
    // A connection that dropped for a moment may have taken an answer with it, and that answer's save.
    for (const view of heart.views) if (view.unanswered) view.send({ type: "again" });
  }, BEAT_MS);
  return heart;
}

export function joinHeartbeat(view, signal) {
  const hearts = (window.rulebookHearts ??= {});
  const heart = (hearts[view.page.kernel] ??= startHeart());
  heart.views.add(view);
  signal.addEventListener("abort", () => {
    heart.views.delete(view);
    if (heart.views.size) return;
    clearInterval(heart.timer);
    delete hearts[view.page.kernel];
  });
  return heart.answered;
}
