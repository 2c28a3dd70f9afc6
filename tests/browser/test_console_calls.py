"""Finding calls in the console, keeping one's place, and acting on them once."""

import asyncio
import json
import re
import uuid
from datetime import timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from tests.browser.console import MARKUP, enter, press, sees
from tests.support.devices import socket_device
from toolbridge.web.permissions import PERMISSIONS

IS_USER_CUT = "[...document.querySelectorAll('.user')].some((e) => e.scrollWidth > e.clientWidth)"


async def shows(page, count):
    await page.locator(f"tbody tr:nth-child({count}):last-child").wait_for()


async def queue(backend, bridge, user, count):
    async with socket_device(backend, user, "phone", ["ring"]):
        calls = (bridge.submit("ring", user_id=user, timeout=600) for _ in range(count))
        return await asyncio.gather(*calls)


async def answer_with(page, url, body, status=200):
    """Answers the page's requests for one relative URL in the backend's place."""
    await page.evaluate(f"""{{
      const send = fetch;
      window.fetch = async (url, init) => url === {json.dumps(url)}
        ? Response.json({json.dumps(body)}, {{ status: {status} }})
        : send(url, init);
    }}""")


async def downloaded(page, name):
    await page.evaluate("""void (() => {
      const create = URL.createObjectURL;
      window.saved = new Promise((resolve) => {
        URL.createObjectURL = (blob) => (resolve(blob.text()), create(blob));
      });
    })()""")
    await press(page, f"Download {name}")
    return await page.evaluate("window.saved")


async def test_calls_that_leave_the_chosen_state_make_room_for_older_ones(
    page, backend, bridge, user
):
    await queue(backend, bridge, user, 60)
    await enter(page, backend, f"/calls?user_id={user}&state=queued")
    await shows(page, 50)
    newest = (await bridge.calls(user_id=user)).calls
    await asyncio.gather(*(bridge.cancel(call.id) for call in newest))
    await page.locator("tbody tr:nth-child(11)").wait_for(state="detached")
    await page.get_by_role("button", name="Show older calls").wait_for(state="hidden")
    await shows(page, 10)


async def test_any_of_551_calls_is_found_on_a_phone(page, backend, bridge, user):
    [first] = await queue(backend, bridge, user, 1)
    for _ in range(11):
        later = await queue(backend, bridge, user, 50)
        await asyncio.gather(*(bridge.cancel(call.id) for call in later))
    await page.set_viewport_size(width=360, height=740)
    await enter(page, backend, "/calls?user_id=nobody")
    await sees(page, "No calls match")
    await page.get_by_label("User").fill(f" {user} ")
    for count in range(50, 551, 50):
        await shows(page, count)
        await press(page, "Show older calls")
    await shows(page, 551)
    last = page.locator("tbody tr").last()
    assert (await last.locator("a").get_attribute("href")).endswith(first.id)
    assert await last.locator(".created").is_visible()
    assert not await page.evaluate(IS_USER_CUT)
    assert await page.evaluate("document.documentElement.scrollWidth") <= 360

    made = first.created_at.astimezone(ZoneInfo("Europe/Oslo"))
    await page.get_by_label("State").select_option("queued")
    await press(page, "More")
    for label, missing, finding in (
        ("To", f"{made - timedelta(minutes=1):%Y-%m-%dT%H:%M}", f"{made:%Y-%m-%dT%H:%M}"),
        ("From", f"{made + timedelta(minutes=1):%Y-%m-%dT%H:%M}", f"{made:%Y-%m-%dT%H:%M}"),
        ("Caller", "nobody", "root"),
        ("Call id", "no such id", f"{first.id} "),
    ):
        await page.get_by_label(label, exact=True).fill(missing)
        await sees(page, "No calls match")
        await page.get_by_label(label, exact=True).fill(finding)
        await shows(page, 1)


async def test_a_pause_the_filters_and_the_place_outlast_older_calls_and_a_visit_to_one(
    page, backend, bridge, user
):
    await queue(backend, bridge, user, 70)
    await enter(page, backend, f"/calls?user_id={user}")
    await shows(page, 50)
    await press(page, "Pause")
    top = await page.locator("tbody a").first().get_attribute("href")
    await queue(backend, bridge, user, 5)
    await press(page, "Show older calls")
    await shows(page, 70)

    for go_back in page.go_back(), page.get_by_role("link", name="All calls").click():
        link = page.locator("tbody a").nth(60)
        await link.scroll_into_view_if_needed()
        scroll = await page.evaluate("scrollY")
        await link.click()
        await sees(page, "Timeline")
        await go_back
        await shows(page, 70)
        assert await page.evaluate("scrollY") == scroll > 0
        assert await page.get_by_label("User").input_value() == user
        assert await page.locator("tbody a").first().get_attribute("href") == top

    await press(page, "Resume")
    await shows(page, 50)
    assert await page.locator("tbody a").first().get_attribute("href") != top


