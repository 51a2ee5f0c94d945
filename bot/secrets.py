"""The one place where passwords, tokens and keys are recognised and masked."""

import re
from collections.abc import Collection, Iterator

from ahocorasick_rs import AhoCorasick

MASK = "•••"
# A shorter secret is masked where it is named, but not sought elsewhere.
MIN_SOUGHT_CHARS = 3
MAX_SOUGHT_CHARS = 200
MAX_SOUGHT = 200

_KINDS = (
    "access api private secret account license client signing shared ssl encryption master auth"
)
_KEY_KINDS = f"(?:{_KINDS.replace(' ', '|')})"
_NAME = (
    r"(?:pas+wo?r?d|passphrase|pwd|(?<![a-z])(?:pass|sig)|secret(?!_id)|token|credentials?"
    rf"|signature|jwt|nkey|user[._]info|{_KEY_KINDS}[._-]?key)"
    r"(?:[._-]?(?:id|pem|base64|json|value|str))?"
)
_KEY_CUES = "|".join(f"{kind}{gap}key" for kind in _KINDS.split() for gap in ("", *"._- "))
_NAME_CUES = f"pas|pwd|sig|secret|token|credential|jwt|nkey|user.info|user_info|{_KEY_CUES}"
_QUOTE = r"""\\{0,7}["'`]"""
_RUST_WRAPPER = r"(?:Some|String|Secret)\(|(?-i:[A-Z])\w{1,30} \{ \w{1,30}: "
# Columns may be aligned, and a quoted value may stand on the next line.
_EQUALS = rf"[ \t]{{0,80}}+(?:=>|[:=]|%3D)(?:\s{{0,80}}+(?=E?{_QUOTE})|[ \t]{{0,80}}+)"
_ASSIGNED = rf"{_NAME}(?:{_QUOTE})?{_EQUALS}(?:{_RUST_WRAPPER}){{0,3}}+"
# An unclosed quote runs to the end of the line, since pastes are often cut short.
_QUOTED = rf"E?(?P<quote>{_QUOTE})(?P<secret>(?:(?P=quote){{2}}|(?!(?P=quote))\\?.)*+)"
# In braces or brackets, up to a connection string's semicolon, or one word.
_UNQUOTED = (
    r"""(?!(?:yes|no|none|null)\)|secret \w|E?\\*["'`])"""
    r"(?P<secret>\{(?:[^}\n]|\}\})*+[^\s;]*|\[[^\]\n]*+\S*"
    r"|(?<==)[^\s;=]++(?: [^\s;=]++){1,4}(?=;)|\S++)"
)
# In a sentence, a secret is told from the next word by not being a plain word.
_ODD_WORD = r"(?P<secret>(?=\S{0,60}[\d!@#$%/+])[^\s'\"`]{4,}+)"
_AUTHORIZATION = rf"authorization(?:{_QUOTE})? ?[:=] ?\[?(?:{_QUOTE})?"

