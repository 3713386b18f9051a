"""A round of Sounds Like a Plan: the kind of advice, the To-Do list, and the ranking."""

from __future__ import annotations

from companion.play import scenes
from companion.play.scenes import BAND_HEIGHT, BAND_TOP
from companion.ui import colours, keys
from companion.ui.font import BASELINES, BOLD, LARGE, SMALL, TINY
from companion.ui.scene import CENTRE, LEFT, LEFT_EDGE, RIGHT_EDGE, ROOM
from companion.ui.text import BODY_HEIGHT, BODY_TOP, WIDTH
from companion.ui.widgets import KNOB, PASS_KEY, ROLL_KEY, TOP_KEYS, heading, panel
from companion.words import _
from rules import plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.scene import Scene

SEAT_KEYS = "seat keys"

_BODY_LINES = 4
_LINE_PITCH = 10
_NUMBER_WIDTH = 10  # before each activity
_DIE_WIDTH = 44  # with its gap
_FACE_COLOURS = (colours.GREEN, colours.RED, colours.MAGENTA, colours.YELLOW, colours.VIOLET)


def choosing(scene: Scene, game: plan.PlanGame, face: int, todo: list[str], in_view: int) -> None:
    """A Wild, with the knob on `face`."""
    name, planner = _(plan.FACES[face]), plan.SEATS[game.turn]
    scene.prompt(_("{seat}: turn to a kind of advice").format(seat=planner), KNOB)
    scene.prompt(_("Chosen? Press ROLL"), ROLL_KEY)
    scene.light(_FACE_COLOURS[face], keys.ROLL)
    if not todo:
        heading(scene, _("Wild"), _("{seat} picks the advice").format(seat=planner), True)
        scenes.rolled_event(scene, "Wild", "Wild", name, _advice_wanted(face))
        return
    heading(scene, _("Wild"), f"{planner}: ‹ {name} ›", True)
    if not _todo_list(scene, todo, in_view, None):
        scene.prompt(_("P1, P2, P3 show the rest"), TOP_KEYS)


def advising(scene: Scene, game: plan.PlanGame, todo: list[str], in_view: int) -> None:
    face, planner, pick = game.face or 0, plan.SEATS[game.turn], game.public_pick()
    name, is_locked = _(plan.FACES[face]), pick is None and game.pick is not None
    _light_and_prompt(scene, game, bool(todo))
    if not todo:
        above = _("{seat} has chosen") if is_locked else _("{seat} is the Planner")
        scenes.rolled(
            scene, plan.FACES[face], above.format(seat=planner), name, _advice_wanted(face)
        )
        return
    if in_view == pick:
        aside = _("Activity {number}").format(number=in_view + 1)
        _picked(scene, plan.FACES[face], todo[in_view])
    else:
        aside = _("To-Do list")
        if not _todo_list(scene, todo, in_view, pick):
            aside = _("turn for more")
            scene.prompts.insert(1, (_("Turn knob to see all 3"), KNOB))
        if is_locked:
            aside = _("LOCKED")
    heading(scene, f"{planner}: {name}", aside)


def _light_and_prompt(scene: Scene, game: plan.PlanGame, is_dealt: bool) -> None:
    face, planner = game.face or 0, plan.SEATS[game.turn]
    is_secret = face == plan.PSYCHIC
    if game.phase == plan.LOCKING or (is_dealt and not is_secret):
        scene.light(_FACE_COLOURS[face], *keys.TOP_ROW)
        if is_dealt:
            scene.light(colours.YELLOW, keys.PASS)
    if game.pick is None and not is_dealt:
        scene.prompt(_("{seat}: take a To-Do list").format(seat=planner))
    if game.pick is None and is_secret:
        scene.prompt(_("{seat}: pick one in secret").format(seat=planner), TOP_KEYS)
    elif game.pick is None:
        picture = TOP_KEYS if is_dealt else ""
        scene.prompt(_("{seat}: pick an activity").format(seat=planner), picture)
    if game.pick is None and (is_dealt or is_secret):
        scene.prompt(_("Keys P1 to P3 pick 1, 2 or 3"), TOP_KEYS)
        if is_dealt:
            scene.prompt(_("PASS deals a new list"), PASS_KEY)
        return
    scene.prompt(_("Others: hand in one card"))
    if game.round == 1:
        scene.prompt(_("Give it face down to {seat}").format(seat=planner))
    if is_dealt:
        scene.prompt(_advice_wanted(face))
    scene.prompt(_("All cards in? Press ROLL"), ROLL_KEY)
    scene.light(_FACE_COLOURS[face], keys.ROLL)


