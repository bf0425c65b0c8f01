// Keeps one whole build in a cache, and answers from it. The build puts BUILD and FILES above this line.
const ROOT = new URL(".", location.href);
const OF_THIS_SITE = `rulebook ${ROOT.pathname} `;
const CACHE = OF_THIS_SITE + BUILD;

async function store(cache, path) {
  const url = new URL(path, ROOT);
  // An asset's name stands for its contents, so any copy of it will do.
  const isAsset = path.startsWith("assets/");
  const reply = (isAsset && (await caches.match(url))) || (await fetch(url, { cache: isAsset ? "default" : "reload" }));
  const body = await reply.blob();
  // A host may go on giving out the last build's pages for some minutes. Then this build waits for another try.
  const isOurs = !path.endsWith(".html") || (await body.text()).includes(`data-build="${BUILD}"`);
  if (!reply.ok || !isOurs) throw new Error(`${path} can't be had yet`);
  await cache.put(url, new Response(body, { headers: { "Content-Type": reply.headers.get("Content-Type") ?? "" } }));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((path) => store(cache, path)));
  // Open pages carry on with their own build, and change over when the reader next turns the page.
  await skipWaiting();
}

async function dropOldBuilds() {
  const inUse = (await navigator.locks.query()).held.map((lock) => lock.name);
  const names = (await caches.keys()).filter((name) => name.startsWith(OF_THIS_SITE));
  await Promise.all(names.filter((name) => name !== CACHE && !inUse.includes(name)).map((name) => caches.delete(name)));
}

async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  if (url.startsWith(`${ROOT}assets/`)) return (await caches.match(url)) ?? fetch(request);
  // Some hosts leave the ending off a page's address.
  for (const ending of ["", "index.html", ".html"]) {
    const kept = await caches.match(url + ending, { cacheName: CACHE });
    if (kept) return kept;
  }
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(Promise.all([clients.claim(), dropOldBuilds()])));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(ROOT.href)) event.respondWith(answer(event.request));
  // While a newer build is being stored, its cache isn't ours to drop.
  if (event.request.mode === "navigate" && !registration.installing && !registration.waiting) event.waitUntil(dropOldBuilds());
});
