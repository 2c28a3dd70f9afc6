"""Generates the documents in schemas/ from the code. Run `uv run python -m schemas.generator`."""

import json

from schemas.generator.asyncapi import asyncapi
from schemas.generator.openapi import openapi
from schemas.generator.shapes import json_schema


def documents() -> dict[str, str]:
    """The text of each document, by file name."""
    made = {
        "toolbridge.schema.json": json_schema(),
        "openapi.json": openapi(),
        "asyncapi.json": asyncapi(),
    }
    return {
        name: json.dumps(each, indent=2, ensure_ascii=False) + "\n" for name, each in made.items()
    }
