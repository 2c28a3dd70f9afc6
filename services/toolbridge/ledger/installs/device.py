"""The identity of a device that makes a request: an install, and perhaps one connection."""

from toolbridge.ledger.redis.script import Item


class Device(Item):
    """The device behind a request.

    `issued_at` is from its token; without that, revocation is not checked.
    """

    user_id: str
    install_id: str
    issued_at: float | None = None
    connection: str | None = None
    page_id: str | None = None
