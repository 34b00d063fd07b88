"""A play as JSON: the dealt board and every move, so that loading needs no dealer and no AI."""

import json

from puzzles.core.clock import Clock
from puzzles.core.errors import InputError
from puzzles.core.game import AnyGame
from puzzles.core.options import settle
from puzzles.core.play import AnyPlay, Play


class UnreadableSave(Exception):
    pass


def write_save(play: AnyPlay) -> str:
    game, history = play.game, play.history
    save = {
        "options": play.options,
        "game_id": play.game_id,
        "seed": play.seed,
        "start": game.write_start(history.states[0]),
        "moves": [game.write_move(move) for move in history.moves],
        "position": history.position,
        "time_limit": play.clock.limit,
        "elapsed": play.clock.elapsed,
        "assisted": play.assisted,
        "attempt": play.attempt,
    }
    return json.dumps(save, ensure_ascii=False)


def read_save(game: AnyGame, text: str) -> AnyPlay:
    try:
        save = json.loads(text)
        options = settle(game.options, save["options"])
        start = game.read_start(save["start"], options)
        play = Play(game, options, start, save["game_id"], int(save["seed"]))
        for move in save["moves"]:
            play.history.play(game.read_move(move))
        play.history.position = range(len(play.history.states))[save["position"]]
        play.clock = Clock(save["time_limit"], float(save["elapsed"]))
        play.assisted = save["assisted"]
        play.attempt = save["attempt"]
    except (InputError, ValueError, LookupError, TypeError) as error:
        raise UnreadableSave from error
    return play
