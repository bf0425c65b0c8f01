// A Voilà plugin. ipywidgets and anywidget each allow a widget 2 s to arrive, and then drop it for good.
// That is too little for a busy server, an old phone or a background tab.
{
  // anywidget's deadline has no setting. It is set as a model is made, so only then is the timer swapped for none.
  const withoutDeadline = (Model) =>
    class extends Model {
      initialize(...parts) {
        const { timeout } = AbortSignal;
        AbortSignal.timeout = () => new AbortController().signal;
        try {
          super.initialize(...parts);
        } finally {
          AbortSignal.timeout = timeout;
        }
      }
    };

  const plugin = {
    id: "rulebook:patience",
    autoStart: true,
    activate(app) {
      app.widgetManagerPromise.promise.then((manager) => {
        // ipywidgets polls for a model, and misses one that comes during its last pause.
        const find = manager.get_model.bind(manager);
        manager.get_model = (id) => find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
        const load = manager.loadClass.bind(manager);
        manager.loadClass = (name, ...rest) => load(name, ...rest).then((found) => (name === "AnyModel" ? withoutDeadline(found) : found));
      });
    },
  };
  (window._JUPYTERLAB ??= {}).rulebook = { init() {}, get: async () => () => plugin };
}
