"""Is every option that RisingWave treats as secret masked?"""

import re

from bot.catalog.verify.report import Remark, Report
from bot.catalog.verify.source import Snapshot
from bot.secrets import mask

OWNER = "masking"

_FILES = re.compile(r"src/(?:connector/|common/src/config).*\.rs")
_LISTS = re.compile(
    r"""
      ENFORCE_SECRET_PROPERTIES\b[^=;{]*=[^;{]*\{([^}]*)\}      # ... = phf_set! { "password" };
    | fn\ redact_sql_option_keywords\b[^{]*\{[^\[}]*\[([^\]]*)\]
    # A macro builds the set of { Jdbc, JdbcSink, "jdbc", [ "jdbc.url" ] }
    | \{\ *\w+,\ *\w+Sink,\ *"\w+",\ *\[([^\]]*)\]
    """,
    re.VERBOSE,
)
_NAME = re.compile(r'"([^"]+)"')
# Nothing in the value itself gives it away, so only the name can get it masked.
_VALUE = "swordfish"
_FORMS = ("{} = '{}'", '{{"{}": "{}"}}')


def check_secret_options(snapshot: Snapshot, report: Report) -> None:
    names: set[str] = set()
    for path, code in snapshot.product_code(_FILES):
        if code is None:
            lack = f"the repository lacks {path} at {snapshot.name}, which may list secret options"
            report.unchecked.append(Remark(OWNER, lack))
        for lists in _LISTS.findall(code or ""):
            names.update(_NAME.findall("".join(lists)))
    if not names:
        report.unchecked.append(Remark(OWNER, f"no secret options were found in {snapshot.name}"))
    for name in sorted(names):
        missed = [form for form in _FORMS if _VALUE in mask(form.format(name, _VALUE))]
        if missed:
            shown = " and ".join(form.format(name, "…") for form in missed)
            report.faults.append(Remark(OWNER, f"a secret option is not masked in {shown}"))
        else:
            report.masked_options.add(name)
