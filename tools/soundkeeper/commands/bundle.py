"""`soundkeeper bundle`: a zip that a player without Python unpacks onto the drive."""

import argparse
import io
import stat
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from soundkeeper.commands import compiling, options
from soundkeeper.drive import Files
from soundkeeper.file_kinds import ZIP
from soundkeeper.install import manifest
from soundkeeper.install.payload import ENTRY_POINT, SCRIPTS, payload, release_path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FILE",
        help="the zip to write (default: dist/soundkeeper.zip, or -de.zip and so on)",
    )
    options.add_language_option(parser)
    compiling.add_options(parser)


def run(args: argparse.Namespace) -> int:
    out = args.out or release_path("soundkeeper.zip", args.language)
    ZIP.check_replaceable(out)
    files = compiling.as_chosen(payload(args.language), args)
    # With the manifest, a later deploy knows these files for ours and updates them.
    files[manifest.NAME] = manifest.encode(manifest.describe(files))
    ZIP.write(out, _zip(files))
    print(f"Wrote {out}. Unpack it, and copy everything in it onto the CIRCUITPY drive.")
    print("Then eject the drive and plug the board in again. No deck in content is touched.")
    return 0


def _zip(files: Files) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        # The first file is how our zip is known, and the last is what starts the others.
        for name in sorted(files, key=lambda n: (n == ENTRY_POINT, n not in SCRIPTS, n)):
            # A ZipInfo has a fixed date, so the same files always give the same zip.
            entry = ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, files[name], ZIP_DEFLATED)
    return buffer.getvalue()
