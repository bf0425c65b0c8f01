// Downloads the large files, trying again for as long as it takes, and keeps them for the offline copy.
const LONGEST_PAUSE_MS = 15_000;
const STALLED_MS = 30_000;

async function download(url, size, advance) {
  const stalled = new AbortController();
  let [parts, got, timer] = [[], 0, null];
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALLED_MS);
  };
  try {
    wait();
    // It goes into our own cache, so the browser's would be a second copy.
    const reader = (await fetch(url, { signal: stalled.signal, cache: self.caches ? "no-store" : "default" })).body.getReader();
    for (let part; !(part = await reader.read()).done; wait()) {
      parts.push(part.value);
      advance(Math.min(size, (got += part.value.length)));
    }
  } finally {
    clearTimeout(timer);
  }
  if (got !== size) throw new Error(`${url} has ${got} bytes, and should have ${size}`);
  return new Blob(parts);
}

// `advance` is told how many bytes have come, and `stumble` that a try has failed.
export async function unpacked(url, size, cacheName, advance, stumble) {
  const kept = await self.caches?.match(url).catch(() => null);
  let pack = await kept?.blob();
  for (let pause = 500; pack?.size !== size; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      pack = await download(url, size, advance);
      self.caches?.open(cacheName).then((cache) => cache.put(url, new Response(pack))).catch(() => {});
    } catch {
      stumble();
      await new Promise((again) => setTimeout(again, pause));
    }
  }
  advance(size);
  return pack.stream().pipeThrough(new DecompressionStream("gzip"));
}
