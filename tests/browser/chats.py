"""A tab's conversation, and the agent that answers it."""

import json

from tests.browser.tabs import Tab
from tests.conversations.support import running

_SHOWN = """app.chat.messages.map(({ status, parts }) =>
  [status, ...parts.map((part) => part.text ?? part.call?.tool ?? part.data)])"""


async def open_chat(profile, backend, user, **options):
    """A tab whose `app.chat` is the conversation named after the user."""
    tab = await Tab.open(profile, backend, user, **options)
    await follow(tab, user)
    return tab


async def follow(tab, conversation):
    await tab.run(f"void (app.chat = app.device.conversation('{conversation}'))")


async def send(tab, text, **options):
    """Addresses the agent that is named after the conversation, and so takes no other test's."""
    options = f"{{ agent: app.chat.id, ...{json.dumps(options)} }}"
    return await tab.run(f"app.chat.send({json.dumps(text)}, {options})")


async def shown(tab):
    """Each message's status, and then the text, tool or data of each of its parts."""
    return await tab.run(_SHOWN)


async def shows(tab, *messages):
    wanted = json.dumps(json.dumps(messages, separators=(",", ":")))
    try:
        await tab.until(f"JSON.stringify({_SHOWN}) === {wanted}")
    except AssertionError:
        assert await shown(tab) == list(messages)
        raise


def answering(agent, bridge, name):
    return running(agent, bridge, name=name)
