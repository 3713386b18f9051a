"""Joins the scoreboard's sources into the one file that goes on the drive.

A browser will not import modules into a page that was opened from a drive, so each is wrapped in a
function of its own. They may use `import { a, b } from "./path.js";` and `export` before a
declaration, and may not import in a circle. A Pico's drive is small, so the styles and scripts are
minified, and the pictures and translations compressed.
"""

import base64
import gzip
import json
import posixpath
import re
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

from soundkeeper import art
from soundkeeper.locales import page_words

PAGE_NAME = "scoreboard.html"

_STYLE = re.compile(r'<link rel="stylesheet" href="(.+)">')
_SCRIPT = re.compile(r'<script type="module" src="(.+)"></script>')
_PACKED = '<script type="text/plain" id="packed">'
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(.+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|function|async function) (\$|\w+))", re.MULTILINE)


def joined_page(sources: Path) -> bytes:
    """The `index.html` in `sources`, with its styles, scripts, pictures and languages inside."""
    packed = _packed({"pictures": _pictures(), "languages": page_words()})
    page = _read(sources / "index.html").replace(_PACKED, _PACKED + packed)
    page = _STYLE.sub(lambda link: f"<style>{cssmin(_read(sources / link[1]))}</style>", page)
    page = _SCRIPT.sub(lambda tag: f"<script>{jsmin(_script(sources, tag[1]))}</script>", page)
    return page.encode()


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _packed(data: object) -> str:
    as_json = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return base64.b64encode(gzip.compress(as_json.encode(), mtime=0)).decode()


def _script(sources: Path, entry: str) -> str:
    """`entry` and all that it imports, each after those that it needs."""
    wrapped: dict[str, str] = {}

    def add(name: str) -> None:
        def link(statement: re.Match[str]) -> str:
            needed = posixpath.normpath(posixpath.join(posixpath.dirname(name), statement[2]))
            if needed not in wrapped:
                add(needed)
            return f'const {statement[1]} = modules["{needed}"];'

        source = _IMPORT.sub(link, _read(sources / name))
        exports = ", ".join(exported for _, exported in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", source)
        wrapped[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'

    add(entry)
    return "\n".join(['"use strict";\nconst modules = {};\n', *wrapped.values()])


def _pictures() -> dict[str, object]:
    """Each picture as an SVG path that strokes its runs of ink, one pixel thick."""
    return {
        name: {"width": len(rows[0]), "height": len(rows), "path": _path(rows)}
        for name, rows in art.pictures().items()
    }


def _path(rows: list[str]) -> str:
    return "".join(
        f"M{run.start()} {y}h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer("#+", row)
    )
