"""The Kotlin SDK's public API, as the JVM sees it. `python -m tests.kotlin.surface` records it."""

import re
import subprocess
import zipfile
from pathlib import Path

from tests.kotlin.programs import find_jar

RECORD = Path(__file__).with_name("surface.txt")

# What is `internal` to Kotlin is public to the JVM. It is in a subpackage, or its name has a `$`.
_PUBLIC_CLASS = re.compile(r"toolbridge/(?!\w+Kt\.)\w+(\$(?!Companion|When|Impl)[A-Z]\w+)?\.class")
_INTERNAL = re.compile(r"toolbridge\.[a-z]+\.|\$toolbridge_device|access\$|\$annotations|static \{")


def read_surface():
    jar = find_jar()
    with zipfile.ZipFile(jar) as files:
        paths = sorted(filter(_PUBLIC_CLASS.fullmatch, files.namelist()))
    names = [path.removesuffix(".class") for path in paths]
    listing = subprocess.check_output(["javap", "-public", "-cp", jar, *names], text=True)
    lines = [line for line in listing.splitlines() if line.startswith(("public", " "))]
    text = "".join(line + "\n" for line in lines if not _INTERNAL.search(line))
    return re.sub(r"\b(?:[a-z]\w*\.)+(?=[A-Z])|\b(?:public|final) ", "", text)


if __name__ == "__main__":
    RECORD.write_text(read_surface())
