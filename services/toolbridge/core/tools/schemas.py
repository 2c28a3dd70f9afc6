"""Schemas that devices supply. A check is made in this process only if it is sure to be brief."""

import asyncio
import math
from functools import cached_property, lru_cache
from typing import Any

from jsonschema_rs import Validator

from toolbridge.core.tools.check_processes import check_apart, take_turn
from toolbridge.core.tools.schema_cost import cost_of
from toolbridge.core.tools.validation import Purpose, Verdict, examine
from toolbridge.protocol.payloads import to_value
from toolbridge.protocol.schema_compiler import compile_schema

# A step takes up to 50 ns. Saying what is wrong costs far more than saying that something is.
_STEPS_AT_ONCE = 20_000
_STEPS_IN_TURN = 200_000
_STEPS_TO_EXPLAIN = 2_000


class Schema:
    def __init__(self, json: bytes) -> None:
        self._json = json
        self._cost = cost_of(to_value(json))
        self._surely_brief_bytes = _STEPS_AT_ONCE / self._cost.steps / 2
        self._own_verdict: Verdict | None = None

    @cached_property
    def _validator(self) -> Validator:
        return compile_schema(to_value(self._json))

    async def problem(self, user_id: str) -> str | None:
        """Why it cannot be used as a schema, or None."""
        if self._own_verdict is None and self._cost.steps == math.inf:
            self._own_verdict = await check_apart(user_id, self._json, None, "audit")
        elif self._own_verdict is None:
            try:
                _ = self._validator
                self._own_verdict = Verdict()
            except ValueError as error:
                self._own_verdict = Verdict(str(error))
        return self._own_verdict.problem

    def plainly_takes(self, payload: bytes, value: Any) -> bool:
        """A quick check of a payload. True means valid; after False, `check` must decide."""
        is_brief = len(payload) < self._surely_brief_bytes
        return (is_brief or self._cost.of(payload) <= _STEPS_AT_ONCE) and self._takes(value)

    async def check(self, payload: bytes, user_id: str, purpose: Purpose) -> Verdict:
        cost = self._cost.of(payload)
        if cost <= _STEPS_AT_ONCE and self._takes(to_value(payload)):
            return Verdict()
        if cost <= _STEPS_IN_TURN:
            # Released in the loop's next round, so that a burst of these lets other users in.
            asyncio.get_running_loop().call_soon((await take_turn(user_id)).release)
            # By bytes, since a repair reads the JSON in a string, whose members were not counted.
            if self._cost.steps * len(payload) <= _STEPS_TO_EXPLAIN:
                return examine(self._validator, payload, purpose)
            if cost > _STEPS_AT_ONCE and self._takes(to_value(payload)):
                return Verdict()
        return await check_apart(user_id, self._json, payload, purpose)

    def _takes(self, value: Any) -> bool:
        try:
            return self._validator.is_valid(value)
        except ValueError:
            return False


@lru_cache(maxsize=4096)
def schema_from(json: bytes | str) -> Schema:
    return Schema(json.encode() if isinstance(json, str) else json)
