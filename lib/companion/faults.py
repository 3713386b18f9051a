"""Runs the app, and turns a crash into a restart with the game intact."""

from __future__ import annotations

from companion.app import App
from companion.journal import Journal
from companion.save import CRASHED, Save
from companion.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.boards.board import Board

_APOLOGY_MS = 2000


def run_guarded(board: Board) -> None:
    app = None
    try:
        board.start_watchdog()
        app = App(board)
        app.run()
    except Exception as error:
        blame_save = app is not None and app.table.screen.uses_saved_match
        app = None  # its memory may be what ran out
        try:
            _apologise(board, error, blame_save)
        finally:
            board.restart()
    finally:
        # Ctrl-C leads to the REPL, where nothing would feed the watchdog or end a tone.
        board.shut_down()


def _apologise(board: Board, error: Exception, blame_save: bool) -> None:
    board.feed_watchdog()
    board.set_tone(0)
    if blame_save:
        # Read afresh: what was in memory may be half changed.
        save = Save(Journal(board.memory))
        save.note(CRASHED)
        save.commit(may_erase=True)
    board.print_traceback(error)
    scene = Scene()
    scene.headline("Sorry!")
    scene.row(3, "Something went wrong.")
    scene.row(4, "Restarting...")
    board.display.show_now(scene)
    board.sleep(_APOLOGY_MS)
