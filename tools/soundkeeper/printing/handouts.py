"""The PDFs that the zip and the drive carry."""

from collections.abc import Callable
from functools import partial
from io import BytesIO

from reportlab.lib.pagesizes import A4

from soundkeeper.decks import ADVICE, built_in_decks, read_decks
from soundkeeper.locales import ENGLISH, speaking
from soundkeeper.printing.cards import write_advice_cards
from soundkeeper.printing.guides import GUIDES, write_guide
from soundkeeper.printing.key_labels import write_key_labels
from soundkeeper.printing.sheets import Destination, Paper
from soundkeeper.printing.start_here import write_start_here

ADVICE_CARDS = "advice-cards.pdf"
# The files that need no deck: each one's name, its pages and what writes it.
HANDOUTS: tuple[tuple[str, int, Callable[[Destination, Paper], None]], ...] = (
    ("start-here.pdf", 1, write_start_here),
    ("key-labels.pdf", 2, write_key_labels),
    *(
        (guide.file_name, 2 if guide.overleaf else 1, partial(write_guide, guide=guide))
        for guide in GUIDES
    ),
)


def handouts(language: str = ENGLISH, paper: Paper = A4) -> dict[str, bytes]:
    """Each file by name, the most wanted first. Every call gives the same bytes."""
    files = {name: BytesIO() for name in [*(name for name, *_ in HANDOUTS), ADVICE_CARDS]}
    with speaking(language):
        for name, _, write in HANDOUTS:
            write(files[name], paper)
        advice = read_decks([built_in_decks(language) / "advice.csv"]).of_kind(ADVICE)
        write_advice_cards(files[ADVICE_CARDS], paper, advice)
    return {name: pdf.getvalue() for name, pdf in files.items()}
