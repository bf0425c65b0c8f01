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

document.addEventListener("click", (event) => {
  // Both editions give their cells the same ids, so the other one can open at the same place.
  const otherEdition = event.target.closest(".other-edition");
  if (otherEdition && scrollY > innerHeight / 2) {
    const cells = [...document.querySelectorAll("main > [id]")];
    otherEdition.hash = cells.find((cell) => cell.getBoundingClientRect().bottom > innerHeight / 3)?.id ?? "";
  }
  if (!event.target.closest(".contents summary")) document.querySelector(".contents")?.removeAttribute("open");
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.querySelector(".contents")?.removeAttribute("open");
});
