"""Builds toolbridge-device from the full distribution's source and metadata."""

import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging.requirements import Requirement


class SharedMetadata(MetadataHookInterface):
    """Takes the named dependencies and extras, with their bounds, from the root's project."""

    def update(self, metadata: dict[str, Any]) -> None:
        root = Path(self.root).parents[1] / "pyproject.toml"
        if not root.exists():  # in an unpacked sdist, whose PKG-INFO has the results
            return
        full = tomllib.loads(root.read_text("utf-8"))["project"]
        requirements = {Requirement(line).name: line for line in full["dependencies"]}
        metadata["dependencies"] = [requirements[name] for name in self.config["dependencies"]]
        metadata["optional-dependencies"] = {
            name: full["optional-dependencies"][name] for name in self.config["extras"]
        }
        for field in ("version", "requires-python", "scripts"):
            metadata[field] = full[field]


class SharedSource(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        here = Path(self.root)
        is_sdist = (here / "PKG-INFO").exists()
        source = (here if is_sdist else here.parent) / "toolbridge"
        build_data["force_include"][str(source)] = "toolbridge"
