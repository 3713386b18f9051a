"""Quick Quiz on the device: the first two keys are the sides."""

from companion.play.game import Game
from companion.play.match_screen import MatchScreen
from companion.ui import colours, keys
from companion.ui.options import Option
from quick_quiz.rules import ANSWER, ASKING, Quiz
from rules.moves import CONFIRM, WON, require

SIDES = ("A", "B")
KEY_MAP = [("", colours.OFF, "Not used")] * keys.COUNT
KEY_MAP[:2] = [(name, colours.SIDES[side], "Got it") for side, name in enumerate(SIDES)]
KEY_MAP[keys.UNDO] = ("UNDO", colours.SLATE, "Take back a step")
KEY_MAP[keys.ROLL] = ("ROLL", colours.GREEN, "Next question")


def reminder(quiz):
    return [f"The first side to {quiz.target} right answers wins."]


class QuizScreen(MatchScreen):
    def act(self, key):
        if key == keys.ROLL:
            self.end_round()
        else:
            require(key < len(SIDES), "Press A, B or ROLL")
            self.play(ANSWER, key, f"{SIDES[key]} got it", [key])

    def end_round(self):
        self.play(CONFIRM, 0, "Next question")

    def describe_play(self, scene):
        quiz = self.state
        scene.paragraph("A {}  B {}".format(*quiz.scores))
        scene.prompt = "ROLL: rematch" if quiz.phase == WON else "ROLL: next question"
        scene.light(colours.GREEN, keys.ROLL)
        if quiz.phase == ASKING:
            scene.prompt = "Who got it? A or B"
            for side in quiz.sides():
                scene.light(colours.SIDES[side], side)


GAME = Game(
    sides=SIDES,
    options=[Option("Target", 3, range(1, 10))],
    new_state=lambda chosen: Quiz(chosen["Target"]),
    screen=QuizScreen,
    guide="quick_quiz",
)
