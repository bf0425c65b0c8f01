"""A test names the rules that it covers by listing their ids in its docstring."""

import ast
import re
from pathlib import Path

from rpgcore.rules import Rule


def named():
    for path in Path(__file__).parent.rglob("test_*.py"):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.FunctionDef) and node.name.startswith("test_"):
                words = (ast.get_docstring(node) or "").split()
                if all(re.fullmatch(r"[a-z]+\.[a-z]+", word) for word in words):
                    yield from words


def test_every_rule_is_named_by_a_test_and_no_test_names_an_unknown_one():
    assert set(named()) == {str(rule) for rule in Rule}
