"""`find_rules`, and the finder behind it, which is made when the first question comes."""

import pickle
import sys
from collections.abc import Sequence
from functools import cache
from itertools import chain
from pathlib import Path

from book.finder.examples import UNCOVERED, examples, language_file
from book.finder.index import Index
from book.finder.reading import Vocabulary, Word, read
from book.finder.spelling import meant
from book.paragraphs import glossary
from rpgcore.phrases import LANGUAGES
from rpgcore.rules import Origin, Rule
from rpgcore.text import Language, in_language
from widgets.learning.lookup import GAMES, game_of, plain_words

# The web edition's build leaves the finder here, ready made. Nothing that a reader supplies is unpickled.
STORED = Path(__file__).with_name("finder.pickle")
MOST_LETTERS, MOST_WORDS, MOST_RULES = 1000, 40, 5
# What a rule's score is multiplied by if it belongs to the other game, or is our ruling on another rule.
OTHER_GAME, RULING = 0.7, 0.95
# The least score that makes an answer: to a question in the game's own words, and to any other.
# The second goes up by as much as the third, as more of the question's words are unknown to the book.
LEAST_WITH_TERMS, LEAST, FOR_UNKNOWN = 0.25, 0.45, 0.5
# The share of the best score that makes a further answer worth showing.
FURTHER = 0.4
# The share of a term's examples that makes it one game's own.
NEARLY_ALL = 0.93
# A question with only these ideas, beside a game's name, is about that game as a whole.
BARE = {"#what_is", "#what", "#how", "#game"}


class Finder:
    def __init__(self) -> None:
        self._vocabularies = {one: Vocabulary(language_file(one, "words")) for one in LANGUAGES}
        known, terms = [], set[str]()
        for language, vocabulary in self._vocabularies.items():
            for answer, text in examples(language):
                vocabulary.learn(words := plain_words(text))
                known.append((answer, _apart_from_games(list(read(words, [vocabulary])))))
            for term in glossary():
                words_of_term = list(read(plain_words(in_language(term.word, language)), [vocabulary]))
                terms.update(words_of_term[0].ideas if len(words_of_term) == 1 else ())
        self._index = Index(known)
        # The glossary's ideas, each with its game if the other one hardly has it.
        self._terms = {idea: _game_with_most(self._index.answers_with(idea)) for idea in sorted(terms)}

    def find(self, question: str, language: Language, game: str) -> list[Rule]:
        words = self._read(question, language)
        scores = self._scores(words, game)
        least = max(self._least(words), scores.pop(UNCOVERED, 0))
        best = sorted(scores, key=lambda rule: (-scores[rule], rule))[:MOST_RULES]
        if not best or scores[best[0]] < least:
            return []
        return [Rule(one) for one in best if scores[one] >= FURTHER * scores[best[0]]]

    def _read(self, question: str, language: Language) -> list[Word]:
        typed = plain_words(question[:MOST_LETTERS])[:MOST_WORDS]

        def fit(one: Language) -> tuple[int, bool]:
            return sum(map(self._vocabularies[one].has, typed)), one == language

        # The question may not be in the language of the page.
        vocabularies = [self._vocabularies[one] for one in sorted(self._vocabularies, key=fit, reverse=True)]
        words = (meant(word, vocabularies, is_last=at == len(typed)) for at, word in enumerate(typed, 1))
        return list(read(list(chain.from_iterable(words)), vocabularies))

    def _scores(self, words: Sequence[Word], game: str) -> dict[str, float]:
        named = _games_named(words)
        implied = {self._terms.get(idea) for word in words for idea in word.ideas} - {None}

        def leaning(answer: str) -> float:
            if answer == UNCOVERED:
                return 1
            if named and game_of(answer) not in named:
                return 0
            by_game = 1 if game_of(answer) in (named or implied or [game]) else OTHER_GAME
            return by_game * (RULING if Rule(answer).origin is Origin.RULING else 1)

        likeness = self._index.likeness(_apart_from_games(words))
        return {answer: score * leaning(answer) for answer, score in likeness.items()}

    def _least(self, words: Sequence[Word]) -> float:
        if _games_named(words) or any(idea in self._terms for word in words for idea in word.ideas):
            return LEAST_WITH_TERMS
        return LEAST + FOR_UNKNOWN * sum(not self._index.knows(word) for word in words) / max(len(words), 1)


def _game_with_most(answers: Sequence[str]) -> str | None:
    games = [game_of(answer) for answer in answers if answer != UNCOVERED]
    return next((game for game in GAMES if games.count(game) > NEARLY_ALL * len(games)), None)


def _games_named(words: Sequence[Word]) -> list[str]:
    return [game for game in GAMES if any(f"#{game}" in word.ideas for word in words)]


def _apart_from_games(words: Sequence[Word]) -> Sequence[Word]:
    """A game's name only says where to look, unless the question is about nothing else."""
    rest = [word for word in words if not _games_named([word])]
    return words if all(word.ideas[0] in BARE for word in rest) else rest


@cache
def _finder() -> Finder:
    if STORED.exists():
        finder: Finder = pickle.loads(STORED.read_bytes())
        return finder
    if sys.platform == "emscripten":
        return Finder()
    from book.finder.keeping import kept  # a browser has no cache folder

    return kept(Finder)


def store_finder() -> None:
    STORED.write_bytes(pickle.dumps(Finder()))


def find_rules(question: str, language: Language, *, game: str = "fate") -> list[Rule]:
    """The ids of the rules that answer a question, the best first. It is empty if the book doesn't cover it.

    The rules of `game` come first, unless the question is plainly about the other game.
    """
    if not isinstance(question, str):
        raise ValueError(f"question must be a string, not {type(question).__name__}")
    for name, value, allowed in (("language", language, LANGUAGES), ("game", game, GAMES)):
        if value not in allowed:
            raise ValueError(f"{name} must be {' or '.join(map(repr, allowed))}, not {value!r}")
    return _finder().find(question, language, game)