def ranking(scene: Scene, game: plan.PlanGame, todo: list[str]) -> None:
    face, given, places = game.face or 0, len(game.ranking), game.places()
    for seat in game.sides():
        if not game.why_no_rank(seat):
            scene.light(colours.SIDES[seat], seat)
    if given == places:
        question = _("All ranked!")
        scene.prompt(_("Agreed? Press ROLL"), ROLL_KEY)
        scene.light(colours.GREEN, keys.ROLL)
    else:
        question = _question(face, given)
        if not given:
            scene.prompt(_("{seat}: rank the cards").format(seat=plan.SEATS[game.turn]))
        scene.prompt(_("Press the owner's key"), SEAT_KEYS)
    if game.pick is None:
        panel(scene, 0, 1, 36, 36)
        scene.picture(2, 3, plan.FACES[face], LEFT, True)
        scene.paragraph(question, 38, 0, RIGHT_EDGE - 38, 40)
    else:
        scene.line(WIDTH // 2, 9, question, ROOM, (BOLD, SMALL), CENTRE)
        number = game.pick + 1
        activity = todo[game.pick] if todo else _("Activity {number}").format(number=number)
        if len(scene.fit(activity, ROOM, BAND_HEIGHT, LARGE)[1]) > 2:
            scenes.card_text(scene, activity, LARGE)  # it takes the room of the places
            return
        scene.paragraph(activity, top=BAND_TOP, height=BAND_HEIGHT)
    if places:
        names = [plan.SEATS[seat] for seat in game.ranking] + ["?"] + [""] * plan.PLACES
        points = [f"+{plan.PLACES - place}" for place in range(places)]
        scenes.tiles(scene, names, points, given if given < places else -1)


def _advice_wanted(face: int) -> str:
    if face == plan.BEST:
        return _("Give your best advice")
    if face == plan.WORST:
        return _("Give your worst advice")
    if face == plan.GRANDMA:
        return _("What would Grandma say?")
    return _("What would a kid say?") if face == plan.KID else _("Advise on a secret activity")


def _question(face: int, given: int) -> str:
    if given:
        return _("Whose card is in place {place}?").format(place=given + 1)
    if face == plan.WORST:
        return _("Whose advice is worst?")
    return (
        _("Whose advice is best?")
        if face in (plan.BEST, plan.PSYCHIC)
        else _("Whose advice fits best?")
    )


def _picked(scene: Scene, picture: str, activity: str) -> None:
    """The activity, beside the die if that leaves it in a good size."""
    room = RIGHT_EDGE - _DIE_WIDTH
    if scene.fit(activity, room, BODY_HEIGHT, LARGE)[0] == TINY:
        scenes.card_text(scene, activity, LARGE)
    else:
        scenes.die(scene, 1, BODY_TOP, picture)
        scene.paragraph(activity, _DIE_WIDTH, BODY_TOP, room)


def _todo_list(scene: Scene, todo: list[str], in_view: int, pick: int | None) -> bool:
    """As many whole activities as fit, `in_view` among them. True if that is all three."""
    room = RIGHT_EDGE - _NUMBER_WIDTH
    size = SMALL if max([scene.font.width(each, SMALL) for each in todo]) <= room else TINY
    wrapped = [scene.fit(each, room, BODY_HEIGHT, size)[1] for each in todo]
    if len(wrapped[in_view]) > _BODY_LINES:
        scenes.card_text(scene, todo[in_view], LARGE)
        return False
    heights = [len(lines) for lines in wrapped]
    first, end = in_view, in_view + 1
    while end < len(todo) and sum(heights[first : end + 1]) <= _BODY_LINES:
        end += 1
    while first and sum(heights[first - 1 : end]) <= _BODY_LINES:
        first -= 1
    gap = 3 if sum(heights[first:end]) < _BODY_LINES else 0
    top = BODY_TOP + bool(gap)
    for index in range(first, end):
        baseline = top + BASELINES[size]
        if index == pick:
            scene.box(LEFT_EDGE - 1, baseline - 9, 8, _LINE_PITCH)
            scene.selected = top
        scene.text(LEFT_EDGE, baseline - BASELINES[BOLD], str(index + 1), BOLD, LEFT, index == pick)
        for line in wrapped[index]:
            scene.text(_NUMBER_WIDTH, top, line, size)
            top += _LINE_PITCH
        top += gap
    return end - first == len(todo)
