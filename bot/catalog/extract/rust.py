"""Error messages in Rust. Each string literal is judged by the calls and bindings around it."""

import re
from collections.abc import Iterator
from typing import Literal

import tree_sitter_rust
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from bot.catalog import template
from bot.catalog.extract.syntax import (
    Found,
    ancestors,
    line_of,
    sounds_like_failure,
    text_of,
    unescape,
)
from bot.catalog.index import Kind

Use = Kind | Literal["other"]

_RUST = Language(tree_sitter_rust.language())
_QUERY = Query(
    _RUST,
    """
    [(string_literal) (raw_string_literal)] @literal
    (attribute_item) @attribute
    (macro_invocation macro: (identifier) @assertion (#eq? @assertion "assert"))
    """,
)

_TEST_ATTRIBUTE = re.compile(r"#\[(?:(?:\w+::)*test\b|cfg\((?:(?:all|any)\()?test\b)")
_FORMAT_ARGUMENT = re.compile(r"\{\{|\}\}|\{\s*([A-Za-z_]\w*)?[\w.]*\s*(?::[^{}]*)?\}|[{}]")
_CALLEE = re.compile(r"(?:\w+::)*\w+$")

_PANICS = re.compile(
    r"panic|unreachable|unimplemented|todo|expect|expect_err|\w*assert\w*|\w*_panic\w*"
)
_LOGS = {"warn", "error", "consistency_error"}
_ERRORS = re.compile(
    r"Err\b|Error|Exception|Status::|(?:\b|_)(?:err|error|bail|anyhow|ensure|throw)(?:\b|_)"
    r"|context$|ok_or|not_impl|invalid|unsupported|uncategorized|denied|not_found|^expected"
)
_NOT_ERRORS = re.compile(
    r"info|debug|trace|e?print(?:ln)?|\w*span|\w*instrument\w*|register_\w+|\w*opts|doc|cfg\w*"
    r"|fail_point|sync_point|include_\w+|\w*notice\w*|warn_to_user|contains|starts_with|ends_with"
    r"|matches|quote\w*|compile_error|Regex::new|await_tree\w*|matches_\w+"
)
# Which argument of an assertion is its message.
_MESSAGE_POSITION = {"assert": 1, "debug_assert": 1, "ensure": 1}
# The SQL parser's helpers, which set their argument in one sentence.
_PARSER_EXPECTATIONS = {"expected", "expected_at"}
_BLOCKS = {"function_item", "macro_definition", "source_file"}
_BINDINGS = {"let_declaration": "pattern", "const_item": "name", "static_item": "name"}
_CONDITIONS = {"if_expression", "match_arm", "let_declaration"}


def extract(source: bytes) -> tuple[list[Found], list[str]]:
    """A file's messages, and the modules that it declares for tests only."""
    root = Parser(_RUST).parse(source).root_node
    captures = QueryCursor(_QUERY).captures(root)
    tests = list(_test_items(captures.get("attribute", [])))
    spans = [test.byte_range for test in tests]

    def outside_tests(name: str) -> Iterator[Node]:
        for node in sorted(captures.get(name, []), key=lambda node: node.start_byte):
            if not any(start <= node.start_byte < end for start, end in spans):
                yield node

    found = [*map(_literal, outside_tests("literal")), *map(_assertion, outside_tests("assertion"))]
    test_modules = [
        text_of(test.child_by_field_name("name"))
        for test in tests
        if test.type == "mod_item" and not test.child_by_field_name("body")
    ]
    return [message for message in found if message], test_modules


def _test_items(attributes: list[Node]) -> Iterator[Node]:
    for attribute in attributes:
        if _TEST_ATTRIBUTE.match(text_of(attribute)):
            item = attribute.next_named_sibling
            while item and (item.type == "attribute_item" or item.type.endswith("comment")):
                item = item.next_named_sibling
            if item:
                yield item


def _literal(node: Node) -> Found | None:
    raw = text_of(node)
    if " " not in raw or raw[0] in "bc":
        return None
    body = raw[raw.index('"') + 1 : raw.rindex('"')]
    text = unescape(body) if node.type == "string_literal" else body
    use = _use_of(node) or _use_of_binding(node)
    if use is None and (sounds_like_failure(text) or _displays_an_error(node)):
        use = "error"
    if use is None or use == "other":
        return None
    is_format = node.parent is not None and node.parent.type == "token_tree"
    message = as_template(text) if is_format else template.escape(text)
    if node.parent and _callee(node.parent) in _PARSER_EXPECTATIONS:
        message = f"expected {message}, found: {{}}"
    return _found(node, message, use)


