"""A move, and a reason that is true of it. Forced moves come first; the table decides the rest."""

from collections.abc import Sequence

from puzzles.core.game import Hint
from puzzles.core.language import Text
from puzzles.games.gomoku import texts, threats
from puzzles.games.gomoku.notation import point_name
from puzzles.games.gomoku.rules import Position, play
from puzzles.games.gomoku.table import scores
from puzzles.search.cells import Cell


def hint(history: Sequence[Position]) -> Hint:
    cell, reason = advise(history[-1])
    return Hint(reason(point=point_name(cell).upper()), [cell])


def advise(position: Position) -> tuple[Cell, Text]:
    if not position.moves:
        return (position.size // 2, position.size // 2), texts.CENTRE
    me, them = position.turn, position.turn.other
    worth = scores(position)
    ranked = sorted(worth, key=lambda cell: -worth[cell])
    if wins := threats.fives(position, me):
        return wins[0], texts.MAKES_FIVE
    if losses := threats.fives(position, them):
        return losses[0], texts.BLOCKS_FOUR if len(losses) == 1 else texts.CANNOT_BLOCK_BOTH
    if unstoppable := threats.double_fours(position, me):
        return unstoppable[0], texts.MAKES_DOUBLE_FOUR
    if dangers := threats.double_fours(position, them):
        return _defend(position, ranked, dangers)
    return ranked[0], _what_it_does(position, ranked[0])


def _defend(
    position: Position, ranked: Sequence[Cell], dangers: Sequence[Cell]
) -> tuple[Cell, Text]:
    them = position.turn.other
    for cell in ranked:
        after = play(position, cell)
        still_open = (danger for danger in dangers if danger != cell)
        if all(len(threats.ways_to_five(after, danger, them)) < 2 for danger in still_open):
            is_three = any(threats.has_open_three_at(position, d, them) for d in dangers)
            return cell, texts.BLOCKS_THREE if is_three else texts.BLOCKS_DOUBLE_FOUR
    return next(cell for cell in ranked if cell in dangers), texts.CANNOT_BLOCK_ALL


def _what_it_does(position: Position, cell: Cell) -> Text:
    me, them = position.turn, position.turn.other
    threes = threats.open_threes(position, cell, me)
    if threats.ways_to_five(position, cell, me):
        return texts.MAKES_FOUR_THREE if threes else texts.MAKES_FOUR
    if threes:
        return texts.MAKES_THREES if threes > 1 else texts.MAKES_THREE
    if threats.ways_to_five(position, cell, them):
        return texts.PREVENTS_FOUR
    if threats.open_threes(position, cell, them):
        return texts.PREVENTS_THREE
    return texts.BEST_BY_TABLE
