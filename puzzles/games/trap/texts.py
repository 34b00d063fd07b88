"""The words of Trap Map."""

from puzzles.core.language import Text

TITLE = Text("Trap Map", "陷阱地图")
TAGLINE = Text("Find the shortest way to the flag", "避开陷阱，限时限步到达终点")
HOW_TO_PLAY = (
    Text(
        "Walk to the flag with the arrows or WASD, or click a cell next to you.",
        "用方向键或 WASD 走到终点的小旗，也可以点击身边的格子。",
    ),
    Text(
        "You lose if you touch spikes, or run out of steps or time.",
        "踩到尖刺、步数用完或时间用完，就输了。",
    ),
    Text("Plan first: a shortest route earns three stars.", "先想好再走：走出最短路线可得三颗星。"),
    Text(
        "With diagonals on, Q, E, Z and C step diagonally; each counts as 1.4 steps.",
        "允许斜走时，用 Q、E、Z、C 斜走，每次算 1.4 步。",
    ),
)

SPARE = Text("Spare steps", "额外步数")

STEPS_LEFT = Text("Steps left", "剩余步数")
SHORTEST = Text("Fewest steps", "最少步数")
PROGRESS = Text("{steps:step/steps} left", "还剩 {steps} 步")
PROMPT = Text(
    "Walk to the flag with the arrow keys, or click a cell next to you. Keep off the spikes.",
    "用方向键或点击身边的格子，走到终点的小旗，别踩到尖刺。",
)
PROMPT_DIAGONALS = Text(
    "Click a cell next to you, or use the arrows and Q, E, Z, C. A diagonal is 1.4 steps.",
    "点击身边的格子，或用方向键和 Q、E、Z、C。斜走一格算 1.4 步。",
)
NUMBERED_GROUND = Text("A number is the steps that cell costs.", "带数字的格子，数字是几就算几步。")
NOT_BESIDE = Text(
    "Step to a cell next to you: up, down, left or right.", "只能走到上下左右相邻的格子。"
)
NOT_A_NEIGHBOUR = Text("Step to one of the cells around you.", "只能走到周围相邻的格子。")
EDGE = Text("That is the edge of the map.", "已经到地图边缘了。")
WALL = Text("A wall is in the way.", "前面是墙。")
CORNER = Text("You cannot cut the corner of a wall or a trap.", "不能贴着墙角或陷阱斜着穿过去。")

ARRIVED = Text("You made it!", "到达终点！")
TRAPPED = Text("Ouch, a trap!", "踩到陷阱了！")
OUT_OF_STEPS = Text("Out of steps", "步数用完了")
PERFECT = Text("{steps:step/steps}: no route is shorter.", "共 {steps} 步，这就是最短路线。")
COMPARED = Text(
    "You took {steps:step/steps}; the best route takes {fewest}.",
    "你走了 {steps} 步，最短路线是 {fewest} 步。",
)
BEST_ROUTE_TAKES = Text("The best route takes {fewest:step/steps}.", "最短路线是 {fewest} 步。")
YOUR_ROUTE = Text("Your route", "你的路线")
BEST_ROUTE = Text("Best route", "最短路线")

SHORTEST_WAY = Text(
    "The shortest way from here takes {needed:step/steps}. You have {left}.",
    "从这里出发最少要走 {needed} 步，你还剩 {left} 步。",
)
TOO_FEW_STEPS = Text(
    "Too few steps are left: the shortest way takes {needed}, and you have {left}. "
    "Go back {moves:move/moves} to make it.",
    "步数不够了：最少还要 {needed} 步，你只剩 {left} 步。退回 {moves} 步，步数就够了。",
)

NO_ROUTE = Text("no route leads from S to G", "从 S 到 G 没有路可走")
TOO_LARGE_TO_PLAY = Text(
    "a map to play may be at most {most}x{most}", "可玩的地图最大为 {most}x{most}"
)
