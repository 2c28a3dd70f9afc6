"""A backend pairs no device unless it is told to."""

import pytest

from toolbridge import Credentials, Refused, SetupError


async def test_both_sides_are_told_of_the_flag(backend, bridge, tmp_path):
    with pytest.raises(SetupError, match="--pairing"):
        await Credentials(backend.url, state_dir=tmp_path).pair(print)
    with pytest.raises(Refused, match="--pairing"):
        await bridge.approve_pairing("BCDF-GHJK", user_id="mia")
    assert (await backend.request("GET", "/.well-known/oauth-authorization-server"))[0] == 404
