"""Play, while an adventure is between two scenes or two sessions."""

from dataclasses import replace
from functools import partial

from rpgcore.fate.adventure.moves import CloseSession, GoBack, OpenScene, OpenSession
from rpgcore.fate.adventure.setup import Adventure
from rpgcore.fate.adventure.state import Closed
from rpgcore.fate.sheet.state import Milestone
from rpgcore.fate.turning import FateKind
from widgets.fate.sheet.between_sessions import milestone
from widgets.fate.sheet.sheet_view import SheetView
from widgets.gm.adventure.party import party_list
from widgets.gm.adventure.recap import recap_as_markdown, recap_of_session
from widgets.gm.gm_view import GmView
from widgets.parts.controls import button, choice, fold
from widgets.parts.pictures import vignette
from widgets.parts.sharing import download, file_name
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.notices import Notice


def between_scenes(view: GmView, adventure: Adventure) -> Child:
    w, waiting = view.w, [one.id for one in adventure.unplayed]

    def row(scene: FateKind) -> Node:
        is_next = waiting[:1] == [scene.id]
        said = w("adventure.open" if scene.id in waiting else "adventure.again")
        opening = partial(view.advance, OpenScene(scene=scene.id))
        style = "primary" if is_next else "small"
        press = button(
            f"open:{scene.id}",
            said,
            opening,
            style=style,
            is_move=True,
            data_turns=True,
            aria_label=f"{said}: {w.text(scene.title)}",
        )
        return el(
            "li",
            el("span", el("b", w.text(scene.title)), el("small", w(f"kind.{scene.kind}.name"))),
            press,
            key=f"scene:{scene.id}",
        )

    def closing(one: Milestone) -> Node:
        label = el("b", w(f"milestone.{one}.name")), el("small", w(f"milestone.{one}.means"))
        close = partial(view.advance, CloseSession(milestone=one))
        return button(f"close-session:{one}", label, close, style="worded", is_move=True, data_turns=True)

    def session() -> Child:
        return el("p.note", w("adventure.which_milestone")), el("div.stack.tight", map(closing, Milestone))

    is_done = bool(adventure.played and not waiting and adventure.played[-1].scene)
    is_fresh = adventure.sessions[1:] and not adventure.sessions[-1]
    prepare = button(
        "adventure:build",
        w("adventure.prepare"),
        partial(view.open_part, None),
        style="primary" * (not adventure.scenes),
    )
    scenes = el(
        "div.stack",
        el("h4", w("adventure.which" if waiting else "adventure.none_left")),
        el("ul.shelf.scenes", map(row, adventure.scenes)),
        None if waiting else el("div.actions", prepare),
        el(
            "div.folds",
            fold("last-time", w("recap.last_time"), lambda: recap_of_session(adventure, w), opened=True)
            if is_fresh
            else None,
            fold(f"close-session:{is_done}", w("adventure.close_session"), session, opened=is_done),
            played_so_far(view, adventure),
        ),
        data_news=True,
    )
    return _heading(view, adventure), el("div.side-by-side", scenes, party_list(adventure, w))


def _heading(view: GmView, adventure: Adventure) -> Node:
    w = view.w
    story = el("p.story", w.text(adventure.intro)) if adventure.intro and not adventure.played else None
    return el(
        "div",
        vignette(adventure.picture, w),
        el("p.label", w("adventure.session", n=len(adventure.sessions))),
        el("h3", w.text(adventure.title)),
        story,
    )


def between_sessions(view: GmView, adventure: Adventure, sheet: SheetView) -> Child:
    w = view.w

    def export() -> None:
        name = f"{file_name(w.text(adventure.title))}-{len(adventure.sessions)}.md"
        download(view.context, name, recap_as_markdown(adventure, w))

    def begin() -> None:
        view.advance(OpenSession())
        view.notify(Notice(w("adventure.begun"), "info", offer=view.undoing(adventure)))

    told = el(
        "div.stack",
        el("h4", w("recap.title", n=len(adventure.sessions))),
        recap_of_session(adventure, w),
        el("div.actions", button("recap:export", w("recap.export"), export, style="small")),
        party_list(adventure, w),
        data_news=True,
    )
    people = ((one.id, w.text(one.name)) for one in adventure.party)
    growing = el(
        "div.stack",
        choice(
            "growing", w("adventure.who_grows"), people, sheet.setup.id, partial(view.go_on_with, adventure)
        ),
        sheet.desk(milestone(sheet)),
        el(
            "div.toolbar",
            button("undo", w("table.undo"), sheet.undo, style="quiet", enabled=sheet.can_undo),
            button("redo", w("table.redo"), sheet.redo, style="quiet", enabled=sheet.can_redo),
        ),
        el("p.note", w("adventure.next_session")),
        el("div.actions", button("open-session", w("milestone.begin"), begin, style="primary", is_move=True)),
        el("div.folds", played_so_far(view, adventure)),
    )
    return _heading(view, adventure), el("div.side-by-side", told, growing)


def played_so_far(view: GmView, adventure: Adventure) -> Node | None:
    """Going back takes back all that came later, so the GM is asked first, and a copy is kept."""
    w = view.w

    def ask(at: int) -> None:
        is_latest = at == len(adventure.played) - 1
        if is_latest and not (adventure.growth or (adventure.in_play and adventure.in_play.moves)):
            view.advance(GoBack(to=at))
        else:
            view.choose(replace(view.draft, going_back=at))

    def go(at: int) -> None:
        view.advance(GoBack(to=at))
        view.add(adventure)
        view.notify(Notice(w("adventure.went_back"), "info"))

    def row(at: int, closed: Closed) -> Node:
        scene = closed.scene
        title = w.text(scene.title) if scene else w("adventure.session_end")
        line = w(f"kind.{scene.kind}.name" if scene else f"milestone.{closed.milestone}.name")
        back = button(
            f"back:{at}",
            w("adventure.go_back"),
            partial(ask, at),
            style="small",
            is_move=True,
            aria_label=f"{w('adventure.go_back')}: {title}",
        )
        answers = (
            button("back:confirm", w("adventure.confirm_back"), partial(go, at), style="small", is_move=True),
            button(
                "back:cancel",
                w("adventure.stay"),
                lambda: view.choose(replace(view.draft, going_back=None)),
                style="small",
            ),
        )
        warning = el(
            "div.why-not.stack.tight",
            el("p", w("adventure.back_warning"), role="alert"),
            el("div.actions", answers),
        )
        return el(
            "li",
            el("span", el("b", title), el("small", line)),
            warning if view.draft.going_back == at else back,
            key=f"closed:{at}",
        )

    def rows() -> Node:
        return el("ol.shelf.scenes", (row(*one) for one in enumerate(adventure.played)))

    return fold("played", w("adventure.played"), rows) if adventure.played else None
