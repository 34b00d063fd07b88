"""Trap Map's pictures."""

from puzzles.core import puzzle_file
from puzzles.games.trap.notation import read_map
from puzzles.games.trap.rules import TrapMap
from puzzles.ui import paint
from puzzles.ui.board import Lattice
from puzzles.ui.ground import ground_cell
from puzzles.ui.paint import Picture, Size
from puzzles.ui.theme import Theme

_EXAMPLE = """
    ...^...#..G
    .#.#.#.^.#^
    .#...#...#.
    .^##^..#...
    S..^...^.#.
"""


def ground(trap_map: TrapMap, side: int, theme: Theme) -> Picture:
    """The whole map as one picture, which Tk draws faster than a picture for each cell."""
    picture = paint.blank((trap_map.width * side, trap_map.height * side), theme.sand)
    cells = {
        kind: ground_cell(kind, side, theme, theme.sand) for kind in set(trap_map.ground.values())
    }
    for (x, y), kind in trap_map.ground.items():
        picture.paste(cells[kind], (x * side, y * side))
    return picture


def route_dot(side: int, theme: Theme) -> Picture:
    """Rimmed, so that it stands out on the player's own trail and in greyscale."""
    picture = paint.dot(round(side * 0.32), paint.mix(theme.route, "#000000", 0.3))
    inner = paint.dot(picture.width - 2 * max(1, round(side * 0.03)), theme.route)
    picture.alpha_composite(inner, ((picture.width - inner.width) // 2,) * 2)
    return picture


def example(size: Size, theme: Theme) -> Picture:
    trap_map = read_map(puzzle_file.parse(_EXAMPLE))
    lattice = Lattice.fit(size, trap_map.width, trap_map.height, margin=0.35)
    picture = paint.blank(size, theme.sand)
    picture.paste(ground(trap_map, lattice.pitch, theme), (lattice.left, lattice.top))
    for cell in trap_map.best.path[1:-1]:
        paint.stamp(picture, route_dot(lattice.pitch, theme), lattice.centre(cell))
    for name, cell in (("flag", trap_map.goal), ("hero", trap_map.start)):
        paint.stamp(
            picture, paint.sprite(f"sprites/{name}", lattice.part(0.8)), lattice.centre(cell)
        )
    return picture
