"""Sounds Like a Plan between rounds: the standings, a trade-in, and the win."""

from __future__ import annotations

from companion.games.plan.round_scenes import SEAT_KEYS
from companion.play import scenes
from companion.ui import colours, keys
from companion.ui.font import BASELINES, BOLD, MEDIUM, SMALL
from companion.ui.scene import CENTRE, LEFT, LEFT_EDGE, PULSE, RIGHT, RIGHT_EDGE, ROOM
from companion.ui.text import WIDTH
from companion.ui.widgets import KNOB, ROLL_KEY, UNDO_KEY
from companion.words import _, pgettext
from rules import plan
from rules.moves import BY_TARGET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.scene import Scene

TRADE_KEY = 10

_TRADE_MARK = "small trade-in"
_MARK_WIDTH = 8  # with its gap
_TAUGHT_ROUNDS = 3  # in these, what to do with the cards comes before the next step


def may_trade(game: plan.PlanGame) -> list[int]:
    return [seat for seat in game.sides() if not game.why_no_trade(seat)]


def rolling(scene: Scene, game: plan.PlanGame) -> None:
    _standings(scene, game, game.turn)
    scene.prompt(_("{seat} plans: press ROLL").format(seat=plan.SEATS[game.turn]), ROLL_KEY)
    if game.round == 1:
        scene.prompts.insert(0, (_("Deal 6 advice cards each"), ""))
        scene.prompt(_("No cards? Write on slips"))
        scene.prompt(_("Hold knob: menu and rules"), KNOB)
    else:
        is_taught = game.round is not None and game.round <= _TAUGHT_ROUNDS
        scene.prompts.insert(0 if is_taught else 1, (_("Refill hands to 6 cards"), ""))
    scene.light(colours.SIDES[game.turn], keys.ROLL)


def trading(scene: Scene, game: plan.PlanGame) -> None:
    seats = may_trade(game)
    scene.picture(1, 17, "trade-in")
    scene.line(WIDTH // 2, 13, _("Who swaps cards?"), ROOM, (MEDIUM, BOLD, SMALL), CENTRE)
    scene.paragraph(" ".join([plan.SEATS[seat] for seat in seats]), 37, 16, 90, 36)
    scene.prompt(_("Press that player's key"), SEAT_KEYS)
    scene.prompt(_("They draw new ones, once"))
    scene.prompt(_("UNDO goes back"), UNDO_KEY)
    scene.light(colours.SLATE, keys.UNDO, TRADE_KEY)
    for seat in seats:
        scene.light(colours.SIDES[seat], seat)


def won(scene: Scene, game: plan.PlanGame, standings_up: bool) -> None:
    winner = game.winner or 0
    scene.light(colours.SIDES[winner], winner)
    scene.prompt(_("ROLL for a rematch"))
    if standings_up:
        _standings(scene, game, winner)
        scene.effect = PULSE
    else:
        _final_scores(scene, game, winner)
        scene.prompt(_("Turn knob to see the track"))
    scene.prompt(_("Hold knob for the menu"))


def _final_scores(scene: Scene, game: plan.PlanGame, winner: int) -> None:
    """Three digits leave room only for the best six. The standings have them all."""
    if game.won_by == BY_TARGET:
        why = _("Reached the finish at {finish}").format(finish=game.finish)
    else:
        why = _("Best last round: +{points}").format(points=game.gain(winner))
    seats = sorted(game.sides(), key=lambda seat: (seat != winner, -game.scores[seat], seat))
    most_across = 4 if max(game.scores) < 100 else 3
    rows = 1 if len(seats) == 3 else 2
    across = min(most_across, -(-len(seats) // rows))
    scenes.crown(scene, plan.SEATS[winner], why, compact=rows > 1)
    room = ROOM // across
    cells = [f"{plan.SEATS[seat]}: {game.scores[seat]}" for seat in seats[: rows * across]]
    size = scene.size_for(max(cells, key=len), room - 4, (BOLD, SMALL))
    for place, cell in enumerate(cells):
        x = LEFT_EDGE + place % across * room + room // 2
        baseline = 51 - (rows - 1 - place // across) * 10
        scene.text(x, baseline - BASELINES[size], cell, size, CENTRE)


def _standings(scene: Scene, game: plan.PlanGame, lit_seat: int) -> None:
    """Each seat's score, its trade-in mark, and its pawn on the track; two columns past four."""
    seats, traders = game.sides(), may_trade(game)
    finish = pgettext("column", "to {target}").format(target=game.finish)
    scene.text(RIGHT_EDGE, -1, finish, BOLD, RIGHT)
    if traders:
        scene.picture(LEFT_EDGE, 1, _TRADE_MARK)
        room = ROOM - _MARK_WIDTH - 6 - scene.font.width(finish, BOLD)
        scene.line(LEFT_EDGE + _MARK_WIDTH + 2, 9, _("may swap cards"), room)
    columns = 1 + (len(seats) > 4)
    rows, width = -(-len(seats) // columns), WIDTH // columns
    size = BOLD if columns == 1 else SMALL
    label_width = scene.font.width(f"P8: {max(game.scores)}", size) + 1
    length = width - label_width - _MARK_WIDTH - 12
    for column in range(columns):
        scene.picture((column + 1) * width - 1, 12, "finish line", RIGHT)
    for place, seat in enumerate(seats):
        left, top = 1 + place // rows * width, 12 + place % rows * (42 // rows)
        score, lit = game.scores[seat], seat == lit_seat
        scene.box(left, top, label_width * lit, 10)
        scene.text(left + 1, top - 1, f"{plan.SEATS[seat]}: {score}", size, LEFT, lit)
        left += label_width + 1
        if seat in game.out:
            scene.picture(left + 1, top + 1, "small pause")
            continue
        if seat in traders:
            scene.picture(left, top + 1, _TRADE_MARK)
        scene.box(left + _MARK_WIDTH, top + 9, length + 4, 1)
        along = min(score, game.finish) * length // game.finish
        scene.picture(left + _MARK_WIDTH + along, top + 1, "small pawn")
