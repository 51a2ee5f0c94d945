"""Fetching from a git URL: credentials, time limits and errors that hold no secret."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import pygit2
from pygit2.enums import CredentialType, Option

from bot.catalog.proxy import route
from bot.errors import UserError

CONNECT_SECONDS = 30
SILENCE_SECONDS = 300

_USER_INFO = re.compile(r"(?<=://)[^/\s]*@")

pygit2.option(Option.SET_SERVER_CONNECT_TIMEOUT, CONNECT_SECONDS * 1000)
pygit2.option(Option.SET_SERVER_TIMEOUT, SILENCE_SECONDS * 1000)


class SourceError(UserError):
    pass


class Remote:
    def __init__(self, objects: pygit2.Repository, url: str) -> None:
        self.name = _USER_INFO.sub("", url)
        self.received_bytes = 0
        self._objects = objects
        self._url = url

    @cached_property
    def refs(self) -> dict[str, str]:
        """The object id of each ref, as the server first gave them."""
        with self._connection() as remote:
            heads = remote.list_heads(_Credentials())
            return {h.name: str(h.oid) for h in heads if h.name and not h.name.endswith("^{}")}

    def fetch(self, refs: Iterable[str], depth: int) -> None:
        """Full ref names or commit ids, each with that many commits, or 0 for all that are new."""
        # A fetch tells the server what it already has by the refs that it kept.
        specs = [f"+{ref}:refs/fetched/{ref.removeprefix('refs/')}" for ref in refs]
        with self._connection() as remote:
            done = remote.fetch(specs, None, _Credentials(), depth=depth)
            self.received_bytes += done.received_bytes

    @contextmanager
    def _connection(self) -> Iterator[pygit2.Remote]:
        try:
            with route(self._url, SILENCE_SECONDS) as url:
                # Anonymous, so that a password in the URL is never written to the disk.
                yield self._objects.remotes.create_anonymous(url)
        except (pygit2.GitError, OSError, KeyError, ValueError) as error:
            reason = _USER_INFO.sub("", str(error)).strip().partition("\n")[0]
            raise SourceError(f"cannot read {self.name}: {reason}") from None


class _Credentials(pygit2.RemoteCallbacks):
    """Offers ssh's agent, then its usual keys. HTTP's password is in the URL."""

    def __init__(self) -> None:
        super().__init__()
        keys = (Path(f"~/.ssh/id_{kind}") for kind in ("ed25519", "ecdsa", "rsa"))
        self._untried_keys = list(keys)
        self._agent_untried = "SSH_AUTH_SOCK" in os.environ

    def credentials(
        self, url: str, username_from_url: str | None, allowed_types: CredentialType
    ) -> pygit2.Username | pygit2.Keypair:
        user = username_from_url or "git"
        if allowed_types & CredentialType.USERNAME:
            return pygit2.Username(user)
        if allowed_types & CredentialType.SSH_KEY:
            if self._agent_untried:
                self._agent_untried = False
                return pygit2.KeypairFromAgent(user)
            while self._untried_keys:
                if (key := self._untried_keys.pop(0).expanduser()).exists():
                    return pygit2.Keypair(user, None, str(key), "")
        raise ValueError("the server wants other credentials")
