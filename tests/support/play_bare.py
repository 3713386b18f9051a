"""Plays a key script on the bare board, and prints the screen and the standings at each `show`."""

from bare.board import BareBoard

_NAMES = (
    "1 2 3 A B UNCUFF C D UNDO ROLL FOUL PASS KNOB",
    "P1 P2 P3 P4 P5 P6 P7 P8 UNDO ROLL TRADE PASS",
)
_KEYS = {name: key for names in _NAMES for key, name in enumerate(names.split())}


def play_lines(board, lines):
    for line in lines:
        command, _, argument = line.strip().partition(" ")
        if command == "tap":
            board.tap(_KEYS[argument])
        elif command == "turn":
            board.turn(int(argument))
        elif command == "wait":
            board.wait(int(argument))
        elif command == "unplug":
            board.power_on()
        elif command == "show":
            status = board.status()
            scores = [score for _, score in sorted(status["scores"].items())]
            print(status["phase"], status["winner"], scores, " ".join(board.words()))


def play(content_folder, seed, path):
    with open(path) as script:
        play_lines(BareBoard(content_folder, seed), script)
