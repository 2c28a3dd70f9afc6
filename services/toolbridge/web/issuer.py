"""Tokens from an outside issuer, checked against the keys that it publishes as a JWKS."""

import asyncio
import math
from time import monotonic
from typing import Any

import aiohttp
import jwt
import msgspec

from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.protocol.limits import DAY
from toolbridge.runtime.log import log

_FETCH_TIMEOUT = aiohttp.ClientTimeout(total=5)
_FRESH_SECONDS = 300.0  # a key that the issuer withdraws stops working after this long
_STALE_SECONDS = DAY  # known keys serve this long while the issuer is down
_RETRY_SECONDS = 30.0
_BETWEEN_FETCHES = 1.0  # however many tokens name an unknown key


class _KeySet(msgspec.Struct):
    keys: list[dict[str, Any]]


class Issuer:
    """Accepts only asymmetric signatures, by the algorithm that belongs to the key."""

    def __init__(
        self,
        jwks_url: str | None,
        name: str | None,
        audience: str | None,
        user_claim: str = "sub",
        audience_claim: str = "aud",
    ) -> None:
        # Without an audience, a token that the issuer made for any other app would pass.
        if not (jwks_url and name and audience):
            raise SetupError(
                "An outside issuer needs all of --jwks-url, --jwt-issuer and --jwt-audience."
            )
        if not jwks_url.startswith(("http://", "https://")):
            raise SetupError("--jwks-url must start with https:// or http://.")
        self.user_claim = user_claim
        self._jwks_url = jwks_url
        self._name = name
        self._audience_claim = audience_claim
        # An app may have several origins or client ids. A single value may itself hold a comma.
        self._audiences = [audience, *filter(None, map(str.strip, audience.split(",")))]
        self._keys: dict[str | None, jwt.PyJWK] = {}
        self._tried_at = self._refresh_at = self._usable_until = -math.inf
        self._fetching: asyncio.Task[bool] | None = None

    async def decode(self, token: str, key_id: str | None, *, leeway: float) -> dict[str, Any]:
        """Raises PyJWT's errors for a bad token, and `unavailable` if it cannot be judged."""
        key = await self._key(key_id)
        claims = jwt.decode(
            token,
            key,
            [key.algorithm_name],
            issuer=self._name,
            leeway=leeway,
            options={"require": [self.user_claim], "verify_sub": False, "verify_aud": False},
        )
        given = claims.get(self._audience_claim)
        if given is None:
            raise Refused(
                "unauthorized",
                f"The token has no `{self._audience_claim}`. If another claim names the app, "
                "give that to the backend as --jwt-audience-claim.",
            )
        if not any(
            each in self._audiences for each in (given if isinstance(given, list) else [given])
        ):
            raise jwt.InvalidAudienceError(f"its `{self._audience_claim}` names another app")
        return claims

    async def _key(self, key_id: str | None) -> jwt.PyJWK:
        if key_id not in self._keys or monotonic() >= self._refresh_at:
            if self._fetching is None or self._fetching.done():
                self._fetching = asyncio.create_task(self._refresh())
            is_current = await asyncio.shield(self._fetching)
            if not is_current and key_id not in self._keys:
                raise Refused("unavailable", "The token's issuer cannot be reached. Try again.")
        if key_id not in self._keys:
            raise Refused("unauthorized", "The token was not signed with a key of the issuer's.")
        return self._keys[key_id]

    async def _refresh(self) -> bool:
        await asyncio.sleep(max(0, self._tried_at + _BETWEEN_FETCHES - monotonic()))
        self._tried_at = monotonic()
        try:
            self._keys = await self._fetch_keys()
        except (aiohttp.ClientError, TimeoutError, msgspec.DecodeError, jwt.PyJWTError) as error:
            log.warning("jwks_unavailable", cause=str(error) or "no answer in time")
            self._refresh_at = monotonic() + _RETRY_SECONDS
            if monotonic() > self._usable_until:
                self._keys = {}
            return False
        self._refresh_at = monotonic() + _FRESH_SECONDS
        self._usable_until = monotonic() + _STALE_SECONDS
        return True

    async def _fetch_keys(self) -> dict[str | None, jwt.PyJWK]:
        async with (
            aiohttp.ClientSession(timeout=_FETCH_TIMEOUT, trust_env=True) as http,
            http.get(self._jwks_url, raise_for_status=True) as response,
        ):
            published = msgspec.json.decode(await response.read(), type=_KeySet).keys
        # A symmetric key in a public document would let anyone sign.
        signing = [k for k in published if k.get("kty") != "oct" and k.get("use", "sig") == "sig"]
        usable = jwt.PyJWKSet(signing).keys
        keys = {key.key_id: key for key in usable}
        if len(usable) == 1:
            keys[None] = usable[0]  # a token need not name the only key
        return keys
