"""Real files for the bare board to open, named in the environment for either interpreter."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from soundkeeper.built_in import FOLDER, built_in_files
from soundkeeper.fonts import font_path
from soundkeeper.locales import words_path

_DRIVE = TemporaryDirectory(ignore_cleanup_errors=True)
for _name, _data in built_in_files().items():
    Path(_DRIVE.name, _name).parent.mkdir(parents=True, exist_ok=True)
    Path(_DRIVE.name, _name).write_bytes(_data)

DATA_FILES = {
    "SOUNDKEEPER_FONT": str(font_path()),
    "SOUNDKEEPER_WORDS": str(words_path()),
    "SOUNDKEEPER_CARDS": str(Path(_DRIVE.name, FOLDER)),
}
os.environ.update(DATA_FILES)
