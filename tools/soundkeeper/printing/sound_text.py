"""What That Sound Game's table guide says."""

from rules.sound import FACES
from soundkeeper.locales import N_
from soundkeeper.printing.guide_text import AT_ANY_TIME, Guide
from soundkeeper.printing.shapes import PINK

_STEPS = (
    N_(
        "*ROLL* picks the category. The team's Sound Master reads a card in secret. If the device "
        "deals, one more *ROLL* shows it."
    ),
    N_(
        "*ROLL* starts the clock. Perform with noises and movement, hands behind your back. "
        "*Sound-words such as “oink” are allowed*, but no other words."
    ),
    N_("When your team says the answer, press the card's points: *1*, *2* or *3*. Next card!"),
    N_(
        "At the buzzer the open card scores nothing. Enter anything that came just before it, "
        "check the totals, and confirm with *ROLL*."
    ),
)
_MEANINGS = (
    # Translators: This and the next five stand under the die's faces, in three short lines at most.
    N_("Things you do"),
    N_("Things that happen"),
    N_("Things you could touch"),
    N_("Plants, animals, landscape"),
    N_("People, places, characters"),
    N_("Every team guesses"),
)
_BEFORE = (
    (
        N_("Teams"),
        N_("Two to four, of two or more people. Whoever last had a noise complaint starts."),
    ),
    (N_("Close enough?"), N_("Agree now whether a near miss counts as the answer.")),
    (N_("Hard mode"), N_("Turn off {onomatopoeia} to ban sound-words, and {lifelines} too.")),
)
_PERFORMING = (
    (
        N_("Allowed"),
        N_("Use the things and the people around you, and free your hands to turn a card."),
    ),
    (N_("PASS"), N_("Gives up the card. Every other team gets a point.")),
    (
        N_("FOUL"),
        N_(
            "Every other team gets a point, and the card stays. It is a foul to use your hands, "
            "point at the answer, say a word, use a sound-word that is in the answer, or make no "
            "sound."
        ),
    ),
    (N_("To pause"), N_("Push the knob. Push it again to go on.")),
)
_LIFELINES = (
    (
        N_("UNCUFF"),
        N_(
            "Once the clock runs, shout “Uncuff me!” If your team agrees, your hands are free for "
            "the round."
        ),
    ),
    (
        N_("Steal"),
        N_(
            "Another team shouts “Steal!” and has one guess, at once. Press *their team's key*. "
            "Right? Press the points: they score, and keep the Steal. Wrong? Press *PASS*: they "
            "lose it, and the round goes on."
        ),
    ),
)
_SPECIAL_ROUNDS = (
    (
        N_("All-in"),
        N_(
            "Turn the knob to a category, then *ROLL*. Press the *key of the team* that answers "
            "first, or of all that answer together, then the points. Passes are free, and there "
            "are no lifelines."
        ),
    ),
    (
        N_("Tie-breaker"),
        N_(
            "If several teams reach the target in one round, the next team performs an All-in. "
            "The first of the tied teams to answer wins."
        ),
    ),
)
_ENDINGS = (
    (N_("First there"), N_("With {turns} on {any}, the first team to reach the target wins.")),
    (
        N_("Equal turns"),
        N_(
            "With {equal}, once a team reaches the target, play goes on until all have performed "
            "equally often. The most points wins."
        ),
    ),
    (
        N_("Set turns"),
        N_("With a number, each team performs that often, with no target. The most points wins."),
    ),
    (N_("Level at the top"), N_("Those teams play the tie-breaker.")),
    (
        N_("A late team"),
        N_(
            "Raise {teams} under {change}. It starts at 0, and where turns are counted it makes "
            "up those that it missed."
        ),
    ),
)
_DEALING = (
    (
        N_("No box?"),
        N_(
            "Set {cards} to {device}. {deck} offers your own word lists, and {hardest} leaves out "
            "cards that are worth more."
        ),
    ),
    (
        N_("1, 2 or 3"),
        N_("Any of them awards the card's own points. A card with none is worth the key pressed."),
    ),
    (
        N_("Forgot the card?"),
        N_("Tap *ROLL* to see it again. {card_time}, in {settings}, is how long it stays up."),
    ),
)

SOUND = Guide(
    file_name="guide-that-sound-game.pdf",
    game="sound",
    title="That Sound Game",
    colour=PINK,
    aim=N_("Make the noise, and let your team name it. Reach the target score to win."),
    steps=_STEPS,
    faces=tuple(zip(FACES, _MEANINGS, strict=True)),
    sections=(
        (N_("Before you start"), _BEFORE),
        (N_("While the clock runs"), _PERFORMING),
        (N_("Lifelines: two of each for a team"), _LIFELINES),
        (N_("Special rounds"), _SPECIAL_ROUNDS),
    ),
    overleaf=(
        (N_("How the game ends"), _ENDINGS),
        (N_("When the device deals the cards"), _DEALING),
        AT_ANY_TIME,
    ),
)
