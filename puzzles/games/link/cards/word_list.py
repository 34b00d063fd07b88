"""A teacher's two-column list, as it is typed, pasted from a spreadsheet, or saved as CSV."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass

from puzzles.core.errors import InputError, excerpt
from puzzles.core.language import Text
from puzzles.core.notation import plain
from puzzles.core.puzzle_file import numbered_lines
from puzzles.core.texts import LINE
from puzzles.games.link import texts
from puzzles.games.link.deck import Card, Deck

MOST_CARDS = 500
MOST_LETTERS = 40  # on a side; a Chinese character counts as two

_HAN = "\u2e80-\u9fff"
_BIG_SUM = re.compile(r"[^=]+= *[0-9]{1,3}(,[0-9]{3})+ *")  # its commas only mark thousands
# What people type between the two sides, from the surest sign to the least sure.
_TYPED_MARKS = (
    r"\t",
    r"[|｜]",
    r"-+>|=>|→",
    "[=＝]",
    r"\s[-–—]+\s|—+",
    "[,，]",
    "[:：]",
    "[;；、]",
)
_TYPED_GAPS = (
    r"\s{2,}|\u3000",
    rf"(?<=[^{_HAN}\s])\s+(?=[{_HAN}])|(?<=[{_HAN}])\s+(?=[^{_HAN}\s])",
    r"\s+",
)
_HEADINGS = re.compile(
    "(word|translation|meaning|term|definition|question|answer|sum|front|back|english|chinese)s?"
    "|单词|词语|生词|翻译|释义|词义|意思|题目|问题|算式|答案|得数|英文|英语|中文|汉语|汉字|拼音"
)
_ITEM_NUMBER = re.compile(r"^\s*([0-9]+)\s*(?:[.．](?![0-9])|[)）、])\s*")


class WrongRow(InputError):
    def __init__(self, number: int, cause: Text) -> None:
        super().__init__(InputError(cause).at(LINE(number=number)).cause)
        self.number = number


@dataclass(frozen=True)
class Row:
    number: int  # of its line
    cells: Sequence[str]


def read_list(text: str) -> Deck:
    rows = _rows(text)
    first_pair = next((n for n, row in enumerate(rows) if len(row.cells) > 1), 0)
    if rows and _is_heading(rows[first_pair]):  # and what stands above headings is a title
        rows = rows[first_pair + 1 :]
    if not rows:
        raise InputError(texts.NO_WORDS)
    return deck_of(rows)


def looks_like_a_list(text: str) -> bool:
    """Spaces alone do not count: the rows of other files have them too."""
    lines = numbered_lines(text[:20_000])
    marked = sum(bool(re.search(rf"\w.*[\t,，;=].*\w|\w +[{_HAN}]", line.text)) for line in lines)
    return 2 * marked > len(lines) > 1 and 2 * _pairs_in(_rows(text[:20_000])) > len(lines)


def deck_of(rows: Sequence[Row]) -> Deck:
    for count, row in enumerate(rows, 1):
        _check(row)
        if count > MOST_CARDS:
            raise WrongRow(row.number, texts.TOO_MANY_WORDS(most=MOST_CARDS))
    cards = [(row.cells[0], row.cells[1]) for row in rows]
    _check_shared_sides(rows, cards)
    return Deck(tuple(cards))


def read_row(number: int, line: str) -> Row:
    """One line that `write_row` wrote."""
    return Row(number, _tidy(next(csv.reader([line[:1000]], skipinitialspace=True), [])))


def write_row(card: Card, delimiter: str = ",") -> str:
    line = io.StringIO()
    csv.writer(line, delimiter=delimiter, lineterminator="").writerow(card)
    return line.getvalue()


def _rows(text: str) -> list[Row]:
    """A table, if one delimiter is on every line; else whatever split gives the most pairs."""
    lines = text.removeprefix("\ufeff").splitlines()
    if lines and re.fullmatch('"?sep=."?', lines[0].strip()):  # Excel's note of its delimiter
        lines[0] = ""
    lines = [line if line.strip(" \t,;\u3000") else "" for line in _unnumbered(lines)]
    typed = [(n, line) for n, line in enumerate(lines, 1) if line]
    delimiters = (
        "\t;" if all(_BIG_SUM.fullmatch(line) for _, line in typed if "," in line) else "\t;,"
    )
    tables = {delimiter: _table(lines, delimiter) for delimiter in delimiters}
    for delimiter, table in tables.items():
        if all(delimiter in line for _, line in typed) and 2 * _pairs_in(table) > len(table):
            return table
    marked = [[_split(*line, [mark, *_TYPED_MARKS]) for line in typed] for mark in _TYPED_MARKS]
    best = max([*tables.values(), *marked], key=_pairs_in)
    spaced = [_split(*line, _TYPED_GAPS) for line in typed]
    # Where marks part most lines, "ice cream" is a row that lacks a side, and not a pair.
    return best if 2 * _pairs_in(best) >= len(typed) else max(best, spaced, key=_pairs_in)


def _table(lines: Sequence[str], delimiter: str) -> list[Row]:
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, number = [], 1
    try:
        for cells in reader:
            rows.append(Row(number, _tidy(cells)))
            number = reader.line_num + 1
    except csv.Error:  # then the quotation marks are the teacher's own
        rows = [Row(n, _tidy(line.split(delimiter))) for n, line in enumerate(lines, 1)]
    rows = [row for row in rows if row.cells]
    counted = [row.cells[0] for row in rows if len(row.cells) == 3 and row.cells[0].isdigit()]
    if counted and counted == [str(n) for n in range(1, len(counted) + 1)]:
        return [Row(row.number, row.cells[1:] or row.cells) for row in rows]
    return rows


def _unnumbered(lines: list[str]) -> list[str]:
    numbers = [int(found[1][:9]) for line in lines if (found := _ITEM_NUMBER.match(line))]
    is_numbered = numbers == list(range(1, len(numbers) + 1))
    return [_ITEM_NUMBER.sub("", line) for line in lines] if is_numbered else lines


def _split(number: int, line: str, marks: Sequence[str]) -> Row:
    """At the first of these marks that the line has."""
    mark = next((mark for mark in marks if re.search(mark, line.strip())), marks[0])
    return Row(number, _tidy(re.split(mark, line)))


def _tidy(cells: Sequence[str]) -> list[str]:
    return [" ".join(cell.split()) for cell in cells if cell.strip()]


def _pairs_in(rows: Sequence[Row]) -> int:
    return sum(len(row.cells) == 2 for row in rows)


def _is_heading(row: Row) -> bool:
    """ "word, 单词" is a card like any other: headings are two different words of one language."""
    words = [plain(cell) for cell in row.cells]
    is_one_language = len({word.isascii() for word in words}) == 1
    are_languages = words in (["english", "中文"], ["中文", "english"])
    return (
        len(words) == 2
        and all(map(_HEADINGS.fullmatch, words))
        and (is_one_language or are_languages)
    )


def _check(row: Row) -> None:
    shown = excerpt(" ".join(row.cells), 30)
    if len(row.cells) < 2:
        raise WrongRow(row.number, texts.ONE_SIDE(row=shown))
    if len(row.cells) > 2:
        raise WrongRow(row.number, texts.MANY_SIDES(row=shown, count=len(row.cells)))
    for side in row.cells:
        if len(side) + len(re.findall(f"[{_HAN}]", side)) > MOST_LETTERS:
            most = {"letters": MOST_LETTERS, "characters": MOST_LETTERS // 2}
            raise WrongRow(row.number, texts.TOO_LONG(words=excerpt(side, 30), **most))


def _check_shared_sides(rows: Sequence[Row], cards: Sequence[Card]) -> None:
    """Tiles that look alike must play alike, so questions that share one answer share them all."""
    answers: dict[str, set[str]] = {}
    for question, answer in cards:
        answers.setdefault(question, set()).add(answer)
    first_with: dict[str, str] = {}
    for row, (question, answer) in zip(rows, cards, strict=True):
        other = first_with.setdefault(answer, question)
        if answers[other] != answers[question]:
            raise WrongRow(
                row.number, texts.HALF_SHARED(question=question, other=other, answer=answer)
            )
