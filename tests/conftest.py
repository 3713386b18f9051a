import sys
from pathlib import Path

from soundkeeper.drive import make_firmware_importable

make_firmware_importable()
sys.path.append(str(Path(__file__).parent / "support"))
