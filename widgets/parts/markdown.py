"""A played scene's log, as Markdown."""

import re
from collections.abc import Iterable

from widgets.parts.log import Entry
from widgets.runtime.wording import Wording


def literal(text: str) -> str:
    """One line that a Markdown reader shows just as it is: no markup, and no address made a link."""
    line = re.sub(r"[\\`*_\[\]<>#|~&!$@]|:(?=\S)|(?<=www)\.", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d*)([.)+=-])", r"\1\\\2", line)


def log_as_markdown(title: str, intro: str, entries: Iterable[Entry], w: Wording) -> str:
    items = []
    for number, entry in enumerate(entries, 1):
        rules = "; ".join(f"{w(f'rule.{rule}')} ({w(f'origin.{rule.origin}')})" for rule in entry.rules)
        lines = [literal(line) for line in (entry.sentence, *entry.arithmetic.splitlines())]
        lines += [f"*{literal(rules)}*"] if rules else []
        marker = f"{number}. "
        items.append(marker + f"  \n{' ' * len(marker)}".join(lines))
    parts = f"# {literal(title)}", literal(intro), f"## {w('log.title')}", "\n".join(items) or w("log.empty")
    return "\n\n".join(filter(None, parts)) + "\n"
