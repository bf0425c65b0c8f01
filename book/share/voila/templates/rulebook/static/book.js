// The furniture around the chapters, in both editions.

// A players' link shows their scene alone, without the GM's chapter around it.
const isForPlayers = () => /^#scene\d[^.]*\.[^.]*\.p/.test(location.hash);
const dressForPlayers = () => document.documentElement.classList.toggle("for-players", isForPlayers());
dressForPlayers();
for (const event of ["hashchange", "rulebook:turned"]) addEventListener(event, dressForPlayers);

document.addEventListener("click", (event) => {
  // Both editions give their cells the same ids, so the other one can open at the same place.
  const otherEdition = event.target.closest(".other-edition");
  if (otherEdition && isForPlayers()) otherEdition.hash = location.hash;
  else if (otherEdition && scrollY > innerHeight / 2) {
    const cells = [...document.querySelectorAll("main > [id]:not(.lesson-page), .lesson-page:not(.closed) > [id]")];
    otherEdition.hash = cells.find((cell) => cell.getBoundingClientRect().bottom > innerHeight / 3)?.id ?? "";
  }
  event.target.closest(".meaning a")?.closest("[popover]").hidePopover();
  if (!event.target.closest(".contents summary, .origins-switch")) document.querySelector(".contents")?.removeAttribute("open");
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
for (const event of ["DOMContentLoaded", "pageshow", "storage", "rulebook:saved", "rulebook:turned"]) addEventListener(event, showProgress);
