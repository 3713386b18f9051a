"""A drive, or a folder that stands for one."""

import errno
import os
import shutil
import sys
from pathlib import Path

from soundkeeper.errors import UserError
from soundkeeper.install.fat import FORMATS

DRAFT = "soundkeeper.part"
# Windows does not tell Python the cluster size. A board's is no larger than this.
LARGEST_CLUSTER = 4096


class Volume:
    """Files by their path on the drive, with letter case ignored as FAT ignores it."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def find(self, name: str) -> Path | None:
        """What is at `name` now, if anything.

        Each step is picked from a folder's listing, so no name can lead outside the drive.
        """
        path = self.root
        for part in name.split("/"):
            entries = os.listdir(path) if path.is_dir() else []
            matches = [entry for entry in entries if entry.lower() == part.lower()]
            if not matches:
                return None
            path /= part if part in matches else min(matches)
            if path.is_symlink():
                raise UserError(
                    f"{path} is a link, which Soundkeeper will not follow; move it away"
                )
        return path

    def place(self, name: str) -> Path:
        """Where `name` is or would go, in the spelling that the drive already has."""
        folder, _, leaf = name.rpartition("/")
        return self.find(name) or (self.place(folder) if folder else self.root) / leaf

    def is_vacant(self, name: str) -> bool:
        """Whether nothing is at `name`, and no file is where one of its folders would be."""
        path = self.place(name)
        return not path.exists() and not any(parent.is_file() for parent in path.parents)

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def read(self, name: str) -> bytes | None:
        path = self.find(name)
        return path.read_bytes() if path and path.is_file() else None

    def contents(self, folder: str) -> list[str]:
        """The files under `folder`, by their path from there."""
        top = self.place(folder)
        # macOS moves each `._` file along with the file that it describes.
        files = (path for path in top.rglob("*") if not path.is_dir() and path.name[:2] != "._")
        return sorted(path.relative_to(top).as_posix() for path in files)

    def write(self, name: str, data: bytes) -> None:
        """Replace a file in one step, so that an interruption leaves the old one or the new."""
        path, draft = self.place(name), self.place(DRAFT)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.replace(path)
            _remove_mac_details(path)
        finally:
            draft.unlink(missing_ok=True)

    def remove(self, name: str) -> None:
        """Delete a file, and any folder that it leaves empty: even that would hide a module."""
        path = self.place(name)
        if path.is_dir():
            self.prune(name)
        else:
            path.unlink()
            _remove_mac_details(path)
            self.prune(self.name_of(path.parent))

    def prune(self, name: str) -> None:
        """Delete a folder if it holds no file, and each folder that this leaves empty."""
        folder = self.find(name)
        while folder and folder != self.root and is_hollow(folder):
            shutil.rmtree(folder)
            folder = folder.parent

    def move(self, name: str, folder: str) -> None:
        target = self.root / folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        self.place(name).rename(target)

    def restore(self, name: str, folder: str) -> None:
        """Undo `move`."""
        source, target = self.root / folder / name, self.place(name)
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)
        self.prune(self.name_of(source.parent))

    def is_read_only(self) -> bool:
        """Found by trying, because Windows calls every folder writable."""
        draft = self.place(DRAFT)
        try:
            draft.open("wb").close()
        except OSError as error:
            return error.errno in (errno.EACCES, errno.EPERM, errno.EROFS)
        draft.unlink()
        return False

    def may_change(self, name: str) -> bool:
        folder = next(path for path in self.place(name).parents if path.is_dir())
        return os.access(folder, os.W_OK)

    def free_bytes(self) -> int:
        return shutil.disk_usage(self.root).free

    def cluster_bytes(self) -> int:
        if sys.platform == "win32":
            total = shutil.disk_usage(self.root).total
            shapes = (shape for shape in FORMATS.values() if total <= shape.size)
            return min((shape.cluster for shape in shapes), default=LARGEST_CLUSTER)
        return os.statvfs(self.root).f_frsize


def mac_details(path: Path) -> Path:
    """macOS puts 4 KB of its own beside each file, which for all of ours would fill a Pico."""
    return path.with_name(f"._{path.name}")


def _remove_mac_details(path: Path) -> None:
    if mac_details(path).is_file():
        mac_details(path).unlink()


def is_hollow(path: Path) -> bool:
    """Whether this is a folder with nothing in it but other such folders."""
    return path.is_dir() and not path.is_symlink() and all(map(is_hollow, path.iterdir()))
