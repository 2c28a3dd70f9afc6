"""Half of a surrogate pair is replaced, and nothing else is."""

import json

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from toolbridge.dialects.cut_text import parse_despite_cuts, was_cut

PIECES = st.sampled_from(["\ud83e", "\udd6a", "🥪", "\ufffd", "\\", "ud83e", "udd6a", '"'])


@given(st.lists(PIECES).map("".join))
def test_only_halves_are_replaced(text):
    units = text.encode("utf-16-le", "surrogatepass")
    whole = units.decode("utf-16-le", "replace")
    raw = parse_despite_cuts(msgspec.json.Decoder(msgspec.Raw), json.dumps(text))
    assert json.loads(bytes(raw)) == whole
    assert was_cut(raw) == (whole.encode("utf-16-le") != units)
