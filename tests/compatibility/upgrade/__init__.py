"""A deployment that the first release fills and today's backend takes over."""

import pytest

pytest.register_assert_rewrite("tests.compatibility.upgrade.checks")
