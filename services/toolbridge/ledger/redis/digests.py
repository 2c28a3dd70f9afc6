"""How a secret is stored."""

from hashlib import sha256


def digest_of(secret: str) -> str:
    """The secrets are long and random, so a fast hash hides them."""
    return sha256(secret.encode()).hexdigest()
