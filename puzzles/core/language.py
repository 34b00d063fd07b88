"""Messages in English and Chinese together, so that none is left untranslated."""

from __future__ import annotations

import locale
import os
import string
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Final, Literal

Language = Literal["en", "zh"]


class Text:
    """A message in English and in Simplified Chinese. Call it to fill its placeholders.

    A placeholder may take another Text. `{count:pair/pairs}` gives "1 pair" or "2 pairs".
    """

    __slots__ = ("en", "zh")  # not a dataclass, which is slow to import and to make

    def __init__(self, en: str, zh: str) -> None:
        self.en: Final = en
        self.zh: Final = zh

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.en, self.zh) == (other.en, other.zh)

    def __hash__(self) -> int:
        return hash((self.en, self.zh))

    def __repr__(self) -> str:
        return f"Text({self.en!r}, {self.zh!r})"

    def __call__(self, **values: object) -> Text:
        return Text(
            _Filler("en").format(self.en, **values), _Filler("zh").format(self.zh, **values)
        )

    def __add__(self, sentence: Text) -> Text:
        return Text(f"{self.en} {sentence.en}", self.zh + sentence.zh)

    def in_language(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en

    def reworded(self, language: Language, words: str) -> Text:
        """A copy with other words in one language."""
        return Text(self.en, words) if language == "zh" else Text(words, self.zh)


class _Filler(string.Formatter):
    def __init__(self, language: Language) -> None:
        self.language = language

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Text):
            return value.in_language(self.language)
        if "/" in format_spec:
            one, many = format_spec.split("/")
            return f"{value} {one if str(value) == '1' else many}"
        return format(value, format_spec)


def verbatim(value: object) -> Text:
    """A text that reads the same in both languages: a number, a name, the user's own words."""
    return Text(str(value), str(value))


def listed(names: Iterable[str | Text]) -> Text:
    """The names joined with each language's list comma."""
    parts = [name if isinstance(name, Text) else verbatim(name) for name in names]
    return Text(joined(parts, ", ").en, joined(parts, "、").zh)


def joined(parts: Sequence[Text], between: str) -> Text:
    return Text(between.join(part.en for part in parts), between.join(part.zh for part in parts))


def width_in_letters(words: str) -> int:
    """The room that the words take, where a Chinese character takes that of two Latin letters."""
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in words)


def system_language() -> Language:
    # Windows sets no variable; its locale has a name like "Chinese (Simplified)_China".
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"
