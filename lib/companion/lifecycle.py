"""Starts the app, and turns a crash into a restart with the game intact."""

from __future__ import annotations

from companion.app import App
from companion.catalogue import title_of
from companion.dice import Dice
from companion.import_scope import ImportScope
from companion.storage.save import Save
from companion.ui.context import Context
from companion.ui.font import Font
from companion.ui.lights import Lights
from companion.ui.speaker import Speaker
from companion.words import N_, _, open_catalogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from companion.boards.board import Board


def start(board: Board) -> App:
    """Recover the save, and put up the game list."""
    drive = board.drive
    open_catalogue(drive.words_path)
    save, problem = _recover(board)
    font = Font(drive.font_path)
    context = Context(
        drive, font, Dice(drive.seed()), Lights(board.pixels), Speaker(board.buzzer), save
    )
    context.say(problem and _(problem), until_pressed=True)
    try:
        app = App(board, context)
        app.step()
    finally:
        font.check()  # only now, so that the first screen does not wait for it
    return app


def _recover(board: Board) -> tuple[Save, str]:
    save = Save(board.memory)
    recovery_code = ImportScope()
    from companion.storage.recovery import recover

    problem = recover(save, _read_older)
    recovery_code.unload()
    if board.watchdog.has_fired() and save.can_resume():
        save.count_crash()
    match = save.match
    if match and not match.finished and not (save.can_resume() and title_of(match.game)):
        problem = N_("Could not resume game")
    return save, problem


def _read_older(save: Save, body: bytes, records: Iterator[bytes]) -> None:
    from companion.activities.migration import read_older

    read_older(save, body, records)


def _intern_names() -> None:
    """Now, while the heap still has large pieces, and not one by one in a match."""
    scope = ImportScope()
    from companion import every_name  # noqa: F401

    scope.unload()


def run(connect: Callable[[], Board]) -> None:
    """Raises what a restart would only meet again: a bad install, or any fault in starting."""
    board = connect()
    try:
        app = start(board)
    except BaseException:
        board.shut_down()
        raise
    _intern_names()
    board.heap.claim()
    try:
        app.run()
    except Exception as error:
        board.shut_down()
        save = app.context.save if app.switch.base.uses_saved_match else None
        app.switch.leave_game()
        del app  # its memory may be what ran out
        import failure

        if failure.is_bad_install(error):
            raise
        try:
            if save:
                save.count_crash()
        finally:
            failure.restart(error)
    finally:
        # Ctrl-C leads to the REPL, where nothing would feed the watchdog or end a tone.
        board.shut_down()