# Each pattern is tried only where one of its cues, which are how it starts, is in the text.
_PATTERNS = [
    (cues.split("|"), re.compile(pattern, re.IGNORECASE))
    for cues, pattern in (
        # By name.
        (_NAME_CUES, _ASSIGNED + _QUOTED),
        (_NAME_CUES, _ASSIGNED + _UNQUOTED),
        ("pas|identified", rf"(?:pas+wo?r?d|identified by)\s{{1,80}}+{_QUOTED}"),
        (f"password|{_KEY_CUES}", rf"(?:password|{_KEY_KINDS}[ _]key)(?: is|:| =)? {_ODD_WORD}"),
        ("password", r"(?-i:PASSWORD) (?P<secret>[^\s'\"]++)"),
        ("secret", rf"secret\s++[\w.\"]++\s++(?:with\s*+\([^()]{{0,400}}\)\s*+)?\bas\s+{_QUOTED}"),
        (
            "secret",
            r"secret\s++[\w.\"]++\s++(?:with\s*+\([^()]{0,400}\)\s*+)?\bas\s+'(?P<secret>[^']{1,8000}+)'",
        ),
        (
            _NAME_CUES,
            rf"{_NAME}{_QUOTE}, ?(?:{_QUOTE}value{_QUOTE}: ?)?{_QUOTED}",
        ),
        (_NAME_CUES, rf"{_NAME}\w{{0,20}}+[\"']?\s+value: *+[\"']?(?P<secret>[^\n\"']++)"),
        (_NAME_CUES, rf"{_NAME}>(?P<secret>[^<\n]{{0,4000}}+)</"),
        (
            "authorization",
            rf"{_AUTHORIZATION}(?:basic|bearer|token|apikey|digest|negotiate) "
            r"(?P<secret>[^\s\"']++)",
        ),
        ("authorization", _AUTHORIZATION + _ODD_WORD),
        ("cookie", r"cookie: (?P<secret>\w{1,40}=.*)"),
        ("bearer", r"\bbearer (?P<secret>(?=[a-z]{0,40}[\d=_+/-]|[a-z]{20})[\w.~+/=-]{8,})"),
        # What the SQL parser stumbled on in an option's value, which may be any option's.
        (
            "concrete value|option definition|literal string",
            r"(?:concrete value|option definition|literal string), found:? "
            r"(?!(?:EOF|end|[,);])(?:\s|$))(?P<secret>'[^\n]*'|\"[^\n]*\"|\S++)",
        ),
        # In a command line.
        ("--", r"--[\w-]{0,30}(?:password|secret|token|key) (?P<secret>[^\s-]\S*)"),
        ("mysql", r"\bmysql\b.{0,120}? (?-i:-p)(?P<secret>\S+)"),
        (" -u | --user ", r" (?:-u|--user) [^\s:]{1,100}:(?P<secret>\S+)"),
        # In an address.
        ("://", r"://[^\s/:@]{0,200}+:(?P<secret>\S{1,200})@"),
        ("nats:|tls:|http", r"(?:nats|tls|https?)://(?P<secret>[^\s/:@]{1,200}+)@"),
        ("jdbc:oracle", r"jdbc:oracle:\w+:[^\s/@]{1,100}/(?P<secret>\S{1,100})@"),
        ("hooks.slack", r"hooks\.slack\.com/(?P<secret>[\w/-]+)"),
        # By shape.
        (
            "-----begin",
            r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?P<secret>(?:(?!-----END)[\s\S])*+)",
        ),
        (
            "xox|xapp|ghp_|gho_|ghu_|ghs_|ghr_|github_|sk_live|sk-|akia|asia|aiza|eyj",
            r"(?<![\w-])(?P<secret>(?:xox[a-z]|xapp)-[\w-]{6,}"
            r"|(?:gh[pousr]|github_pat|sk_live)_\w{16,}"
            r"|(?-i:(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}|sk-[\w-]{20,}"
            r"|eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*))",
        ),
    )
]
_CUES = sorted({cue for cues, _ in _PATTERNS for cue in cues})
_CUE_FINDER = AhoCorasick(_CUES)
_PATTERNS_BY_CUE = [[pattern for cues, pattern in _PATTERNS if cue in cues] for cue in _CUES]
# Go's form of an address.
_BEFORE_TCP = re.compile(r":(?P<secret>[^\s:]{1,100})@(?:tcp|unix)\(")

# The options that RisingWave redacts, or lets a cluster require as secrets.
# `rwbot knowledge verify` reports any that this misses.
_SECRET_OPTION = re.compile(
    r"credential|key|password|private|secret|token|jwt|pwd|cert$|account(?:_name)?$"
    r"|(?:^|\.)user(?:name)?$|(?:cassandra|jdbc|mongodb|redis)\.url$|oauth2_server_uri$",
    re.IGNORECASE,
)
# RisingWave redacts these too, but they hold the names of columns, which errors must still show.
_COLUMNS_OPTION = re.compile(r"(?:primary|partition|order|sort)[._]key$", re.IGNORECASE)
# `name = 'value'` or `"name": "value"`, from the sign on.
_OPTION_VALUE = re.compile(
    rf"(?:=(?:\s{{0,80}}+(?=E?\\*')|\s{{1,80}}+)|:(?<=[\"']:) ?){_QUOTED}"
    r"|=(?<= =) (?!E?\\*[\"'`]|secret )(?P<bare>[^\s,()]++)",
    re.IGNORECASE,
)
_OPTION_NAME = re.compile(r"([\w.-]{1,80}+)\\*[\"']?\s*+\Z")
_WITH_CLAUSE = re.compile(r"\b(?:WITH|with)\s*+\((?:[^()']++|'[^']*+')*+")
_MAP = re.compile(r"\{\s*+\"[\w.-]++\": ?\"(?:.*\}|.*)")
_MAP_KEY = re.compile(r"(?:\{\s*+|\", ?)\"([\w.-]++)\": ?\"?|\"?\}\Z")
_SPEAKS_OF_OPTIONS = re.compile(r"with|option|propert|props|config|field", re.IGNORECASE)
_HIDDEN = re.compile("•+")
_TOKEN = re.compile(r"\w+")


