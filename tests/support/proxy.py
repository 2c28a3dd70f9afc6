"""The TCP proxy ships with `toolbridge conformance`. Tests take it from here."""

from toolbridge.conformance.proxy import Proxy

__all__ = ["Proxy"]
