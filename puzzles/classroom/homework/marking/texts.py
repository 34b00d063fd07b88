"""What a pupil is told about an answer."""

from puzzles.core.language import Text

ASKS = {
    "order": Text("The order of expansion", "扩展顺序"),
    "path": Text("The path and its cost", "路径和代价"),
    "admissible": Text("Is h admissible?", "h 是否可采纳"),
    "values": Text("The values and cuts", "节点的值和剪枝"),
}
MISCONCEPTIONS = {
    "h-alone": Text("used h alone", "只看了 h"),
    "g-alone": Text("used g alone", "只看了 g"),
    "early-goal-test": Text("stopped when the goal was generated", "一生成目标就停止了"),
    "missed-cheaper-path": Text(
        "missed a cheaper path to an open node", "有更短路径却没更新 OPEN 表"
    ),
    "other-ties": Text("broke ties otherwise", "并列时用了别的规则"),
    "queue-and-stack": Text("mixed up the queue and the stack", "弄混了队列和栈"),
    "wrong-cut": Text("cut in the wrong place", "剪错了地方"),
    "missed-tie-cut": Text("did not cut when α = β", "在 α = β 时没有剪枝"),
    "no-cuts": Text("made no cuts", "没有剪枝"),
    "max-and-min": Text("mixed up MAX and MIN", "弄混了 MAX 和 MIN"),
}
MISTAKES = {
    "no-answer": Text("gave no answer", "没有作答"),
    "unreadable": Text("wrote something unreadable", "答案无法识别"),
    "unfinished": Text("did not finish", "没有做完"),
    "went-on": Text("went on too long", "该停时没有停"),
    "out-of-turn": Text("expanded a node out of turn", "扩展的先后不对"),
    "not-open": Text("expanded a node that was not open", "扩展了不在 OPEN 表中的节点"),
    "wrong-path": Text("gave another path", "路径不对"),
    "wrong-cost": Text("gave a wrong cost", "代价算错了"),
    "wrong-verdict": Text("misjudged whether h is admissible", "h 是否可采纳判断错了"),
    "wrong-node": Text("named a node whose h is not too high", "指出的节点并没有高估"),
    "wrong-value": Text("gave a node a wrong value", "节点的值不对"),
    "wrong-cut": MISCONCEPTIONS["wrong-cut"],
    "missed-cut": Text("missed a cut", "该剪的枝没有剪"),
}
LOOKS_LIKE = Text("It looks as if you {misconception}.", "看起来你{misconception}。")

RIGHT = Text("Right.", "正确。")
NO_ANSWER = Text("There is no answer.", "没有作答。")
TOO_LONG = Text("An answer may have {most:,} characters.", "答案最多 {most:,} 个字符。")
AMBIGUOUS = Text(
    '"{word}" can be read in more than one way. Put spaces between the names.',
    "“{word}”有不止一种读法，请在名称之间加空格。",
)
NO_SUCH_NODE = Text('"{word}" is not the name of a node.', "没有叫“{word}”的节点。")
TOO_LARGE_TO_ASK = Text(
    "this search generates over {most:,} nodes, too many to do by hand; use a smaller problem or "
    "another algorithm",
    "这个搜索生成的节点超过 {most:,} 个，无法手算；请换小一些的题目或别的算法",
)
CANNOT_BE_ASKED = Text(
    "this search has no answer to mark. {cause}", "这个搜索没有可批改的答案。{cause}"
)

# An order of expansion
NOT_THE_BEST = Text(
    "You expanded {node} while {due} was open.", "你扩展了 {node}，但 OPEN 表中还有 {due}。"
)
LOST_THE_TIE = Text(
    "You expanded {node}, which ties with {due}. The rule for ties is: {rule}.",
    "你扩展了 {node}，它与 {due} 并列。并列时的规则是：{rule}。",
)
NOT_THE_FRONT = Text(
    "You expanded {node} while {due} was at the front of the queue.",
    "你扩展了 {node}，但队头是 {due}。",
)
NOT_THE_TOP = Text(
    "You expanded {node} while {due} was at the top of the stack.",
    "你扩展了 {node}，但栈顶是 {due}。",
)
NOT_OPEN = Text(
    "You expanded {node}, which was not in OPEN. OPEN held {held}.",
    "你扩展了 {node}，但它不在 OPEN 表中。当时 OPEN 表里是 {held}。",
)
EXPANDED_ALREADY = Text(
    "You expanded {node} again, after step {step}. {due} was next.",
    "{node} 在第 {step} 步已经扩展过。下一个应是 {due}。",
)
STOPPED_EARLY = Text(
    "You stopped while {due} was still to be expanded.", "你停下了，但还要扩展 {due}。"
)
WENT_ON = Text("You went on after the search had found the goal.", "搜索已经找到目标，不应再继续。")
WENT_ON_WITH_NOTHING = Text("You went on after OPEN was empty.", "OPEN 表已空，不应再继续。")
GOAL_WAS_GENERATED = Text(
    "You went on, but this search stops as soon as it generates {goal}.",
    "这种搜索一生成 {goal} 就停止，不应再继续。",
)

