"""The addresses of the book as notebooks: under Voilà, on Binder or a hub, and in JupyterLab."""

import os
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import quote, urlsplit

from rpgcore.files import links
from rpgcore.model import FORMAT
from widgets.hosts import assets
from widgets.hosts.web_site import THIS_COMPUTER, WebSite
from widgets.runtime.site import Link, PagedSite, Picture, Place, on_gm_table

# The `rulebook` command sets these for its kernels: a Binder launch address, and its own on the network.
BINDER_VARIABLE, NETWORK_VARIABLE = "RULEBOOK_BINDER", "RULEBOOK_ADDRESS"
# The address of a web edition, if links are to point there.
SITE_VARIABLE = "RULEBOOK_SITE"
USUAL_BOOK = "http://localhost:8877/"
RENDER = "voila/render/"
# Servers commonly refuse an address longer than this, and on Binder or a hub the scene is part of it.
LONGEST_ADDRESS = 8_000


@dataclass(frozen=True)
class NotebookSite(PagedSite):
    # The folder of the page that the reader has open, if Voilà serves it.
    home: str | None = None

    def href(self, place: Place) -> str:
        return f"{quote(place.chapter)}.ipynb" + (f"#{place.anchor}" if place.anchor else "")

    def src(self, picture: Picture) -> str:
        root, served, _ = urlsplit(self.home or "").path.partition(f"/{RENDER}")
        # No server holds the pictures in JupyterLab, so there each one travels in its own address.
        return (
            f"{root}/voila/labextensions/pictures/{picture.name}.svg"
            if served
            else assets.inlined(picture.name)
        )

    def route(self, place: Place, language: str, folder: str = "") -> str:
        """Where Voilà serves a place. `folder` leads from the server's root to the book."""
        return f"{RENDER}{folder}{language}/{self.href(place)}"

    def on_binder(self, binder: str, place: Place, language: str) -> str:
        """The link that launches a Binder, whose server's root is the repository, and opens a place."""
        return f"{binder}?urlpath={quote(self.route(place, language, 'book/'), safe='')}"

    def link(self, place: Place, language: str) -> Link:
        env, page = os.environ, self.href(place)
        if root := env.get(SITE_VARIABLE):
            return WebSite(root).link(place, language)
        # Built from these alone: the address of a running Binder can hold a token for the whole server.
        if binder := _running_binder() or env.get(BINDER_VARIABLE):
            return _through_a_server(self.on_binder(binder, place, language), "binder")
        if self.home is None:
            return Link(USUAL_BOOK + self.route(place, language), "notebook", reaches_phones=False)
        parts = urlsplit(self.home)
        origin = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
        if (own := env.get("JUPYTERHUB_SERVICE_PREFIX")) and (path := parts.path.partition(f"/{RENDER}")[2]):
            hub = env.get("JUPYTERHUB_BASE_URL") or own.partition("/user/")[0] + "/"
            # The hub's login form drops a fragment, unless it is inside `next`.
            onward = quote(f"{hub}hub/user-redirect/{RENDER}{path}{page}", safe="")
            return _through_a_server(f"{origin}{hub}hub/login?next={onward}", "hub")
        if parts.hostname not in THIS_COMPUTER:
            return Link(f"{origin}{parts.path}{page}", "network", reaches_phones=True)
        if network := env.get(NETWORK_VARIABLE):
            return Link(f"{network.rstrip('/')}{parts.path}{page}", "network", reaches_phones=True)
        return Link(f"{origin}{parts.path}{page}", "computer", reaches_phones=False)

    def opened_at(self, home: str | None) -> Self:
        return replace(self, home=home)

    @property
    def turns_pages(self) -> bool:
        return self.home is not None

    @property
    def forgets_saves(self) -> bool:
        return _running_binder() is not None


def relaunch_address(language: str) -> dict[str, str | int] | None:
    """On Binder: how the page starts a new server when this one has gone. It adds a chapter's file name."""
    if (binder := _running_binder()) is None:
        return None
    folder = NotebookSite().on_binder(binder, Place(""), language).removesuffix(".ipynb")
    return {
        "folder": folder,
        "scenes": NotebookSite().href(on_gm_table(f"{links.PREFIX}{FORMAT}.")),
        "longest": LONGEST_ADDRESS,
    }


def _running_binder() -> str | None:
    """The launch address of the Binder that this kernel runs in, if it does."""
    host, request = os.environ.get("BINDER_LAUNCH_HOST"), os.environ.get("BINDER_PERSISTENT_REQUEST")
    return f"{host.rstrip('/')}/{request.strip('/')}" if host and request else None


def _through_a_server(url: str, reach: str) -> Link:
    return Link(url, reach, reaches_phones=True, may_be_refused=len(url) > LONGEST_ADDRESS)
