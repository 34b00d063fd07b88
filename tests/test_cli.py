import json
import math
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from puzzles import __version__, cli
from tests.games.link import brute_force
from tests.helpers import REGISTRY, deal, link_text, start_of

APP = Path(__file__).parents[1] / "app.py"
MAP = "game: trap\ndiagonals: no\n\nS..#....\n.^.#.33G\n........\n"


@pytest.fixture
def run(capsys):
    def call(*arguments):
        status = cli.main([str(argument) for argument in arguments])
        return (status, *capsys.readouterr())

    return call


@pytest.fixture
def solve(run, tmp_path):
    def call(text, *flags):
        (tmp_path / "p.txt").write_text(text, "utf-8")
        status, out, err = run("solve", tmp_path / "p.txt", *flags)
        assert (status, err) == (0, "")
        return json.loads(out) if "--json" in flags else out

    return call


def test_deal_gives_the_puzzle_of_the_game_id(run):
    _, out, _ = run(
        "deal", "link", "--seed", 7, "--level", "hard", "--size", "6x4", "--corners", "any"
    )
    dealt = deal("link1-hard-7-size.6x4-corners.any").state
    assert start_of(out) == replace(dealt, board=replace(dealt.board, solution=()))
    _, out, _ = run("deal", "trap", "--seed", 0, "--diagonals", "cut")
    assert start_of(out) == deal("trap1-normal-0-diagonals.cut").state


@pytest.mark.parametrize("shift", ["none", "down", "right"])
def test_solve_clears_what_deal_printed(run, solve, shift):
    _, text, _ = run("deal", "link", "--seed", 2, "--size", "8x6", "--shift", shift)
    answer, board = solve(text, "--json", "--seconds", 600), start_of(text).board
    as_pairs = lambda pairs: [tuple(map(tuple, pair)) for pair in pairs]  # noqa: E731
    assert answer["solvable"] is True
    assert as_pairs(answer["pairs"]) == brute_force.legal_pairs(board)
    assert brute_force.clears(board, as_pairs(answer["moves"]))


def test_solve_tells_unsolvable_from_undecided(solve):
    assert solve(link_text("A B", "B A"), "--json") == {"pairs": [], "solvable": False, "moves": []}
    assert solve(link_text("A A"), "--json", "--seconds", 0)["solvable"] is None
    assert '"A" is on 3 tiles' in solve(link_text("A A A"))


HANZI = "Hanzi,Pinyin,English\n猫,māo,cat\n狗,gǒu,dog\n书\n"


def test_solve_gives_the_pairs_of_a_word_list(solve):
    assert solve(HANZI, "--json") == {
        "cards": [["猫", "cat"], ["狗", "dog"]],
        "unread": [{"line": 4, "text": "书"}],
        "separator": "comma",
        "heading": True,
        "columns": [1, 3],
    }
    assert solve(HANZI, "--json", "--columns", "3,2")["cards"] == [["cat", "māo"], ["dog", "gǒu"]]
    assert solve(f"game: cards\ncolumns: 1,2\n{HANZI}", "--json")["cards"][0] == ["猫", "māo"]
    assert "2 pairs.\n  猫\tcat\n  狗\tdog\n1 row is left out:\nline 4:" in solve(HANZI)


def test_solve_a_map(solve):
    answer = solve(MAP, "--json")
    assert (answer["cost"], answer["path"][0], answer["path"][-1]) == (10, [0, 0], [7, 1])
    assert solve(MAP, "--json", "--algorithm", "dijkstra")["expanded"] > answer["expanded"]
    assert solve(MAP, "--json", "--from", "4,1", "--to", "5,1")["cost"] == 3
    assert solve("diagonals: yes\nS..\n..G", "--json")["cost"] == pytest.approx(1 + math.sqrt(2))
    assert "Cost 10 in 10 moves" in solve(MAP)
    assert "代价 10" in solve(MAP, "--lang", "zh")