def test_the_console_knows_each_route_as_the_backend_does():
    source = Path(__file__).parents[2] / "services/browser/src/console/access.ts"
    routes = re.findall(r'"([A-Z]+ /v1/.+)": \["(.*)", "(.*)"\]', source.read_text())
    assert len(routes) == source.read_text().count(" /v1/")
    for route, scopes, narrows in routes:
        assert PERMISSIONS[route][:2] == (tuple(scopes.split()), tuple(narrows.split())), route


@pytest.mark.parametrize(
    ("scopes", "globs", "mark", "offered", "closed"),
    [
        (["read"], {}, "Read-only key", [], ["Pair", "Keys", "Audit"]),
        (["call", "read"], {}, "Limited key", [], ["Pair", "Keys", "Audit"]),
        (
            ["admin"],
            {"tools": ["c*"]},
            "tools: c*",
            ["Cancel call", "Withdraw"],
            ["Pair", "Keys", "Audit", "Dead letters", "Charts"],
        ),
    ],
)
async def test_a_key_is_marked_and_offered_only_what_it_can_do(
    page, backend, bridge, user, scopes, globs, mark, offered, closed
):
    camera = {"name": "camera", "consent": {"message": "Use the camera?"}}
    async with socket_device(backend, user, "phone", [camera]) as phone:
        call = await bridge.submit("camera", user_id=user)
        await phone.ask("consent", call_id=call.id, decision="allow_always")
    await refuse_event(backend, user, "missing")
    key = await bridge.create_key(user, scopes, **globs)
    await page.goto(f"{backend.url}/console#key={key.key}")
    await sees(page, mark, ".key-mark")
    assert await page.locator("nav .closed").all_text_contents() == closed

    actions = {"Cancel call": f"calls?id={call.id}"}
    actions |= dict.fromkeys(["Revoke", "Withdraw"], f"installs?user_id={user}")
    actions |= {} if "Dead letters" in closed else {"Replay": "dead-letters"}
    for name, fragment in actions.items():
        await page.goto(f"{backend.url}/console#/{fragment}")
        button = page.get_by_role("button", name=name, exact=True).first()
        assert await button.is_enabled() == (name in offered), name
    await page.get_by_role("link", name=closed[-1]).click()
    await sees(page, "This key cannot open this page")


async def refuse_event(backend, user, tool):
    event = {"type": "custom_client_tool_invocation", "cid": user, "tool": {"name": tool}}
    event |= {"message_id": uuid.uuid4().hex, "target_user_id": user, "target_client_id": "phone"}
    await backend.request("POST", "/v1/events", event)


async def test_a_double_click_replays_one_letter_though_the_next_moves_under_the_pointer(
    page, backend, user
):
    tool = f"tool_{uuid.uuid4().hex}"
    await enter(page, backend, "/dead-letters")
    for _ in range(2):
        await refuse_event(backend, user, tool)
    letters = page.locator(".letter", has_text=tool)
    await letters.nth(1).wait_for()
    async with socket_device(backend, user, "phone", [tool]):
        await letters.first().get_by_role("button", name="Replay").click()
        await letters.nth(1).wait_for(state="detached")
        await letters.get_by_role("button", name="Replay").hover()
        await page.mouse.down(click_count=2)
        await page.mouse.up(click_count=2)
        assert await page.locator("button[aria-busy]").count() == 0
        assert await letters.count() == 1


async def test_a_running_call_stays_steady_and_long_texts_can_be_had_whole(
    profile, page, backend, bridge, user
):
    await profile.grant_permissions(["clipboard-read", "clipboard-write"])
    arguments, output = {"lines": ["a line of text"] * 1500}, "long " * 10_000
    async with socket_device(backend, user, "phone", ["build"]) as phone:
        call = await bridge.submit("build", arguments, user_id=user)
        claim = {"call_id": call.id, "claim_id": await phone.claim(call.id)}
        for seq in (1, 1001, 2001):
            await phone.ask("chunk", **claim, seq=seq, data=seq, more=[*range(seq + 1, seq + 1000)])
        await enter(page, backend, f"/calls?id={call.id}")
        await sees(page, "3,000 chunks")
        await page.locator(".columns pre").focus()
        await page.evaluate("document.querySelectorAll('pre').forEach((e) => e.scrollTo(0, 90))")

        await phone.ask("progress", **claim, message="Half way")
        await phone.ask("chunk", **claim, seq=3001, data=3001)
        await sees(page, "Half way")
        await sees(page, "3,001 chunks")
        places = "[...document.querySelectorAll('pre')].map((e) => e.scrollTop)"
        assert await page.evaluate(places) == [90, 90]
        assert await page.locator(".columns pre:focus").count() == 1
        await phone.ask("result", **claim, output=output)

    assert (await downloaded(page, "stream.txt")).split() == [str(n) for n in range(1, 3002)]
    assert json.loads(await downloaded(page, "arguments.json")) == arguments
    await page.get_by_text("Show the large output").click()
    await press(page, "Copy output.txt")
    await sees(page, "Copied")
    assert await page.evaluate("navigator.clipboard.readText()") == output


