#!/usr/bin/env python3
"""A consent command that asks in a desktop dialog: zenity on Linux, osascript on macOS.

    toolbridge connect URL --consent-command "python3 examples/consent_dialog/ask.py"

The text goes to the dialog as data, never as markup or as part of a script.
"""

import json
import subprocess
import sys

TITLE = "An agent asks for your consent"
ONCE, ALWAYS, DENY = "Allow once", "Always allow", "Deny"

APPLESCRIPT = """
on run {theTitle, theText, theButtons}
    activate
    set labels to paragraphs of theButtons
    set answer to display dialog theText with title theTitle buttons labels default button 1
    return button returned of answer
end run
"""


def ask_with_zenity(text: str, offers_always: bool) -> str:
    # A text view has no markup or escapes, and scrolls, so the buttons stay on the screen.
    command = ["zenity", "--text-info", "--title", TITLE, "--width=640", "--height=420"]
    # Enter presses OK, and the person may be typing as this opens. So only extra buttons allow.
    command += ["--ok-label", DENY, "--cancel-label", "Close"]
    for label in [ALWAYS, ONCE] if offers_always else [ONCE]:
        command += ["--extra-button", label]
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8")
    return done.stdout.strip()


def ask_with_osascript(text: str, offers_always: bool) -> str:
    buttons = [DENY, ALWAYS, ONCE] if offers_always else [DENY, ONCE]
    command = ["osascript", "-e", APPLESCRIPT, TITLE, text, "\n".join(buttons)]
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8").stdout.strip()


def main() -> None:
    call = json.load(sys.stdin.buffer)
    prompt = call["prompt"]
    # What "always" covers comes first, where no argument can push it out of sight.
    text = "\n\n".join(filter(None, [prompt["always"], prompt["question"]]))
    offers_always = prompt["always"] is not None
    if sys.platform == "darwin":
        pressed = ask_with_osascript(text, offers_always)
    else:
        if "…" in text:  # something was cut, and this dialog has room for it
            text += f"\n\nThe arguments in full:\n{json.dumps(call['arguments'], indent=2)}"
        pressed = ask_with_zenity(text, offers_always)
    print({ONCE: "allow_once", ALWAYS: "allow_always"}.get(pressed, "deny"))


if __name__ == "__main__":
    main()
