"""A model gets small images and documents as content, and every file by name, type and size."""

from base64 import b64decode, b64encode

import pytest
from pydantic_ai import Agent
from pydantic_ai.models.function import FunctionModel

from tests.adapters.ag_ui_script import FINISHED, STARTED, Script, chunk, text
from tests.adapters.models import Model, with_openai_agents
from tests.adapters.support import PICTURE, mcp_client
from tests.adapters.test_ag_ui_endpoint import Page
from tests.adapters.test_pydantic_ai import shown_after
from tests.conversations.support import running
from tests.files.support import device_client, file_backend
from tests.support.backend import forget_turns
from toolbridge import Bridge, File
from toolbridge.agent.ag_ui import AgUiRunner
from toolbridge.agent.langchain import device_tools
from toolbridge.agent.pydantic_ai import DeviceToolset, answer_with

FILES = {"cat.png": PICTURE, "notes.txt": b"Milk", "huge.png": bytes(4_000_000), "a.zip": b"PK"}
NAMES = """File "cat.png" (image/png, 10 bytes)
File "notes.txt" (text/plain, 4 bytes)
File "huge.png" (image/png, 4000000 bytes)
File "a.zip" (application/zip, 2 bytes)"""
NOTES = "Attachment (text/plain):\nMilk"


@pytest.fixture(scope="module")
def backend_with_files(tmp_path_factory):
    with file_backend(tmp_path_factory.mktemp("files"), "--dialects", "ag-ui,mcp") as backend:
        yield backend


@pytest.fixture
def backend(backend_with_files):
    forget_turns(backend_with_files.redis)
    return backend_with_files


@pytest.fixture(autouse=True)
async def export(phone, tmp_path):
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    phone.worker.tool(lambda: [File(tmp_path / name) for name in FILES], name="export")
    await phone.worker.wait_connected()


async def test_pydantic_ai(bridge, backend, user):
    names, image, notes = (await shown_after(DeviceToolset(bridge, user_id=user), "export")).content
    assert (names, image.data, image.media_type, notes) == (NAMES, PICTURE, "image/png", NOTES)
    async with Bridge(backend.redis_url) as on_redis:
        assert (await shown_after(DeviceToolset(on_redis, user_id=user), "export")).content == NAMES


async def test_langchain(bridge, user):
    (tool,) = await device_tools(bridge, user_id=user, names=["export"])
    names, image, notes = await tool.ainvoke({})
    assert (names["text"], b64decode(image["base64"]), notes["text"]) == (NAMES, PICTURE, NOTES)


async def test_mcp(backend, user):
    async with mcp_client(backend, user=user) as client:
        names, image, notes = (await client.call_tool("export")).content
    assert (names.text, b64decode(image.data), notes.text) == (NAMES, PICTURE, NOTES)


async def test_an_ag_ui_agent(events_of):
    agent = Script([STARTED, chunk("c", "export", "{}"), FINISHED], [STARTED, text("."), FINISHED])
    await events_of(AgUiRunner(agent))
    names, image, notes = agent.results()["c"]
    assert (names.text, b64decode(image.source.value), notes.text) == (NAMES, PICTURE, NOTES)


async def test_a_persons_image_reaches_the_model_until_it_is_deleted(backend, bridge, user, person):
    prompts = []

    async def model(messages, info):
        prompts.append(messages[0].parts[0].content)
        yield "A cat"

    phone = await device_client(backend, user, "phone")
    file = await phone.upload(PICTURE, "image/png", name="cat.png")
    async with running(answer_with(Agent(FunctionModel(stream_function=model))), bridge):
        await person.ask("message", id="m1", text="What is it?", files=[file["id"]])
        await person.answer()
        await bridge.delete_file(file["id"])
        await person.say("Are you sure?")
        await person.answer()
    (said, image), later = prompts
    assert said == later == 'What is it?\nFile "cat.png" (image/png, 10 bytes)'
    assert image.data == PICTURE


async def test_a_persons_image_reaches_an_openai_agent(backend, bridge, user, person):
    model, phone = Model(["A cat"]), await device_client(backend, user, "phone")
    file = await phone.upload(PICTURE, "image/png", name="cat.png")
    async with running(with_openai_agents(model), bridge):
        await person.say("What is it?", files=[file["id"]])
        await person.answer()
    url = f"data:image/png;base64,{b64encode(PICTURE).decode()}"
    image = {"type": "input_image", "image_url": url, "detail": "auto"}
    assert model.seen[0][0].endswith(f"{image}]")


async def test_an_image_from_an_ag_ui_front_end_is_stored_once(
    official_client, backend, bridge, user
):
    page = Page(official_client, backend, await backend.token(user, "tab"))
    source = {"type": "data", "value": b64encode(PICTURE).decode(), "mimeType": "image/png"}
    page.add("user", [{"type": "text", "text": "Look"}, {"type": "image", "source": source}])
    agent, asked = Script([STARTED, text("A cat"), FINISHED]), list(page.messages)
    before = len(backend.store.objects())
    async with running(AgUiRunner(agent), bridge):
        for _ in range(2):
            page.messages = list(asked)
            await page.run()
            assert page.text == "A cat"
    said, image = agent.inputs[0].messages[-1].content
    assert said.text == 'Look\nFile "image.png" (image/png, 10 bytes)'
    assert b64decode(image.source.value) == PICTURE
    assert len(backend.store.objects()) == before + 1
