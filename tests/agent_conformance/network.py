"""Faults at an exact point of an exchange."""

import asyncio


def lose_reply(proxy, holding):
    """Cuts the link in place of the first reply with these bytes. The event is set by then."""
    lost = asyncio.Event()

    def look(data):
        if holding in data and not lost.is_set():
            lost.set()
            proxy.drop_connections()

    proxy.on_reply = look
    return lost


def cut_after(proxy, size):
    """Cuts the link once, when its replies have come to `size` bytes."""
    cut, seen = asyncio.Event(), 0

    def look(data):
        nonlocal seen
        seen += len(data)
        if seen > size and not cut.is_set():
            cut.set()
            proxy.drop_connections()

    proxy.on_reply = look
    return cut
