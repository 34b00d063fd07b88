import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.helpers import REGISTRY

ROOT = Path(__file__).parents[1]
pytestmark = pytest.mark.slow
OPEN_EVERY_GAME = """
import tkinter, puzzles
from puzzles.catalogue import CATALOGUE
from puzzles.cli import main
assert "site" in puzzles.__file__
def paint_and_close(root):
    root.update()
    print(root.title())
    root.tk.eval(root.protocol("WM_DELETE_WINDOW"))
tkinter.Tk.mainloop = paint_and_close
names = [*CATALOGUE.games, *CATALOGUE.tools, "map1-3D326-QH87B-4Z7VK-NKDR5-3JGBZ"]
names.remove("tournament")  # which is a command
raise SystemExit(max(main(arguments) for arguments in [[], *([name] for name in names)]))
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the sdist, out of a copy, so that nothing of the checkout can stand in."""
    folder = tmp_path_factory.mktemp("build")
    leave_out = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")
    source = shutil.copytree(ROOT, folder / "source", ignore=leave_out)
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, source]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as archive:
        yield archive


def test_the_wheel_holds_all_code_pictures_and_sounds_and_nothing_else(wheel):
    def found(pattern):
        return {path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)}

    assets = {f"puzzles/{name}" for name in found("images/**/*.png") | found("audios/*")}
    packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
    code = set().union(*(found(f"puzzles/**/*.{kind}") for kind in ("py", "txt", "npz", "typed")))
    assert packed == code | assets
    (entry_points,) = (name for name in wheel.namelist() if name.endswith("entry_points.txt"))
    assert b"pathplay = puzzles.cli:main" in wheel.read(entry_points)
    assert b"pbrain-pathplay = puzzles.cli:engine_main" in wheel.read(entry_points)


def test_the_wheel_opens_every_game_from_another_folder(wheel, tmp_path, home):
    wheel.extractall(tmp_path / "site")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    command = [sys.executable, "-c", OPEN_EVERY_GAME]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout.split()) == (
        0,
        ["Pathplay"] * (1 + len(REGISTRY.games) + len(REGISTRY.tools)),
    ), done.stderr
    assert not (home / "pathplay.log").exists()
