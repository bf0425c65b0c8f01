"""A link as a QR code."""

from functools import lru_cache
from itertools import groupby

from widgets.runtime.markup import Node, el

# A code can hold 2,953, but by then a phone can hardly tell its dots apart on a screen.
LONGEST_LINK = 2_500
QUIET_ZONE = 4


@lru_cache(maxsize=2)
def qr_code(url: str, label: str) -> Node:
    import segno  # few pages ever need it

    rows = segno.make_qr(url, error="L").matrix
    strokes = []
    for y, row in enumerate(rows, QUIET_ZONE):
        x = QUIET_ZONE
        for dark, run in groupby(row):
            length = len(list(run))
            strokes += [f"M{x} {y}.5h{length}"] * bool(dark)
            x += length
    size = len(rows) + 2 * QUIET_ZONE
    return el(
        "svg.qr",
        el("path", d="".join(strokes)),
        viewBox=f"0 0 {size} {size}",
        style=f"--dots:{size}",
        role="img",
        aria_label=label,
    )
