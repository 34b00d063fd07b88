"""A cell of a map, as Trap Map and the Search Lab both show it."""

from puzzles.core.maps.terrain import FLOOR, TRAP, WALL
from puzzles.ui import paint
from puzzles.ui.theme import Theme


def cell_box(side: int) -> tuple[paint.Box, int]:
    """What a cell fills of its square, and the radius of its corners."""
    gap = max(1, round(side * 0.03))
    return (gap, gap, side - gap * (side > 24), side - gap * (side > 24)), round(side * 0.14)


def ground_cell(kind: str, side: int, theme: Theme, behind: str) -> paint.Picture:
    picture = paint.blank((side, side), behind)
    box, radius = cell_box(side)
    if kind == WALL:
        paint.fill_rounded(picture, box, radius, paint.mix(theme.wall, "#000000", 0.28))
        paint.fill_rounded(picture, (*box[:3], box[3] - round(side * 0.12)), radius, theme.wall)
        return picture
    fill = {FLOOR: theme.floor, TRAP: theme.hazard}.get(kind, theme.mud)
    paint.fill_rounded(picture, box, radius, fill)
    if kind == TRAP:
        paint.stamp(picture, paint.sprite("sprites/trap", round(side * 0.74)), (side // 2,) * 2)
    return picture
