// Files and the clipboard. What they hold is the kernel's business.
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export async function chosenFile(input) {
  const [file] = input.files;
  // So that the same file can be chosen again, once it has been mended.
  input.value = "";
  const about = { name: file.name.toWellFormed(), size: file.size };
  if (file.size > Number(input.dataset.most)) return about;
  const reader = new FileReader();
  await new Promise((done) => Object.assign(reader, { onloadend: done }).readAsDataURL(file));
  return reader.error ? about : { ...about, data: reader.result.split("base64,")[1] ?? "" };
}

export async function copy(text, root) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Pages on a home network aren't https, and get no navigator.clipboard.
    root.querySelector("[data-link]")?.select();
    return document.execCommand("copy");
  }
}

export function printPage(page) {
  document.querySelector(".rb-print")?.remove();
  const alone = Object.assign(document.createElement("div"), { className: "rb rb-print" });
  document.body.appendChild(alone).append(page.cloneNode(true));
  window.addEventListener("afterprint", () => alone.remove(), { once: true });
  window.print();
}
