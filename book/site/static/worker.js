// Starts Python, and hands it the page's messages one at a time. No rule lives here.
import { keepPacks, unpacked } from "./packs.js";

// How much of the progress bar the download fills. Starting Python fills the rest.
const DOWNLOAD = 0.7;
const waiting = [];
const tick = new MessageChannel();
// The reader is taken to be reading once they have pressed nothing for this long.
const QUIET_MS = 300;
let [page, turn, quiet, working, onFirstRest] = [null, 0, null, null, null];
// The finder's files are fetched when a finder is first opened. Its messages wait for them, and no others do.
const finder = { fetch: null, pack: null, install: null, isHere: false };

function filesIn(pack) {
  let at = pack.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  return Object.entries(sizes).map(([name, size]) => [name, pack.subarray(at, (at += size))]);
}

function writeFiles(FS, folder, pack) {
  for (const [name, bytes] of filesIn(pack)) {
    FS.mkdirTree(`${folder}/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`${folder}/${name}`, bytes, { canOwn: true });
  }
}

// Python would compile pydantic's core on importing it, and wait. This does it on another thread meanwhile.
async function compileAhead(pack) {
  const [, bytes] = filesIn(pack).find(([name]) => name.endsWith(".so"));
  const [module, { Module }] = [await WebAssembly.compile(bytes), WebAssembly];
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [given]) => (given.byteLength === bytes.byteLength ? module : new Module(given)),
  });
}

function fetchPacks({ root, packs }) {
  const whole = Object.values(packs).reduce((sum, { size }) => sum + size, 0);
  const [got, stumbling] = [{}, new Set()];
  let last;
  function report() {
    const done = Math.round((100 * DOWNLOAD * Object.values(got).reduce((a, b) => a + b, 0)) / whole) / 100;
    const state = stumbling.size ? "retrying" : "loading";
    if (last !== (last = state + done)) postMessage({ type: "progress", state, done });
  }
  const fetchPack = ([name, { path, size }]) => {
    const advance = (bytes) => report((got[name] = bytes), stumbling.delete(name));
    const stream = unpacked(root + path, size, advance, () => report(stumbling.add(name)));
    return [name, stream.then((body) => new Response(body, { headers: { "Content-Type": "application/wasm" } }))];
  };
  return Object.fromEntries(Object.entries(packs).map(fetchPack));
}

async function fetchFinder(site) {
  finder.fetch = null;
  // While it tries again, this tells the page that Python hasn't hung.
  const stumble = () => page && postMessage({ type: "done", count: 0 });
  const pack = await unpacked(site.root + site.finder.path, site.finder.size, () => {}, stumble);
  finder.pack = new Uint8Array(await new Response(pack).arrayBuffer());
  tick.port2.postMessage(null);
}

async function start(site) {
  finder.fetch = () => fetchFinder(site);
  const packs = fetchPacks(site);
  const compiled = WebAssembly.compileStreaming(packs.python);
  compiled.catch(fail);
  const folders = [packs.packages, packs.book].map(async (pack) => new Uint8Array(await (await pack).arrayBuffer()));
  const compiledAhead = folders[0].then(compileAhead).catch(() => {});
  const [{ loadPyodide }, emscripten] = await Promise.all([import(site.root + site.pyodide), import(site.root + site.emscripten)]);
  // Pyodide would fetch these two for itself, and only now.
  const fetchAnything = fetch;
  const ours = { "pyodide.asm.wasm": packs.python, "python_stdlib.zip": packs.library };
  self.fetch = (url, ...rest) => ours[String(url).split("/").at(-1)] ?? fetchAnything(url, ...rest);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(fail) };
  };
  const python = await loadPyodide({
    indexURL: site.root,
    packageBaseUrl: site.root,
    createPyodideModule: emscripten.default,
    lockFileContents: { info: site.about, packages: {} },
    env: { RULEBOOK_HOST: "worker", PYTHONHASHSEED: "0" },
  });
  for (const pack of await Promise.all(folders)) writeFiles(python.FS, python._api.sitePackages, pack);
  await compiledAhead;
  postMessage({ type: "progress", done: 0.82 });
  // Nearly all that is made at first is kept, so the collector would find nothing.
  const collector = python.pyimport("gc");
  collector.disable();
  onFirstRest = async () => {
    collector.enable();
    await keepPacks(site.cache);
    postMessage({ type: "resting" });
  };
  python.pyimport("book.site.archives").use_archives();
  python.pyimport("book.site.generated").use_stored_code();
  python.pyimport("book.site.validators").use_stored_validators();
  const answer = (cell, text) => postMessage({ type: "answer", turn, cell, text });
  page = python.pyimport("book.site.cells").OpenPage(answer);
  postMessage({ type: "progress", done: 0.92 });
  postMessage({ type: "ready" });
  finder.install = () => {
    writeFiles(python.FS, python._api.sitePackages, finder.pack);
    python.pyimport("book.site.archives").notice_new_files();
    finder.isHere = true;
  };
  self.python = python;
  tick.port2.postMessage(null);
}

function fail(error) {
  console.warn(error);
  postMessage({ type: error instanceof WebAssembly.CompileError ? "unable" : "died" });
}

// A table that the reader has pressed goes before those that are only near the screen.
function nextMessage(ready) {
  const pressed = ready[0].type === "message" && ready.find((one) => one.isPress);
  const message = pressed ? ready.find((one) => one.cell === pressed.cell) : ready[0];
  return waiting.splice(waiting.indexOf(message), 1)[0];
}

function useSpareMoment() {
  onFirstRest?.();
  onFirstRest = null;
  if (!waiting.length && page.use_spare_moment()) quiet = setTimeout(useSpareMoment);
}

// However many messages have come meanwhile, only one further turn of long work is booked.
function workOn() {
  clearTimeout(working);
  working = setTimeout(() => tick.port2.postMessage(null));
}

function handleOne() {
  clearTimeout(quiet);
  if (waiting.some((one) => one.findsRules)) finder.fetch?.().catch(fail);
  if (!page) return;
  if (finder.pack && !finder.isHere) finder.install();
  if (!waiting.length && page.work_on()) return workOn();
  if (!waiting.length) return void (quiet = setTimeout(useSpareMoment, QUIET_MS));
  // Whatever was asked for a page that has since been left is dropped.
  const dropped = waiting.splice(0, Math.max(0, waiting.findLastIndex((one) => one.type === "turn")));
  const ready = waiting.filter((one) => finder.isHere || !one.findsRules);
  if (!ready.length) return;
  const message = nextMessage(ready);
  try {
    turn = message.turn;
    if (message.type === "turn") page.turn_to(message.chapter);
    else page.receive(message.cell, message.text);
  } catch (error) {
    return fail(error);
  }
  postMessage({ type: "done", count: dropped.length + 1, drew: message.type === "message" });
  tick.port2.postMessage(null);
}

tick.port1.onmessage = handleOne;
onmessage = ({ data }) => {
  if (data.type !== "start") return tick.port2.postMessage(waiting.push(data));
  const lock = `rulebook worker ${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => postMessage({ type: "alive", lock }))).catch(() => {});
  start(data.site).catch(fail);
};
