"""What a mention asks for, in ordinary wording and with typos."""

import re
from enum import StrEnum

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.diagnose.own_words import looks_like_error
from bot.diagnose.versions import named_release
from bot.releases import Release

MAX_QUESTION_WORDS = 60


class Intent(StrEnum):
    SUMMARY = "summary"
    RELATED = "related"
    SOURCE = "show the source"
    NEXT = "what next"
    LOSS = "will we lose data"
    KNOWN_BUG = "is this a known bug"
    STEPS = "what do I do"
    WHY = "why"
    CHECK = "check"
    THANKS = "thanks"
    HELP = "help"
    # A question that is none of those.
    OTHER = "other"


# The first that matches wins, so "what should we check" asks for steps and not for a check.
_PHRASES = {
    Intent.SUMMARY: (
        r"summary|summarise|summarize|recap|timeline|postmortem|post mortem|tl ?dr|errors so far"
        r"|all (?:the )?errors"
    ),
    Intent.THANKS: (
        r"^(?:thanks|thank you|thx|cheers)(?: bot| a lot)?$"
        r"|^(?:\w+ )?th(?:at|is) fixed it"
    ),
    Intent.LOSS: (
        r"(?:lose|losing|lost|loss|missing)\b.*\b(?:data|rows|anything|messages|events|state)"
        r"|(?:data|rows|anything|messages|events|state)\b.*\b(?:lost|loss|safe|gone)"
        r"|is (?:it|this|that) safe|what do (?:i|we) lose"
    ),
    Intent.NEXT: (
        r"(?:didnt|did not|doesnt|does not|hasnt|not) (?:work|help|fix|worked|helped|fixed|working)"
        r"|still (?:failing|fails|broken|happening|down|the same|getting|seeing)|no luck|no change"
        r"|^(?:\w+ )?(?:whats? next|what else|next(?: step)?$)"
        r"|(?:already )?tried (?:that|this|it|step)"
    ),
    Intent.KNOWN_BUG: (
        r"known (?:bug|issue|problem)|is (?:this|it|that) (?:a |an )?(?:\w+ )?(?:bug|regression)"
        r"|(?:which|what|newer|later|latest) (?:version|release)"
        r"|(?:been|already|it|this) fixed(?! it)"
        r"|(?:will|would|does|should|do) (?:\w+ ){0,3}upgrad(?:e|ing)"
    ),
    Intent.RELATED: r"related|similar|relate|other errors|anything else like",
    Intent.SOURCE: (
        r"(?:show|see|link|view|open|where|wheres|whats|give)\b.*\b(?:source|code|line)|^(?:the )?"
        r"(?:source|code)(?: code| please| pls| link)?$|github|(?:which|what) (?:line|file|code)"
        r"|where\b.*\b(?:raised|thrown|come|coming|from)|source code"
    ),
    Intent.STEPS: (
        r"what (?:do|should|can|shall|could) (?:i|we)|what to do|what now|now what|what next"
        r"|^(?!why).*\b(?:fix|solve|resolve|recover)|solutions?|steps?|workaround|mitigate|remedy"
        r"|advice|how do (?:i|we)(?! check)"
    ),
    Intent.WHY: (
        r"why|causes?|caused|causing|reason|mean|means|meaning|explain|triggers?|triggered"
        r"|seen (?:this|it)|happened|happening|going on|how come|what is (?:this|that|it)"
        r"|whats (?:this|that|wrong)"
    ),
    Intent.CHECK: r"check|validate",
    Intent.HELP: r"^help$|what can you do|usage|^(?:hi|hello|hey)$",
}
_PATTERNS = {intent: re.compile(rf"\b(?:{words})\b") for intent, words in _PHRASES.items()}
_KEYWORDS = sorted(set(re.findall(r"(?<!\\)\b[a-z]{3,}", " ".join(_PHRASES.values()))))
_SHORTHAND = {"wat": "what", "wht": "what", "y": "why", "wy": "why", "whyy": "why", "src": "source"}

# The whole message, since `exit status 137` and `is the sink ok?` ask something else.
_STATUS = re.compile(
    r"""
    (?:(?:hey|hi|so|please|pls|can|could|you|give|show|tell|me|us|check|what|whats|is|the|a|our
         |current|risingwave|rw|cluster|prod|production)\ )*
    (?: (?:status|health)(?:\ (?:check|report|update|of|the|our|risingwave|rw|cluster))*
      | (?:risingwave|rw|cluster|everything|prod|production)\ (?:still\ )?
        (?:ok|okay|alright|all\ right|fine|healthy|unhealthy|up|down|alive|running|working)
      | (?:hows|how\ is)\ (?:the\ |our\ )?(?:risingwave|rw|cluster)(?:\ cluster)?(?:\ doing)? )
    (?:\ (?:please|pls|right|now|again|today|yet))*
    """,
    re.VERBOSE,
)

