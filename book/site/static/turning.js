// Turns the page without loading a new document, so that Python keeps running.
const html = document.documentElement;
const SLOW_MS = 300;

// Tables may be taller or shorter next time, so a place is kept as a cell and its distance from the top.
function placeOnPage() {
  const cell = [...document.querySelectorAll("main > [id]")].find((one) => one.getBoundingClientRect().bottom > 0);
  return cell && scrollY ? { cell: cell.id, top: cell.getBoundingClientRect().top } : { top: 0 };
}

function targetOf(hash) {
  try {
    return document.getElementById(decodeURIComponent(hash.slice(1)));
  } catch {
    return null;
  }
}

function swapIn(next) {
  document.title = next.title;
  Object.assign(html, { lang: next.documentElement.lang, className: next.documentElement.className });
  html.dataset.chapter = next.documentElement.dataset.chapter;
  for (const old of document.head.querySelectorAll("[data-of-page]")) old.remove();
  document.head.append(...next.head.querySelectorAll("[data-of-page]"));
  // It was parsed as if scripts were off.
  for (const note of next.querySelectorAll("noscript")) note.remove();
  document.body.replaceChildren(...next.body.childNodes);
  dispatchEvent(new Event("rulebook:turned"));
}

// The focus goes where a screen reader should begin, which also has it announce the new page.
function arrive(place) {
  const anchor = targetOf(location.hash);
  const cell = place?.cell && document.getElementById(place.cell);
  if (cell) scrollTo({ top: scrollY + cell.getBoundingClientRect().top - place.top, behavior: "instant" });
  else if (anchor && !place) anchor.scrollIntoView({ behavior: "instant" });
  else scrollTo({ top: 0, behavior: "instant" });
  const start = cell || anchor || document.querySelector("h1") || document.querySelector("main");
  start.tabIndex = -1;
  start.dataset.arrived = "";
  start.focus({ preventScroll: true });
}

// `setTables` is called for each page, with a signal that is aborted when the reader leaves it.
export function turnPages(root, setTables) {
  const places = new Map();
  let [shown, leaving, latest, entry] = [location.pathname, new AbortController(), 0, null];

  function noteEntry() {
    if (!history.state?.entry) history.replaceState({ entry: Math.random() }, "");
    entry = history.state.entry;
  }

  async function turnTo(url, isNew) {
    const mine = ++latest;
    const slow = setTimeout(() => (html.dataset.turning = ""), SLOW_MS);
    const text = await fetch(url).then((reply) => reply.text(), () => "");
    clearTimeout(slow);
    if (mine !== latest) return;
    delete html.dataset.turning;
    const next = new DOMParser().parseFromString(text, "text/html");
    const { build, chapter } = next.documentElement.dataset;
    // A page from another build must have its own scripts and Python. Any failure is the browser's to explain.
    if (build !== html.dataset.build || !chapter) return isNew ? location.assign(url) : location.reload();
    if (isNew) {
      // The last scroll may not have been reported yet.
      places.set(entry, placeOnPage());
      history.replaceState({ ...history.state, place: places.get(entry) }, "");
      history.pushState(null, "", url);
    }
    leaving.abort();
    [shown, leaving] = [location.pathname, new AbortController()];
    swapIn(next);
    noteEntry();
    arrive(isNew ? null : (places.get(entry) ?? history.state.place));
    // Only a real change of the fragment makes its element the :target.
    if (isNew && targetOf(location.hash)) location.replace(location.href);
    setTables(leaving.signal);
  }

  const isAnotherChapter = (url) =>
    url.href.startsWith(root.href) && url.pathname.endsWith(".html") && url.pathname !== shown;

  function go(href) {
    const url = new URL(href, location.href);
    if (isAnotherChapter(url)) turnTo(url, true);
    else location.assign(url);
  }

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([target], [download])");
    const isPlain = !(event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !isPlain || event.defaultPrevented || !isAnotherChapter(new URL(link.href))) return;
    event.preventDefault();
    go(link.href);
  });
  addEventListener("popstate", () => {
    latest += 1;
    delete html.dataset.turning;
    if (location.pathname === shown) return noteEntry();
    entry = null;
    // The browser is about to scroll this page to where the other one was left.
    const top = scrollY;
    requestAnimationFrame(() => entry || scrollTo({ top, behavior: "instant" }));
    turnTo(location.href, false);
  });
  addEventListener("scroll", () => entry && places.set(entry, placeOnPage()), { passive: true });
  noteEntry();
  setTables(leaving.signal);
  return { go };
}