def test_no_route_is_an_answer(solve):
    assert solve("S#G", "--json") == {"cost": None, "path": [], "expanded": 1}
    assert "1,0 is a wall" in solve("S#G", "--from", "1,0")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve missing.txt", "missing.txt: there is no such file"),
        ("solve .", "cannot be read"),
        ("solve ragged.txt", "ragged.txt: line 2, column 3: this row has 2 cells"),
        ("ragged.txt", "ragged.txt: line 2"),
        ("--lang zh ragged.txt", "ragged.txt：第 2 行"),
        ("solve map.txt --from 99,0", "99,0 is outside this 8x3 map"),
        ("solve map.txt --to here", '--to: "here" is not a cell'),
        ("solve map.txt --seconds nan", "not a number of seconds"),
        ("solve map.txt --algorithm magic", "magic"),
        ("solve map.txt --columns 1,2", "--columns is for a word list"),
        ("solve words.txt --columns 1,4", "there is no column 4: the list has 3"),
        ("solve words.txt --columns 2,2", "not two different columns"),
        ("solve words.txt --columns 0,1", "counted from 1"),
        ("solve words.txt --from 0,0", "this is a word list"),
        ("deal link --seed x", 'the seed "x"'),
        ("deal link --size 5x5", "25 cells"),
        ("deal trap --corners 2", "--corners"),
        ("deal gomoku", "gomoku"),
        ("link7-easy-1", "needs version 7"),
        ("slove map.txt", "slove: there is no such file, and it is not a game ID, a game or a"),
        ("link extra", "extra"),
        ("--lang fr", "fr"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    Path("ragged.txt").write_text("S.G\n..\n")
    Path("map.txt").write_text(MAP)
    Path("words.txt").write_text(HANZI, "utf-8")
    status, out, err = run(*arguments.split())
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("--version", __version__),
        ("solve map.txt --version", __version__),
        ("--help", "GAME-ID"),
        ("deal link --help --lang zh", "最多拐弯"),
        ("deal link --help", "from 2 to 40"),
    ],
)
def test_help_and_version(capsys, arguments, expected):
    with pytest.raises(SystemExit, match="0"):
        cli.main(arguments.split())
    assert expected in capsys.readouterr().out


@pytest.mark.parametrize(("rows", "goal", "cost"), [("34952", "4,0", 20), ("S2\n44", "1,1", 6)])
def test_any_bare_rows_are_a_map_once_they_are_given_ends(run, tmp_path, rows, goal, cost):
    (tmp_path / "a.txt").write_text(rows)
    _, out, _ = run("solve", str(tmp_path / "a.txt"), "--json", "--from", "0,0", "--to", goal)
    assert json.loads(out)["cost"] == cost


def test_an_unexpected_error_goes_to_the_log(run, home, monkeypatch):
    monkeypatch.setattr(REGISTRY.games["trap"], "write_file", lambda start: 1 / 0)
    status, _, err = run("deal", "trap")
    assert (status, len(err.splitlines())) == (1, 1)
    assert "ZeroDivisionError" in (home / "pathplay.log").read_text()


def without(modules, *arguments):
    """Run the program with no display, and with these modules missing."""
    hide = f"import runpy, sys; sys.modules.update(dict.fromkeys({modules}))"
    code = f"{hide}; runpy.run_path('app.py', run_name='__main__')"
    environment = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=APP.parent, env=environment, capture_output=True, text=True)


def test_commands_need_no_tk_and_no_display():
    assert without(["tkinter", "PIL", "pygame"], "deal", "trap").stdout.startswith("game: trap")


def test_no_tkinter_gets_one_line():
    (line,) = without(["tkinter"]).stderr.splitlines()
    assert "python3-tk" in line


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_no_display_gets_one_line():
    (line,) = without([]).stderr.splitlines()
    assert "run it on a desktop" in line


