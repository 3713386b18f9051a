"""What the menu's Keys and Rules pages say of That Sound Game."""

from __future__ import annotations

from companion.ui.colours import CYAN, GREEN, RED, SIDES, SLATE, YELLOW
from companion.words import _
from rules import sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.game import KeyMap


def key_map() -> KeyMap:
    claim = _("Steal, or claim an All-in card")
    return (
        ("1", GREEN, _("Guessed: 1 point")),
        ("2", GREEN, _("Guessed: 2 points")),
        ("3", GREEN, _("Guessed: 3 points")),
        ("A", SIDES[0], claim),
        ("B", SIDES[1], claim),
        (_("UNCUFF"), CYAN, _("Hands free this round")),
        ("C", SIDES[2], claim),
        ("D", SIDES[3], claim),
        (_("UNDO"), SLATE, _("Take back a step")),
        (_("ROLL"), GREEN, _("Roll, start, go on")),
        (_("FOUL"), RED, _("Others get 1 point")),
        (_("PASS"), YELLOW, _("Skip a card, or judge a steal wrong")),
    )


def rules(game: sound.SoundGame) -> list[str]:
    return _performing(game) + _scoring(game) + _die() + _lifelines(game) + _winning(game)


def _performing(game: sound.SoundGame) -> list[str]:
    return [
        "# " + _("Your turn"),
        _(
            "One of your team is the Sound Master, and gets you to guess cards by sounds and "
            "movement, with hands behind the back."
        ),
        _("Sound-words such as “oink” are allowed. Other words are not.")
        if game.onomatopoeia
        else _("No words are allowed, not even sound-words such as “oink”."),
        _(
            "You may use the things and people around you. "
            "The table says if a guess is close enough."
        ),
    ]


def _scoring(game: sound.SoundGame) -> list[str]:
    names = {
        sound.HANDS: _("• Using hands, except to turn a card"),
        sound.POINTING: _("• Pointing at the answer"),
        sound.WORD: _("• Saying a word"),
        sound.ANSWER_SOUND: _("• A sound-word that is in the answer"),
        sound.SILENCE: _("• Miming with no sound"),
        sound.ONOMATOPOEIA: _("• Any sound-word"),
    }
    fouls = [names[foul] for foul in game.fouls()] or [_("There are none in a tie-breaker.")]
    return [
        "# " + _("Scoring"),
        _("A guessed card scores its 1, 2 or 3 points. One that time cuts short scores none."),
        _("A pass or a foul gives each other team 1 point."),
        "# " + _("Fouls"),
    ] + fouls


def _die() -> list[str]:
    return [
        "# " + _("The die"),
        _("Action: doing a thing"),
        _("Incident: an event"),
        _("Object: a thing to touch"),
        _("Nature: not man-made"),
        _("The P's: people, places and characters"),
        _(
            "All-in: you pick the category, and every team guesses. The first right answer "
            "scores, for all who give it at once. Passing is free, and there are no lifelines."
        ),
    ]


def _lifelines(game: sound.SoundGame) -> list[str]:
    if not game.lifelines:
        return [_("Lifelines are off")]
    return [
        "# " + _("Lifelines"),
        _("Each team has two of each, to play while the clock runs."),
        _("Uncuff me: press UNCUFF to use your hands for the rest of the round."),
        _(
            "Steal: in another team's round, press your team's key and guess at once. If you are "
            "right, you score the card and keep the Steal. If not, you lose the Steal."
        ),
    ]


def _winning(game: sound.SoundGame) -> list[str]:
    if game.turns == sound.ANY:
        how = _("The first team to reach the target wins.")
    elif game.turns == sound.EQUAL:
        how = _("Once a team reaches the target, the others catch up on turns. Most points wins.")
    else:
        how = _("When every team has had its turns, the most points wins.")
    start = _("Whoever last had a noise complaint starts.")
    return [
        "# " + _("Start and end"),
        start,
        how,
        _("A tie goes to the first right answer in an All-in."),
    ]
