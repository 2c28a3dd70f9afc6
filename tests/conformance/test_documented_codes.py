"""docs/errors.md lists exactly the codes that exist."""

import re
from typing import get_args

from tests.support.processes import ROOT
from toolbridge.protocol.errors import HTTP_STATUS, ErrorCode

PAGE = (ROOT / "docs" / "errors.md").read_text()


def test_every_refusal_is_documented_with_its_status():
    rows = re.findall(r"^\| `(\w+)` \| (\d+) \|", PAGE, re.MULTILINE)
    assert {code: int(status) for code, status in rows} == HTTP_STATUS


def test_every_ending_is_documented():
    codes = re.findall(r"^\| `\w+` \| `(\w+)` \|", PAGE, re.MULTILINE)
    assert sorted(codes) == sorted(get_args(ErrorCode))
