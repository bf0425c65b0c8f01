"""The book under Jupyter's own server, as on Binder, where Voilà is an extension."""

from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado.web import url

from book.server import abandoned, tails
from book.server.compression import gzip_under
from book.server.leaving import Goodbye, PageSocket

ROUTES = {
    r"api/kernels/(?P<kernel_id>[\w-]+)/channels": PageSocket,
    r"voila/api/shutdown/(?P<kernel_id>[\w-]+)": Goodbye,
    rf"{abandoned.ROUTE}(?P<ticket>[\w-]+)": abandoned.EarlyGoodbye,
    rf"{tails.ROUTE}(?P<ticket>[\w-]+)": tails.TailScript,
}


def join_jupyter_server() -> None:
    """Voilà passes none of our settings on to the server, so this goes to the server that is starting."""
    if not ServerApp.initialized():
        return
    app = ServerApp.instance().web_app
    if tails.WAITING in app.settings:
        return
    app.settings[tails.WAITING] = {}
    base_url = app.settings["base_url"]
    # Jupyter's other pages hold its token, which the size of a compressed answer can give away.
    app.add_transform(gzip_under(url_path_join(base_url, "voila/")))
    for path, handler in ROUTES.items():
        app.default_router.rules.insert(0, url(url_path_join(base_url, path), handler))
