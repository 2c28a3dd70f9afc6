"""Omnia's two timers, in seconds."""

from typing import Annotated

from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from toolbridge.protocol.errors import SetupError

_PREFIX = "TOOLBRIDGE_OMNIA_"
_Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class OmniaSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True)

    ack_timeout: _Seconds = 5
    """How long a client has to ack, nack or answer a `tool_call`."""
    result_timeout: _Seconds = 60
    """How long it has from its ack until a result or nack. The consent prompt counts."""


def read_settings() -> OmniaSettings:
    try:
        return OmniaSettings()
    except ValidationError as error:
        mistake = error.errors()[0]
        name = _PREFIX + str(mistake["loc"][0]).upper()
        message = f"{name} must be a number of seconds above 0, not {mistake['input']!r}."
        raise SetupError(message) from None
