"""What each release stored, in a folder for each format, and the command that records it."""

import pytest

pytest.register_assert_rewrite(
    "tests.compatibility.stored.dialects", "tests.compatibility.stored.transfers"
)
