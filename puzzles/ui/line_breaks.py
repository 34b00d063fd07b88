"""Line breaks that suit both languages. Tk breaks only at spaces, which tears Chinese apart."""

import re
from collections.abc import Callable

_HAN = "\u2e80-\u9fff"
# A word or a Chinese character, with the marks that may not be parted from it, and spaces after.
_UNBREAKABLE = re.compile(
    f"[（“]*(?:[{_HAN}]|[^\\s（“，：；{_HAN}]{{1,24}})[，。、：；！？）”]* *|."
)


def wrap(text: str, measure: Callable[[str], float], width: float) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        lines.append("")
        for piece in _UNBREAKABLE.findall(paragraph):
            if lines[-1] and measure((lines[-1] + piece).rstrip()) > width:
                lines.append("")
            lines[-1] += piece
    return [line.rstrip() for line in lines]
