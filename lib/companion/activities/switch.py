"""The one place where an activity starts, and the last one's code leaves memory."""

from __future__ import annotations

import sys

from companion.catalogue import CATALOGUE
from companion.import_scope import ImportScope
from companion.ui import activity
from companion.ui.loading import LoadingScreen
from companion.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from companion.play.game import Game
    from companion.play.match_screen import MatchScreen
    from companion.play.session import Session
    from companion.ui.context import Context


class Switch:
    """`screen` has the keys and the OLED. It is `base`, unless the menu covers a match."""

    def __init__(self, context: Context, collect_garbage: Callable[[], None]) -> None:
        self._context = context
        self._collect_garbage = collect_garbage
        self.game: Game | None = None
        self._session: Session | None = None
        self._match: MatchScreen | None = None
        # Each lies within the one before.
        self._game_code = self._activity_code = self._page_code = ImportScope()
        self.base = self.screen = self._start(activity.GAME_LIST)

    def follow(self) -> None:
        """Go where the screen has asked to go."""
        context = self._context
        if successor := self.screen.successor:
            self.screen.successor = None
            self._show(successor)
        if self.screen is self._match and context.next_activity is None:
            self._match.leave_if_needed()
        wanted = context.next_activity
        if wanted is None:
            return
        if wanted >= activity.BACK_TO_MATCH:
            context.next_activity = None
            self._go_within_match(wanted)
        elif not isinstance(self.screen, LoadingScreen):
            # An import blocks the loop, so the table and the status line are told first.
            self._leave_activity()
            self._show(LoadingScreen(context, wanted, self._uses_saved_match(wanted)))
        elif context.drawn:
            context.next_activity = None
            self._show(self._start(wanted))

    def game_in_preparation(self) -> str | None:
        """The game that has been chosen, while its match is not yet on the screen."""
        return self._session.name if self._session and not self._match else None

    def may_erase(self) -> bool:
        return not self._session or self._session.may_erase(self._context.save)

    def leave_game(self) -> None:
        self.base = self.screen = Screen(self._context)
        self._leave_activity()
        self.game = self._session = None
        self._game_code.unload()

    def _leave_activity(self) -> None:
        if self._session:
            self._session.put_match_away()
        self._match = None
        self._activity_code.unload()

    def _show(self, screen: Screen) -> None:
        self.base = self._match or screen
        self.screen = screen
        self._context.screen_changed()

    def _uses_saved_match(self, wanted: int) -> bool:
        session = self._session
        goes_on = session is not None and session.uses_saved_match()
        return wanted == activity.RESUME or (goes_on and wanted >= activity.DECK_READING)

    def _start(self, wanted: int) -> Screen:
        context = self._context
        if wanted <= activity.RESUME:
            self.leave_game()
        # New code then settles where the old was, and leaves the heap's large pieces whole.
        self._collect_garbage()
        if wanted != activity.GAME_LIST and (screen := self._open_save_first(wanted)):
            return screen
        if wanted in (activity.NEW_GAME, activity.RESUME):
            wanted = self._open_game(wanted == activity.RESUME)
        self._activity_code = ImportScope()
        if wanted == activity.GAME_LIST:
            from companion.activities.game_list import GameList

            return GameList(context)
        if wanted == activity.SETTINGS:
            from companion.activities.settings import SettingsForm

            return SettingsForm(context)
        game, session = self.game, self._session
        assert game
        assert session
        if wanted == activity.SET_UP:
            from companion.activities.set_up import SetUpForm

            return SetUpForm(context, game, session)
        if wanted == activity.DECK_READING:
            from companion.activities.deck_reading import DeckReading

            return DeckReading(context, session)
        if wanted == activity.TABLE_QUESTION:
            from companion.activities.table_question import ask_before_reading

            return ask_before_reading(context, session)
        from companion.activities.match import open_match

        self._match = open_match(context, game, session)
        self._page_code = ImportScope()
        return self._match

    def _open_save_first(self, wanted: int) -> Screen | None:
        """What comes before anything may be written, if another release wrote the save."""
        save = self._context.save
        self._activity_code = ImportScope()
        if save.too_new:
            from companion.activities.newer_save import NewerSaveQuestion

            return NewerSaveQuestion(self._context, wanted)
        if save.older_shuffles is not None:
            from companion.activities.migration.cards import find_cards

            return find_cards(self._context, wanted)
        return None

    def _open_game(self, resuming: bool) -> int:
        """Load what describes the chosen game, and return the activity that it begins with."""
        name = self._context.chosen_game
        path = next(path for each, _, path in CATALOGUE if each == name)
        __import__(path)
        game: Game = sys.modules[path].GAME
        self.game = game
        self._session = session = game.open_session(name, self._context.save, resuming)
        return activity.SET_UP if game.keeps_score and not resuming else session.way_to_match()

    def _go_within_match(self, wanted: int) -> None:
        context, game, match = self._context, self.game, self._match
        assert game
        assert match
        self.screen = match
        self._page_code.unload()
        screen: Screen = match
        if wanted == activity.REMATCH:
            from companion.activities.match import rematch

            screen = self._match = rematch(context, game, match)
        elif wanted == activity.UNDO_REMATCH:
            from companion.activities.match import undo_rematch

            screen = self._match = undo_rematch(context, game, match.session)
        elif wanted == activity.MENU:
            from companion.activities.menu.entries import Menu

            screen = Menu(context, game, match)
        elif wanted == activity.RULES:
            from companion.activities.menu.rules_page import rules_page

            screen = rules_page(context, game, match)
        elif wanted == activity.KEYS:
            from companion.activities.menu.key_page import KeyPage

            screen = KeyPage(context, game.key_map())
        elif wanted == activity.CORRECT_SCORE:
            from companion.activities.menu.move_form import correction_form

            screen = correction_form(context, match)
        elif wanted == activity.CHANGE:
            from companion.activities.menu.move_form import change_form

            screen = change_form(context, game, match)
        self._show(screen)
