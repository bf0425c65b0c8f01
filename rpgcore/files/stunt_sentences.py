"""Reads what a stunt does from the game's standard sentences, in English or Italian. It never guesses."""

import re
from functools import cache
from typing import NamedTuple

from rpgcore.fate.actions import Action
from rpgcore.fate.characters import Approach
from rpgcore.files.fari_labels import phrases, unaccented
from rpgcore.files.spelling import DEEDS, IN_ENGLISH, MANNERS

# A sentence is first put into tokens: MANNER:quick for "Quickly", NAME:quick for "Quick", and DEED:attack.
_TOKENS = {
    **{name: f"NAME:{name}" for name in MANNERS},
    **{italian: f"NAME:{name}" for italian, name in IN_ENGLISH.items() if name in MANNERS},
    **{form: f"MANNER:{name}" for name, forms in MANNERS.items() for form in forms},
    **{form: f"DEED:{name}" for name, forms in DEEDS.items() for form in forms},
}

# Only these may stand between the +2 and the roll. "When a foe Quickly attacks" is somebody else's roll.
_LINK = (
    r"(?:(?:bonus|when|whenever|while|if|any|every|each|time|anytime|to|on|for|a|an|the|all|my|your|his|her"
    r"|i|i'm|am|you|he|she|rolls?|actions?|checks?|try|tries|trying|attempts?|attempting"
    r"|di|quando|se|mentre|ogni|volta|che|ogniqualvolta|per|nel|al|ai|agli|all'|un|il|i|tir[oi]|azione"
    r"|io|mi|ti|si|miei|cerc[oa]|prov[oa]|tent[oa]) ){0,8}"
)
_OR = r"(?:, )?(?:or|and|/|&|,|o|od|oppure|e|ed) (?:/ (?:or|o) )?"
_DEEDS = rf"DEED:\w+ (?:{_OR}{_LINK}(?:MANNER:\w+ )?DEED:\w+ ){{0,3}}"
_USING = r"(?:use|uses|using|with|uso|usa|usi|usando|con|essendo) (?:the |my |a |l' |un |il )?(?:approccio )?"
# An approach's name must end its phrase, or "attack with quick jabs" would be taken for Quick.
_ENDS = (
    r"(?=$|[^\w ]|(?:approach|when|whenever|while|if|against|in|on|at|to|quando|se|mentre|contro|per|su) )"
)
_ROLL = (
    rf"{_LINK}(?P<roll>"
    rf"(?:MANNER:\w+ |(?:{_USING})?NAME:\w+ (?:approach )?){_LINK}{_DEEDS}"
    rf"|{_DEEDS}(?:(?:rolls?|actions?|myself) )?(?:MANNER:\w+ |{_USING}NAME:\w+ {_ENDS}))"
    rf"(?:{_OR}{_LINK}(?P<more>DEED:\w+ MANNER:\w+ ))?"
)
_GETS = (
    r"(?:^|[,.:;(–—-] |\b(?:gets?|gains?|receives?|have|has|adds?|takes?|ottengo|ottieni|ottiene|ho|hai|ha"
    r"|ricev[oie]|guadagn[oia]|aggiung[oie]|prend[oie]) )(?:(?:a|an|un|bonus|of|di) ){0,3}\+2 "
)
_FORMS = (rf"{_GETS}{_ROLL}(?P<rest>.*)", rf"(?:^|[,.:;] ){_ROLL}(?P<rest>[^.]*?){_GETS}(?:bonus )?(?:\. )?$")
# "…in water, or Forcefully attack" goes on to another roll.
_GOES_ON = rf"(?:^| ){_OR}{_LINK}(?:MANNER:|DEED:|NAME:\w+ (?:{_LINK}DEED:|{_ENDS}))|^(?:me|us) "
# A price, another limit, a second effect or another's bonus all make it more than a plain +2.
_DOUBTS = (
    r"\b(?:(?:once|twice) (?:per|a|each|every|in|/)|volt[ae] (?:a|per|ogni)|fate points?|punt[oi] fato?e?"
    r"|(?:per|a|/) (?:scene|scena|conflict|conflitto|session|sessione)|instead|invece|anziche|also|inoltre"
    r"|(?:all(?:y|ies)|friends?|enem(?:y|ies)|alleat[oi]|nemic[oi]) \w+ (?:an? |un )?\+2)\b"
)


class PlusTwo(NamedTuple):
    approach: Approach
    actions: tuple[Action, ...]


def plus_two(text: str) -> PlusTwo | None:
    """From "…I get a +2 when I Quickly overcome or create an advantage…", and its common variants."""
    if "2" not in text:
        return None
    sentence = _in_tokens(text)
    if re.findall(r"\+\d+|(?<!\d )- \d", sentence) != ["+2"] or re.search(_DOUBTS, sentence):
        return None
    found = re.search(_FORMS[0], sentence) or re.search(_FORMS[1], sentence)
    if found is None or re.search(_GOES_ON, found["rest"]):
        return None
    roll = found["roll"] + (found["more"] or "")
    if re.search(r"\b[mt]i (?:MANNER:\w+ )?DEED:attack", sentence[found.start() : found.end("roll")]):
        # "Quando mi attacca" is a foe's roll, though "quando mi difendo" is one's own.
        return None
    approach, *others = set(re.findall(r"(?:MANNER|NAME):(\w+)", roll))
    actions = tuple(one for one in Action if f"DEED:{one}" in roll)
    return None if others else PlusTwo(Approach(approach), actions)


def is_once_a_session(text: str) -> bool:
    """Not if a +2 comes first, which may be a second effect that always holds."""
    plain = " ".join(unaccented(text).split())
    found = re.search(rf"(?<!\w)(?:{'|'.join(map(re.escape, phrases('once')))})\b", plain)
    return found is not None and not re.search(r"\+ ?2", plain[: found.start()])


def _in_tokens(text: str) -> str:
    """Each word and each mark is followed by one space."""
    plain = unaccented(text).replace("’", "'").replace("−", "-").replace("+ ", "+")
    words = re.findall(r"\+\d+|i'm|\w+'?|[^\w\s*\"“”«»\[\]]", plain.replace("_", " "))
    return _forms().sub(lambda form: _TOKENS[form[0]], " ".join(words)) + " "


@cache
def _forms() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(sorted(_TOKENS, key=len, reverse=True))})\b")
