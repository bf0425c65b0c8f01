"""A scene as it arrives from a chat."""

import json
import random
import textwrap

import pytest

from book import every_example
from rpgcore.files.opening import open_scene
from rpgcore.files.writing import as_toml, plain_data
from rpgcore.flaws import Unreadable

SCENE = 'format = 1\nkind = "challenge"\nid = "x"\ntitle = "X"\n[[cast]]\nid = "ada"\nname = "Ada"\n'
BEFORE = [
    "",
    "\n\n",
    "Here's the scene:\n\n",
    "Ecco la scena, com'è ora: ",
    "# Tonight\n",
    '🎲🔥 "Enjoy" (it uses `format = 1`)\n',
    "[21:04] Ada: look\n",
    "First run:\n```sh\nrulebook check 'my scene.toml'\n```\nThen:\n",
]
AFTER = ["", "\n", "\n\nLet me know if it's too hard!", " have fun", "\nThen run:\n```\nrulebook\n```\n"]


@pytest.mark.parametrize("scene", every_example(), ids=lambda scene: scene.id)
def test_every_example_opens_the_same_however_a_chat_wraps_it(scene):
    chance = random.Random(scene.id)
    files = {"toml": as_toml(scene), "json": json.dumps(plain_data(scene), ensure_ascii=False, indent=1)}
    for _ in range(12):
        language, fence = chance.choice(list(files)), chance.choice(["```", "~~~", "````"])
        tag = chance.choice(["\n", "", " \n", f"{language}\n", f" {language.upper()}\n", "text\n"])
        block = fence + tag + files[language].rstrip() + chance.choice(["\n", ""]) + fence
        pasted = chance.choice(BEFORE) + block + chance.choice(AFTER)
        pasted = textwrap.indent(pasted, chance.choice(["", "", "> ", "   "]), lambda _: True)
        assert open_scene(pasted.replace("\n", chance.choice(["\n", "\r\n"])).encode()) == scene, pasted[:200]


@pytest.mark.parametrize(
    "wrapping",
    ["```toml\n@", "toml\nCopy code\n@", '```toml title="x.toml"\n@```', "`@`", "Set x = 1:\n```\n@```"],
)
def test_other_wrappings(wrapping):
    assert open_scene(wrapping.replace("@", SCENE)) == open_scene(SCENE)


@pytest.mark.parametrize("wrapping", ["@", "Look:\n```toml\n@```\nBye"])
def test_a_fence_in_a_text_or_a_comment_belongs_to_the_file(wrapping):
    file = "# ```\n" + SCENE + 'concept = """\n```\nA coder\n```"""\n'
    assert open_scene(wrapping.replace("@", file)).cast[0].concept == "```\nA coder\n```"


def test_a_fence_in_a_json_text_belongs_to_the_file():
    file = json.dumps(plain_data(open_scene(SCENE))).replace('"X"', '"A\n```\nB"')
    assert open_scene(f"```json\n{file}\n```").title == "A\n```\nB"


@pytest.mark.parametrize(
    ("pasted", "says"),
    [
        ("Look:\n\n```toml\nformat = 1\nkind: 3\n```", "^Line 5: “kind: 3”"),
        (f"Either\n```\n{SCENE}```\nor\n```\n{SCENE}```", "holds 2 files"),
        ("Look:\n```\n```", "empty"),
        (f"oops\n{SCENE}```", "^Line 1: “oops”"),
    ],
    ids=["line", "two", "empty", "stray"],
)
def test_what_is_wrong_with_a_paste(pasted, says):
    with pytest.raises(Unreadable, match=says):
        open_scene(pasted)
