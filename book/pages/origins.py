"""Says whose each rule is, quietly: a label that a switch shows, and a fold around each run of rulings."""

import re
from html import escape

from book.paragraphs import ANCHOR
from rpgcore.rules import Origin, Rule
from widgets.runtime.wording import Wording

# In a notebook a ruling is a quotation, and an empty comment keeps two of them apart.
RULING = r'> <a id="[a-z]+\.[a-z]+"></a>.*(?:\n>.*)*'
RULINGS = re.compile(rf"^{RULING}(?:\n\n<!-- -->\n\n{RULING})*", re.MULTILINE)


def with_origins(markdown: str, w: Wording) -> str:
    """Label each rule's paragraph. A ruling says what it is in its own words, so that it does everywhere."""

    def labelled(anchor: re.Match[str]) -> str:
        if anchor[1] not in set(Rule) or (origin := Rule(anchor[1]).origin) is Origin.RULING:
            return anchor[0]
        return f'{anchor[0]}<span class="origin {origin}">{escape(w(f"origin.{origin}"))}</span> '

    return ANCHOR.sub(labelled, markdown)


def with_rulings_folded(markdown: str, w: Wording) -> str:
    def folded(run: re.Match[str]) -> str:
        names = [w(f"rule.{rule}") for rule in ANCHOR.findall(run[0]) if rule in set(Rule)]
        if not names:
            return run[0]
        summary = escape(w("origin.in_detail", rules=" · ".join(names)))
        return f'<details class="rulings"><summary>{summary}</summary>\n\n{run[0]}\n\n</details>'

    return RULINGS.sub(folded, markdown)
