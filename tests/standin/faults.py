"""Failures that a test orders in advance."""

import asyncio
from dataclasses import dataclass, field

from aiohttp import web

BEFORE_EFFECT = ("429", "5xx_before", "hang_before", "error")
AFTER_EFFECT = ("5xx_after", "hang_after", "drop_after")
# Errors that come with HTTP 200 and yet pass. Give one as `error=`.
_ANYWHERE = ("rate_limited", "ratelimited", "org_login_required", "team_added_to_org")
PASSING_ERRORS = {
    "chat.postMessage": _ANYWHERE,
    "chat.update": (*_ANYWHERE, "update_failed", "external_channel_migrating"),
}


@dataclass(eq=False)
class Fault:
    method: str
    kind: str
    times: int | None
    channel_id: str | None
    retry_after: int
    error: str | None
    hits: int = 0
    ended: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def end(self):
        """Strike no more, and let hanging calls have their answers."""
        self.ended.set()

    def applies_to(self, method, channel_id):
        spent = self.ended.is_set() or self.hits == self.times
        return not spent and method == self.method and self.channel_id in (None, channel_id)


class Faults:
    def __init__(self):
        self._ordered = []

    def add(self, method, kind="error", *, times=1, channel=None, retry_after=1, error=None):
        if kind not in BEFORE_EFFECT + AFTER_EFFECT or (kind == "error") != bool(error):
            raise ValueError(f"give error=, or a kind of {BEFORE_EFFECT[:-1] + AFTER_EFFECT}")
        self._ordered.append(Fault(method, kind, times, channel and channel.id, retry_after, error))
        return self._ordered[-1]

    def end_all(self):
        for fault in self._ordered:
            fault.end()

    async def around(self, request, call, channel_id, perform):
        """Answer with `perform()`, unless a fault gets in the way."""
        fault = next((f for f in self._ordered if f.applies_to(call.method, channel_id)), None)
        if fault is None:
            return perform()
        fault.hits += 1
        response = perform() if fault.kind in AFTER_EFFECT else None
        call.error = fault.error or fault.kind
        match fault.kind:
            case "error":
                return web.json_response({"ok": False, "error": fault.error})
            case "429":
                return web.json_response(
                    {"ok": False, "error": "ratelimited"},
                    status=429,
                    headers={"Retry-After": str(fault.retry_after)},
                )
            case "5xx_before" | "5xx_after":
                page = "<html><body>Service Unavailable</body></html>"
                return web.Response(status=503, text=page, content_type="text/html")
            case "hang_before":
                await fault.ended.wait()
                # The call takes effect late, unless its caller has gone.
                if request.transport is None:
                    return web.Response(status=503)
                call.error = None
                return perform()
            case "hang_after":
                await fault.ended.wait()
            case "drop_after" if request.transport:
                request.transport.abort()
        return response
