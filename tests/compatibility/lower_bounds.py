"""Fails unless every dependency is installed at exactly its declared lower bound.

A resolver passes over a bound that another package rules out, and then nothing has tested it.
"""

import sys
from importlib.metadata import requires, version

from packaging.requirements import Requirement
from packaging.version import Version

if __name__ == "__main__":
    untested = [
        f"{needed.name} resolves to {version(needed.name)}: raise its bound from {bound.version}."
        for needed in map(Requirement, requires("toolbridge"))
        for bound in needed.specifier
        if bound.operator == ">=" and Version(version(needed.name)) != Version(bound.version)
    ]
    sys.exit("\n".join(untested) or None)
