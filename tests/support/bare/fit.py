"""Whether a scene's text can all be read. It goes by the pixels that would be drawn."""

from companion.ui.display import blank_frame, flip
from companion.ui.font import CLOCK
from companion.ui.scene import BOX, PICTURE

_CLOCK_CHARACTERS = " !+-.:?0123456789"
_known = {}


def check_fit(scene):
    """No text is cut off or lacks a glyph, and each has a plain ground of its own.

    A text's ground is the smallest rectangle around its ink. It must be all dark, or all lit under
    inverted text, and nothing later may touch it. So text overlaps no text, picture or line.
    Drawing flips pixels, so the ink of a picture or a box must likewise be on the other colour.
    """
    lit = grounds = 0
    for item in scene.items:
        if item not in _known:
            if len(_known) > 50:
                _known.clear()
            _known[item] = _pixels(scene.font, item), _ground(scene.font, item)
        (pixels, ground), inverted = _known[item], item[5]
        assert not (ground or pixels) & grounds, f"{item} overlaps text in {scene.items}"
        under = ground or pixels
        assert under & lit == (under if inverted else 0), f"{item} is lost in {scene.items}"
        grounds |= ground
        lit ^= pixels


def _pixels(font, item):
    frame = blank_frame()
    flip(frame, font, item)
    return int.from_bytes(b"".join([bytes(page) for page in frame[:8]]), "little")


def _ground(font, item):
    x, top, size, words, align, _ = item
    if size in (BOX, PICTURE) or not words.strip():
        return 0
    for letter in words:
        known = letter in _CLOCK_CHARACTERS if size == CLOCK else font.has(ord(letter))
        assert known and font.covers(font.slots(letter), size), f"no glyph for {letter} in {item}"
    width = font.width(words, size)
    assert width <= 129, f"{item} is cut off"
    xs, inked = [], 0
    for at, column in enumerate(font.columns(words, size), x - width * align // 2):
        xs += [at] if column else []
        inked |= column
    ys = [top + row for row in range(26) if inked >> row & 1]
    left, top, right, bottom = xs[0], ys[0], xs[-1] + 1, ys[-1] + 1
    assert 0 <= left < right <= 128, f"{item} is cut off"
    assert 0 <= top < bottom <= 64, f"{item} is cut off"
    return _pixels(font, (left, top, BOX, (right - left, bottom - top), 0, False))
