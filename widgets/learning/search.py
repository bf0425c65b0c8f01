"""Finds rules from a few words in either language, however they are spelt."""

import re
from collections import Counter, defaultdict
from difflib import get_close_matches
from math import log
from unicodedata import combining, normalize

from rpgcore.phrases import LANGUAGES
from rpgcore.rules import Origin, Rule
from widgets.learning.lookup import Lookup
from widgets.runtime.wording import Wording

# How much a word counts where it is found: in the way people ask, a rule's name, its topic, or its text.
ASKED, NAME, TOPIC, TEXT = 3.0, 2.5, 1.5, 1.0
ENDINGS = re.compile(
    r"(?:azion[ei]|ations?|[aei]r[smt]i|isc[eio]|[aei]re|[aiu]t[aeio]|ing|ed|ies|es|s|h?[aeioy])$"
)
MOST_WORDS = 12
FEWEST = 3


def plain_words(text: str) -> list[str]:
    bare = "".join(one for one in normalize("NFKD", text.casefold()) if not combining(one))
    return re.findall(r"[^\W_]+", bare)


def stem(word: str) -> str:
    """Rough, and the same for both languages: it only has to treat question and answer alike."""
    short = ENDINGS.sub("", word)
    return short if len(short) >= 3 else word.removesuffix("s")


class Index:
    def __init__(self, lookup: Lookup) -> None:
        wordings = [Wording(language) for language in LANGUAGES]
        self.idle = {word for w in wordings for word in w("finder.idle").split()}
        self.weights: defaultdict[str, dict[Rule, float]] = defaultdict(dict)
        self.spellings: dict[str, str] = {}
        for rule, paragraph in lookup.paragraphs.items():
            for w in wordings:
                self._add(rule, w.text(paragraph), TEXT)
                self._add(rule, w(f"rule.{rule}"), NAME)
                self._add(rule, w.phrases.get(f"topic.{rule.partition('.')[0]}", ""), TOPIC)
                self._add(rule, w.phrases.get(f"asked.{rule}", ""), ASKED)
                for term in (one for one in lookup.terms if one.rule is rule):
                    self._add(rule, w.text(term.word), ASKED)
        self.rules = list(lookup.paragraphs)

    def find(self, query: str) -> list[Rule]:
        """The best first. After a few, those that answer much less of the question are left out."""
        words = [word for word in plain_words(query) if word not in self.idle][:MOST_WORDS]
        scores: defaultdict[Rule, float] = defaultdict(float)
        matched: Counter[Rule] = Counter()
        for word in dict.fromkeys(words):
            found = self._matches(word)
            rarity = log(1 + len(self.rules) / max(1, len(found)))
            for rule, weight in found.items():
                scores[rule] += weight * rarity
                matched[rule] += 1
        for rule in scores:
            # Between equals, the text's own rule comes before our ruling on it.
            scores[rule] *= matched[rule] * (0.9 if rule.origin is Origin.RULING else 1)
        ranked = sorted((rule for rule in self.rules if rule in scores), key=lambda rule: -scores[rule])
        return ranked[:FEWEST] + [rule for rule in ranked[FEWEST:] if scores[rule] >= scores[ranked[0]] / 3]

    def _add(self, rule: Rule, text: str, weight: float) -> None:
        counts = Counter(word for word in plain_words(text) if word not in self.idle)
        for word in counts:
            self.spellings[word] = root = stem(word)
            held = self.weights[root].get(rule, 0)
            # Being found in two places counts for a little more than the better of them.
            self.weights[root][rule] = max(held, weight) + min(held, weight) / 8

    def _matches(self, word: str) -> dict[Rule, float]:
        if stem(word) in self.weights:
            return self.weights[stem(word)]
        if len(word) < 3:
            return {}
        begun = [one for one in self.spellings if one.startswith(word)]
        found: dict[Rule, float] = {}
        for near in begun or get_close_matches(word[:40], self.spellings, n=2, cutoff=0.75):
            for rule, weight in self.weights[self.spellings[near]].items():
                found[rule] = max(found.get(rule, 0), weight)
        return found
