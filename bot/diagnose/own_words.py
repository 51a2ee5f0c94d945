"""Telling a person's own words from a program's output."""

import re

from bot.reading.lines import TIMESTAMP

_ERROR_MARK = re.compile(
    r"(?<!this )(?<!that )(?<!the )(?<!no )(?:[Ee]rror[:=]|\[error\])|ERROR(?::| +\w)|FATAL:"
    r"|[a-z:]Exception\b|panicked at|Caused by|ERROR - |(?m:^[\w ]{0,20}Error\b)|\w \{ \w+: "
)
_OUTPUT = re.compile(
    rf"""
      ```.*?(?:```|\Z)
    | ^\W{{0,3}}(?:{TIMESTAMP})[^\n]*   # a log's line
    | ^(?:\$\ |\w+=[>#]\ ).*            # a prompt, and all that it printed
    | ^[A-Z]{{3,}}\ [^;?]*;[ ]*$         # a statement
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


def looks_like_error(text: str) -> bool:
    return bool(_ERROR_MARK.search(text))


def own_words(text: str) -> str:
    """Empty beside an error, which is then the trouble, whatever its words resemble."""
    return "" if looks_like_error(text) else _OUTPUT.sub(" ", text)
