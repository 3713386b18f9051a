"""The docs stay true to the tree."""

import importlib.util
import re

import pytest
from PIL import Image, ImageChops

from soundkeeper.source_tree import FIRMWARE_ROOT

DOCS = FIRMWARE_ROOT / "docs"
README = FIRMWARE_ROOT / "README.md"
PAGES = sorted([*FIRMWARE_ROOT.glob("*.md"), *DOCS.glob("*.md")])


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_leads_here(page):
    text = page.read_text("utf-8")
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", text) + re.findall(r'src="([^"]+)"', text)
    assert [target for target in targets if not (page.parent / target).exists()] == []
    assert page == README or f"{page.name})" in README.read_text("utf-8")
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)", text):
        assert anchor in anchors_of(page.parent / (target or page.name)), target


def test_the_gallery_shows_todays_screens(tmp_path):
    spec = importlib.util.spec_from_file_location("gallery", FIRMWARE_ROOT / "tools/gallery.py")
    gallery = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(gallery)
    gallery.write_gallery(tmp_path)
    assert (tmp_path / "screens.md").read_text() == (DOCS / "screens.md").read_text()
    for fresh in (tmp_path / "screens").iterdir():
        with Image.open(fresh) as new, Image.open(DOCS / "screens" / fresh.name) as old:
            assert not ImageChops.difference(new, old).getbbox(), "run `make gallery`"
