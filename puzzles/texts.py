"""The words of the command line."""

from puzzles.core.language import Text

ABOUT = Text("Puzzles that show how they think.", "会讲思路的益智游戏。")
COMMANDS = Text(
    'Without a display: "pathplay deal" prints a puzzle, and "pathplay solve" solves one. '
    "Each has its own --help.",
    "无需图形界面的命令：“pathplay deal”出题，“pathplay solve”解题，详见各自的 --help。",
)
TARGET = Text(
    "a game ({games}), a game ID or a puzzle file to open; without one, the launcher",
    "要打开的游戏（{games}）、题号或题目文件；不填则打开游戏列表",
)
LANG = Text("the language for this run", "本次运行使用的语言")
DEAL = Text("Print a puzzle in its text format.", "以文本格式输出一道题。")
SEED = Text("the same seed and options give the same puzzle", "编号和选项相同，题目就相同")
OPTION = Text("{label}; {expected}", "{label}，应为{expected}")
SOLVE = Text("Solve a link board or a map.", "求解连连看棋盘或地图。")
JSON = Text("answer in JSON", "以 JSON 格式输出")
SECONDS = Text("how long to try a link board (default 5)", "求解连连看的秒数上限（默认 5）")
FROM = Text("the start on a map, in place of S", "地图的起点，代替 S")
TO = Text("the goal on a map, in place of G", "地图的终点，代替 G")
ALGORITHM = Text("how to search a map (default astar)", "地图的搜索算法（默认 astar）")
SCEN = Text(
    "a Moving AI scenario file: give the cost for each of its rows",
    "Moving AI 场景文件：对其中每一行给出路线代价",
)
PROGRESS = Text("{share:.0%} searched", "已搜索 {share:.0%}")

SCEN_HAS_ENDS = Text(
    "--scen gives the ends, so leave out --from and --to",
    "--scen 已给出起点和终点，不能再用 --from 和 --to",
)
BAD_SECONDS = Text('"{value}" is not a number of seconds', "“{value}”不是有效的秒数")
UNKNOWN_TARGET = Text(
    "{target}: there is no such file, and it is not a game ID, a game or a command ({names})",
    "{target}：找不到这个文件，它也不是题号、游戏名或命令（{names}）",
)
NO_TKINTER = Text(
    "this Python has no tkinter; install it (Debian, Ubuntu: sudo apt install python3-tk; "
    "Homebrew: brew install python-tk), or use the Python from python.org",
    "这个 Python 没有 tkinter，请先安装（Debian、Ubuntu：sudo apt install python3-tk；"
    "Homebrew：brew install python-tk），或改用 python.org 的 Python",
)
NO_DISPLAY = Text(
    'cannot open a window ({reason}); run it on a desktop or with "ssh -X". '
    '"pathplay deal" and "pathplay solve" need no display',
    "无法打开窗口（{reason}），请在桌面环境中运行，或使用“ssh -X”。"
    "“pathplay deal”和“pathplay solve”不需要图形界面",
)
