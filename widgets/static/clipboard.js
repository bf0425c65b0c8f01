// Copies a link, or hands it to a phone's share sheet.
export const canShare = () => Boolean(navigator.share) && matchMedia("(pointer: coarse)").matches;

// The link that is on show. Pages on a home network aren't https, and get no navigator.clipboard.
export async function copyShown(root) {
  const box = root.querySelector("[data-link]");
  if (!box) return false;
  box.select();
  if (document.execCommand("copy")) return true;
  return (await navigator.clipboard?.writeText(box.value).then(() => true, () => false)) ?? false;
}

// Call this during the tap: Safari gives up the clipboard only then, but will wait for the text.
// It returns a function, to be given the link (or nothing, if there is none) once that is on show.
export function beginSending(how, root, report) {
  let deliver;
  const text = new Promise((resolve, reject) => (deliver = (link) => (link ? resolve(link) : reject(new Error("no link")))));
  text.catch(() => {});
  const blob = () => text.then((link) => new Blob([link], { type: "text/plain" }));
  const canWait = how === "copy" && navigator.clipboard?.write && window.ClipboardItem;
  const written = canWait && navigator.clipboard.write([new ClipboardItem({ "text/plain": blob() })]).then(() => true, () => false);
  return async (link) => {
    deliver(link);
    if (!link) return;
    if (how === "share") {
      // Closing the sheet is the reader's own choice. Any other failure falls back on copying.
      const shared = await navigator.share({ url: link }).then(() => true, (error) => error.name === "AbortError");
      if (shared) return;
    }
    report((await written) || (await copyShown(root)));
  };
}
