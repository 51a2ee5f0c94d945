import os
import ssl
import subprocess

import pytest

from bot.catalog.git import SourceError, open_repository
from tests.git_server import serve_git
from tests.repository import ScratchRepository

TAGS = ["v3.0.2", "v3.0.10", "v3.0.11-rc.1", "v3.1.0"]


@pytest.fixture(autouse=True)
def no_proxy_variables(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def origin(tmp_path):
    origin = ScratchRepository(tmp_path / "the origin")
    origin.commits = {tag: origin.commit({"src/version": tag}, tag) for tag in TAGS}
    origin.git("tag", "--force", "--annotate", "--message", "Release", "v3.1.0")
    origin.git("branch", "release-3.0", "v3.0.10")
    origin.untagged = origin.commit({"src/version": "untagged"})
    origin.commit({"src/version": "newest"})
    return origin


@pytest.fixture
def server(origin):
    with serve_git(origin.directory) as server:
        yield server


def version_at(repository, ref):
    blob = repository.files(repository.resolve(ref))["src/version"]
    return next(repository.read([blob])).decode()


@pytest.mark.parametrize("kind", ["directory", "file", "http"])
def test_tags_lines_branches_and_commits(origin, server, kind):
    where = {"directory": origin.directory, "file": origin.directory.as_uri(), "http": server.url}
    with open_repository(str(where[kind])) as repository:
        assert sorted(repository.tags()) == sorted(TAGS)
        assert repository.resolve("v3.1.0") == origin.commits["v3.1.0"]
        assert version_at(repository, "v3.0") == "v3.0.10"
        assert version_at(repository, "v3.0.2") == "v3.0.2"
        assert version_at(repository, "release-3.0") == "v3.0.10"
        assert version_at(repository, origin.untagged) == "untagged"
        assert version_at(repository, "HEAD") == "newest"
        for unknown in ("v9.9", "v3.0.3", "--help"):
            with pytest.raises(SourceError, match=f"no release, branch or commit {unknown}"):
                repository.resolve(unknown)
        with pytest.raises(SourceError):
            repository.resolve("1" * 40)


def test_a_release_is_fetched_without_its_history(origin, server):
    with open_repository(server.url) as repository:
        repository.resolve("v3.0.10")
        assert origin.commits["v3.0.2"] not in repository.objects


def test_a_partial_clone_is_read(origin):
    origin.git("config", "core.repositoryformatversion", "1")
    origin.git("config", "extensions.partialclone", "origin")
    with open_repository(str(origin.directory)) as repository:
        assert version_at(repository, "v3.0.2") == "v3.0.2"


@pytest.mark.parametrize("variable", ["http_proxy", "HTTP_PROXY", "ALL_PROXY"])
def test_a_proxy_is_used_unless_no_proxy_names_the_host(origin, server, monkeypatch, variable):
    with serve_git(origin.directory) as proxy:
        monkeypatch.setenv(variable, f"http://{proxy.address}")
        with open_repository(server.url) as repository:
            assert version_at(repository, "v3.0.2") == "v3.0.2"
        assert proxy.requests[0].startswith(server.url)
        assert not server.requests

        proxy.requests.clear()
        monkeypatch.setenv("NO_PROXY", "example.invalid, 127.0.0.1")
        with open_repository(server.url) as repository:
            assert version_at(repository, "v3.0.2") == "v3.0.2"
        assert not proxy.requests


def test_https_is_tunnelled_and_its_certificate_is_checked(server, monkeypatch, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], check=True)
    server.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    server.tls.load_cert_chain(certificate, key)
    monkeypatch.setenv("HTTPS_PROXY", server.address)
    with open_repository(f"https://localhost:{server.server_port}/rw.git") as repository:
        with pytest.raises(SourceError, match="certificate"):
            repository.tags()
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert version_at(repository, "v3.0.2") == "v3.0.2"
    assert server.requests[0] == f"CONNECT localhost:{server.server_port}"


def test_a_malformed_proxy_is_named_without_its_password(server, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", "http://me:hunter2@127.0.0.1:port")
    with open_repository(server.url) as repository, pytest.raises(SourceError) as failure:
        repository.tags()
    assert "proxy variable" in str(failure.value)
    assert "hunter2" not in str(failure.value)


def test_a_password_in_the_url_is_used_but_never_shown_or_kept(origin, tmp_path):
    with serve_git(origin.directory, login="me:hunter2") as server:
        url, kept = f"http://me:hunter2@{server.address}/rw.git", tmp_path / "kept"
        with open_repository(url, keep_in=kept) as repository:
            assert version_at(repository, "v3.0.2") == "v3.0.2"
        assert not [f for f in kept.rglob("*") if f.is_file() and b"hunter2" in f.read_bytes()]
        with (
            open_repository(url.replace("hunter2", "hunter3")) as repository,
            pytest.raises(SourceError, match="credentials") as failure,
        ):
            repository.tags()
        assert "hunter3" not in str(failure.value)
