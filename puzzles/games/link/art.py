"""Link Match's pictures. Tiles are blended onto their ground here: soft alpha is slow in Tk."""

from collections.abc import Sequence
from itertools import pairwise

from PIL import Image

from puzzles.games.link.deal import PICTURES
from puzzles.games.link.route import corners_of
from puzzles.search.cells import Cell, offset
from puzzles.ui import paint
from puzzles.ui.board import Lattice
from puzzles.ui.paint import Picture, Size
from puzzles.ui.theme import Theme

_HUG = 0.78
_EXAMPLE = (
    "cat . . . . . umbrella",
    "mushroom star boat rabbit fish . cat",
    "fish . rabbit umbrella boat star mushroom",
)
_EXAMPLE_ROUTE = ((1, 1), (1, 0), (5, 0), (5, 2))


def tile(
    name: str, side: int, theme: Theme, ring: str | None = None, behind: str | None = None
) -> Picture:
    """A tile, lit and ringed if `ring` is a colour. A name with no picture gives a blank face."""
    picture = paint.blank((side, side), behind or theme.mint)
    gap, depth, radius = max(1, round(side * 0.03)), round(side * 0.06), round(side * 0.16)
    face = (gap, gap, side - gap, side - gap - depth)
    edge = max(2, round(side * 0.06)) if ring else 1
    under = paint.mix(ring, "#000000", 0.2) if ring else theme.tile_edge
    paint.fill_rounded(picture, (gap, gap + depth, side - gap, side - gap), radius, under)
    paint.fill_rounded(picture, face, radius, ring or paint.mix(theme.tile, theme.tile_edge, 0.5))
    fill = theme.tile_lit if ring else theme.tile
    paint.fill_rounded(picture, paint.inset(face, edge), max(0, radius - edge), fill)
    if name in PICTURES:
        centre = (side // 2, (side - depth) // 2)
        paint.stamp(picture, paint.sprite(f"tiles/{name}", round(side * 0.72)), centre)
    return picture


def fading_tile(name: str, side: int, theme: Theme, gone: float) -> Picture:
    lit = tile(name, side, theme, theme.route)
    return Image.blend(lit, paint.blank(lit.size, theme.mint), gone)


def bends(route: Sequence[Cell], lattice: Lattice) -> list[paint.Point]:
    """A route's ends and corners on screen. Outside, it hugs the board."""
    right, bottom = lattice.columns - 1 + _HUG, lattice.rows - 1 + _HUG
    cells = (route[0], *corners_of(route), route[-1])
    return [
        lattice.centre((min(max(x, -_HUG), right), min(max(y, -_HUG), bottom))) for x, y in cells
    ]


def example(size: Size, theme: Theme) -> Picture:
    picture, lattice = paint.blank(size, theme.mint), Lattice.fit(size, 7, 3, margin=0.3)
    for a, b in pairwise(map(lattice.centre, _EXAMPLE_ROUTE)):
        line = paint.stroke(offset(a, b), lattice.part(0.12), theme.route)
        picture.paste(line, paint.stroke_corner(a, b, lattice.part(0.12)), line)
    ends = (_EXAMPLE_ROUTE[0], _EXAMPLE_ROUTE[-1])
    for y, row in enumerate(_EXAMPLE):
        for x, name in enumerate(row.split()):
            if name != ".":
                face = tile(name, lattice.pitch, theme, theme.route if (x, y) in ends else None)
                paint.stamp(picture, face.convert("RGBA"), lattice.centre((x, y)))
    return picture
