"""The manual's pages and their code blocks."""

import re

from tests.support.processes import ROOT

PAGES = [ROOT / "README.md", ROOT / "schemas/README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def blocks_of(page, language):
    return [code for kind, code in FENCED.findall(page.read_text("utf-8")) if kind == language]
