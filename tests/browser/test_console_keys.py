"""Keys, callers and fleets in the console."""

from tests.browser.console import MARKUP, before_each_post, enter, press, sees, send_posts_twice
from tests.support.devices import socket_device
from tests.support.fleets import fleet_of, named


async def test_a_key_is_made_shown_once_and_deleted_on_a_phone(
    profile, page, backend, bridge, user
):
    name = f"{user}<b>{'x' * 40}"
    await profile.grant_permissions(["clipboard-read", "clipboard-write"])
    await page.set_viewport_size(width=360, height=740)
    await enter(page, backend, "/keys")
    await page.get_by_label("Name", exact=True).fill(name)
    await page.get_by_label("Only these tools").fill(f" crm.* \n\n{MARKUP}")
    await page.get_by_label("Expires").select_option("In a day")
    await page.get_by_label("Mint device tokens").check()
    await press(page, "Make key")
    await sees(page, "`tokens` cannot be combined with `tools`")
    await page.get_by_label("Mint device tokens").uncheck()
    await press(page, "Make key")
    await sees(page, f"No tool can match '{MARKUP}'")
    assert await page.locator("main img, main b").count() == 0
    await page.get_by_label("Only these tools").fill(" crm.* \n\nring")
    await page.get_by_label("Only these users").fill(MARKUP)
    await press(page, "Make key")
    await press(page, "Copy")
    await sees(page, "Copied")
    secret = await page.evaluate("navigator.clipboard.readText()")

    _, caller = await backend.request("GET", "/v1/caller", key=secret)
    assert (caller["name"], caller["scopes"]) == (name, ["call"])
    assert (caller["tools"], caller["users"]) == (["crm.*", "ring"], [MARKUP])
    [key] = [each for each in await bridge.keys() if each.name == name]
    assert (key.expires_at - key.created_at).days == 1
    await sees(page, MARKUP, ".list")
    assert await page.locator("main img, main b").count() == 0
    assert await page.evaluate("document.documentElement.scrollWidth") <= 360

    await page.reload()
    await press(page, f"Delete {name}")
    assert await page.get_by_label("The new key").count() == 0
    await press(page, "Keep it")
    assert key in await bridge.keys()
    await press(page, f"Delete {name}")
    await press(page, "Delete key")
    await page.locator(".list").get_by_text(key.id).wait_for(state="detached")
    await sees(page, "Key deleted")
    assert (await backend.request("GET", "/v1/caller", key=secret))[0] == 401


async def test_any_key_signs_in_and_is_told_what_it_lacks(page, backend, bridge, user):
    for scope in ("turns", "tokens", "call"):
        await page.goto(f"{backend.url}/healthz")
        await page.goto(f"{backend.url}/console#key={(await bridge.create_key(user, [scope])).key}")
        await sees(page, "Not live")
        await page.get_by_role("link", name="Keys").click()
        await sees(page, "lacks the scope")
    async with socket_device(backend, user, "phone", ["ring"]):
        await page.goto(f"{backend.url}/console#/installs?user_id={user}")
        await sees(page, "Grants are left out")
        await sees(page, "ring")


async def test_the_prompt_the_call_and_the_grant_name_their_caller(page, backend, bridge, user):
    key = await bridge.create_key("<b>crm", ["call"])
    await enter(page, backend)
    await sees(page, "Online")
    link = page.locator(".playground .card-head a")
    start = await link.text_content()
    [tab] = [i for i in await bridge.installs("playground") if i.install_id.startswith(start)]
    request = {"user_id": "playground", "install_id": tab.install_id, "tool": "get_location"}
    request |= {"metadata": {"ticket": user}}
    _, call = await backend.request("POST", "/v1/calls", request, key=key.key)
    await sees(page, "Asked by <b>crm", ".caller")
    await sees(page, "with any arguments when <b>crm asks, until you withdraw it.")
    await press(page, "Always allow")
    await page.get_by_role("group", name="Consent").wait_for(state="detached")

    await page.goto(f"{backend.url}/console#/calls?id={call['id']}")
    await sees(page, "<b>crm", "dl")
    await sees(page, f'"ticket": "{user}"')
    await page.goto(
        f"{backend.url}/console#/installs?user_id=playground&install_id={tab.install_id}"
    )
    await sees(page, "when <b>crm asks", ".grant")


async def test_a_fleet_comes_in_pages_and_one_install_can_be_found(page, backend, user):
    async with fleet_of(backend, user) as fleet:
        await fleet.add(ids := named("kiosk", 45), online=False)
    await enter(page, backend, f"/installs?user_id={user}")
    for start in (0, 20, 40):
        if start:
            await page.get_by_role("link", name="Next page").click()
        await sees(page, ids[start])
        assert await page.locator(".card-head h2").all_text_contents() == ids[start : start + 20]
    assert await page.get_by_role("link", name="Next page").count() == 0
    await page.get_by_label("Install", exact=True).fill(ids[7])
    await press(page, "Show installs")
    await sees(page, ids[7])
    assert await page.locator(".card-head h2").count() == 1


async def test_a_request_for_a_key_that_the_browser_repeats_makes_one(page, backend, bridge, user):
    await enter(page, backend, "/keys")
    await send_posts_twice(page)
    await page.get_by_label("Name", exact=True).fill(user)
    await press(page, "Make key")
    await sees(page, "This request has already made the key")
    [key] = [each for each in await bridge.keys() if each.name == user]
    await sees(page, key.id, ".problem")


async def test_a_person_who_leaves_before_a_keys_secret_comes_is_told(page, backend, bridge, user):
    await enter(page, backend, "/keys")
    await before_each_post(page, "new Promise((resolve) => (window.release = resolve))")
    await page.get_by_label("Name", exact=True).fill(user)
    await press(page, "Make key")
    await page.get_by_role("link", name="Pair", exact=True).click()
    await sees(page, "Pair a device")
    await page.evaluate("release()")
    await sees(page, "You left before its secret was shown.", ".toasts")
    [key] = [each for each in await bridge.keys() if each.name == user]
    await sees(page, key.id, ".toasts")


async def test_only_a_change_is_said_to_be_in_doubt_when_its_request_fails(page, backend, user):
    await enter(page, backend, "/keys")
    await page.get_by_label("Name", exact=True).fill(user)
    await page.locator(".loading").wait_for(state="detached")
    await page.evaluate("void (window.fetch = () => Promise.reject(TypeError('Failed to fetch')))")
    await press(page, "Make key")
    await sees(page, "It may still carry this out.", ".problem")
    await sees(page, "The backend cannot be reached. Trying again.", ".notice")


async def test_a_second_key_leaves_the_first_secret_shown(page, backend, user):
    await enter(page, backend, "/keys")
    for name in (f"{user}-1", f"{user}-2"):
        await press(page, "New key")
        await page.keyboard.type(name)
        await page.keyboard.press("Enter")
        await sees(page, f"The key for {name}")
        await sees(page, name, ".list")
        await page.locator("form button:not([aria-busy])").wait_for()
    assert await page.get_by_label("The new key").count() == 2
    await page.get_by_role("button", name="Done").first().click()
    assert await page.evaluate("document.activeElement.tagName") == "H1"


async def test_a_key_that_is_deleted_while_signed_in_is_told_why(page, backend, bridge, user):
    key = await bridge.create_key(user, ["read"])
    await page.goto(f"{backend.url}/console#key={key.key}")
    await sees(page, "Live")
    await bridge.delete_key(key.id)
    await sees(page, "or it has ended")
