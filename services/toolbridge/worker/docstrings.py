"""A docstring as a description: all of it, except what the parameters' schemas already say."""

import re
import textwrap

import docstring_parser

# The sections that describe parameters, in Google's style, NumPy's, and Sphinx's or Epydoc's.
_PARAMETER_SECTIONS = re.compile(
    r"""
    ^(?:Args|Arguments|Parameters|Params):[ ]*\n (?:\n*[ ]+.*\n)+
    | ^(?:Args|Arguments|Params|(?:Other[ ])?Parameters)[ ]*\n -+[ ]*\n (?:(?!.+\n-+[ ]*\n).*\n)*
    | ^[:@](?:param|parameter|arg|argument|key|keyword|type)[ ][^:\n]+:.*\n (?:\n*[ ]+.*\n)*
    """,
    re.MULTILINE | re.VERBOSE,
)


def read_docstring(docstring: str) -> tuple[str, dict[str, str]]:
    """The description, and each documented parameter's."""
    documented = {
        name.strip(): parameter.description
        for parameter in docstring_parser.parse(docstring).params
        for name in parameter.arg_name.split(",")
        if parameter.description
    }
    rest = _PARAMETER_SECTIONS.sub("", docstring + "\n") if documented else docstring
    return re.sub(r"\n{3,}", "\n\n", rest).strip(), documented


def with_arguments(description: str, documented: dict[str, str]) -> str:
    """Gives back what no schema has a place for, unless its section was never taken out."""
    lines = [
        f"{name}: {text}"
        for name, text in documented.items()
        if text.partition("\n")[0] not in description
    ]
    section = "Args:\n" + textwrap.indent("\n".join(lines), "    ")
    return f"{description}\n\n{section}".strip() if lines else description
