"""A call's chunks in the console."""

from tests.browser.console import MARKUP, enter, sees
from tests.support.devices import socket_device


async def test_chunks_show_live_as_text_and_are_folded_once_the_call_has_ended(
    page, backend, bridge, user
):
    log = page.get_by_role("log")
    async with socket_device(backend, user, "phone", [{"name": "b", "idempotent": True}]) as phone:
        call = await bridge.submit("b", user_id=user)
        await enter(page, backend, f"/calls?id={call.id}")
        await sees(page, "Waiting for a device")
        assert not await page.get_by_text("Show the chunks").is_visible()

        claim = {"call_id": call.id, "claim_id": await phone.claim(call.id)}
        await phone.ask("chunk", **claim, seq=1, data=MARKUP, more=[{"n": 2**70}, "\x1b\t\u202e"])
        await sees(page, "3 chunks")
        assert await log.text_content() == f'{MARKUP}\n{{"n":{2**70}}}\n\\u001b\t\\u202e\n'

        await phone.ask("claim", call_id=call.id, claim_id="again", replaces=claim["claim_id"])
        claim["claim_id"] = "again"
        for seq in (1, 1001, 2001):
            await phone.ask("chunk", **claim, seq=seq, data=seq, more=[*range(seq + 1, seq + 1000)])
        await sees(page, "3,000 chunks in attempt 2")
        assert (await log.text_content()).split() == [str(n) for n in range(1, 3001)]
        assert await page.evaluate("document.querySelector('[role=log]').scrollTop") > 0
        await phone.ask("result", **claim)

    await page.reload()
    await sees(page, "The device returned a result.")
    assert not await log.is_visible()
    await page.get_by_text("Show the chunks").click()
    await sees(page, "Only the end is shown.")
    assert (await log.text_content()).split()[-1] == "3000"
