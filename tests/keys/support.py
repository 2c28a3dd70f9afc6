import pytest

from toolbridge import Refused


async def code_of(asking):
    with pytest.raises(Refused) as raised:
        await asking
    return raised.value.code
