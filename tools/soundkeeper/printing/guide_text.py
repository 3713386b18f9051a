"""What each game's table guide says. Text may hold the PDF library's `<b>` markup."""

from dataclasses import dataclass

from soundkeeper.device import PLAN_KEYS, SOUND_KEYS

Rows = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Guide:
    file_name: str
    game: str
    aim: str
    keys: tuple[str, ...]
    sides: tuple[str, ...]  # the keys of the teams or seats
    steps: tuple[str, ...]
    sections: tuple[tuple[str, Rows], ...]


_AT_ANY_TIME = (
    ("UNDO", "Takes back the last thing, and says what it was."),
    ("Hold the knob", "Opens the menu, to correct a score, read the rules or quit."),
    ("Power cut", "Plug in again and choose Resume."),
)

SOUND = Guide(
    file_name="guide-that-sound-game.pdf",
    game="That Sound Game",
    aim="Make the noise, and let your team name it. Reach the target score to win.",
    keys=SOUND_KEYS,
    sides=("A", "B", "C", "D"),
    steps=(
        "<b>ROLL</b> picks the category. The team's Sound Master reads a card in secret. If "
        "the device deals, one more <b>ROLL</b> shows it, and holding <b>ROLL</b> shows it again.",
        "<b>ROLL</b> starts the clock after a count of three. The Sound Master performs "
        "with noises and movement, hands behind the back.",
        "For a right guess, press the card's value: <b>1</b>, <b>2</b> or <b>3</b>. Then take "
        "the next card.",
        "At the buzzer the open card is lost. Enter anything that came just before it, check "
        "the totals, and confirm with <b>ROLL</b>.",
    ),
    sections=(
        (
            "While the clock runs",
            (
                ("PASS", "Gives up the card. Every other team gets a point."),
                (
                    "FOUL",
                    "Every other team gets a point, and the card stays in play. The fouls: using "
                    "hands, pointing, a word, a sound that is part of the answer, or no sound.",
                ),
                ("UNCUFF", "Frees the Sound Master's hands for this round. Twice a game."),
                (
                    "Steal",
                    "Another team calls it and guesses once. Press <b>their team key</b>, then "
                    "the value if right or <b>PASS</b> if wrong. After two wrong steals, a team "
                    "has none left.",
                ),
                ("Push the knob", "Pauses, and resumes."),
            ),
        ),
        (
            "Special rounds",
            (
                (
                    "All-in",
                    "Turn the knob to a category, then <b>ROLL</b>. Everyone guesses: press the "
                    "<b>team key</b> of each team that got it, then the value. Passes are free, "
                    "and there are no lifelines.",
                ),
                (
                    "Tie-breaker",
                    "If several teams reach the target in one round, the next team performs an "
                    "All-in. The first of the tied teams to answer wins.",
                ),
            ),
        ),
        ("At any time", _AT_ANY_TIME),
    ),
)

PLAN = Guide(
    file_name="guide-sounds-like-a-plan.pdf",
    game="Sounds Like a Plan",
    aim="Hand the Planner the advice that suits the die. Cross the finish line to win.",
    keys=PLAN_KEYS,
    sides=PLAN_KEYS[:8],
    steps=(
        "<b>ROLL</b> names the Planner and the kind of advice wanted. The Planner reads out one "
        "activity from a To-Do list.",
        "Everyone else hands in one of their six advice cards, face down. Press <b>ROLL</b> "
        "when all are in.",
        "The Planner shuffles, reads and ranks them. As owners claim their cards, press "
        "<b>their seats</b> from first to last, for 5, 4, 3, 2 and 1 points.",
        "<b>ROLL</b> confirms the ranking. Draw back up to six cards; the next seat plans.",
    ),
    sections=(
        (
            "What the die asks for",
            (
                ("Best", "The most helpful advice."),
                ("Worst", "The most disastrous advice."),
                ("Grandma", "What a grandmother would tell you."),
                ("Kid", "What a small child would suggest."),
                (
                    "Psychic",
                    "The best advice for an activity that nobody knows yet. The Planner locks "
                    "it with a <b>top-row key</b>, and it is revealed once the cards are in.",
                ),
                ("Wild", "The Planner turns the knob to any of the other five, then <b>ROLL</b>."),
            ),
        ),
        (
            "Also",
            (
                ("TRADE", "Then a seat: that player swaps any of their cards. Once a game."),
                ("Device lists", "A <b>top-row key</b> picks an activity. <b>PASS</b> redeals."),
                ("7 or 8 players", "Only five cards are ranked; the rest score nothing."),
                ("Close finish", "If several cross the line, the best score that round wins."),
            ),
        ),
        ("At any time", _AT_ANY_TIME),
    ),
)

GUIDES = (SOUND, PLAN)