async def test_a_large_payload_is_fetched_only_when_it_is_opened(
    profile, page, backend, bridge, user
):
    arguments, output = {"text": "a" * 50_000}, ["b" * 50_000]
    async with socket_device(backend, user, "phone", ["echo"]) as phone:
        call = await bridge.submit("echo", arguments, user_id=user)
        await phone.answer(call.id, output=output)
    for search in f"user_id={user}", f"call_id={call.id}":
        await enter(page, backend, f"/calls?{search}")
        await shows(page, 1)
        await page.locator("tbody a").click()
        await sees(page, "Show the large output")
    sizes = """performance.getEntriesByType("resource")
      .filter(({ name }) => name.includes("/v1/calls")).map((entry) => entry.decodedBodySize)"""
    assert 0 < max(await page.evaluate(sizes)) < 50_000

    await profile.set_offline(True)
    await page.get_by_text("Show the large output").click()
    await sees(page, "cannot be reached", "details")
    await profile.set_offline(False)
    await press(page, "Try again")
    assert json.loads(await downloaded(page, "output.json")) == output
    await page.get_by_text("Show the large arguments").click()
    assert json.loads(await downloaded(page, "arguments.json")) == arguments


@pytest.mark.parametrize(
    ("output", "name", "text"),
    [
        (f'one\n"two"\n{MARKUP}', "output.txt", f'one\n"two"\n{MARKUP}'),
        (1.0, "output.json", "1.0"),
        ([2.0, 2**63 - 1, "3.0"], "output.json", f'[\n  2.0,\n  {2**63 - 1},\n  "3.0"\n]'),
        (None, "output.json", "null"),
    ],
)
async def test_an_output_is_shown_and_saved_as_it_was_sent(
    page, backend, bridge, user, output, name, text
):
    async with socket_device(backend, user, "phone", ["echo"]) as phone:
        call = await bridge.submit("echo", user_id=user)
        await phone.answer(call.id, output=output)
    await enter(page, backend, f"/calls?id={call.id}")
    await page.get_by_text("Show the output").click()
    assert await page.locator("details[open] pre").text_content() == text
    assert await downloaded(page, name) == text


async def test_times_that_cannot_be_used_are_explained(page, backend, bridge, user):
    await queue(backend, bridge, user, 1)
    await enter(page, backend, f"/calls?user_id={user}")
    await shows(page, 1)
    start = page.get_by_label("From", exact=True)
    await start.press_sequentially("01012031")
    await sees(page, "From is not applied until it has a whole date and a time.")
    assert await start.get_attribute("aria-invalid") == "true"
    await start.fill("2031-01-01T00:00")
    await page.get_by_label("To", exact=True).fill("2030-01-01T00:00")
    await sees(page, "From is later than To.")
    assert not await page.get_by_text("is not applied").is_visible()


async def test_the_open_calls_that_are_shown_are_cancelled_together(page, backend, bridge, user):
    await queue(backend, bridge, user, 52)
    await enter(page, backend, f"/calls?user_id={user}")
    await shows(page, 50)
    await press(page, "Cancel these 50")
    await press(page, "Go back")
    await press(page, "Pause")
    await press(page, "Cancel these 50")
    href = await page.locator("tbody a").first().get_attribute("href")
    refusal = {"error": {"code": "internal", "message": "It broke."}}
    await answer_with(page, f"v1/calls/{href.partition('id=')[2]}/cancel", refusal, 500)
    await queue(backend, bridge, user, 1)
    await press(page, "Cancel 50 calls")
    await sees(page, "49 cancelled, 1 failed", ".toasts")
    await sees(page, "It broke.", ".toasts")
    await sees(page, "Cancel this one")
    assert len((await bridge.calls(user_id=user, state="queued")).calls) == 4


async def test_a_key_cancels_together_only_the_calls_that_it_may(page, backend, bridge, user):
    await queue(backend, bridge, user, 2)
    key = await bridge.create_key(user, ["call", "read"])
    await page.goto(f"{backend.url}/console#key={key.key}")
    await sees(page, "Live")
    await page.goto(f"{backend.url}/console#/calls?user_id={user}")
    assert not await page.get_by_role("button", name="Cancel these 2").is_enabled()
    await backend.request("POST", "/v1/calls", {"tool": "ring", "user_id": user}, key=key.key)
    await press(page, "Cancel 1 of these 3")
    await press(page, "Cancel 1 call")
    await sees(page, "1 cancelled, 0 failed")


async def test_the_filters_and_names_fit_a_laptop_and_a_phone(page, backend, bridge, user):
    name = f"{user}@example.com"
    await queue(backend, bridge, name, 4)
    await page.set_viewport_size(width=1280, height=850)
    await enter(page, backend, f"/calls?user_id={name}&tool=ring")
    await shows(page, 4)
    start, end = (page.get_by_label(label, exact=True) for label in ("From", "To"))
    assert (await start.bounding_box())["y"] == (await end.bounding_box())["y"]
    assert not await page.evaluate(IS_USER_CUT)

    await page.set_viewport_size(width=375, height=667)
    last = await page.locator("tbody tr").last().bounding_box()
    assert last["y"] + last["height"] < (await page.locator("nav").bounding_box())["y"]
    assert not await start.is_visible()
    await press(page, "More (1)")
    assert (await start.bounding_box())["width"] >= 240
