"""Whether JSON decodes into RisingWave's Rust types, following serde's derived rules.

A decoder returns None if it would, and otherwise says why not, without quoting the value.
"""

from collections.abc import Callable

from bot.statecheck.release import Rules
from bot.statecheck.values import I64, U64

Decoder = Callable[[object], str | None]

_JSON_TYPES = {
    type(None): "null",
    bool: "a boolean",
    int: "a number",
    float: "a decimal number",
    str: "a string",
    list: "an array",
    dict: "an object",
}


def _mismatch(value: object, expected: str) -> str:
    return f"is {_JSON_TYPES[type(value)]}, not {expected}"


def _inside(name: str, fault: str | None) -> str | None:
    if fault is None:
        return None
    return f"`{name}.{fault[1:]}" if fault.startswith("`") else f"`{name}` {fault}"


def _string(value: object) -> str | None:
    return None if isinstance(value, str) else _mismatch(value, "a string")


def _unit(value: object) -> str | None:
    return None if value is None else _mismatch(value, "null")


def _integer(allowed: range, name: str) -> Decoder:
    def decode(value: object) -> str | None:
        if type(value) is not int:
            return _mismatch(value, name)
        return None if value in allowed else f"is out of range for {name}"

    return decode


def _optional(inner: Decoder) -> Decoder:
    return lambda value: None if value is None else inner(value)


def _struct(
    required: dict[str, Decoder], optional: dict[str, Decoder], *, defaults: bool = False
) -> Decoder:
    """Unknown fields are ignored. An array of the values in order also decodes, and may stop
    before the optional ones only if they are marked as having `defaults`."""
    fields = required | {name: _optional(decoder) for name, decoder in optional.items()}
    lengths = range(len(required if defaults else fields), len(fields) + 1)

    def decode(value: object) -> str | None:
        if isinstance(value, list):
            if len(value) not in lengths:
                return "is an array of the wrong length"
            value = dict(zip(fields, value, strict=False))
        if not isinstance(value, dict):
            return _mismatch(value, "an object")
        for name, decoder in fields.items():
            if name in value:
                if fault := decoder(value[name]):
                    return _inside(name, fault)
            elif name in required:
                return f"`{name}` is missing"
        return None

    return decode


def _enum(variants: dict[str, Decoder]) -> Decoder:
    names = ", ".join(variants)

    def decode(value: object) -> str | None:
        if isinstance(value, str) and variants.get(value) is _unit:
            return None
        if not isinstance(value, dict):
            return _mismatch(value, f"an object with one of the keys {names}")
        if len(value) != 1:
            return f"has {len(value)} keys, not exactly one of {names}"
        ((name, content),) = value.items()
        if name not in variants:
            return f"has a key that is not one of {names}"
        return _inside(name, variants[name](content))

    return decode


_u64 = _integer(U64, "an unsigned 64-bit integer")
_i64 = _integer(I64, "a 64-bit integer")


def _offset(extra_lsns: dict[str, Decoder]) -> Decoder:
    variants = {
        "MySql": _struct({"filename": _string, "position": _u64}, {}),
        "Postgres": _struct({"txid": _i64, "lsn": _u64}, extra_lsns, defaults=True),
        "SqlServer": _struct({"change_lsn": _string, "commit_lsn": _string}, {}),
    }
    return _optional(_enum(variants))


_OLD_OFFSET = _offset({})
_OFFSET = _offset({"lsn_commit": _u64, "lsn_proc": _u64})
_SOURCE_STATE = _enum(
    {"Backfilling": _optional(_string), "SourceCachingUp": _string, "Finished": _unit}
)
_SOURCE_PROGRESS = _struct(
    {"state": _SOURCE_STATE, "num_consumed_rows": _u64}, {"target_offset": _string}
)


def offset_fault(value: object, rules: Rules) -> str | None:
    return (_OFFSET if rules.checks_extra_lsns else _OLD_OFFSET)(value)


def progress_fault(value: object, rules: Rules) -> str | None:
    return (_SOURCE_PROGRESS if rules.wraps_source_state else _SOURCE_STATE)(value)