def test_solve_follows_a_lab_files_settings(solve):
    rows = "\n".join(["S" + "." * 19, *["." * 20] * 18, "." * 19 + "G"])
    assert solve(f"game: lab\n{rows}", "--json")["expanded"] == 38
    assert solve(f"game: lab\nties: oldest\n{rows}", "--json")["expanded"] == 399
    assert solve(f"game: lab\ndiagonals: yes\ncosts: 10\n{rows}", "--json")["cost"] == 19 * 14


@pytest.mark.parametrize(("name", "cost"), [("tiny", 8), ("medium", 68), ("big", 210)])
def test_solve_takes_berkeley_layouts(run, shared_data, name, cost):
    _, out, _ = run("solve", shared_data / "maps" / f"{name}Maze.lay", "--json")
    assert json.loads(out)["cost"] == cost


def test_solve_gives_the_published_optimum_on_a_sample_of_each_scenario_file(
    run, shared_data, tmp_path
):
    for board in (shared_data / "maps").glob("*.map"):
        (scenarios,) = board.parent.glob(f"{board.stem}*.scen")
        version, *rows = filter(str.strip, scenarios.read_text().splitlines())
        rows = rows[:: len(rows) // 6]
        (tmp_path / "sample.scen").write_text("\n".join([version, *rows]))
        _, out, _ = run("solve", board, "--scen", tmp_path / "sample.scen", "--json")
        published = [float(row.split()[-1]) for row in rows]
        assert json.loads(out)["costs"] == pytest.approx(published, abs=0.006)


def test_scenarios_with_no_route_and_with_a_bad_row(run, tmp_path):
    (tmp_path / "m.map").write_text("type octile\nheight 1\nwidth 4\nmap\n..@.\n")
    rows = ["version 1", *(f"0\tmy maps/m.map\t4\t1\t0\t0\t{x}\t0\t1" for x in (1, 2, 3))]
    (tmp_path / "m.scen").write_text("\n".join(rows))
    command = "solve", tmp_path / "m.map", "--scen", tmp_path / "m.scen", "--json"
    assert json.loads(run(*command)[1]) == {"costs": [1, None, None]}
    (tmp_path / "m.scen").write_text("\n".join([*rows, "0 m.map 4 1 0 0 9 0 1"]))
    status, _, err = run(*command)
    assert (status, "m.scen: line 5: 9,0 is outside" in err) == (2, True)


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        (MAP, ["--count", 0], "from 1 to 200"),
        ("S.G", ["--count", 5], "p.txt: this map gives only 2 different"),
        ("S" + "." * 16 + "G", [], "at most 16x12"),
        ("game: link\nA A", [], 'this is a "link" file'),
    ],
)
def test_a_refused_worksheet_leaves_the_old_file(run, tmp_path, text, flags, cause):
    (tmp_path / "p.txt").write_text(text, "utf-8")
    (tmp_path / "old.pdf").write_text("old")
    status, _, err = run("worksheet", tmp_path / "p.txt", *flags, "--out", tmp_path / "old.pdf")
    assert (status, cause in err, (tmp_path / "old.pdf").read_text()) == (2, True, "old")


def test_worksheet_writes_a_pdf_or_says_why_not(run, tmp_path):
    status, out, _ = run("worksheet", "--count", 2, "--seed", 5, "--out", tmp_path / "w.pdf")
    assert (status, (tmp_path / "w.pdf").read_bytes()[:5], "seed 5" in out) == (0, b"%PDF-", True)
    status, _, err = run("worksheet", "--count", 1, "--out", tmp_path / "none" / "w.pdf")
    assert (status, "w.pdf: it cannot be written" in err) == (2, True)


def test_the_engine_plays_on_past_bytes_that_are_not_text():
    commands = b"START 15\r\n\xff\xfe\r\nBEGIN\r\nEND\r\n"
    environment = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    command = [sys.executable, APP, "engine", "--level", "table"]
    done = subprocess.run(command, input=commands, env=environment, capture_output=True)
    answers = [line.split()[0] for line in done.stdout.splitlines()]
    assert (done.returncode, answers) == (0, [b"OK", b"UNKNOWN", b"7,7"])
