"""Debian's PgBouncer, in transaction mode, in front of the tests' PostgreSQL."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest
from yarl import URL

from tests.standin import free_port

PROGRAM = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
# The reset after each transaction makes anything kept in a session fail at once, not by chance.
CONFIG = """
[databases]
* = host={url.host} port={port} user={url.user} {password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {own_port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_reset_query_always = 1
"""


@contextmanager
def pgbouncer(postgres_url, folder):
    if not PROGRAM:
        pytest.skip("PgBouncer is not installed")
    url, own_port, config = URL(postgres_url), free_port(), folder / "pgbouncer.ini"
    password = f"password={url.password}" if url.password else ""
    config.write_text(
        CONFIG.format(url=url, port=url.port or 5432, password=password, own_port=own_port)
    )
    not_as_root = ["--user", "nobody"] if os.geteuid() == 0 else []
    with subprocess.Popen([PROGRAM, *not_as_root, config]) as process:
        try:
            while not _is_listening(own_port):
                assert process.poll() is None, "PgBouncer did not start"
                time.sleep(0.01)
            yield str(url.with_host("127.0.0.1").with_port(own_port))
        finally:
            process.kill()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
