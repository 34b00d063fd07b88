"""Render each SVG under images/source to the PNG of the same name under images.

Run `python tools/build_images.py` after editing a drawing. It needs the resvg-py package.
A picture's size in pixels is the width and height on its own <svg> element.
"""

from pathlib import Path

import resvg_py

IMAGES = Path(__file__).resolve().parent.parent / "images"
SOURCES = IMAGES / "source"


def main() -> None:
    sources = sorted(SOURCES.glob("*/*.svg"))
    for source in sources:
        png = resvg_py.svg_to_bytes(svg_path=str(source), skip_system_fonts=True)
        target = IMAGES / source.relative_to(SOURCES).with_suffix(".png")
        target.parent.mkdir(exist_ok=True)
        target.write_bytes(png)
    print(f"Rendered {len(sources)} pictures into {IMAGES}")


if __name__ == "__main__":
    main()
