"""The things on a Lornan table: numbered dice, and the IIEE scale."""

from collections.abc import Callable, Mapping
from functools import partial

from rpgcore.lornan.passages import Block
from rpgcore.lornan.pools import Pool
from widgets.parts.controls import button
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import Wording, plain, signed

# Each die seen from above, in a box of 100: its outline, and the edges of its faces.
SHAPES = {
    4: ("50,2 99,92 1,92", ""),
    6: ("9,9 91,9 91,91 9,91", ""),
    8: ("50,1 98,50 50,99 2,50", "M2 50L50 80L98 50M50 80V99"),
    10: ("50,1 97,42 97,62 50,99 3,62 3,42", "M50 1L84 66L50 84L16 66ZM84 66L97 62M16 66L3 62M50 84V99"),
    12: (
        "50,2 78,11 96,35 96,65 78,89 50,98 22,89 4,65 4,35 22,11",
        "M50 14L84 39L71 79H29L16 39ZM50 14V2M84 39L96 35M71 79L78 89M29 79L22 89M16 39L4 35",
    ),
    20: (
        "50,1 93,25 93,75 50,99 7,75 7,25",
        "M50 14L86 74H14ZM50 1V14M7 25L50 14L93 25L86 74L50 99L14 74ZM7 75L14 74M93 75L86 74",
    ),
}


def die(faces: int, number: int | None = None, style: str = "", key: str | None = None) -> Node:
    """With no number, a die not yet thrown."""
    outline, edges = SHAPES[faces]
    shape = el("svg", el("polygon", points=outline), el("path", d=edges), viewBox="0 0 100 100")
    look = f"span.bone.d{faces}.{'unthrown' if number is None else ''}.{style}"
    return el(look, shape, None if number is None else el("b", plain(number)), key=key, aria_hidden="true")


def face_buttons(
    key: str,
    label: str,
    faces: int,
    shown: int | None,
    press: Callable[[int], None],
    look: Callable[[int], tuple[str, Child]] = lambda face: ("", None),
) -> Node:
    """A button for each face. `look` gives its style, and what stands under its number."""

    def one(face: int) -> Node:
        style, under = look(face)
        pressed = "true" if face == shown else "false"
        content = el("b", str(face)), under
        return button(
            f"{key}:{face}", content, partial(press, face), style=f"face.{style}", aria_pressed=pressed
        )

    return el("div.faces", map(one, range(1, faces + 1)), role="group", aria_label=label)


def pool_in_brief(pool: Pool) -> str:
    return f"{pool.dice}d{pool.faces}" + (
        f"\N{NO-BREAK SPACE}{signed(pool.modifier)}" if pool.modifier else ""
    )


def pool_in_words(pool: Pool, w: Wording) -> str:
    key = "lornan.pool_with" if pool.modifier else "lornan.pool_bare"
    return w(key, n=pool.dice, modifier=signed(pool.modifier))


def block_name(block: Block | None, w: Wording) -> str:
    return w("lornan.stalemate") if block is None else w(f"lornan.block.{block.name.lower()}")


def block_scale(marked: Block | None, w: Wording, figures: Mapping[Block, str] | None = None) -> Node:
    """The four points of the scale, each under its margin or else a figure of the caller's."""

    def point(block: Block) -> Node:
        margin = f"{block.value}+" if block is Block.INTENT else str(block.value)
        above = el("b", figures[block] if figures else margin)
        return el("li", above, " ", el("span", block_name(block, w)), aria_current=block is marked and "true")

    marker = el("span.marker", style=f"--at:{marked - 1}") if marked else None
    return el("div.block-scale", marker, el("ol", map(point, Block), aria_label=w("lornan.scale")))
