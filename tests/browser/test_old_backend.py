"""Today's SDK against the first release's backend, which ignores the fields that it lacks."""

from tests.browser.chats import open_chat, shows
from tests.support.backend import Backend
from tests.support.release import unpack_release

ATTEMPTS = {
    "context": "app.chat.send('With context', { context: {} })",
    "agent": "app.chat.send('With agent', { agent: 'sales' })",
    "conversations": "app.device.conversations()",
    "rename_conversation": "app.chat.rename('Title')",
    "regenerate": "app.chat.regenerate()",
    "delete_conversation": "app.chat.delete()",
}


async def test_each_new_feature_is_refused_and_the_rest_works(
    profile, backend, own_redis, user, tmp_path
):
    old = Backend(tmp_path, own_redis.url)
    old.env["PYTHONPATH"] = str(unpack_release(tmp_path / "release"))
    tools = [{"name": "form", "scope": "page"}, {"name": "again", "attempts": 20}]
    tools.append({"name": "read", "consent": {"message": "Read?", "remember": "arguments"}})
    with old:
        tab = await open_chat(profile, backend, user, url=old.url, tools=tools)
        for feature, attempt in ATTEMPTS.items():
            refusal = await tab.run(f"{attempt}.catch(({{ code, message }}) => [code, message])")
            assert refusal == ["not_configured", f"The backend is too old for {feature}."]
        await tab.run("app.chat.send('Plain')")
        await shows(tab, ["waiting", "Plain"], ["failed", "With context"], ["failed", "With agent"])

        assert await tab.run("app.seen('rejected').flat()") == [
            {"name": "form", "message": "The backend is too old for page tools."},
            {"name": "again", "message": "The backend is too old for attempts."},
            {"name": "read", "message": "The backend is too old for consent.remember."},
        ]
        async with old.bridge() as bridge:
            names = {tool.name for tool in await bridge.tools(user, tab.install_id)}
            assert not names & {"form", "again", "read"}
            assert (await bridge.call("echo", {"n": 1}, user_id=user)).output == {"n": 1}
