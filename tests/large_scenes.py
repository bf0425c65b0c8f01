"""Scenes and games at the limits: the largest casts, the longest games and the longest names."""

from itertools import cycle, islice

from book import example
from rpgcore import Game
from rpgcore.fate.contest.moves import Accept, RollExchange
from rpgcore.fate.contest.setup import MOST_SIDES
from rpgcore.fate.moves import Compel
from rpgcore.files.validate import read
from rpgcore.files.writing import plain_data
from rpgcore.lornan.conflict.moves import SetDie
from rpgcore.model import MOST_CAST
from tests.games import long_game
from tests.storm import play

USUAL = {
    "challenge": "storm-ship",
    "contest": "archery",
    "conflict": "house",
    "overcome": "river-and-phone",
    "lornan-conflict": "lornan-bridge",
    "lornan-actions": "lornan-errand",
}
# The list that makes each kind of scene large, and how long it is made.
CROWDS = {
    "challenge": ("cast", MOST_CAST),
    "contest": ("cast", MOST_SIDES),
    "conflict": ("cast", MOST_CAST),
    "overcome": ("obstacles", MOST_CAST),
    "lornan-conflict": ("cast", MOST_CAST),
    "lornan-actions": ("tasks", MOST_CAST),
}


def crowded(kind, aspects=100, on_each_sheet=0, name_length=0):
    """The usual scene with copies of its cast. A kind that has no cast gets more tasks."""
    scene = example(USUAL[kind])
    data, (listing, size) = plain_data(scene), CROWDS[kind]
    crowd = data[listing]
    for at, one in enumerate(islice(cycle(list(crowd)), size - len(crowd))):
        crowd.append(one | {"id": f"copy{at}", "name": f"Copy {at} ".ljust(name_length, "x").strip()})
    if kind == "lornan-conflict":
        for at, one in enumerate(crowd):
            one["side"] = f"side{at % MOST_SIDES}"
    if hasattr(scene, "aspects"):
        names = [f"Aspect {at} ".ljust(name_length, "x").strip() for at in range(max(aspects, on_each_sheet))]
        data["aspects"] = data.get("aspects", [])
        data["aspects"] += [
            {"id": f"a{at}", "name": names[at]} for at in range(len(data["aspects"]), aspects)
        ]
        for one in crowd if on_each_sheet else ():
            one["aspects"] = names[:on_each_sheet]
    return read(type(scene), data)


def long(kind, moves):
    """The record of a game that can still go on. A contest has eight sides, and every exchange is a tie."""
    if kind == "conflict":
        return long_game(moves)
    if kind == "contest":
        scene = crowded(kind, aspects=0)
        even = {"approaches": scene.cast[0].approaches, "approach": None, "mook": None}
        game = Game(scene.but(cast=tuple(one.but(**even) for one in scene.cast), stunts=()), seed=1)
        padding = [RollExchange(efforts=tuple(game.state.efforts.values())), Accept(text="A twist")]
        return play(game, *islice(cycle(padding), moves)).history
    game = Game(example(USUAL[kind]), seed=1)
    if kind == "challenge":
        padding = [
            Compel(who="lia", aspect="lia.trouble", text="Trouble", accepted=one) for one in (True, False)
        ]
    elif kind == "lornan-conflict":
        while not (game.state.sides and all(side.faces for side in game.state.sides)):
            game.play(game.suggest())
        padding = [SetDie(side="orso", die=0, face=face) for face in (1, 2)]
    else:
        padding = [game.suggest()]
    return play(game, *islice(cycle(padding), moves - len(game.moves))).history