_ORDINALS = {
    word: n for n, word in enumerate(["first", "second", "third", "fourth", "fifth", "sixth"])
}
_ORDINALS |= {"1st": 0, "2nd": 1, "3rd": 2, "4th": 3, "last": -1, "other": 1}
_ORDINAL = "|".join(_ORDINALS)
_POSITION = re.compile(
    rf"\b({_ORDINAL})(?: one\b| error\b|\W*$)"
    r"|(?:#|\b(?:number|error|no\.?) )([1-9])\b|^\W*([1-9])\W*$"
)
_STEP = re.compile(rf"\bstep (\d)\b|\b({_ORDINAL}) (?:step|one)\b")
# The first has a `v` or a patch, since `from 1.5 to 2.5` may be seconds.
_UPGRADE = re.compile(
    r"(?<![\w.])(v[0-4]\.\d\d?(?:\.\d\d?)?|[0-4]\.\d\d?\.\d\d?) ?(?:to|and|->|→) ?"
    r"(v?[0-4]\.\d\d?(?:\.\d\d?)?)(?!\w|\.\d)"
)
_REQUEST = re.compile(r"(?: *(?:check|v?\d\.\d+(?:\.\d+)?|6469eb736d)(?= ))*", re.IGNORECASE)
_ROW = re.compile(r"\t|[|│]|(?:[,;]\S[^,;]*){2}|,[\"{]")
_STATE_DUMP = re.compile(
    r"OwnedRow\(|__internal_|is_epoch_finished|backfill_progress"
    r"|(?<!state: )\b(?:backfill_finished|row_count|cdc_offset)(?:_\w+)?[\"'`]?\s*[|,;:\t│]",
    re.IGNORECASE,
)


def intent_of(text: str) -> Intent | None:
    words = _words(text)
    if len(words) > MAX_QUESTION_WORDS:
        return None
    # A word is taken as typed before it is taken as a typo.
    for sentence in (" ".join(words), " ".join(map(_respelled, words))):
        for intent, pattern in _PATTERNS.items():
            if pattern.search(sentence):
                return intent
    return None


def asks_for_status(text: str) -> bool:
    words = ("status" if OSA.distance(word, "status") == 1 else word for word in _words(text))
    return bool(_STATUS.fullmatch(" ".join(words)))


def position_in(question: str) -> int | None:
    """From 0, for `the second one`, `#2` or `the last error`."""
    found = _POSITION.search(question[:300].lower())
    if found is None:
        return None
    return _ORDINALS[found[1]] if found[1] else int(found[2] or found[3]) - 1


def step_number(question: str) -> int | None:
    """For `step 2 didn't work` and `the second step`."""
    found = _STEP.search(question[:300].lower())
    return found and (int(found[1]) if found[1] else _ORDINALS[found[2]] + 1 or MAX_QUESTION_WORDS)


def subject_words(question: str) -> set[str]:
    """The words that may name an error, as against those that ask."""
    return {word for word in _words(question) if len(word) >= 5 and word not in _KEYWORDS}


def asks_for_check(text: str) -> bool:
    """`check` is among the words before or after a paste."""
    lines = text.replace("```", "\n").strip().split("\n")
    around = [*_words(lines[0])[:8], *(_words(lines[-1])[:8] if len(lines) > 1 else [])]
    return any(_respelled(word) in ("check", "validate") for word in around)


def release_in(text: str) -> str | None:
    """A release named before or after a paste. Those inside it may be a dump's values."""
    lines = text.strip().split("\n")
    before, after = lines[0].partition("```")[0], lines[-1].rpartition("```")[2]
    words = [line for line in (before, after) if not _ROW.search(line)]
    request = text[: len(text) - len(without_request(text))]
    named = named_release("\n".join([request, *words])[:2000])
    return named.name if named and (named.is_stated or named.stands_alone) else None


def upgrade_in(text: str) -> tuple[Release, Release] | None:
    """For `it began when we went from v2.7.4 to v2.8.0`."""
    found = _UPGRADE.search(text[:2000])
    if found is None or (before := Release.parse(found[1])) == (after := Release.parse(found[2])):
        return None
    return (before, after) if before.is_before(after) else None


def without_request(text: str) -> str:
    """A dump may start on the very line that asks for its check."""
    request = _REQUEST.match(text)
    return text[request.end() :] if request else text


def has_rows(text: str) -> bool:
    """True if it may be a table, with or without a header."""
    return looks_like_dump(text) or bool(_ROW.search(text))


def looks_pasted(text: str) -> bool:
    """True for a program's output, as against somebody's own words."""
    return looks_like_error(text) or "```" in text or len(_words(text)) > MAX_QUESTION_WORDS


def looks_like_dump(text: str) -> bool:
    return bool(_STATE_DUMP.search(text))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['’]", "", text[:2000].lower()))


def _respelled(word: str) -> str:
    if word in _SHORTHAND:
        return _SHORTHAND[word]
    if len(word) < 3 or word in _KEYWORDS:
        return word
    near = process.extractOne(
        word, _KEYWORDS, scorer=OSA.distance, score_cutoff=1 + (len(word) > 6)
    )
    # In a short word, only a dropped or swapped letter is a typo: "six" is not "fix".
    is_typo = near and (
        len(word) > 5 or len(near[0]) > len(word) >= 4 or sorted(near[0]) == sorted(word)
    )
    return near[0] if near and is_typo and near[0][0] == word[0] else word
