"""Keeps an icon with its word, and punctuation with the term or the dice that it follows.

A browser may end a line on either side of any of these, even where there is no space.
"""

import re

ICON = r'<span class="icon"[^>]*></span>'
TERM = r'<button type="button" class="term"[^>]*>[^<]*</button>'
THROW = r'<span class="throw"[^>]*>(?:<span[^>]*>[^<]*</span>)+</span>'
WHOLE = re.compile(rf"[\w’(«“]*(?:{ICON}\w+|(?:{ICON})?{TERM}|{THROW})[.,:;!?…»”)]*")


def kept_unbroken(markdown: str) -> str:
    # Inside the bold type, an icon can keep to the first word alone.
    markdown = re.sub(rf"({ICON})\*\*", r"**\1", markdown)
    return WHOLE.sub(r'<span class="unbroken">\g<0></span>', markdown)
