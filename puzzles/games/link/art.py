"""Link Match's pictures. Tiles are blended onto their ground here: soft alpha is slow in Tk."""

from collections.abc import Sequence
from itertools import pairwise

from PIL import Image

from puzzles.games.link.deal import PICTURES
from puzzles.search.cells import Cell, offset
from puzzles.ui import paint
from puzzles.ui.board import Lattice
from puzzles.ui.paint import Picture, Size
from puzzles.ui.theme import Theme

_EXAMPLE = (
    "cherries fish . . panda tree",
    "cat . . . . umbrella",
    "mushroom star boat rabbit . flower",
    "tree panda watermelon cat star boat",
    ". flower fish umbrella mushroom cherries",
    ". . rabbit watermelon . .",
)
_EXAMPLE_ROUTE = ((1, 2), (1, 1), (4, 1), (4, 3))


def tile(name: str, side: int, theme: Theme, ring: str | None = None) -> Picture:
    """A tile, lit and ringed if `ring` is a colour. A name with no picture gives a blank face."""
    picture = paint.blank((side, side), theme.mint)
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
    """A route's points on screen. It stops at its tiles' edges, and hugs the board outside."""
    hug = 0.78
    points = [
        (min(max(x, -hug), lattice.columns - 1 + hug), min(max(y, -hug), lattice.rows - 1 + hug))
        for x, y in route
    ]
    for end, before in ((0, 1), (-1, -2)):
        dx, dy = ((n > 0) - (n < 0) for n in offset(route[end], route[before]))
        points[end] = (route[end][0] + 0.38 * dx, route[end][1] + 0.38 * dy)
    return [lattice.centre(point) for point in points]


def example(size: Size, theme: Theme) -> Picture:
    picture, lattice = paint.blank(size, theme.mint), Lattice.fit(size, 6, 6, margin=0.3)
    ends = (_EXAMPLE_ROUTE[0], _EXAMPLE_ROUTE[-1])
    for y, row in enumerate(_EXAMPLE):
        for x, name in enumerate(row.split()):
            if name != ".":
                face = tile(name, lattice.pitch, theme, theme.route if (x, y) in ends else None)
                paint.stamp(picture, face.convert("RGBA"), lattice.centre((x, y)))
    for a, b in pairwise(bends(_EXAMPLE_ROUTE, lattice)):
        paint.stamp_line(picture, a, b, lattice.part(0.11), theme.route)
    return picture
