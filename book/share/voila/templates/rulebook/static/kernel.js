// Voilà calls this while a cell is slow. The placeholders already say so.
window.voila_heartbeat = () => {};

// Voilà draws each output where its script stands, so the scripts go to their cells first.
window.placeOutputs = () => {
  for (const outputs of document.querySelectorAll("template[data-outputs]")) {
    const slot = document.querySelector(`[data-cell="${outputs.dataset.outputs}"]`);
    slot.append(outputs.content);
    slot.classList.add("executed");
  }
  document.body.classList.add("executed");
};
