"""The dialect's TOOLBRIDGE_STREAM_* settings."""

from typing import Annotated, Literal

from pydantic import AnyHttpUrl, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from toolbridge.protocol.errors import SetupError

_PREFIX = "TOOLBRIDGE_STREAM_"


class StreamSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX, env_ignore_empty=True, str_strip_whitespace=True
    )

    api_key: Annotated[str, Field(min_length=1)]
    api_secret: Annotated[SecretStr, Field(min_length=1)]
    base_url: AnyHttpUrl = AnyHttpUrl("https://chat.stream-io-api.com")
    bot_user_id: str = "ai-bot"
    agent_user_ids: str = "ai-bot-{channel_id}"
    notify_as: Literal["step", "event"] = "step"
    reannounce_after: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 5.0
    recheck_tokens_after: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 10.0
    max_text_chars: Annotated[int, Field(gt=0)] = 5000

    @property
    def secret(self) -> str:
        return self.api_secret.get_secret_value()

    def bot_in(self, cid: str) -> str:
        """The user that writes our replies and events."""
        return _in_channel(self.bot_user_id, cid)

    def is_agent(self, user_id: str, cid: str) -> bool:
        named = [self.bot_user_id, *self.agent_user_ids.split(",")]
        return any(user_id == _in_channel(each.strip(), cid) for each in named)


def _in_channel(user_id: str, cid: str) -> str:
    # A distinct channel's id starts with `!`, which a user's id cannot hold.
    return user_id.replace("{channel_id}", cid.partition(":")[2].replace("!", ""))


def read_settings() -> StreamSettings:
    try:
        return StreamSettings()  # type: ignore[call-arg]  # they come from the environment
    except ValidationError as error:
        problems = [
            f"{_PREFIX}{str(each['loc'][0]).upper()} "
            + ("is not set" if each["type"] == "missing" else f"is not valid ({each['msg']})")
            for each in error.errors()
        ]
        raise SetupError(
            f"The stream-chat dialect cannot start: {', and '.join(problems)}. "
            "Its settings are in docs/stream-chat.md."
        ) from None
