// Voilà calls this while a cell is slow. The placeholders already say so.
window.voila_heartbeat = () => {};

// Voilà draws each output where its script stands, so the scripts go to their cells first.
window.placeOutputs = () => {
  for (const outputs of document.querySelectorAll("template[data-outputs]")) {
    const slot = document.querySelector(`.slot[data-cell="${outputs.dataset.outputs}"]`);
    slot.append(outputs.content);
    slot.classList.add("executed");
  }
  document.body.classList.add("executed");
};

// In place of Voilà's own, which starts only once its scripts have loaded, and which phones may never call.
window.stopOnLeaving = (address, _xsrf) => {
  let isStopped = false;
  function stop(event) {
    event.stopImmediatePropagation();
    document.body.dataset.leaving = "true";
    isStopped ||= navigator.sendBeacon(address, new URLSearchParams({ _xsrf }));
  }
  addEventListener("beforeunload", stop);
  addEventListener("pagehide", stop);
  addEventListener("pageshow", () => isStopped && location.reload());
};

// A players' link shows their scene alone, without the GM's chapter around it.
const isForPlayers = () => /^#scene\d[^.]*\.[^.]*\.p/.test(location.hash);
const dressForPlayers = () => document.documentElement.classList.toggle("for-players", isForPlayers());
dressForPlayers();
addEventListener("hashchange", dressForPlayers);

document.addEventListener("click", (event) => {
  // Both editions give their cells the same ids, so the other one can open at the same place.
  const otherEdition = event.target.closest(".other-edition");
  if (otherEdition && isForPlayers()) otherEdition.hash = location.hash;
  else if (otherEdition && scrollY > innerHeight / 2) {
    const cells = [...document.querySelectorAll("main > [id]")];
    otherEdition.hash = cells.find((cell) => cell.getBoundingClientRect().bottom > innerHeight / 3)?.id ?? "";
  }
  event.target.closest(".meaning a")?.closest("[popover]").hidePopover();
  if (!event.target.closest(".contents summary")) document.querySelector(".contents")?.removeAttribute("open");
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.querySelector(".contents")?.removeAttribute("open");
});

// Beside each chapter, in the menu and on the cover: how many of its exercises' rules have been learnt.
function showProgress() {
  let standings = {};
  try {
    standings = JSON.parse(localStorage.getItem("rulebook:progress")).rules ?? {};
  } catch {
    // There is none, or it can't be read. The exercises say which.
  }
  for (const link of document.querySelectorAll(".contents [data-rules]")) {
    const rules = link.dataset.rules.split(" ").filter(Boolean);
    const tried = rules.map((rule) => Object.values(standings[rule] ?? {})).filter((marks) => marks.length);
    const learnt = tried.filter((marks) => !marks.includes("missed")).length;
    const onCover = document.querySelector(`#chapters a[href="${link.getAttribute("href")}"]`)?.closest("li");
    for (const place of [link, onCover]) {
      place?.querySelector(".learnt")?.remove();
      if (!place || !tried.length) continue;
      const words = link.closest(".contents").dataset.learnt;
      const textContent = words.replace("{n}", learnt).replace("{of}", rules.length);
      place.append(Object.assign(document.createElement("small"), { className: "learnt", textContent }));
    }
  }
}
for (const event of ["DOMContentLoaded", "pageshow", "storage", "rulebook:saved"]) addEventListener(event, showProgress);
