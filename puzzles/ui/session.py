"""Runs a play for as long as it is on screen: moves, hints, the computer's turns, pause, saving."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, Protocol

from puzzles.core.errors import InputError
from puzzles.core.game import Action, Ending, Hint, Move, State
from puzzles.core.language import Text
from puzzles.core.play import Play
from puzzles.core.settings import Settings
from puzzles.core.store import Store
from puzzles.core.worker import Worker
from puzzles.ui import texts
from puzzles.ui.jobs import await_job
from puzzles.ui.sound import Sound
from puzzles.ui.timers import Timers

_TICK = 0.1
_BEFORE_THE_COMPUTER_MOVES = 0.3  # an instant reply is hard to follow
_BEFORE_SAYING_BUSY = 0.25
_SOUNDS = {Ending.WON: "win", Ending.LOST: "lose", Ending.DRAWN: "match"}


class Watcher(Protocol):
    def changed(self) -> None: ...
    def moved(self, before: Any, move: Any) -> None: ...
    def ticked(self) -> None: ...


class Services(Protocol):
    store: Store
    settings: Settings
    sound: Sound
    worker: Worker


class Session(Generic[State, Move]):
    """The model changes at once, and the watcher's picture follows."""

    def __init__(
        self, play: Play[State, Move], services: Services, timers: Timers, watcher: Watcher
    ) -> None:
        self.play, self.game = play, play.game
        self.settings, self.sound = services.settings, services.sound
        self._store, self._worker = services.store, services.worker
        self._timers, self._watcher = timers, watcher
        self.paused = False
        self.hint: Hint | None = None
        self.is_refusal = False
        self._remark: Text | None = None
        self._on_screen = False
        self._move_is_coming = False

    @property
    def is_live(self) -> bool:
        return self._on_screen and not self.paused and self.play.outcome is None

    @property
    def is_players_turn(self) -> bool:
        return self.is_live and not self.game.computer_is_next(self.play.state)

    @property
    def message(self) -> Text:
        if self.game.computer_is_next(self.play.state):
            return self._remark or texts.COMPUTER_THINKING
        return self._remark or (
            self.hint.message if self.hint else self.game.prompt(self.play.state)
        )

    def attempt(self, move: Move) -> None:
        """The player's move, or a word on why it is refused."""
        if self.is_players_turn:
            self._make(move)

    def act(self, action: Action[State, Move]) -> None:
        if self.is_players_turn and not self._move_is_coming:
            self._await_move(partial(action.make_move, self.play.state, self.play.dice()))

    def ask_for_hint(self) -> None:
        if self.is_players_turn and not self._worker.busy:
            self._await(partial(self.game.hint, self.play.history.so_far), self._show_hint)

    def undo(self) -> None:
        self.go_to(self.play.undo_position())

    def redo(self) -> None:
        self.go_to(self.play.history.redo_position())

    def go_to(self, position: int | None) -> None:
        if position is not None and not self.paused:
            self.play.go_to(position)
            self._position_changed()

    def restart(self) -> None:
        self.play.restart()
        self.paused = False
        self._position_changed()

    def set_paused(self, paused: bool) -> None:
        if self.play.outcome is None:
            self.paused = paused
            self._carry_on()

    def set_on_screen(self, on_screen: bool) -> None:
        self._on_screen = on_screen
        self._carry_on()

    def tell(self, remark: Text | None, is_refusal: bool = False) -> None:
        self._remark, self.is_refusal = remark, is_refusal
        if is_refusal:
            self.sound.play("error")
        self._watcher.changed()

    def _make(self, move: Move) -> None:
        before = self.play.state
        try:
            self.play.move(move)
        except InputError as refusal:
            self.tell(refusal.cause, is_refusal=True)
            return
        self._position_changed()
        self._watcher.moved(before, move)
        if outcome := self.play.outcome:
            self.sound.play(_SOUNDS[outcome.ending])

    def _position_changed(self) -> None:
        self.hint = None
        self._carry_on()

    def _carry_on(self) -> None:
        """After any change: drop work that was begun before it, save, and start what is due."""
        self._timers.cancel_all()
        self._worker.cancel()
        self._remark, self.is_refusal, self._move_is_coming = None, False, False
        play = self.play
        play.clock.set_running(self.is_live)
        self._store.keep_play(play)
        if self.is_live:
            self._timers.after("tick", _TICK, self._tick)
            if self.game.computer_is_next(play.state):
                reply = partial(self.game.computer_move, play.state, play.options, play.dice())
                self._timers.after(
                    "job", _BEFORE_THE_COMPUTER_MOVES, lambda: self._await_move(reply)
                )
            elif self.game.is_stuck(play.state):
                self.ask_for_hint()
        self._watcher.changed()

    def _tick(self) -> None:
        if self.play.clock.run_out:
            self._position_changed()
            self.sound.play("lose")
        else:
            self._timers.after("tick", _TICK, self._tick)
            self._watcher.ticked()

    def _show_hint(self, hint: Hint) -> None:
        if not self.game.is_stuck(self.play.state):  # being told that nothing is left is no help
            self.play.assisted = True
            self._store.keep_play(self.play)
        self.hint = hint
        self.sound.play("hint")
        self.tell(None)

    def _await_move(self, job: Callable[[], Move]) -> None:
        self._move_is_coming = True
        self._await(job, self._make)

    def _await(self, job: Callable[[], Any], take: Callable[[Any], None]) -> None:
        def stop_waiting() -> None:
            self._timers.cancel("busy")
            self._move_is_coming = False

        def answered(answer: object) -> None:
            stop_waiting()
            take(answer)

        def refused(cause: Text) -> None:
            stop_waiting()
            self.tell(cause, is_refusal=True)

        await_job(self._worker, self._timers, job, answered, refused)
        if self.is_players_turn:
            self._timers.after("busy", _BEFORE_SAYING_BUSY, lambda: self.tell(texts.THINKING))
