"""`make gallery`: play the tours in docs/tours/, and write docs/screens.md from what they show.

A tour is a key script. Its first line is its title, its second gives the seed and any decks, and
the comment on a `show` is a caption.
"""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

from soundkeeper.art import pictures
from soundkeeper.demo import EXAMPLE_SEED, example_lines
from soundkeeper.device import HEIGHT, KEY_NUMBERS, WIDTH, Device
from soundkeeper.drive import FONT, drive_files
from soundkeeper.script import play_script, save_screenshot, tap
from soundkeeper.simulator import Simulator
from soundkeeper.source_tree import make_firmware_importable
from soundkeeper.window.layout import CASE, SIZE
from soundkeeper.window.picture import draw_device

DOCS = Path(__file__).resolve().parents[1] / "docs"
_COLUMNS = 3
_GAMES_TOURED = 3
_BESIDE_THE_DEVICE = (
    "The face rolled",
    "An All-in's category",
    "The Planner's pick",
    "The standings",
    "The winner, and why",
)
_INTRODUCTION = """# Screens

These are the OLED's pixels in the simulator. The bottom line is always the next step, or for a
moment, on a lit bar, what just happened. Where there are several steps, they take turns.
`make gallery` writes this page by playing the key scripts in [tours/](tours/).

## The dice

<img src="screens/dice.png" width="560" alt="The twelve faces">

That Sound Game has Action, Incident, Object, Nature, The P's and All-in. Sounds Like a Plan has
Best, Worst, Grandma, Kid, Psychic and Wild.
"""


def switched_on(seed: int, decks: Iterable[Path] = ()) -> Simulator:
    """A game that someone adds is left off the list, as no tour plays it."""
    files = drive_files(decks, {"SOUNDKEEPER_SEED": seed})
    files["lib/companion/catalogue.py"] += b"del CATALOGUE[%d:]\n" % _GAMES_TOURED
    return Simulator(files)


def play_tour(tour: Path, images: Path) -> dict[str, Path]:
    """Save a screenshot at each `show`, and return them by caption."""
    _, options, *lines = tour.read_text("utf-8").splitlines()
    decks = [tour.parent / name for name in re.findall(r"--deck (\S+)", options)]
    [seed] = re.findall(r"--seed (\d+)", options)
    device = switched_on(int(seed), decks)
    shots: dict[str, Path] = {}
    for line in lines:
        command, _, caption = (part.strip() for part in line.partition("#"))
        if command == "show":
            shots[caption] = images / f"{tour.stem}-{len(shots) + 1:02}.png"
            save_screenshot(device, shots[caption])
        else:
            play_script(device, [line], sys.stdout)
    return shots


def play_interruptions(images: Path) -> dict[str, Path]:
    """The screens that a key script waits out, or cannot bring about."""
    deck = DOCS / "tours" / "decks" / "words.txt"
    device = switched_on(1, [deck])
    shots: dict[str, Path] = {}

    def shoot(caption: str) -> None:
        number = len(shots) + 1
        save_screenshot(device, shots.setdefault(caption, images / f"9-waits-{number:02}.png"))

    def shoot_any_wait(status_line: bytes) -> None:
        """A status line follows each finished screen."""
        if device.screen() in (["Loading"], ["Shuffling"]):
            shoot(device.screen()[0])

    choosing = "tap ROLL,turn 4,tap KNOB,turn 1,tap KNOB,turn 1,tap KNOB,turn -1,tap KNOB"
    play_script(device, choosing.split(","), sys.stdout)
    device.on_status_bytes = shoot_any_wait
    play_script(device, ["tap ROLL"], sys.stdout)
    device.on_status_bytes = None
    del device.files[f"content/{deck.name}"]
    play_script(device, ["unplug", "tap ROLL"], sys.stdout)
    shoot("The match's deck has gone")
    device.files["lib/companion/activities/settings.py"] = b"def SettingsForm(context): 1 / 0"
    device.on_fault = lambda fault: None
    play_script(device, ["unplug", "turn -1"], sys.stdout)
    tap(device, KEY_NUMBERS["ROLL"])
    shoot("After a crash")
    del device.files[FONT]
    device.unplug()
    shoot("A damaged install")
    return shots


def section(title: str, shots: dict[str, Path]) -> str:
    cells = [
        f'<img src="screens/{path.name}" width="256" alt="{caption}"><br>{caption}'
        for caption, path in shots.items()
    ]
    rows = [cells[start : start + _COLUMNS] for start in range(0, len(cells), _COLUMNS)]
    table = [[""] * _COLUMNS, ["---"] * _COLUMNS, *rows]
    return f"\n#{title}\n\n" + "".join(f"| {' | '.join(row)} |\n" for row in table)


def dice() -> Image.Image:
    """Each game's six faces in a row."""
    make_firmware_importable()
    from rules import plan, sound

    drawn, sheet = pictures(), Image.new("L", (280, 96))
    for place, face in enumerate(sound.FACES + plan.FACES):
        for name, margin, shade in (("die", 5, 255), (face, 9, 0)):
            left, top = margin + place % 6 * 46, margin + place // 6 * 46
            for y, row in enumerate(drawn[name]):
                ink = [(left + x, top + y) for x, pixel in enumerate(row) if pixel == "#"]
                ImageDraw.Draw(sheet).point(ink, shade)
    return sheet.resize((4 * sheet.width, 4 * sheet.height), Image.Resampling.NEAREST)


def write_gallery(docs: Path) -> dict[str, Path]:
    """Returns every screenshot by its caption."""
    images = docs / "screens"
    for old in images.glob("*.png"):
        old.unlink()
    page = _INTRODUCTION
    every_shot: dict[str, Path] = {}
    for tour in sorted((DOCS / "tours").glob("*.keys")):
        shots = play_tour(tour, images)
        page += section(tour.read_text("utf-8").splitlines()[0], shots)
        every_shot |= shots
    page += section("# Waiting and failing", play_interruptions(images))
    dice().save(images / "dice.png")
    (docs / "screens.md").write_text(page, "utf-8")
    return every_shot


def device_in_play() -> Device:
    """The example game, before its first steal."""
    device = Simulator(drive_files(settings={"SOUNDKEEPER_SEED": EXAMPLE_SEED}))
    lines = [line for line in example_lines("sound.keys") if line != "show"]
    play_script(device, [*lines[: lines.index("tap C") - 1], "wait 2600"], sys.stdout)
    return device


def readme_picture(shots: dict[str, Path]) -> pygame.Surface:
    """The simulator's window, with more screens in place of its guide."""
    window = draw_device(device_in_play())
    left = CASE.right + 20
    picture = pygame.Surface((left + 2 * WIDTH + 28, SIZE[1]))
    picture.fill(window.get_at((0, 0)))
    picture.blit(window, (0, 0), (0, 0, left, SIZE[1]))
    for place, caption in enumerate(_BESIDE_THE_DEVICE):
        screen = pygame.transform.scale(pygame.image.load(shots[caption]), (2 * WIDTH, 2 * HEIGHT))
        area = screen.get_rect(left=left + 5, top=10 + place * 143)
        pygame.draw.rect(picture, "black", area.inflate(10, 8), border_radius=5)
        picture.blit(screen, area)
    return picture


if __name__ == "__main__":
    pygame.image.save(readme_picture(write_gallery(DOCS)), DOCS / "images" / "device.png")
