"""Where a link to a scene should point, and who will be able to open it."""

import os
from typing import Literal, NamedTuple
from urllib.parse import quote, urlsplit

GM_TABLE = "07-gm-table.ipynb"
# The `rulebook` command sets these for its kernels: a Binder launch address, and its own on the network.
BINDER_VARIABLE, NETWORK_VARIABLE = "RULEBOOK_BINDER", "RULEBOOK_ADDRESS"
USUAL_BOOK = "http://localhost:8877/"


class Link(NamedTuple):
    url: str
    reach: Literal["binder", "hub", "network", "computer", "notebook"]


def on_binder() -> bool:
    return bool(os.environ.get("BINDER_LAUNCH_HOST") and os.environ.get("BINDER_PERSISTENT_REQUEST"))


def link_to(fragment: str, language: str, home: str | None) -> Link:
    """`home` is the folder of the page that the reader has open, if Voilà serves it."""
    env, page = os.environ, f"{GM_TABLE}#{fragment}"
    binder = env.get(BINDER_VARIABLE)
    if on_binder():
        binder = f"{env['BINDER_LAUNCH_HOST'].rstrip('/')}/{env['BINDER_PERSISTENT_REQUEST'].strip('/')}"
    if binder:
        # Built from these alone: the address of a running Binder can hold a token for the whole server.
        return Link(f"{binder}?urlpath={quote(f'voila/render/book/{language}/{page}', safe='')}", "binder")
    if home is None:
        return Link(f"{USUAL_BOOK}voila/render/{language}/{page}", "notebook")
    parts = urlsplit(home)
    origin = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
    if (own := env.get("JUPYTERHUB_SERVICE_PREFIX")) and (path := parts.path.partition("/voila/render/")[2]):
        hub = env.get("JUPYTERHUB_BASE_URL") or own.partition("/user/")[0] + "/"
        # The hub's login form drops a fragment, unless it is inside `next`.
        onward = quote(f"{hub}hub/user-redirect/voila/render/{path}{page}", safe="")
        return Link(f"{origin}{hub}hub/login?next={onward}", "hub")
    if parts.hostname not in ("localhost", "127.0.0.1", "::1", "0.0.0.0"):
        return Link(f"{origin}{parts.path}{page}", "network")
    if network := env.get(NETWORK_VARIABLE):
        return Link(f"{network.rstrip('/')}{parts.path}{page}", "network")
    return Link(f"{origin}{parts.path}{page}", "computer")
