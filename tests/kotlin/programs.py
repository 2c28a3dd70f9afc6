"""Finds the JDK and the Kotlin SDK's build. A developer may lack them; CI may not."""

import os
import shutil

from tests.support.missing import missing
from tests.support.processes import ROOT

PACKAGE = ROOT / "services" / "kotlin"
TARGET = PACKAGE / "target"
_BUILD = "`mvn verify` in services/kotlin"
# These processes are brief and many, so the optimising compiler would never pay for itself.
_QUICK_START = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData")


def find_jar():
    """No test builds it, because a first build downloads for longer than a test may take."""
    jar = next(TARGET.glob("toolbridge-device-*.jar"), None)
    if not (shutil.which("java") and shutil.which("javap") and (jar or shutil.which("mvn"))):
        missing(
            "The Kotlin SDK's tests need JDK 17 and Maven. On Debian, install "
            f"default-jdk-headless and maven. Then run {_BUILD}."
        )
    newest = max(path.stat().st_mtime for path in (PACKAGE / "src").rglob("*.kt"))
    if not jar or not (TARGET / "classpath.txt").exists() or jar.stat().st_mtime < newest:
        missing(f"The Kotlin SDK is not built, or has changed since. Run {_BUILD}.")
    return jar


def java(main_class):
    """The command that runs one of the programs in services/kotlin/src/test."""
    parts = [find_jar(), TARGET / "test-classes", (TARGET / "classpath.txt").read_text()]
    return ["java", *_QUICK_START, "-cp", os.pathsep.join(map(str, parts)), main_class]
