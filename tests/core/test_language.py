import ast
import importlib
import re
import string
from pathlib import Path

import pytest

import puzzles
from puzzles.core import language
from puzzles.core.language import Text, system_language

PACKAGE = Path(puzzles.__file__).parent
CATALOGUES = sorted(PACKAGE.rglob("texts.py"))


def texts_in(path):
    name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
    for value in vars(importlib.import_module(name)).values():
        group = (
            value.values()
            if isinstance(value, dict)
            else value
            if isinstance(value, tuple)
            else [value]
        )
        yield from (text for text in group if isinstance(text, Text))


def placeholders(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.parent.name)
def test_both_languages_are_there_with_the_same_placeholders(path):
    texts = list(texts_in(path))
    assert texts
    for text in texts:
        assert placeholders(text.en) == placeholders(text.zh), text
        is_formula = re.match(r"\S*dx|0$", text.en)
        assert is_formula or re.search("[\u4e00-\u9fff]", text.zh), text


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.parent.name)
def test_every_text_is_used(path):
    code = "".join(p.read_text("utf-8") for p in PACKAGE.rglob("*.py") if p.name != "texts.py")
    assigned = (
        node for node in ast.parse(path.read_text("utf-8")).body if isinstance(node, ast.Assign)
    )
    names = {node.targets[0].id for node in assigned if not node.targets[0].id.startswith("_")}
    assert names - set(re.findall(r"\w+", code)) == set()


def test_placeholders_take_plurals_texts_and_the_users_braces():
    text = Text("{n:pair/pairs} of {what}", "{n} 对{what}")
    assert text(n=1, what=Text("cats", "猫")) == Text("1 pair of cats", "1 对猫")
    assert text(n=2, what="{n}").en == "2 pairs of {n}"


@pytest.mark.parametrize(
    ("variable", "locale", "expected"),
    [
        ("zh_CN.UTF-8", "C", "zh"),
        ("de_DE.UTF-8", "C", "en"),
        (None, "Chinese (Simplified)_China.936", "zh"),
        (None, "English_United States.1252", "en"),
    ],
)
def test_the_first_language_is_the_systems(monkeypatch, variable, locale, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    if variable:
        monkeypatch.setenv("LANG", variable)
    monkeypatch.setattr(language.locale, "setlocale", lambda category: locale)
    assert system_language() == expected
