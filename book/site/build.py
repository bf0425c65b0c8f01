"""`rulebook build`: writes the web edition."""

import json
import sys
import tempfile
from pathlib import Path

from book.site.assets import SERVICE_WORKER, STATIC, fingerprint, gather_assets, pictures
from book.site.bundle import make_bundle
from book.site.failure import CannotBuild, node_program
from book.site.folder import made_before, replace_site
from book.site.licences import licences
from book.site.pages import THIS_BUILD, site_pages
from book.site.runtime import fetch_runtime
from widgets.runtime.wording import Wording


def build(folder: Path, url: str | None, w: Wording) -> int:
    """Returns the command's exit status."""
    try:
        made_before(folder)
        node_program("node")
        files = _site(url, w)
        replace_site(folder, files)
    except CannotBuild as error:
        why = w(f"build.{error.why}", **error.about)
    except OSError as error:
        why = w("build.cannot_write", folder=str(error.filename or folder), said=error.strerror or "")
    except KeyboardInterrupt:
        why = w("build.stopped")
    else:
        print(w("build.done", folder=str(folder), megabytes=round(sum(map(len, files.values())) / 1e6)))
        return 0
    print(f"rulebook: {why}", file=sys.stderr)
    return 1


def _site(url: str | None, w: Wording) -> dict[str, bytes]:
    def say(step: str, **about: str) -> None:
        print(w(f"build.{step}", **about), flush=True)

    say("checking")
    runtime = fetch_runtime(lambda package: say("fetching", package=f"{package.name} {package.version}"))
    say("compiling")
    with tempfile.TemporaryDirectory() as work:
        bundle = make_bundle(runtime, Path(work))
    say("writing")
    assets = gather_assets(runtime, bundle.packs)
    pages = site_pages(bundle.drawn, assets, url) | pictures() | {"licences.txt": licences(runtime)}
    worker = (STATIC / SERVICE_WORKER).read_bytes()
    name = fingerprint({**assets.files, **pages, SERVICE_WORKER: worker})
    files = assets.files | {
        path: data.replace(THIS_BUILD.encode(), name.encode()) for path, data in pages.items()
    }
    # A browser sees that there is a new build because these first lines have changed.
    heading = f"const BUILD = {json.dumps(name)};\nconst FILES = {json.dumps(sorted(files))};\n"
    return files | {SERVICE_WORKER: heading.encode() + worker}
