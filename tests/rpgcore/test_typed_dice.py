"""Real dice with the brackets, names and totals that people and dice bots put around them."""

import pytest

from rpgcore.fate import dice as fate
from rpgcore.lornan import dice as lornan
from rpgcore.rules import IllegalMove


@pytest.mark.parametrize(
    "typed",
    [
        *("[+][-][ ][+]", "[+] [−] [] [+]", "[+], [-], [0], [+]", "(+)(-)( )(+)", "([+][-][ ][+])"),
        *("(+-0+)", "[+, -, 0, +]", "{+ - o +}", "[1, -1, 0, 1]", "[+1][-1][0][+1]", "|+|-| |+|", "+/-/0/+"),
        *("[6][1][3][5]", "(6, 1, 3, 5)", "4d6: 6 1 3 5 = 15", "4dF (+-0+)", "4dF: [+][-][ ][+] = +1"),
        *("`[+][-][ ][+]`", "⊞⊟□⊞", "\N{HEAVY PLUS SIGN}\N{HEAVY MINUS SIGN}⬜\ufe0f\N{HEAVY PLUS SIGN}"),
    ],
    ids=ascii,
)
def test_fate_dice(typed):
    assert fate.read_faces(typed) == (1, -1, 0, 1)


def test_naming_the_dice_settles_four_ones():
    assert (fate.read_faces("4dF 1 1 1 1"), fate.read_faces("4d6 1 1 1 1")) == ((1,) * 4, (-1,) * 4)
    assert fate.read_faces("[ ][ ][ ][ ]") == (0,) * 4


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("[+- +]", "dice_blank"),
        ("[1][1][1][1]", "dice_ambiguous"),
        ("(+-0+)+2", "dice_outside"),
        ("[+][-][ ]+", "dice_outside"),
        ("(+-0+) = 3", "dice_total"),
        ("[+][-][ ]", "dice_unreadable"),
        ("[+][-][ ][+][+]", "dice_unreadable"),
        ("[++][-][ ][+]", "dice_unreadable"),
        ("4d8 (1, 2, 3, 4)", "dice_unreadable"),
        ("[]", "dice_unreadable"),
    ],
)
def test_fate_dice_that_are_refused(typed, reason):
    with pytest.raises(IllegalMove) as refused:
        fate.read_faces(typed)
    assert refused.value.reason == reason
    assert "{" not in str(refused.value)


@pytest.mark.parametrize(
    "typed",
    [
        *("[14][3][7]", "[14, 3, 7]", "(14 3 7)", "{14; 3; 7}", "(14) (3) (7)", "[14] + [3] + [7]"),
        *("|14|3|7|", "[14.3.7]", "3d20 (14, 3, 7) = 24", "3D20: (14+3+7)", "d20: 14 3 7"),
    ],
)
def test_lornan_dice(typed):
    assert lornan.read_faces(typed, 3, 20) == (14, 3, 7)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("[14, 3] + 7", "dice_outside"),
        ("[14, 3] 17", "dice_outside"),
        ("(14+3+7)", "no_such_face"),
        ("[14][3][7] = 26", "dice_total"),
        ("3d6 (4, 3, 1)", "other_dice"),
        ("[14][3][]", "dice_count"),
    ],
)
def test_lornan_dice_that_are_refused(typed, reason):
    with pytest.raises(IllegalMove) as refused:
        lornan.read_faces(typed, 3, 20)
    assert refused.value.reason == reason
    assert "{" not in str(refused.value)
