"""The translator's commands. docs/languages.md says when to use each.

update [CODE...]   bring these .po files, or all, in line with the source; starts a new one
check CODE         list what is wrong with one language, and draw its screens in build/CODE/
sheet              redraw docs/images/languages.png
"""

import sys

from soundkeeper.errors import UserError
from soundkeeper.locales import ENGLISH, catalogues
from soundkeeper.source_tree import FIRMWARE_ROOT

# isort: split
from languages import consistency, screens, updating
from languages.sheets import contact_sheet
from languages.visits import sample_scenes, visit_everything

_COLUMNS, _TO_A_SHEET = 5, 35


def update(*codes):
    template = updating.annotated_template(visit_everything(ENGLISH))
    for code in codes or catalogues.po_files():
        updating.update(code, template)


def check(code, folder=FIRMWARE_ROOT / "build"):
    """Returns whether anything is wrong."""
    catalogues.language(code)  # which refuses an unknown one
    problems = [] if code == ENGLISH else consistency.problems_of(code)
    _report("Wrong in the catalogue", problems)
    if any("has the places" in problem or "has a brace" in problem for problem in problems):
        return True  # the device would crash
    watcher = visit_everything(code)
    misfits = list(screens.problems(code, watcher))
    _report("Does not fit the screen", misfits)
    _report("Allowed, but better if shorter", list(screens.longer_than_the_english(code, watcher)))
    shots = [(f"DOES NOT FIT: {where}", scene) for _, _, where, scene in watcher.faults.values()]
    shots += watcher.first_scenes
    (folder / code).mkdir(parents=True, exist_ok=True)
    for old in (folder / code).glob("screens-*.png"):
        old.unlink()
    for number, start in enumerate(range(0, len(shots), _TO_A_SHEET), 1):
        sheet = contact_sheet(shots[start : start + _TO_A_SHEET], _COLUMNS)
        sheet.save(folder / code / f"screens-{number}.png")
    print(f"{len(problems) + len(misfits)} to mend. The screens are in {folder / code}.")
    return bool(problems or misfits)


def sheet():
    columns = [[(code, scene) for scene in sample_scenes(code)] for code in catalogues.po_files()]
    shots = [shot for row in zip(*columns, strict=True) for shot in row]
    contact_sheet(shots, len(columns)).save(FIRMWARE_ROOT / "docs/images/languages.png")


def _report(heading, lines):
    if lines:
        print(f"{heading} ({len(lines)}):", *lines, sep="\n  ")


if __name__ == "__main__":
    try:
        match sys.argv[1:]:
            case ["update", *codes]:
                update(*codes)
            case ["check", code]:
                sys.exit(check(code))
            case ["sheet"]:
                sheet()
            case _:
                sys.exit(__doc__)
    except UserError as error:
        sys.exit(str(error))
