"""The names that a file gives to users: SQL functions, catalog tables, settings and so on."""

import re
from enum import StrEnum
from pathlib import PurePosixPath


class Kind(StrEnum):
    FUNCTION = "function"
    # A function with its arguments' types, as `name(int4)`.
    OVERLOAD = "overload"
    TABLE = "table"
    # As `column table`, so that it can be looked up by the column alone.
    COLUMN = "column"
    SETTING = "setting"
    OPTION = "option"
    FLAG = "flag"
    CONNECTOR = "connector"
    KEYWORD = "keyword"


_FIELD = r"^ +(?:pub )?(\w+): [A-Za-z&]"
# For each kind, the files that define such names, and the forms that a definition takes there.
_DEFINITIONS = [
    (kind, re.compile(files), re.compile(forms, re.MULTILINE))
    for kind, files, forms in (
        # ("pow", raw_call(...)), or name == "pg_get_keywords"
        (
            Kind.FUNCTION,
            r"src/frontend/src/binder/(?:expr/function|relation/table_function)",
            r'(?:^ +\(?|== |eq_ignore_ascii_case\()"(\w+)"',
        ),
        (Kind.FUNCTION, r"src/expr/", r'#\[(?:build_)?(?:function|aggregate)\(\s*"(\w+)\('),
        # Window and aggregate functions are variants of an enum, such as `RowNumber`.
        (Kind.FUNCTION, r"src/expr/.*/(?:kind|def)\.rs", r"^    ([A-Z][a-z]\w+),$"),
        (Kind.OVERLOAD, r"src/expr/", r'#\[(?:build_)?(?:function|aggregate)\(\s*"(\w+\(.*?\))'),
        (
            Kind.TABLE,
            r"src/frontend/src/catalog/system_catalog/\w+/(?!mod\.rs)",
            r'#\[system_catalog\(\s*\w+,\s*"\w+\.(\w+)"|(?:name:|NAME: &str =)\s*"(\w+)"',
        ),
        # A field, or (DataType::Int32, "oid")
        (
            Kind.COLUMN,
            r"src/frontend/src/catalog/system_catalog/\w+/(?!mod\.rs)",
            r'^    (?:pub )?(?:r#)?(\w+): [A-Za-z]|DataType::.*, "(\w+)"\)',
        ),
        # A field, another name for it, or a row of the system parameters' table.
        (
            Kind.SETTING,
            r"src/common/src/(?:session_config/mod\.rs|system_param/mod\.rs|config)",
            rf'{_FIELD}|(?:rename|alias) = "(\w+)"|^    "([A-Z_]+)",|^ +\{{ (\w+),',
        ),
        # "scan.startup.mode", or #[serde(rename = "topic")]
        (
            Kind.OPTION,
            r"src/connector/|src/frontend/src/(?:handler|utils)/|java/",
            r'"([a-z]\w*(?:\.[a-z]\w*)+)"|(?:rename|alias|: &[\w\' ]*str) = "([a-z]\w+)"',
        ),
        (Kind.OPTION, r"src/connector/with_options_\w+\.yaml", r"^ +- name: ([\w.]+)$"),
        (Kind.CONNECTOR, r"src/connector/", r'_(?:SINK|CONNECTOR|NAME): &[\w\' ]*str = "([\w-]+)"'),
        (Kind.KEYWORD, r"src/sqlparser/src/keywords\.rs", r"^    ([A-Z_]+),?$"),
        # #[clap(long, ...)] pub listen_addr: String
        (
            Kind.FLAG,
            r"src/.*/(?:lib|standalone|single_node)\.rs",
            r"#\[(?:clap|arg)\(\s*long\b[^;{}]*?^ +(?:pub )?(\w+): ",
        ),
    )
]


def key(kind: Kind, name: str) -> str:
    if kind is Kind.FUNCTION:
        name = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name)
    return f"{kind}:{name.lower()}"


def names_in(path: str, code: str) -> set[str]:
    found = set()
    for kind, files, forms in _DEFINITIONS:
        if files.match(path):
            table = f" {PurePosixPath(path).stem}" if kind is Kind.COLUMN else ""
            found |= {key(kind, m[m.lastindex or 0] + table) for m in forms.finditer(code)}
    return found


def lists_options(path: str) -> bool:
    return path.startswith("src/connector/with_options_") and path.endswith(".yaml")
