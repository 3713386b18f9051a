"""Whether a scene's text can all be read. It goes by the pixels that would be drawn."""

from companion.ui.display import blank_frame, flip
from companion.ui.font import CLOCK, SMALL, TINY
from companion.ui.scene import BOX, CENTRE, PICTURE, ROOM
from companion.ui.text import BODY_TOP, PROMPT_TOP, WIDTH, wrap

MOST_PARTS = 3  # of a prompt that is too long for the bottom line

_CLOCK_CHARACTERS = " !+-.:?0123456789"
_known = {}


def check_fit(scene):
    for texts, complaint in misfits(scene):
        raise AssertionError(f"{texts} {complaint}, in {scene.items}")


def misfits(scene):
    """Each fault, as the texts or pictures that it concerns and a complaint.

    No text may be cut off, touch a side of the screen or lack a glyph, and each needs a plain
    ground of its own: the smallest rectangle around its ink. That must be all dark, or all lit
    under inverted text, and nothing later may touch it. So text overlaps no text, picture or line.
    Drawing flips pixels, so the ink of a picture or a box must likewise be on the other colour.
    """
    if len(_known) > 50:
        _known.clear()
    font, lit, grounds = scene.font, 0, []
    for item in scene.items:
        if item not in _known:
            _known[item] = _measure(font, item)
        pixels, ground, complaint = _known[item]
        if complaint and not (complaint.startswith("touches") and _is_longest_card(scene, item)):
            yield [item[3]], complaint
        under = ground or pixels
        overlapped = [(other, under & each) for other, each in grounds if under & each]
        for other, both in overlapped:
            yield [other[3], _name(item)], f"overlaps by {_span(both)} px"
        wrong = under & ~lit if item[5] else under & lit
        if wrong and not overlapped:
            yield [_name(item)], f"is lost against a picture or a bar for {_span(wrong)} px"
        if ground:
            grounds.append((item, ground))
        lit ^= pixels
    for words, _ in scene.prompts:
        if words not in _known:
            _known[words] = prompt_complaint(font, words)
        if _known[words]:
            yield [words], _known[words]


def prompt_complaint(font, words):
    parts = prompt_parts(font, words)
    if len(parts) > MOST_PARTS:
        return f"takes {len(parts)} turns on the bottom line, not {MOST_PARTS} at most"
    return _lacking(font, words, SMALL)


def prompt_parts(font, words):
    return [words] if font.width(words, TINY) <= ROOM else wrap(font, words, SMALL, ROOM)


def _measure(font, item):
    """Its pixels, its ground, and whatever is wrong with it wherever the others are."""
    x, top, size, words, align, _ = item
    if size in (BOX, PICTURE) or not words.strip():
        return _pixels(font, item), 0, ""
    width = font.width(words, size)
    if width > WIDTH + 1:
        return 0, 0, f"is cut off by {width - ROOM} px"
    xs, inked = [], 0
    for at, column in enumerate(font.columns(words, size), x - width * align // 2):
        xs += [at] if column else []
        inked |= column
    ys = [top + row for row in range(26) if inked >> row & 1]
    left, top, right, bottom = xs[0], ys[0], xs[-1] + 1, ys[-1] + 1
    complaint = _lacking(font, words, size)
    if left < 0 or right > WIDTH:
        complaint = f"is cut off by {max(0, 1 - left) + max(0, right + 1 - WIDTH)} px"
    elif top < 0 or bottom > 64:
        complaint = f"is cut off at the top or the bottom by {max(-top, bottom - 64)} px"
    elif left == 0 or right == WIDTH:
        complaint = complaint or "touches the side of the screen, by 1 px"
    ground = _pixels(font, (left, top, BOX, (right - left, bottom - top), 0, False))
    return _pixels(font, item), ground, complaint


def _lacking(font, words, size):
    for letter in words:
        known = letter in _CLOCK_CHARACTERS if size == CLOCK else font.has(ord(letter))
        if not (known and font.covers(font.slots(letter), size)):
            return f"has no glyph for {letter}"
    return ""


def _is_longest_card(scene, item):
    """One that fills the body in the smallest type may have the margins too."""
    middle = WIDTH // 2, TINY, CENTRE
    lines = [each for each in scene.items if (each[0], each[2], each[4]) == middle]
    lines = [each for each in lines if BODY_TOP <= each[1] < PROMPT_TOP]
    return len(lines) == 4 and item in lines


def _name(item):
    return "a bar" if item[2] == BOX else "the picture " * (item[2] == PICTURE) + item[3]


def _pixels(font, item):
    frame = blank_frame()
    flip(frame, font, item)
    return int.from_bytes(b"".join([bytes(page) for page in frame[:8]]), "little")


def _span(pixels):
    """How many columns have any."""
    data = pixels.to_bytes(8 * WIDTH, "little")
    return len({at % WIDTH for at in range(len(data)) if data[at]})
