"""A file's functions and string literals, read by its layout.

RisingWave's code is always formatted, so an item ends at the first `}` with its own indentation.
A parser would be exact, and ten times too slow for every version of every file.
"""

import re
from typing import NamedTuple

from bot.catalog.extract.rust import as_template
from bot.catalog.extract.syntax import unescape

_RUST_ITEM = re.compile(
    r"""\n(?P<indent>[ ]*)(?:
        (?:pub(?:\([\w :]+\))?[ ])?(?:(?:const|async|unsafe|default)[ ])*fn[ ](?P<function>\w+)
      | macro_rules![ ](?P<macro>\w+)
      | impl\b(?P<type>[^{;]*)\{(?!\})
    )""",
    re.VERBOSE,
)
_JAVA_ITEM = re.compile(
    r"""\n(?P<indent>[ ]*)(?:
        (?:\w+[ ])*(?:class|enum)[ ](?P<type>\w+)
      | (?:public|private|protected|static|void)\b[^=(;\n]*?\b(?P<function>\w+)\(
    )""",
    re.VERBOSE,
)
_GENERICS = re.compile(r"<[^<>]*>")
_TESTS = re.compile(r"\n#\[cfg\(test\)\]\n(?:pub\S* )?mod \w+ \{\n.*?\n\}", re.DOTALL)
# Comments and `'"'` are matched too, so that their quotes open no literal.
_LITERAL = re.compile(r"""//[^\n]*|'\\?"'|"([^"\\]*(?:\\.[^"\\]*)*)\"""", re.DOTALL)
_JAVA_CONVERSION = re.compile(r"%[sd]")


class Function(NamedTuple):
    name: str
    first_line: int
    last_line: int


def without_tests(code: str) -> str:
    """Lines keep their numbers."""
    return _TESTS.sub(lambda tests: "\n" * tests[0].count("\n"), code)


def functions(path: str, code: str) -> list[Function]:
    """The outermost ones, named as the index names them: `Type::name`, or `Class.name` in Java."""
    pattern, joiner = (_JAVA_ITEM, ".") if path.endswith(".java") else (_RUST_ITEM, "::")
    code = "\n" + code
    found: list[Function] = []
    owner, owner_end = "", 0
    position = counted = line = 0
    while item := pattern.search(code, position):
        position = item.end()
        end = code.find(f"\n{item['indent']}}}", position)
        if item["type"]:
            owner, owner_end = _type_name(item["type"]), end
            continue
        opening = code.find("{", position)
        if end < 0 or code.find(";\n", position, opening) >= 0 or code.startswith("{}", opening):
            continue  # It has no body.
        line += code.count("\n", counted, position)
        counted = position
        name = item[item.lastgroup or 0]
        name = f"{owner}{joiner}{name}" if position < owner_end else name
        found.append(Function(name, line, line + code.count("\n", position, end) + 1))
        position = end
    return found


def literals(code: str) -> list[tuple[str, int]]:
    """Each literal of several words, as a template, with its line."""
    found = []
    counted, line = 0, 1
    for literal in _LITERAL.finditer(code):
        if literal[1] and " " in literal[1]:
            line += code.count("\n", counted, literal.start())
            counted = literal.start()
            found.append((_JAVA_CONVERSION.sub("{}", as_template(unescape(literal[1]))), line))
    return found


def _type_name(header: str) -> str:
    """`<S: Store> Execute for Join<S> where ...` implements `Join`."""
    header = header.replace("->", "")
    while (plainer := _GENERICS.sub("", header)) != header:
        header = plainer
    words = re.split(r"\bwhere\b", header)[0].split()
    return words[-1] if words else ""
