"""Each side's chance to win a Conflict, until the last side has thrown."""

from collections.abc import Sequence

from rpgcore.lornan import odds
from rpgcore.lornan.conflict.state import Side
from rpgcore.lornan.variants import Reading
from widgets.parts.charts import meters
from widgets.parts.controls import progress
from widgets.runtime.jobs import Job, Jobs
from widgets.runtime.markup import Node, el
from widgets.runtime.wording import Wording


def winners(sides: Sequence[Side], reading: Reading, jobs: Jobs) -> Job[odds.Odds[int | None]]:
    return jobs.ask(odds.winners, tuple(side.pool(reading) for side in sides), reading.counting)


def chances(sides: Sequence[Side], reading: Reading, jobs: Jobs, w: Wording) -> Node:
    job = winners(sides, reading, jobs)
    title = el("h4.label", w("elision.chances"))
    if (won := job.result) is None:
        return el("div", title, progress(w("lab.working"), job.progress))
    names = [*(w.listing(side.names) for side in sides), w("lornan.stalemate")]
    rows = (
        (name, won.of(at), won.error(at)) for name, at in zip(names, [*range(len(sides)), None], strict=True)
    )
    method = w("lab.sampled", n=w.thousands(won.samples)) if won.samples else w("lab.exact")
    thrown = (" ", w("elision.chances_thrown")) if any(side.faces for side in sides) else None
    return el("div", title, meters(rows, w), el("p.note", method, thrown))