def _assertion(name: Node) -> Found | None:
    """An `assert!` with no message of its own, for which Rust prints the condition."""
    assert name.parent
    arguments = name.parent.children[-1]
    if any(child.type == "," for child in arguments.children[:-2]):
        return None
    condition = " ".join(text_of(arguments)[1:-1].split()).rstrip(",")
    return _found(name, template.escape(f"assertion failed: {condition}"), "panic")


def _found(node: Node, message: str, kind: Kind) -> Found:
    names: list[str] = []
    condition = None
    for outer in ancestors(node):
        if outer.type in _CONDITIONS and not names:
            condition = condition or line_of(outer)
        elif outer.type in ("function_item", "macro_definition", "enum_item", "const_item"):
            names.append(text_of(outer.child_by_field_name("name")))
        elif outer.type == "impl_item":
            names.append(text_of(outer.child_by_field_name("type")).partition("<")[0])
    line = line_of(node)
    return Found(message, kind, line, "::".join(reversed(names[:2])), condition or line)


def as_template(format_string: str) -> str:
    def placeholder(argument: re.Match[str]) -> str:
        if argument[0] in ("{{", "}}", "{", "}"):
            return argument[0][0] * 2
        return f"{{{argument[1] or ''}}}"

    return _FORMAT_ARGUMENT.sub(placeholder, format_string)


def _use_of(node: Node) -> Use | None:
    """What the nearest call that gives a clue does with this value."""
    inner = node
    for outer in ancestors(node):
        if outer.type in _BLOCKS or outer.type in _BINDINGS or outer.type == "match_pattern":
            return "other" if outer.type == "match_pattern" else None
        if outer.type == "attribute":
            return "other"
        if outer.type == "expression_statement" and outer.children[-1].type == ";":
            return None
        if (callee := _callee(outer)) and (use := _use_by(callee, outer, inner)):
            return use
        inner = outer
    return None


def _callee(arguments: Node) -> str:
    """The name before an argument list. Inside macros there is no tree, only tokens."""
    if arguments.type not in ("token_tree", "arguments", "field_initializer_list"):
        return ""
    assert arguments.parent
    parent = arguments.parent
    end = arguments.start_byte - parent.start_byte
    before = (parent.text or b"")[max(0, end - 80) : end].decode(errors="replace")
    name = _CALLEE.search(before.rstrip(" !"))
    return name[0] if name else ""


def _use_by(callee: str, arguments: Node, argument: Node) -> Use | None:
    name = callee.rpartition("::")[2]
    earlier = [child.type for child in arguments.children if child.end_byte <= argument.start_byte]
    position = earlier.count(",")
    if _NOT_ERRORS.fullmatch(name) or _NOT_ERRORS.fullmatch(callee):
        return "other"
    if name == "NotSupported" and position > 0:
        return "other"  # The hint.
    if name in _LOGS and arguments.type == "token_tree":
        assert arguments.parent
        if arguments.parent.type == "attribute":
            return "error"
        return "other" if earlier[-1] in ("=", ":", "%", "?") else "log"
    if "assert" in name or name == "ensure":
        first = _MESSAGE_POSITION.get(name, 2)
        if position < first:
            return "other"
    if _PANICS.fullmatch(name):
        return "panic"
    return "error" if _ERRORS.search(callee) else None


def _use_of_binding(node: Node) -> Kind | None:
    """For `let message = ...` or a constant: how the name is used afterwards."""
    binding = next((n for n in ancestors(node) if n.type in _BINDINGS or n.type in _BLOCKS), None)
    if binding is None or binding.type in _BLOCKS:
        return None
    name = text_of(binding.child_by_field_name(_BINDINGS[binding.type]))
    scope = next(n for n in ancestors(binding) if n.type in _BLOCKS)
    if not name.isidentifier():
        return None
    for mention in re.finditer(rb"\b%s\b" % name.encode(), scope.text or b""):
        start = scope.start_byte + mention.start()
        if binding.type == "let_declaration" and start < binding.end_byte:
            continue
        user = scope.descendant_for_byte_range(start, start + 1)
        # A name among a longer message's arguments is one of its values, not a message.
        if user and not _is_a_value(user) and (use := _use_of(user)) and use != "other":
            return use
    return None


def _is_a_value(mention: Node) -> bool:
    holder = next((n for n in ancestors(mention) if n.type == "token_tree"), None)
    return holder is not None and any(
        child.type == "string_literal" and re.search(r"\w \w", text_of(child))
        for child in holder.children
    )


def _displays_an_error(node: Node) -> bool:
    return any(
        outer.type == "impl_item"
        and text_of(outer.child_by_field_name("trait")).endswith("Display")
        and "Error" in text_of(outer.child_by_field_name("type"))
        for outer in ancestors(node)
    )
