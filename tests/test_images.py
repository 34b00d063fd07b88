"""The committed pictures match their sources, and tiles can be told apart without colour."""

from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

IMAGES = Path(__file__).resolve().parent.parent / "images"
SOURCES = IMAGES / "source"
TILES = sorted((IMAGES / "tiles").glob("*.png"))

PLAIN, SELECTED, DARK_THEME = "#FFFDF7", "#FFF1C7", "#ECE7DC"
PLAY_SIZE = 40
MIN_DIFFERENCE = 24  # Mean grey levels out of 255.
MIN_CONTRAST = 3  # A WCAG contrast ratio.
MIN_CONTRASTING_SHARE = 0.10


def names(folder, suffix):
    return {path.relative_to(folder).with_suffix("") for path in folder.glob(f"*/*{suffix}")}


def on_tile(path, colour=PLAIN):
    with Image.open(path) as picture:
        small = picture.resize((PLAY_SIZE, PLAY_SIZE), Image.Resampling.LANCZOS)
    return Image.alpha_composite(Image.new("RGBA", small.size, colour), small)


def grey(picture):
    return np.asarray(picture.convert("L"), dtype=float)


def difference(first, second):
    """Mean grey difference at the best alignment within a pixel, so a nudged copy scores 0."""
    shifts = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    return min(np.abs(first - np.roll(second, shift, (0, 1))).mean() for shift in shifts)


def luminance(picture):
    srgb = np.asarray(picture.convert("RGB")) / 255
    linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def test_every_source_has_its_picture_and_the_reverse():
    assert names(SOURCES, ".svg") == names(IMAGES, ".png")


def test_pictures_have_the_size_their_sources_ask_for():
    for name in names(SOURCES, ".svg"):
        svg = ElementTree.parse(SOURCES / name.with_suffix(".svg")).getroot()
        with Image.open(IMAGES / name.with_suffix(".png")) as picture:
            assert picture.size == (int(svg.get("width")), int(svg.get("height"))), name


def test_there_are_enough_tiles():
    assert len(TILES) >= 36


def test_every_two_tiles_differ_in_greyscale():
    greys = {path.stem: grey(on_tile(path)) for path in TILES}
    gap, *pair = min((difference(greys[a], greys[b]), a, b) for a, b in combinations(greys, 2))
    assert gap >= MIN_DIFFERENCE, pair


def test_a_nudged_and_faded_copy_would_be_too_close():
    blank = Image.new("RGBA", (PLAY_SIZE, PLAY_SIZE), PLAIN)
    for path in TILES:
        tile = on_tile(path)
        copy = np.roll(grey(Image.blend(tile, blank, 0.2)), 1, axis=1)
        assert difference(grey(tile), copy) < MIN_DIFFERENCE, path.stem


@pytest.mark.parametrize("colour", [PLAIN, SELECTED, DARK_THEME])
def test_every_tile_stands_out_from_its_background(colour):
    background = luminance(Image.new("RGB", (1, 1), colour))
    for path in TILES:
        contrast = (background + 0.05) / (luminance(on_tile(path, colour)) + 0.05)
        assert (contrast >= MIN_CONTRAST).mean() >= MIN_CONTRASTING_SHARE, path.stem


def test_no_tile_is_cut_off_by_its_box():
    for path in TILES:
        with Image.open(path) as picture:
            left, top, right, bottom = picture.getchannel("A").getbbox()
            assert min(left, top, picture.width - right, picture.height - bottom) > 0, path.stem
