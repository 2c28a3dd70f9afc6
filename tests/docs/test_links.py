"""The manual's relative links lead somewhere."""

import re

import pytest

from tests.docs.manual import FENCED, PAGES
from tests.support.processes import ROOT


def prose_of(page):
    return FENCED.sub("", page.read_text("utf-8"))


def anchors_of(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links_of(page):
    for link in re.findall(r"\]\(([^)\s]+)\)", prose_of(page)):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield link, (page.parent / path).resolve() if path else page.resolve(), anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        link
        for link, target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    readme, *others = PAGES
    assert {page.resolve() for page in others} <= {target for _, target, _ in links_of(readme)}


def test_the_architecture_names_files_that_exist():
    named = re.findall(r"`(\w+/[a-z_/]+\.(?:py|lua))`", prose_of(ROOT / "docs/architecture.md"))
    places = (ROOT, ROOT / "services/toolbridge")
    assert named
    assert [name for name in named if not any((place / name).exists() for place in places)] == []
