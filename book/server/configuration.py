"""Voilà's settings for the book, the same standalone and as a server extension."""

import os

from traitlets.config import Config

from book.chapters import BOOK
from book.server.extension import join_jupyter_server
from book.server.page_hook import before_launch
from widgets.hosts import assets
from widgets.hosts.notebook_site import SITE_VARIABLE
from widgets.hosts.web_site import site_root


def configure(config: Config, site: str = "") -> None:
    """With `site`, the links that readers send point to the web edition at that address."""
    if site:
        os.environ[SITE_VARIABLE] = site_root(site)
    # Voilà looks for templates only on Jupyter's path. Joining it here installs nothing in the environment.
    paths = [str(BOOK / "share"), *os.environ.get("JUPYTER_PATH", "").split(os.pathsep)]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(dict.fromkeys(filter(None, paths)))
    voila = config.VoilaConfiguration
    voila.template = "rulebook"
    voila.allow_template_override = voila.allow_theme_override = "NO"
    voila.prelaunch_hook = before_launch
    # The one way to have Voilà serve other packages' files in both of its modes.
    voila.extra_labextensions_path = [
        str(assets.plotly_script().parent),
        str(assets.package_folder("fontpkg_crimson_pro") / "files"),
        str(assets.STATIC),
        str(BOOK / "share" / "extensions"),
    ]
    voila.extension_allowlist = [
        "anywidget",
        "@voila-dashboards/widgets-manager8",
        "@jupyter-widgets/jupyterlab-manager",
    ]
    join_jupyter_server()
