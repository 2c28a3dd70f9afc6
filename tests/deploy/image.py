"""The Dockerfile's build stage, run in a folder that holds only what it copies."""

import os
import re
import shutil
import sys
from pathlib import Path

from tests.deploy.programs import run
from tests.support.processes import ROOT, clean_environment


def stages():
    """Each stage's instructions, as pairs of keyword and the rest."""
    text = re.sub(r"(?m)^#.*\n|\\\n", "", (ROOT / "Dockerfile").read_text())
    return [
        [tuple(line.split(" ", 1)) for line in f"FROM {stage}".splitlines() if line]
        for stage in text.split("FROM ")[1:]
    ]


def build(root):
    """Returns the `bin` folder of what the last stage copies. Nothing else is left behind."""
    env = clean_environment(PATH=f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    env.pop("VIRTUAL_ENV", None)
    admitted = re.findall(r"(?m)^!(.+)$", (ROOT / ".dockerignore").read_text())
    for keyword, rest in stages()[0]:
        rest = re.sub(r"(?<![\w.])/(?=opt|src)", f"{root}/", rest)
        if keyword == "ENV":
            env.update(pair.split("=") for pair in rest.split())
        elif keyword == "WORKDIR":
            workdir = Path(rest)
            workdir.mkdir()
        elif keyword == "COPY":
            *sources, target = rest.split()
            for source in sources:
                assert source in admitted, f".dockerignore keeps {source} out of the build"
                if (ROOT / source).is_dir():
                    ignore = shutil.ignore_patterns("__pycache__")
                    shutil.copytree(ROOT / source, workdir / target, ignore=ignore)
                else:
                    shutil.copy(ROOT / source, workdir / target)
        elif keyword == "RUN":
            run("sh", "-c", rest, cwd=workdir, env=env)
        else:
            assert keyword == "FROM", f"{keyword} is not imitated here"
    shutil.rmtree(workdir)
    shutil.rmtree(root / "opt/uv")
    return root / "opt/toolbridge/bin"
