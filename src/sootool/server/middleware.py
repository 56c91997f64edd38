"""What every HTTP request passes besides the checks of `auth`: the log, and the bounds on load."""

import asyncio
import logging
import re
from uuid import uuid4

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sootool.core.limits import get_limit
from sootool.server import metrics
from sootool.server.auth import error_response, get_header
from sootool.server.logs import log_event, request_id
from sootool.server.settings import Transport

_REQUEST_ID = re.compile(r"[ -~]{1,200}")


class LogMiddleware:
    """Gives each request an id, and logs and counts its status."""

    def __init__(self, app: ASGIApp, transport: Transport) -> None:
        self.app, self.transport = app, transport

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        identifier = get_header(scope, "x-request-id")
        if not _REQUEST_ID.fullmatch(identifier):
            identifier = str(uuid4())
        request_id.set(identifier)

        async def send_and_log(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).append("x-request-id", identifier)
                status = message["status"]
                metrics.REQUESTS.labels(self.transport, status).inc()
                level = logging.INFO if status >= 400 else logging.DEBUG
                log_event(level, "request", transport=self.transport, status=status)
            await send(message)

        await self.app(scope, receive, send_and_log)


class LoadMiddleware:
    """Bounds the requests in flight, and the time for which an upload that stalls can be one of them."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.in_flight, self.most_in_flight = 0, get_limit("SERVER_REQUESTS")
        self.upload_seconds = get_limit("SERVER_UPLOAD_SECONDS")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self.in_flight >= self.most_in_flight and scope["path"] != "/healthz":
            busy = error_response(503, "The server is busy. Try again in a second.", {"retry-after": "1"})
            await busy(scope, receive, send)
            return
        deadline: float | None = asyncio.get_running_loop().time() + self.upload_seconds

        async def receive_in_time() -> Message:
            nonlocal deadline
            try:
                async with asyncio.timeout_at(deadline):
                    message = await receive()
            except TimeoutError:
                raise _StalledError from None
            if not message.get("more_body"):
                deadline = None
            return message

        self.in_flight += 1
        try:
            await self.app(scope, receive_in_time, send)
        except _StalledError:
            late = error_response(408, "The request's body did not arrive in time.", {"connection": "close"})
            await late(scope, receive, send)
        finally:
            self.in_flight -= 1


class _StalledError(Exception):
    """A request's body stopped arriving."""
