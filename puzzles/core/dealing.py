"""From a game ID to a play of either kind."""

from puzzles.core.attempt import AnyPlay
from puzzles.core.game import Game
from puzzles.core.game_id import GameId
from puzzles.core.live import LiveGame
from puzzles.core.play import Play
from puzzles.core.run import Run


def deal(game_id: GameId) -> AnyPlay:
    return dealt(game_id, game_id.game.deal(game_id.options, game_id.seed))


def dealt(game_id: GameId, start: object) -> AnyPlay:
    game = game_id.game
    if isinstance(game, LiveGame):
        return Run(game, game_id.options, start, str(game_id), game_id.seed)
    assert isinstance(game, Game)
    return Play(game, game_id.options, start, str(game_id), game_id.seed)