def values_in(text: str) -> frozenset[str]:
    """The secrets that the text shows to be such, to be masked wherever else they turn up."""
    values: set[str] = set()
    for start, end, is_secret in _spans(text):
        if is_secret and len(values) < MAX_SOUGHT:
            value = text[start:end][:MAX_SOUGHT_CHARS].strip("'\"`,;) ")
            # A parser quotes only the piece that it stumbled on: `7x` of `p@7x`.
            pieces = _TOKEN.findall(value) if not re.search(r"://|\s", value) else []
            values.update([value, *pieces])
    return frozenset(value for value in values if len(value) >= MIN_SOUGHT_CHARS)


def mask_keeping_length(text: str, known: Collection[str] = ()) -> str:
    """The text with each character of a secret replaced, so that positions stay as they were."""
    spans = [(start, end) for start, end, _ in _spans(text)]
    for value in filter(text.__contains__, known):
        # A short one, such as `admin`, is not masked inside `administrator`.
        whole = re.escape(value) if len(value) >= 8 else rf"(?<!\w){re.escape(value)}(?!\w)"
        spans += map(re.Match.span, re.finditer(whole, text))
    parts, position = [], 0
    for start, end in sorted(spans):
        if end > position:
            start = max(start, position)
            parts += [text[position:start], "•" * (end - start)]
            position = end
    return "".join(parts) + text[position:]


def hide_lengths(masked: str) -> str:
    return _HIDDEN.sub(MASK, masked) if "•" in masked else masked


def mask(text: str, known: Collection[str] = ()) -> str:
    masked = mask_keeping_length(text, {*known, *values_in(text)})
    return text if masked == text else hide_lengths(masked)


def _spans(text: str) -> Iterator[tuple[int, int, bool]]:
    """What to mask, and whether it is surely a secret, and not just some option's value."""
    # The dotted capital I is the one letter that lower-casing makes longer.
    hits = _CUE_FINDER.find_matches_as_indexes(text.replace("İ", "i").lower(), overlapping=True)
    done: dict[re.Pattern[str], int] = {}
    for cue, start, _ in hits:
        for pattern in _PATTERNS_BY_CUE[cue]:
            if start >= done.get(pattern, 0) and (found := pattern.match(text, start)):
                done[pattern] = found.end()
                yield *found.span("secret"), True
    if "@" in text:
        yield from ((*found.span("secret"), True) for found in _BEFORE_TCP.finditer(text))
    if " = " in text or "'" in text or '":' in text:
        yield from _option_values(text)
    if '":' in text:
        yield from _map_values(text)


def _option_values(text: str) -> Iterator[tuple[int, int, bool]]:
    clauses = _WITH_CLAUSE.finditer(text) if "WITH" in text or "with" in text else iter(())
    clause = next(clauses, None)
    for found in _OPTION_VALUE.finditer(text):
        while clause and clause.end() < found.start():
            clause = next(clauses, None)
        before = text[max(0, found.start() - 160) : found.start()].rstrip().rpartition(" ")[2]
        name = named[1] if (named := _OPTION_NAME.search(before[-80:])) else ""
        span = found.span("bare" if found["bare"] else "secret")
        if _SECRET_OPTION.search(name):
            yield *span, not _COLUMNS_OPTION.search(name)
        elif clause and clause.start() < found.start():
            yield *span, False


def _map_values(text: str) -> Iterator[tuple[int, int, bool]]:
    """`{"pasword": "x"}` shows its keys alone, since a misspelt name hides a secret from us."""
    for found in _MAP.finditer(text):
        keys = list(_MAP_KEY.finditer(text, found.start(), found.end()))
        is_dotted = any("." in key[1] or key[1] == "connector" for key in keys if key[1])
        before = text[max(0, found.start() - 40) : found.start()]
        if (is_dotted or _SPEAKS_OF_OPTIONS.search(before)) and not before.endswith('":'):
            ends = [*(key.start() for key in keys[1:]), found.end()]
            yield from ((key.end(), end, False) for key, end in zip(keys, ends, strict=True))
