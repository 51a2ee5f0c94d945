"""A release's `rw_catalog`, read from its Rust source and written as PostgreSQL definitions."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.catalog.verify.source import Snapshot

_FILES = re.compile(
    r"src/frontend/src/(?:catalog/system_catalog/|expr/function_impl/|expr/table_function).*\.rs"
)
# A table's attribute is on a function that returns its rows, and a view's on the struct itself.
_RELATION = re.compile(
    r"""
    \#\[system_catalog\(\s*(?:table|view),\s*"rw_catalog\.(\w+)".*?\)\]\s*
    (?:\#\[[^\]]*\]\s*)*(?:pub\S*\ )?
    (?:struct\ (\w+)|(?:async\ )?fn\ \w+[^{]*?->[^{]*?Vec<\s*(?:\w+::)*(\w+))
    """,
    re.VERBOSE | re.DOTALL,
)
_STRUCT = re.compile(r"\bstruct (\w+)\s*\{([^}]*)\}")
_FIELD = re.compile(r"(\w+): ([^,]+)")
_ATTRIBUTE = re.compile(r"#\[[^\]]*\]")
# #[function("rw_epoch_to_ts(int8) -> timestamptz")]
_FUNCTION = re.compile(r'#\[function\(\s*"(rw_\w+)\(([\w, ]*)\) -> (\w+)"')
_TABLE_FUNCTION = re.compile(r"fn new_(internal_\w+)\((.*?)function_type", re.DOTALL)
_RESULT_COLUMN = re.compile(r'\("(\w+)"[^,]*, DataType::(\w+)')

_TYPES = {
    rust: sql
    for sql, names in {
        "varchar": "String &str str char Varchar",
        "boolean": "bool Boolean",
        "smallint": "i16 Int16",
        "integer": "i32 Int32",
        "bigint": "i64 Int64 Serial CompactionGroupId",
        "real": "f32 F32 Float32",
        "double precision": "f64 F64 Float64",
        "numeric": "Decimal",
        "jsonb": "JsonbVal Jsonb",
        "timestamptz": "Timestamptz",
        "timestamp": "Timestamp",
        "interval": "Interval",
        "bytea": "Vec<u8> Bytes",
    }.items()
    for rust in names.split()
}


class SystemCatalog(NamedTuple):
    # Only names and types come from the source. A view is a table here, so its SQL never runs.
    definitions: tuple[str, ...]
    is_whole: bool


def read_system_catalog(snapshot: Snapshot) -> SystemCatalog:
    files = [code for _, code in snapshot.product_code(_FILES)]
    definitions = sorted(each for code in files if code for each in _definitions(code))
    return SystemCatalog(tuple(definitions), is_whole=bool(definitions) and None not in files)


def _definitions(code: str) -> Iterator[str]:
    structs = dict(_STRUCT.findall(code))
    for name, own_struct, row_struct in _RELATION.findall(code):
        fields = _FIELD.findall(_ATTRIBUTE.sub("", structs.get(own_struct or row_struct, "")))
        yield f'CREATE TABLE rw_catalog."{name}" ({_columns(fields)})'
    empty = "LANGUAGE sql AS ''"
    for name, arguments, result in _FUNCTION.findall(code):
        yield f'CREATE FUNCTION rw_catalog."{name}"({arguments}) RETURNS {result} {empty}'
    for name, body in _TABLE_FUNCTION.findall(code):
        columns = _columns(_RESULT_COLUMN.findall(body))
        yield f'CREATE FUNCTION rw_catalog."{name}"() RETURNS TABLE ({columns}) {empty}'


def _columns(fields: list[tuple[str, str]]) -> str:
    return ", ".join(f'"{name}" {_sql_type(rust.strip())}' for name, rust in fields)


def _sql_type(rust: str) -> str:
    rust = re.sub(r"\w+::|'\w+ ", "", rust)
    if rust in _TYPES:
        return _TYPES[rust]
    if inner := re.fullmatch(r"(Option|Box|Vec)<(.+)>", rust):
        return _sql_type(inner[2]) + ("[]" if inner[1] == "Vec" else "")
    if rust.endswith("Id"):
        return "bigint" if rust.startswith("Hummock") else "integer"
    return "varchar"
