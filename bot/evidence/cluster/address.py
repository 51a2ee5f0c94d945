"""RWBOT_CLUSTER_URL, taken apart so that the password can go nowhere but to the server."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

from bot.errors import UserError

# RisingWave's own, where libpq would take PostgreSQL's.
DEFAULT_PORT, DEFAULT_DATABASE = 4566, "dev"

_OPTIONS = ("sslmode", "sslrootcert", "sslcert", "sslkey", "options")
_FORM = (
    "RWBOT_CLUSTER_URL must be like postgres://user:password@host:4566/dev, with one host, "
    "and with any / ? # @ [ ] in the password percent-encoded"
)


@dataclass(frozen=True)
class Address:
    # What people are shown, such as `risingwave.prod:4566`.
    name: str
    # For libpq.
    options: dict[str, str] = field(repr=False)

    @classmethod
    def parse(cls, url: str) -> "Address":
        """No error quotes the URL, since any part of a malformed one may be the password."""
        try:
            parts = urlsplit(url.strip())
            host, port = parts.hostname or "", parts.port or DEFAULT_PORT
        except ValueError:
            raise UserError(_FORM) from None
        # In `postgres://me:p@ss/word@host`, the host would seem to be `ss`.
        is_split_wrongly = "@" in parts.path + parts.query or parts.fragment
        is_whole = parts.username and re.fullmatch(r"[\w.:-]+", host)
        if parts.scheme not in ("postgres", "postgresql") or is_split_wrongly or not is_whole:
            raise UserError(_FORM)
        options = dict(parse_qsl(parts.query))
        if not options.keys() <= set(_OPTIONS):
            raise UserError(f"RWBOT_CLUSTER_URL takes only these after `?`: {', '.join(_OPTIONS)}")
        user = unquote(parts.username or "")
        options |= {"host": host, "port": str(port), "user": user}
        options |= {"dbname": unquote(parts.path[1:]) or DEFAULT_DATABASE}
        options |= {"password": unquote(parts.password)} if parts.password else {}
        name = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        # RisingWave Cloud has many clusters behind one host: `--tenant=ID`, or the user `ID;name`.
        tenant = re.search(r"--tenant=([\w-]+)", options.get("options", ""))
        tenant = tenant or re.match(r"([\w-]+);", user)
        return cls(f"{tenant[1]} at {name}" if tenant else name, options)
