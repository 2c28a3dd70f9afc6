"""How a secret is stored."""

from hashlib import sha256


def digest_of(secret: str) -> str:
    """The hash under which a secret is stored.

    Secrets are long and random, so a fast hash is safe.
    """
    return sha256(secret.encode()).hexdigest()
