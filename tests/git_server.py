"""A git repository over HTTP on loopback, through git's own `http-backend`."""

import base64
import os
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        server, body = self.server, self._body()
        # A client asks a proxy for the whole URL, so this server can play the proxy too.
        server.requests.append(self.path)
        if server.login and self.headers["Authorization"] != f"Basic {server.login}":
            return self._send(401, ['WWW-Authenticate: Basic realm="git"'], b"")
        url = urlsplit(self.path)
        request = {
            "GIT_PROJECT_ROOT": str(server.directory),
            "GIT_HTTP_EXPORT_ALL": "1",
            "PATH_INFO": url.path.removeprefix("/rw.git"),
            "QUERY_STRING": url.query,
            "REQUEST_METHOD": self.command,
            "CONTENT_TYPE": self.headers["Content-Type"] or "",
            "PATH": os.environ["PATH"],
        }
        # As GitHub does.
        git = ["git", "-c", "uploadpack.allowReachableSHA1InWant=true", "http-backend"]
        output = subprocess.run(git, input=body, env=request, capture_output=True).stdout
        head, _, content = output.partition(b"\r\n\r\n")
        headers = head.decode().split("\r\n")
        status = next((int(h.split()[1]) for h in headers if h.startswith("Status:")), 200)
        return self._send(status, headers, content)

    do_POST = do_GET

    def do_CONNECT(self):
        """As a proxy, it is also the far end of the tunnel."""
        self.server.requests.append(f"CONNECT {self.path}")
        self.send_response(200)
        self.end_headers()
        with suppress(OSError), self.server.tls.wrap_socket(self.request, True) as tunnel:
            _Handler(tunnel, self.client_address, self.server)
        self.close_connection = True

    def _body(self):
        if self.headers["Transfer-Encoding"] != "chunked":
            return self.rfile.read(int(self.headers["Content-Length"] or 0))
        body = b""
        while size := int(self.rfile.readline(), 16):
            body += self.rfile.read(size + 2)[:-2]
        self.rfile.readline()
        return body

    def _send(self, status, headers, content):
        self.server.sent_bytes += len(content)
        self.send_response(status)
        for header in [*headers, f"Content-Length: {len(content)}"]:
            self.send_header(*header.split(": ", 1))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass


@contextmanager
def serve_git(directory, login=None):
    """`login` is `user:password`, if the server is to ask for one."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.directory, server.requests, server.sent_bytes = directory, [], 0
        server.login = login and base64.b64encode(login.encode()).decode()
        server.address = f"127.0.0.1:{server.server_port}"
        server.url = f"http://{server.address}/rw.git"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
