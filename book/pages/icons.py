"""Puts the icon of an action, an approach or an outcome before its name, as the tables do."""

import re
from functools import cache

from rpgcore.fate.actions import Action, Outcome
from rpgcore.fate.characters import Approach
from rpgcore.text import Language
from widgets.runtime.wording import Wording

LEFT_ALONE = r"^#.*$|<summary>.*?</summary>|<[^>]*>|\[[^\]]*\]\([^)]*\)|`[^`]*`"


@cache
def _names(language: Language) -> tuple[dict[str, str], dict[str, str]]:
    """Approaches are known by their capital. The rest are ordinary words, so only bold type marks them."""
    w = Wording(language)
    in_bold = {
        form.strip(): str(one) for one in (*Action, *Outcome) for form in w(f"in_prose.{one}").split(",")
    }
    return {w(f"approach.{one}"): str(one) for one in Approach}, in_bold


def with_icons(markdown: str, language: Language) -> str:
    approaches, in_bold = _names(language)

    def marked(found: re.Match[str]) -> str:
        words = found[0].strip("*").rstrip(".:,")
        name = approaches.get(words) or (in_bold.get(words.lower()) if found["bold"] else None)
        if not name:
            return found[0]
        return f'<span class="icon" data-icon="{name}" aria-hidden="true"></span>{found[0]}'

    pattern = rf"{LEFT_ALONE}|(?P<bold>\*\*[^*]+\*\*)|\b(?:{'|'.join(approaches)})\b"
    return re.sub(pattern, marked, markdown, flags=re.MULTILINE)
