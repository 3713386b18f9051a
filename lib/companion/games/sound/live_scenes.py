"""That Sound Game against the clock: a card, a claim, or the clock itself."""

from __future__ import annotations

from companion.games.sound import keymap, words
from companion.games.sound.turn_scenes import event_of
from companion.play import scenes, timed_scenes
from companion.play.scenes import BAND_HEIGHT, BAND_TOP, FRAME_WIDTH
from companion.play.timed_scenes import BESIDE_CLOCK, minutes_and_seconds
from companion.ui.font import HUGE, LARGE, MEDIUM, SMALL, TINY
from companion.ui.scene import CENTRE, LEFT_EDGE, RIGHT, RIGHT_EDGE
from companion.ui.text import WIDTH
from companion.ui.widgets import PASS_KEY, ROLL_KEY, TOP_KEYS, heading, panel
from companion.words import _
from rules import sound
from rules.performance import LIVE, points_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.dealer import Card
    from companion.play.round_clock import RoundClock
    from companion.ui.scene import Scene

_GAIN_X = 98  # where its digits start, beside the clock
_ASIDE_WIDTH = 44  # of the teams that wait to steal


def first_card(scene: Scene, game: sound.SoundGame, category: str, card: Card) -> None:
    _card_heading(scene, game, category, card, "")
    scenes.card_text(scene, card.text)
    scene.prompt(_("ROLL starts the clock"), ROLL_KEY)
    scene.prompt(_("Act it out with sounds"))


def live(
    scene: Scene, game: sound.SoundGame, category: str, card: Card | None, clock: RoundClock
) -> None:
    """`card` is None unless one is face up."""
    is_claimed = game.stealing or game.guessers
    has_scores = True
    if card:
        has_scores = _card(scene, game, category, card, clock.seconds)
        if is_claimed:
            scene.prompt(who_claims(game), TOP_KEYS)
    else:
        _band(scene, game, clock.seconds)
        totals(scene, game, game.turn)
        if is_claimed:
            time = _("Paused") if clock.is_paused() else minutes_and_seconds(clock.seconds)
            claim(scene, game, _title(game, category), time)
        else:
            _clock(scene, game, category, clock)
            if game.card is not None:
                scene.prompt(_("ROLL shows the card"), ROLL_KEY)
    ask_for_verdict(scene, game)
    if not (has_scores or is_claimed):
        scores = [f"{sound.TEAMS[team]} {game.scores[team]}" for team in game.sides()]
        scene.prompts.insert(1, ("  ".join(scores), ""))


def ask_for_verdict(scene: Scene, game: sound.SoundGame) -> None:
    if game.guessers:
        scene.prompt(_("Now press 1, 2 or 3"), TOP_KEYS)
        return
    if game.face == sound.ALL_IN:
        scene.prompt(_("Right? Press the team's key"), keymap.TEAM_KEYS_PICTURE)
        scene.prompt(_("Then press 1, 2 or 3"), TOP_KEYS)
    else:
        scene.prompt(_("Right? Press 1, 2 or 3"), TOP_KEYS)
    if game.stealing:
        scene.prompt(_("Wrong? Press PASS"), PASS_KEY)
        return
    if game.round == 1:
        has_points = points_of(game.card or 0)
        scene.prompt(
            _("1, 2 and 3 all work alike") if has_points else _("1, 2, 3: the card's points")
        )
    scene.prompt(_("Stuck? Press PASS"), PASS_KEY)
    if game.lifelines and game.face != sound.ALL_IN:
        scene.prompt(_("To steal, press your letter"), keymap.TEAM_KEYS_PICTURE)
    if not game.tied:
        scene.prompt(_("Broke a rule? FOUL"), keymap.FOUL_KEY_PICTURE)


def totals(scene: Scene, game: sound.SoundGame, lit: int) -> None:
    """Every team's score and, while there may be a steal, the Steals that it has left."""
    may_steal = game.lifelines and game.phase == LIVE and game.face != sound.ALL_IN
    scenes.tiles(scene, sound.TEAMS, game.scores, lit, game.steals if may_steal else ())


