"""Passes a Bridge values that its types do not name, and prints what each gave as JSON."""

import asyncio
import json
import math
import sys
import uuid
from decimal import Decimal
from fractions import Fraction

import jwt

from toolbridge import Bridge

url, redis_url, api_key = sys.argv[1:]


class ObjectId:
    def __str__(self):
        return "7"


async def main():
    async with Bridge(url, api_key=api_key) as http, Bridge(redis_url) as redis:
        seen = {}
        for key in range(1, 4):
            call = await redis.submit("ping", user_id="7", idempotency_key=key)
            seen[f"key {key}"] = (await redis.cancel(call.id)).id
        for user in (7, b"7", ObjectId(), uuid.UUID(int=7)):
            page = await http.calls(user_id=user)
            seen[f"user {type(user).__name__}"] = len(page.calls), await http.grants(user)
        for limit in ("2", 2.0, Decimal(2), Fraction(2), None, ""):
            seen[f"limit {limit!r}"] = len((await http.calls(limit=limit, cursor=0)).calls)
            await http.dead_letters(limit=limit)
        for ttl in (math.inf, 1e30, 2**64, sys.float_info.max):
            token = await http.token("7", "phone", ttl=ttl)
            claims = jwt.decode(token, options={"verify_signature": False})
            seen[f"ttl {ttl}"] = round(math.log(claims["exp"] - claims["iat"]), 3)

        options = {"timeout": Decimal(90), "pickup_timeout": Decimal(80), "mode": ""}
        call = await redis.submit("ping", user_id="7", if_offline=None, **options)
        seen["options"] = call.state, round((call.deadline - call.created_at).total_seconds())
        for name, bridge in {"http": http, "redis": redis}.items():
            for after in (10**30, 2**64, -(2**64), 1.0, Decimal(1)):
                seen[f"{name} after {after}"] = (await bridge.get(call.id, after=after)).revision
            for wait in (False, -math.inf, Fraction(1, 100)):
                seen[f"{name} wait {wait}"] = (await bridge.get(call.id, wait=wait)).state
        for after in (0.5, -math.inf):
            seen[f"after {after}"] = (await redis.get(call.id, wait=math.inf, after=after)).revision
    print(json.dumps(seen))


asyncio.run(main())
