"""How often a picture of a paste gets the paste's own answer.

python -m bench.screenshots PASTES.jsonl [COUNT]     (needs Tesseract, and an indexed release)

The pastes are JSON Lines with a "text" field. Those that are answered unasked and fit on a screen
are drawn in four styles in turn.
"""

import io
import json
import resource
import sys
from itertools import cycle
from pathlib import Path

from bot.answer import answer
from bot.catalog.library import Library
from bot.diagnose.diagnoser import Diagnoser
from bot.reading.files import Text, texts_in
from bot.settings import load_settings
from tests.outputs.samples import screenshot

MAX_CHARS = 1200
STYLES = [
    ("#1e1e1e", "#d4d4d4", "PNG", 80),
    ("white", "black", "JPEG", 100),
    ("#002b36", "#dc322f", "PNG", 120),
    ("#fdf6e3", "#657b83", "JPEG", 160),
]


def main(pastes: str, count: str = "200") -> None:
    diagnoser = Diagnoser(Library.open(load_settings(), None))
    texts = [json.loads(line)["text"] for line in Path(pastes).read_text().splitlines()]
    typed = [(t, answer(diagnoser, [Text([t])], [])) for t in texts if len(t) < MAX_CHARS]
    cases = [(text, found) for text, found in typed if found.diagnosis.confident][: int(count)]
    same = spoke = wrong = 0
    for (text, wanted), style in zip(cases, cycle(STYLES)):
        picture = io.BytesIO(screenshot(text.expandtabs(), *style))
        found = answer(diagnoser, texts_in(picture, []), [])
        is_same = (
            bool(found.diagnosis.findings)
            and found.finding.entry.identity == wanted.finding.entry.identity
        )
        same += is_same
        spoke += is_same and found.shows_trouble
        wrong += found.shows_trouble and not is_same
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(
        f"Of {len(cases)}: same error {same}, same and unprompted {spoke}, another and unprompted "
        f"{wrong}. Tesseract took {(used.ru_utime + used.ru_stime) / len(cases):.1f} s a picture."
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
