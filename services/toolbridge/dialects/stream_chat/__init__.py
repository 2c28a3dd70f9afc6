"""Stream Chat's webhooks in, and replies with their steps out. See docs/stream-chat.md.

In: `webhook` hears the channel, and `client_routes` and `registration` hear the app.
Out: `changes` notes which messages have changed, `due` gives each to one `writer`, and that works
out from the ledger what the message should hold (`reply`, `delivery`, `step_updates`).
"""

from functools import partial

from starlette.routing import BaseRoute

from toolbridge.dialects.stream_chat.api import StreamApi
from toolbridge.dialects.stream_chat.changes import follow_turns, note_calls
from toolbridge.dialects.stream_chat.client_routes import ClientRoutes
from toolbridge.dialects.stream_chat.due import DueMessages
from toolbridge.dialects.stream_chat.settings import read_settings
from toolbridge.dialects.stream_chat.webhook import Webhook
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.services import Services


def check() -> None:
    read_settings()


def mount(services: Services) -> list[BaseRoute]:
    hub, settings = services.hub, read_settings()
    api = StreamApi(settings)
    services.backend.reactions.append(partial(note_calls, hub))
    services.backend.background["stream_chat_turns"] = partial(follow_turns, hub)
    services.backend.background["stream_chat_messages"] = DueMessages(hub, api, settings).run

    client, endpoints = ClientRoutes(services, api, settings), Endpoints()
    for path, handler in {
        "webhook": Webhook(hub, settings).receive,
        "register-tools": client.register_tools,
        "tool-results": client.take_result,
        "tool-approvals": client.take_approval,
        "stop": client.stop_reply,
    }.items():
        # Their credentials are Stream's, so each checks its own.
        endpoints.add("POST", f"/stream-chat/{path}")(handler)
    return list(endpoints.routes)
