// All that each widget carries. The real script and the styles are sent once, to the first that asks.
function fetchView(model) {
  return new Promise((resolve) => {
    model.on("msg:custom", ({ type, script, styles }) => {
      if (type !== "view") return;
      document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
      resolve(import(URL.createObjectURL(new Blob([script], { type: "text/javascript" }))));
    });
    model.send({ type: "view" });
  });
}

function render({ model, el }) {
  const stop = new AbortController();
  const views = (window.rulebookViews ??= {});
  (views[model.get("_page").kernel] ??= fetchView(model)).then((view) => {
    if (!stop.signal.aborted) view.show(model, el, stop.signal);
  });
  return () => stop.abort();
}

export default { render };
