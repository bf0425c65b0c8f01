// A Voilà plugin. ipywidgets and anywidget each allow a widget 2 s to arrive, and then drop it for good.
// That is too little for a busy server, an old phone or a background tab.
{
  const plugin = {
    id: "rulebook:patience",
    autoStart: true,
    activate(app) {
      // ipywidgets polls for a model, and misses one that comes during its last pause.
      app.widgetManagerPromise.promise.then((manager) => {
        const find = manager.get_model.bind(manager);
        manager.get_model = (id) => find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
      });
      // anywidget's deadline has no setting. Nothing else on the page uses this.
      AbortSignal.timeout = () => new AbortController().signal;
    },
  };
  (window._JUPYTERLAB ??= {}).rulebook = { init() {}, get: async () => () => plugin };
}
