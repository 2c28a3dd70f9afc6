"""Decides which tools a message asks for, by its words alone.

A wrong prompt is worse than no answer. So a clause matches a tool only if it has the words that ask
for that tool, and no unrelated word: "What time is it in Tokyo?" matches nothing.
"""

import re
from dataclasses import dataclass

from toolbridge.protocol.tools import Tool


def stems(text: str) -> frozenset[str]:
    """A text's words, without a plural's or a contraction's ending."""
    words = re.findall(r"[^\W_]+", re.sub(r"['\u2019](s|m|re|ve|d)\b", "", text.lower()))
    return frozenset(word.removesuffix("s") if len(word) > 3 else word for word in words)


_FILLER = stems("""
    about again am are at can check current currently do does find get give got has have hello here
    hey hi how i in is it just know let look me much my need now of ok okay on our out please
    read right s see show tell thanks the there this to use used using want we what whats which
    browser computer desktop device laptop machine phone tab
""")
# Anywhere else, "you" makes it a question about the agent.
_COURTESY = re.compile(
    r"\b(?:can|could|would|will|do|thank) you\b|(?: would|['\u2019]d) like\b", re.IGNORECASE
)
_CLAUSE_END = re.compile(r"\b(?:and|then|also)\b|[,;?!]|\.\s", re.IGNORECASE)
# Alone, "where" says too little: "Where can I get this?"
_WHERE_AM_I = re.compile(
    r"\bwhere (?:in the world |exactly )?(?:am i|i am|are we|we are|is (?:this|my)(?= \w))\b",
    re.IGNORECASE,
)
# What follows these words is the notification's text, so it may be anything.
_NOTIFY = re.compile(
    r"\b(?:(?:notify|remind|alert|ping) me(?! (?:what|where|who|which|why|how|of)\b)"
    r"|(?:show|send|give)(?: me)? an? (?:notification|reminder|alert))\b"
    r"(?:[\s:,]+(?:(?:to|that|about|saying)\b)?(?P<text>.*))?",
    re.IGNORECASE | re.DOTALL,
)
_NOTIFYING_TOOL = "show_notification"
# A notification is shown at once, so it cannot be a reminder for another time.
_LATER = re.compile(
    r"\b(?:later|tomorrow|tonight|next \w+|every \w+|on \w+day|at (?:\d|noon|midnight)"
    r"|(?:in|after) (?:\w+ ){1,3}?(?:sec(?:ond)?|min(?:ute)?|hour|day|week|month)s?\b"
    r"|me (?:when|if)\b)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Wording:
    needed: tuple[str, ...]
    """A clause must have a word from each of these."""
    allowed: str = ""
    """What else it may have."""

    def fits(self, said: frozenset[str]) -> bool:
        known = _FILLER | stems(" ".join((*self.needed, self.allowed)))
        return said <= known and all(said & stems(words) for words in self.needed)


_TIME = "time timezone clock date day weekday month year"
_AROUND_TIME = "zone local today week set exact"
_HARDWARE = "processor cpu core"
# The tools of the playground and of the demo's two installs.
_WORDINGS = {
    "get_locale": _Wording((f"{_TIME} locale language",), f"{_AROUND_TIME} settings"),
    "get_location": _Wording(
        (
            "location located locate position coordinates latitude longitude gps city town country",
            "i me my we our this current",
        ),
        "share approximate exact exactly",
    ),
    "pick_date": _Wording(
        ("pick choose select picker calendar", "date day picker calendar"),
        "a an for from open help ask meeting appointment trip",
    ),
    "local_time": _Wording((_TIME,), _AROUND_TIME),
    "disk_space": _Wording(
        ("disk storage drive ssd space",),
        "free left full hard available remaining enough usage big running room many gb gigabytes",
    ),
    "system_info": _Wording(
        (f"system os memory ram hardware specs {_HARDWARE}",),
        "operating info information kind many running installed",
    ),
    "cpu_load": _Wording(
        ("load busy usage idle", f"{_HARDWARE} system computer machine desktop it load"),
        "average high under",
    ),
    "list_files": _Wording(("files folder directory ls",), "list all names contents working"),
}


def _wording_of(tool: Tool) -> _Wording:
    """Any other tool is asked for by its name's last word, among those of its definition."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]", " ", tool.name)
    definition = f"{name} {tool.description} {tool.parameters.get('properties', '')}"
    return _WORDINGS.get(tool.name) or _Wording((name.strip().rpartition(" ")[2],), definition)


def pick_tools(text: str, tools: list[Tool]) -> list[Tool]:
    """The tool for each clause of a message, if exactly one fits it."""
    by_name = {tool.name: tool for tool in tools}
    wordings = {tool.name: _wording_of(tool) for tool in tools}
    text = _COURTESY.sub("", text)
    notify = _NOTIFY.search(text)
    clauses = _CLAUSE_END.split(text[: notify.start()] if notify else text)
    picked = []
    for clause in clauses:
        said = stems(_WHERE_AM_I.sub("my location", clause))
        matches = [
            name for name, wording in wordings.items() if wording.fits(said) or said == stems(name)
        ]
        if len(matches) == 1:
            picked += matches
    is_for_now = notify and not _LATER.search(notify[0])
    if is_for_now and _NOTIFYING_TOOL in by_name and stems(clauses[-1]) <= _FILLER - {"how"}:
        picked.append(_NOTIFYING_TOOL)
    return [by_name[name] for name in dict.fromkeys(picked)]


def text_for(tool: Tool, message: str) -> str:
    """What to pass as a required text: the words to be reminded of, or else the whole message."""
    notify = tool.name == _NOTIFYING_TOOL and _NOTIFY.search(message)
    return (notify and (notify["text"] or "").strip()) or message
