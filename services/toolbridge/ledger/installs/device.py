"""Who is speaking: one install, and perhaps one of its connections."""

from toolbridge.ledger.redis.script import Item


class Device(Item):
    """Who is speaking. `issued_at` is its token's; without one, revocation is not checked."""

    user_id: str
    install_id: str
    issued_at: float | None = None
    connection: str | None = None
    page_id: str | None = None