# A path
FINDS_NO_PATH = Text("This search finds no path.", "这个搜索找不到路径。")
FINDS_A_PATH = Text(
    "This search finds a path, which costs {cost}.", "这个搜索能找到路径，代价是 {cost}。"
)
WRONG_START = Text("A path begins at the start, {start}.", "路径应从起点 {start} 开始。")
NO_SUCH_STEP = Text('"{word}" is not a step that can be taken here.', "这里不能走“{word}”。")
NO_SUCH_EDGE = Text(
    "No step leads from {source} to {target}.", "从 {source} 不能一步走到 {target}。"
)
OTHER_WAY = Text(
    "After {source} you took {taken}, but the search's path takes {due}.",
    "{source} 之后你走了 {taken}，而搜索得到的路径走的是 {due}。",
)
COSTS = Text("Yours costs {yours}, and that one {cost}.", "你的路径代价是 {yours}，它的是 {cost}。")
PATH_STOPS_SHORT = Text("Your path stops before the goal.", "你的路径还没到目标。")
PATH_GOES_ON = Text("Your path goes on past the goal.", "你的路径过了目标还在继续。")
NO_COST = Text("The path is right, but its cost is missing.", "路径正确，但没有写代价。")
WRONG_COST = Text(
    "The path is right, but it costs {total}, not {given}.",
    "路径正确，但代价是 {total}，不是 {given}。",
)

# Whether h is admissible
NO_AT = Text("no, {node}", "否，{node}")
YES_OR_NO = Text(
    'Answer "yes", or "no" and a node at which h is too high.',
    "请回答“是”，或者“否”加上 h 高估的节点。",
)
IS_ADMISSIBLE = Text(
    "h is admissible: at no node is it above the cost of the cheapest path to a goal.",
    "h 是可采纳的：每个节点的 h 都不超过它到目标的最短路径的代价。",
)
NAME_A_NODE = Text("Name a node at which h is too high.", "请指出一个 h 高估的节点。")
NOT_TOO_HIGH = Text(
    "h({node}) = {h} is not too high, since the cheapest path from {node} costs {true_cost}.",
    "h({node}) = {h} 没有高估，因为从 {node} 出发的最短路径代价是 {true_cost}。",
)

# A game tree
CUT = Text("; cut ", "；剪枝 ")
NO_VALUE = Text("You gave no value for {node}.", "你没有写 {node} 的值。")
TAKES = {
    "max": Text("MAX takes the highest", "MAX 取最大值"),
    "min": Text("MIN takes the lowest", "MIN 取最小值"),
    "chance": Text("a chance node takes the weighted average", "机会节点取加权平均值"),
}
WRONG_VALUE = Text(
    "You gave {node} the value {given}, but {how} of {seen}, which is {value}.",
    "你写的 {node} 是 {given}，但子节点的值是 {seen}，{how}，应为 {value}。",
)
WRONG_CUT = Text(
    "You cut {leaf}, but {node} then had α = {alpha} and β = {beta}, and a cut needs {test}.",
    "你剪掉了 {leaf}，但当时 {node} 的 α = {alpha}，β = {beta}，要 {test} 才能剪枝。",
)
NEVER_CUT = Text(
    "You cut {leaf}, but this search must visit it.", "你剪掉了 {leaf}，但搜索必须访问它。"
)
MISSED_CUT = Text(
    "{node} had α = {alpha} and β = {beta}, so you should have cut {leaves}.",
    "{node} 的 α = {alpha}，β = {beta}，应当剪掉 {leaves}。",
)
