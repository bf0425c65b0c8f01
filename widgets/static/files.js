// Files and printing. What a file holds is the kernel's business.
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the file only once the reader has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 10 * 60 * 1000);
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

export function printPage(page) {
  document.querySelector(".rb-print")?.remove();
  const alone = Object.assign(document.createElement("div"), { className: "rb rb-print" });
  document.body.appendChild(alone).append(page.cloneNode(true));
  window.addEventListener("afterprint", () => alone.remove(), { once: true });
  window.print();
}