def claim(scene: Scene, game: sound.SoundGame, title: str, time: str) -> None:
    """Who is waiting to be judged, on a lit panel."""
    is_event = game.face == sound.ALL_IN
    heading(scene, title, time, is_event)
    left, top = FRAME_WIDTH + 1 if is_event else 0, BAND_TOP + 1
    panel(scene, left, top, WIDTH - 2 * left, BAND_HEIGHT - 1)
    asides = []
    if len(game.stealing) > 1:
        asides.append(_("then {teams}").format(teams=words.letters(game.stealing[1:])))
    if game.stealing and game.by_lot:
        asides.append(_("by lot"))
    room = WIDTH - 2 * left - 4 - (_ASIDE_WIDTH if asides else 0)
    scene.paragraph(who_claims(game), left + 2, top, room, BAND_HEIGHT - 1, LARGE, CENTRE, True)
    for place, aside in enumerate(asides):
        baseline = top + 22 - 6 * len(asides) + 11 * place
        scene.line(RIGHT_EDGE - 1, baseline, aside, _ASIDE_WIDTH, (SMALL,), RIGHT, True)


def who_claims(game: sound.SoundGame) -> str:
    if game.guessers:
        return _("{teams} got it!").format(teams=words.letters(game.guessers))
    return _("{team} steals!").format(team=sound.TEAMS[game.stealing[0]])


def _title(game: sound.SoundGame, category: str) -> str:
    return f"{event_of(game)[1] or sound.TEAMS[game.turn]}: {category}"


def _band(scene: Scene, game: sound.SoundGame, seconds: int) -> None:
    """The time bar over the band, and an event's frame beside it."""
    event = event_of(game)[0]
    if event:
        timed_scenes.time_bar(scene, seconds, game.round_seconds, 12, 1)  # clear of the banner
        scenes.frame(scene, event + " short frame", BAND_TOP + 1)
    else:
        timed_scenes.time_bar(scene, seconds, game.round_seconds)


def _card_heading(
    scene: Scene, game: sound.SoundGame, category: str, card: Card, time: str
) -> None:
    points = 0 if game.tied else points_of(game.card or 0)  # as dealt, whatever the deck says now
    title = card.topic or _title(game, category)
    timed_scenes.card_heading(scene, title, points, time, game.face == sound.ALL_IN)


def _card(scene: Scene, game: sound.SoundGame, category: str, card: Card, seconds: int) -> bool:
    """False if it is so long that it takes the room of the scores too."""
    _card_heading(scene, game, category, card, minutes_and_seconds(seconds))
    left = FRAME_WIDTH + 1 if game.face == sound.ALL_IN else LEFT_EDGE
    room = WIDTH + 1 - 2 * left
    if scene.font.width(card.text, MEDIUM) <= room:
        _band(scene, game, seconds)
        scene.paragraph(card.text, left, BAND_TOP, room, BAND_HEIGHT, HUGE)
        totals(scene, game, game.turn)
    else:
        timed_scenes.time_bar(scene, seconds, game.round_seconds, 11, 1)
        scenes.card_text(scene, card.text)
        return False
    return True


def _clock(scene: Scene, game: sound.SoundGame, category: str, clock: RoundClock) -> None:
    """The clock, and beside it how the round is going."""
    is_event = game.face == sound.ALL_IN
    left, right = (
        (BESIDE_CLOCK + 3, WIDTH - FRAME_WIDTH) if is_event else (BESIDE_CLOCK, RIGHT_EDGE)
    )
    timed_scenes.clock(scene, FRAME_WIDTH if is_event else LEFT_EDGE, clock.seconds)
    heading(scene, _title(game, category), _("hands free") if game.uncuffed else "", is_event)
    if clock.is_paused():
        timed_scenes.paused_sign(scene, left, right)
    elif is_event:
        note = _("First answer wins") if game.tied else _("All teams guess")
        scene.paragraph(note, left, BAND_TOP + 1, right - left, BAND_HEIGHT - 1, SMALL)
    else:
        # Each number is apart from its sign or label, so that a press redraws only the number.
        gain, penalties = game.gain(game.turn), str(game.penalties)
        scene.text(_GAIN_X, 12, "-" if gain < 0 else "+", LARGE, RIGHT)
        scene.text(_GAIN_X, 12, str(abs(gain)), LARGE if abs(gain) < 100 else MEDIUM)
        label_end = right - 3 - 6 * len(penalties)
        size = SMALL if len(penalties) < 3 else TINY
        scene.line(label_end, 38, _("Penalties"), label_end - left, (size,), RIGHT)
        scene.text(right, 28, penalties, SMALL, RIGHT)
