"""The words of Gomoku. A pair of texts is Black's, then White's."""

from puzzles.core.language import Text

TITLE = Text("Gomoku", "五子棋")
TAGLINE = Text("Five in a row, with a friend or AI", "五子连珠，和朋友或电脑对弈")
HOW_TO_PLAY = (
    Text("Take turns to click a crossing. Black goes first.", "双方轮流点击交叉点落子，黑方先行。"),
    Text(
        "Five or more in a row wins: across, down or diagonally.",
        "横、竖、斜任一方向连成五子或更多，即获胜。",
    ),
    Text(
        "Block a row of three that is open at both ends, or it will be too late.",
        "对方出现两头都空的三子（活三）就要挡，晚了就来不及。",
    ),
    Text(
        "Keys: arrows and Space. With two players, Black has WASD and J.",
        "键盘：方向键移动，空格键落子。双人对弈时，黑方用 WASD 和 J。",
    ),
)

PLAYER = Text("You play", "对弈方式")
PLAYER_NAMES = {
    "black": Text("Black", "执黑先行"),
    "white": Text("White", "执白后行"),
    "both": Text("Two players", "双人对弈"),
}
COLOURS = (Text("Black", "黑方"), Text("White", "白方"))
MOVE_NUMBERS = Text("Numbers", "显示手数")

TO_PLAY = Text("To play", "轮到")
MOVE = Text("Move", "当前")
MOVE_NUMBER = Text("{number}", "第 {number} 手")
PROGRESS = Text("move {number}", "第 {number} 手")
PROMPT = Text(
    "You are {colour}. Click a crossing to place a stone.", "你是{colour}，点击交叉点落子。"
)
PROMPTS_FOR_TWO = (
    Text(
        "Black to play: click a crossing, or use WASD and J.",
        "轮到黑方：点击交叉点，或用 WASD 和 J。",
    ),
    Text(
        "White to play: click a crossing, or use the arrows and Space.",
        "轮到白方：点击交叉点，或用方向键和空格键。",
    ),
)
TAKEN = Text("There is a stone there already.", "这里已经有棋子了。")

YOU_WIN = Text("You win!", "你赢了！")
COMPUTER_WINS = Text("The computer wins", "电脑赢了")
COLOUR_WINS = Text("{colour} wins!", "{colour}获胜！")
FIVE_IN_A_ROW = Text(
    "{colour} made five in a row on move {number}.", "{colour}在第 {number} 手连成五子。"
)
DRAW = Text("A draw", "和棋")
BOARD_FULL = Text("The board is full.", "棋盘下满了。")

CENTRE = Text(
    "{point} is the centre, with room on every side.", "{point} 是天元，四面都有发展空间。"
)
MAKES_FIVE = Text("{point} makes five in a row and wins.", "下在 {point} 连成五子，直接获胜。")
BLOCKS_FOUR = Text(
    "{point} blocks the four. Any other move loses.", "必须下在 {point} 挡住冲四，否则就输了。"
)
CANNOT_BLOCK_BOTH = Text(
    "{point} blocks one five, but your opponent has another. Only Undo can save this game.",
    "{point} 只能挡住一处，对方还有另一处可以连五。只有撤销才能挽回了。",
)
MAKES_DOUBLE_FOUR = Text(
    "{point} gives you two ways to make five, and only one can be blocked.",
    "下在 {point} 就有两处可以连五，对方只能挡住一处。",
)
BLOCKS_THREE = Text("{point} blocks the open three.", "下在 {point} 挡住对方的活三。")
BLOCKS_DOUBLE_FOUR = Text(
    "{point} stops two fours being made at once.", "下在 {point} 防止对方形成双四。"
)
CANNOT_BLOCK_ALL = Text(
    "{point} blocks one threat, but no single stone blocks them all.",
    "{point} 能挡住一处威胁，但一手棋无法全部挡住。",
)
MAKES_FOUR_THREE = Text(
    "{point} makes a four and an open three at once.", "下在 {point} 同时形成冲四和活三。"
)
MAKES_FOUR = Text(
    "{point} makes a four, which must be blocked.", "下在 {point} 形成冲四，对方必须挡。"
)
MAKES_THREES = Text("{point} makes two open threes at once.", "下在 {point} 形成双活三。")
MAKES_THREE = Text("{point} makes an open three.", "下在 {point} 形成活三。")
PREVENTS_FOUR = Text(
    "{point} takes the point where your opponent could make a four.",
    "抢占 {point}，不让对方在这里冲四。",
)
PREVENTS_THREE = Text(
    "{point} takes the point where your opponent could make an open three.",
    "抢占 {point}，不让对方在这里形成活三。",
)
BEST_BY_TABLE = Text(
    "{point} scores best for building your rows and blocking theirs.",
    "{point} 攻守兼顾，评分最高。",
)
