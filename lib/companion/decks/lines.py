"""Going through a deck file from top to bottom.

A collection takes the board as long as fifty lines do, so each line leaves as little as it can.
"""

from __future__ import annotations

from micropython import const

from companion.decks.index import BLOCK_BYTES
from companion.decks.quotes import MAX_ROW_BYTES, split_quoted
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

    from companion.decks.index import Rows

# What comes in place of a row's cells.
COMMENT = 0
CONTINUED = 1  # the rest of a comment, or of a cell with a line break in it
HEADER = 2
BLOCK_ENDS = 3

GLIMPSED_CELLS = 32
_LINE_FEED = const(10)
_LONGEST_QUOTE = const(32_768)


class Lines:
    """`line` and `offset` are those of the row just given."""

    def __init__(self, rows: Rows, line: int) -> None:
        self.line = line - 1
        self.offset = rows.start
        self._rows = rows

    def scan(self, file: BinaryIO, comment: bytes) -> Iterator[list[bytes] | str | int]:
        """For each line, its cells or why it has none.

        Without a `comment` mark, it only glimpses: every row has cells, however faulty it is.
        """
        rows = self._rows
        separator = rows.separator
        block, row_end = 0, -1
        in_comment = False
        while len(as_saved := rows.block(file, block)) > 2:
            data = as_saved.replace(separator, b"\n") if rows.run_on else as_saved
            start = rows.start + block * BLOCK_BYTES - 1
            at = data.find(b"\n", 0, BLOCK_BYTES) + 1
            texts = data[at : data.find(b"\n", BLOCK_BYTES)]
            # These are asked once of a block, and of its lines only if need be.
            has_comments, has_quotes = bool(comment) and b"#" in texts, b'"' in texts
            has_cells = separator in texts
            is_sound = not comment or _is_utf_8(texts)
            for text in texts.split(b"\n") if at else ():
                self.offset = start + at
                starts_line = as_saved[at - 1] == _LINE_FEED
                if starts_line:
                    self.line += 1
                    in_comment = has_comments and (
                        text.lstrip().startswith(comment) or text.startswith(b'"# ')
                    )  # a spreadsheet may have put it in quotes
                cells: list[bytes] | str | int
                if self.offset <= row_end:
                    cells, in_comment = CONTINUED, False
                elif in_comment:
                    cells = COMMENT if starts_line else CONTINUED
                elif len(text) > MAX_ROW_BYTES or (has_quotes and b'"' in text):
                    try:
                        if len(text) > MAX_ROW_BYTES:
                            raise ValueError
                        cells, end = split_quoted(as_saved, data, at, separator)
                        row_end = start + end
                        rows.split_quoted = split_quoted
                        if comment and not _is_utf_8(data[at:end]):
                            cells = not_utf_8()
                    except ValueError:
                        cells, row_end = self._pass_long_row(file, text)
                elif is_sound or _is_utf_8(text):
                    cells = text.split(separator) if has_cells else [text]
                else:
                    cells = not_utf_8()
                if not comment and isinstance(cells, str):
                    cells = text.split(separator, GLIMPSED_CELLS)
                yield cells
                at += len(text) + 1
            block += 1
            self.offset = start + BLOCK_BYTES
            yield BLOCK_ENDS

    def _pass_long_row(self, file: BinaryIO, text: bytes) -> tuple[str, int]:
        """Why the row cannot be used, and where it ends if that is on a later line."""
        at, is_quoted = self.offset, False
        ends = (b"", b"\n", b'"', self._rows.separator)
        while b'"' in text and at < self.offset + _LONGEST_QUOTE:
            file.seek(at)
            data = file.read(BLOCK_BYTES + 1).replace(b"\r", b"\n") or b"\n"
            before, quote, after = data[:BLOCK_BYTES].partition(b'"')
            if not is_quoted and b"\n" in before:
                cause = _("Too long: a cell takes this row over 500 bytes; shorten it")
                return cause, at + before.find(b"\n")
            at += len(before + quote) if quote else BLOCK_BYTES
            if quote and is_quoted and (after + data[BLOCK_BYTES:]).lstrip(b" ")[:1] not in ends:
                break
            is_quoted ^= bool(quote)
        if len(text) > MAX_ROW_BYTES:
            return _("Line over 500 bytes; shorten it"), -1
        return _('A quote is never closed; add the second "'), -1


def no_cards() -> str:
    return _("No cards in it; type one a line")


def not_utf_8() -> str:
    return _("Not UTF-8 text; save the file again as CSV UTF-8")


def _is_utf_8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeError:
        return False
    return True
