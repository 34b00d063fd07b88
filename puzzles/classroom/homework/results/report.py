"""Writes a class's marks: for a spreadsheet, for a terminal, as JSON, and for one pupil."""

from collections.abc import Iterator, Sequence

from puzzles.classroom.homework.marking.mark import Mark
from puzzles.classroom.homework.pupil import Pupil
from puzzles.classroom.homework.results import texts
from puzzles.classroom.homework.results.headings import Role
from puzzles.classroom.homework.results.sheet import Sheet
from puzzles.classroom.homework.results.table import ClassTable, CommonMistake, Row
from puzzles.core.errors import excerpt
from puzzles.core.formats.csv_file import Field
from puzzles.core.language import Language, Text, joined, listed, verbatim, width_in_letters
from puzzles.search.cells import column_name

_MOST_MISTAKES_PRINTED = 5


def percent(credit: float) -> int:
    """The credit out of 100, which only a right answer gets."""
    return 100 if credit == 1 else min(99, round(100 * credit))


def who(pupil: Pupil) -> str:
    parts = excerpt(pupil.group, 16), excerpt(pupil.number, 16), excerpt(pupil.name, 40)
    return "  ".join(filter(None, parts))


def verdict(mark: Mark) -> Text:
    """The first wrong step, the credit and the reason."""
    if mark.is_correct:
        return mark.why
    return texts.WRONG_AT(step=mark.first_wrong, credit=percent(mark.credit)) + mark.feedback


def feedback(title: Text, row: Row) -> Text:
    """What a teacher sends to one pupil."""
    lines = [title, texts.PUPIL_AND_TOTAL(pupil=who(row.pupil), credit=percent(row.credit))]
    for number, (answer, mark) in enumerate(zip(row.answers, row.marks, strict=True), 1):
        lines += [verbatim(""), texts.YOUR_ANSWER(number=number, answer=answer), verdict(mark)]
    return joined(lines, "\n")


def role_label(role: Role | int) -> Text:
    return texts.ROLES[role] if isinstance(role, Role) else texts.QUESTION(number=role + 1)


def summary(table: ClassTable) -> Text:
    return texts.SUMMARY(count=len(table.rows), average=percent(table.average()))


def as_sheet(table: ClassTable) -> Iterator[Sequence[Field]]:
    """A row for each pupil, and below them the commonest mistakes and what was left out."""
    about = (texts.ROLES[role] for role in (Role.NAME, Role.NUMBER, Role.GROUP))
    each = texts.CREDIT, texts.FIRST_WRONG, texts.REASON, texts.MISTAKE, texts.ANSWER
    numbers = range(1, table.questions + 1)
    headings = (texts.OF_QUESTION(number=n, heading=heading) for n in numbers for heading in each)
    yield [*about, texts.TOTAL_CREDIT, *headings]
    for row in table.rows:
        cells: list[Field] = [row.pupil.name, row.pupil.number, row.pupil.group]
        cells.append(percent(row.credit))
        for answer, mark in zip(row.answers, row.marks, strict=True):
            kind = mark.misconception or mark.mistake
            cells += [percent(mark.credit), mark.first_wrong or "", mark.why]
            cells += [kind.label if kind else "", answer]
        yield cells
    if table.mistakes:
        yield []
        yield [texts.COMMONEST_MISTAKES, texts.QUESTION_HEADING, texts.PUPILS]
    for mistake in table.mistakes:
        yield [mistake.kind.label, mistake.question + 1, len(mistake.rows)]
    if table.left_out:
        yield []
        yield [texts.LEFT_OUT]
        yield from ([each.message] for each in table.left_out)


def pupil_lines(table: ClassTable, language: Language) -> Iterator[str]:
    """The table in columns, with the reason for each wrong answer below its pupil."""
    width = max((width_in_letters(who(row.pupil)) for row in table.rows), default=0) + 2

    def line(name: str, cells: Sequence[str]) -> str:
        padded = (" " * (7 - width_in_letters(cell)) + cell for cell in cells)
        return name + " " * (width - width_in_letters(name)) + "".join(padded)

    headings = [texts.TOTAL, *(texts.SHORT_QUESTION(number=n + 1) for n in range(table.questions))]
    yield line("", [heading.in_language(language) for heading in headings])
    for row in table.rows:
        credits = row.credit, *(mark.credit for mark in row.marks)
        yield line(who(row.pupil), [f"{percent(credit)}%" for credit in credits])
        for number, mark in enumerate(row.marks, 1):
            if not mark.is_correct:
                said = texts.AT_STEP(number=number, step=mark.first_wrong, why=mark.feedback)
                yield f"    {said.in_language(language)}"


def class_lines(table: ClassTable) -> Iterator[Text]:
    """The totals, the columns that were used, the commonest mistakes and what was left out."""
    yield joined([table.title, summary(table)], " · ")
    yield from (_columns(sheet) for sheet in table.sheets if sheet.has_answers)
    mistakes = [_mistake(each) for each in table.mistakes[:_MOST_MISTAKES_PRINTED]]
    left_out = [each.message for each in table.left_out]
    for heading, lines in ((texts.COMMONEST_MISTAKES, mistakes), (texts.LEFT_OUT, left_out)):
        if lines:
            yield joined([heading, *lines], "\n  ")


def mark_data(mark: Mark, language: Language) -> dict[str, object]:
    return {
        "correct": mark.is_correct,
        "first_wrong": mark.first_wrong,
        "expected": list(mark.expected),
        "why": mark.why.in_language(language),
        "credit": round(mark.credit, 4),
        "mistake": mark.mistake,
        "misconception": mark.misconception,
    }


def class_data(table: ClassTable, language: Language) -> dict[str, object]:
    pupils = [
        {
            "name": row.pupil.name,
            "number": row.pupil.number,
            "class": row.pupil.group,
            "credit": round(row.credit, 4),
            "marks": [mark_data(mark, language) for mark in row.marks],
        }
        for row in table.rows
    ]
    mistakes = [
        {"question": each.question + 1, "mistake": each.kind, "pupils": len(each.rows)}
        for each in table.mistakes
    ]
    left_out = [
        {"cause": each.cause, "name": each.name, "why": each.message.in_language(language)}
        for each in table.left_out
    ]
    return {"pupils": pupils, "mistakes": mistakes, "left_out": left_out}


def _mistake(mistake: CommonMistake) -> Text:
    about = {"number": mistake.question + 1, "count": len(mistake.rows)}
    return texts.PUPILS_WHO(**about, mistake=mistake.kind.label)


def _columns(sheet: Sheet) -> Text:
    used = (
        joined([verbatim(column_name(x)), role_label(role)], " = ")
        for x, role in enumerate(sheet.roles)
        if role is not Role.UNUSED
    )
    return texts.COLUMNS_OF(place=sheet.place, columns=listed(used))
