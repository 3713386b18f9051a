import random

import pytest

from companion.ui.font import HEIGHTS, HUGE, LARGE, MEDIUM, SMALL, TINY
from companion.ui.text import BODY_HEIGHT, SURE_FIT_BYTES, WIDTH, fit, fits_body, wrap
from soundkeeper.fonts import CHARACTERS, load_font

FONT = load_font()
LONG_CARDS = (
    "Explain the offside rule to a visiting alien while juggling three flaming torches on a moving bus ok",  # noqa: E501
    "Объяснить правило офсайда инопланетянину, жонглируя тремя горящими факелами в движущемся автобусе №5",  # noqa: E501
    "Εξήγησε τον κανόνα του οφσάιντ σε έναν εξωγήινο ενώ κάνεις ζογκλερικά με τρεις δάδες σε ένα λεωφορείο",  # noqa: E501
    "Giải thích luật việt vị cho người ngoài hành tinh trong khi tung hứng ba ngọn đuốc trên chiếc xe buýt",  # noqa: E501
    "Einem Außerirdischen während der Straßenbahnfahrt die Abseitsregel erklären und dabei Fackeln werfen",  # noqa: E501
)


@pytest.mark.parametrize("card", LONG_CARDS)
def test_a_card_of_100_characters_fits_and_breaks_between_words(card):
    assert len(card) >= 100
    assert fits_body(FONT, card)
    assert " ".join(fit(FONT, card)[1]) == card
    assert not fits_body(FONT, f"{card} {card}")


def test_each_line_takes_as_many_words_as_fit():
    chance = random.Random(1)
    words = " ".join(LONG_CARDS).split()
    for _ in range(300):
        size, width = chance.choice((TINY, SMALL)), chance.randrange(90, 129)
        text = " ".join(chance.sample(words, chance.randrange(1, 15)))
        lines = wrap(FONT, text, size, width)
        assert " ".join(lines) == text
        for line, after in zip(lines, [*lines[1:], "x" * 99], strict=True):
            assert FONT.width(line, size) <= width < FONT.width(f"{line} {after.split()[0]}", size)


@pytest.mark.parametrize(
    ("words", "size"),
    [
        ("Cow", HUGE),
        ("Жук", HUGE),
        ("Γάτα", LARGE),
        ("A dog barking at the postman", LARGE),
        ("Misunderstandings", MEDIUM),
        ("Explain the offside rule to an alien while juggling", SMALL),
    ],
)
def test_text_takes_the_largest_size_at_which_its_words_stay_whole(words, size):
    fitted, lines = fit(FONT, words, largest=HUGE)
    assert (fitted, " ".join(lines)) == (size, words)


def test_a_word_wider_than_the_screen_is_split_with_no_hyphen():
    word = "Donaudampfschifffahrtsgesellschaftskapitänsmütze"
    lines = fit(FONT, word)[1]
    assert (len(lines), "".join(lines)) == (2, word)


def test_any_text_within_the_sure_length_fits():
    chance = random.Random(2)
    widest = sorted(CHARACTERS, key=lambda c: (FONT.width(c, TINY), -ord(c)))[-40:]
    for _ in range(300):
        text = "".join(chance.choices([*widest, *"WWWWWW@@@@@@   "], k=64))
        text = text.encode()[:SURE_FIT_BYTES].decode(errors="ignore")
        size, lines = fit(FONT, text)
        assert len(lines) * HEIGHTS[size] <= BODY_HEIGHT
        assert max(FONT.width(line, size) for line in lines) <= WIDTH
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_measuring_and_drawing_other_alphabets_interns_nothing(micropython, tmp_path):
    script = tmp_path / "intern.py"
    script.write_text(
        "import micropython, os, sys\n"
        "from companion.ui.font import Font\nfrom companion.ui.text import fit\n"
        "font = Font(os.getenv('SOUNDKEEPER_FONT'))\n"
        "for length in range(1, 40): fit(font, 'i' * length + ' l' * 60 + ' ' + 'r' * length)\n"
        "micropython.qstr_info()\n"
        "for card in sys.argv[1:]:\n"
        "    for line in fit(font, card)[1]: font.columns(line, 0)\n"
        "micropython.qstr_info()\n"
    )
    counts = [
        int(line.split("n_qstr=")[1].split(",")[0])
        for line in micropython(script, *LONG_CARDS).splitlines()
    ]
    assert counts[1] - counts[0] < 16  # of the ASCII stand-ins; the cards have over 100 letters
