"""Which tools the demo's agent picks. It must prefer none to a wrong one."""

import pytest

from toolbridge import Tool
from toolbridge.cli.demo import tools
from toolbridge.cli.demo.matching import pick_tools
from toolbridge.cli.demo.scripted_agent import arguments_for

PLAYGROUND = [
    Tool(name=name) for name in ("get_locale", "get_location", "pick_date", "show_notification")
]
TERMINAL = list({tool.name: tool for tool in [*tools.laptop.tools, *tools.desktop.tools]}.values())

ABOUT_TIME = """
    What day is it? | What's the date today? | what time is it | What is my time zone?
    Which year is it? | Could you tell me the time, please? | What day of the week is it?
    Hi! What\u2019s today\u2019s date? | WHAT TIMEZONE AM I IN | local time
"""
ABOUT_NEITHER = """
    Who won ten years ago? | Tell me a joke | hello | What can you do? | Who are you? | ??? | 你好
    Where is Paris? | Where are you? | Where are my keys? | Who won, and where? | What is a city?
    What time is it in Tokyo? | What day is Christmas? | Have a nice day | Once upon a time
    What is the biggest city in my country? | How far is ten kilometres? | Pick a number
    Which language is spoken in Brazil? | What should I cook for a date? | Don't share my location
    Do not remind me | Why did you notify me? | Remind me who won | Is it a good day to run?
    Remind me in 10 minutes to call Bob | Remind me to call Bob tomorrow | Notify me at 5
    Remind me in half an hour | Alert me when it rains
    Delete my files | Do not list my files | How do I file my taxes? | How big is outer space?
    Explain the solar system | I am busy | Are you busy? | What is my name? | Show me a person
    What is the weather here? | How long is a day on Mars? | My memory is bad | Is this free?
    Where can I get this? | Where do I look? | Where is my passport? | Where am I wrong?
    I like this city | I want a date | How do I use this?
"""
IN_THE_PLAYGROUND = {
    "get_locale": f"{ABOUT_TIME} What language is my browser set to? | get locale",
    "get_location": """
        Which city am I in? | Where am I? | What country are we in? | What's my location?
        Locate me | Where in the world am I right now? | Show my GPS coordinates | get location
    """,
    "pick_date": """
        Let me pick a date | I'd like to choose a day | Open the calendar | pick_date
        Show a date picker | Help me select a date for the meeting
    """,
    "show_notification": """
        Notify me | Remind me to stretch | Can you send me a notification? | show notification
        Please remind me to check the time and my location
    """,
    "get_locale get_location": "What time is it, and where am I?",
    "get_location show_notification": "Find my position and then notify me",
    "": f"{ABOUT_NEITHER} How much disk space is left? | List my files",
}
IN_THE_TERMINAL = {
    "local_time": ABOUT_TIME,
    "disk_space": """
        How much disk space do I have left? | How much storage is free? | Is my drive full?
        Am I running out of space? | disk usage
    """,
    "system_info": """
        Which OS is this? | How much RAM do I have? | How many cores does this machine have?
        What CPU is in this computer? | What operating system am I running? | system info
    """,
    "cpu_load": "How busy is it? | What is the CPU load? | Is the processor idle? | CPU usage",
    "list_files": "List my files | What's in this folder? | Show the current directory | ls",
    "system_info local_time": "What system is this, and what time is it?",
    "": f"{ABOUT_NEITHER} Where am I? | Let me pick a date | Remind me to check the disk",
}


@pytest.mark.parametrize(
    ("offered", "questions"),
    [(PLAYGROUND, IN_THE_PLAYGROUND), (TERMINAL, IN_THE_TERMINAL)],
    ids=["playground", "terminal"],
)
def test_a_question_gets_the_fitting_tools_or_none(offered, questions):
    expected = {
        question.strip(): names.split()
        for names, listed in questions.items()
        for question in listed.replace("\n", "|").split("|")
    }
    del expected[""]
    picked = {text: [tool.name for tool in pick_tools(text, offered)] for text in expected}
    assert picked == expected


def test_any_other_tool_is_asked_for_by_its_name():
    offered = [Tool(name="readBattery", description="The level of charge.")]
    assert pick_tools("What is my battery level?", offered) == offered
    assert pick_tools("Who invented the battery?", offered) == []
    assert pick_tools("Read this", offered) == []


def test_what_is_required_or_mentioned_is_filled_in():
    properties = {"text": {}, "precision": {"enum": ["city", "street"]}, "extra": {}}
    parameters = {"properties": properties, "required": ["text"]}
    tool = Tool(name="a", parameters=parameters)
    assert arguments_for(tool, "my street") == {"text": "my street", "precision": "street"}
    tool = Tool(name="show_notification", parameters=parameters)
    assert arguments_for(tool, "Remind me to call Tom") == {"text": "call Tom"}
    assert arguments_for(tool, "Notify me") == {"text": "Notify me"}
