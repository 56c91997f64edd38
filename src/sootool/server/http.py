"""The HTTP transports: their routes, and the uvicorn server that runs each."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from logging import INFO
from socket import socket
from time import monotonic
from typing import Any

import uvicorn
from mcp.server.lowlevel import Server
from mcp.server.sse import SseServerTransport
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import RequestBodyLimitMiddleware
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sootool import __version__
from sootool.core.limits import get_limit
from sootool.server import metrics
from sootool.server.auth import HostMiddleware, TokenMiddleware, error_response, get_header
from sootool.server.dispatcher import Dispatcher
from sootool.server.handlers import build_server, quote_long_numbers
from sootool.server.listeners import BACKLOG, address_of
from sootool.server.logs import log_event
from sootool.server.middleware import LoadMiddleware, LogMiddleware
from sootool.server.settings import Settings, Transport

_KEEP_ALIVE_SECONDS = 75  # longer than a proxy keeps an idle connection, so that it never reuses one that is closing
_MCP_HEADERS = ["last-event-id", "mcp-method", "mcp-name", "mcp-protocol-version", "mcp-session-id"]


async def serve_http(
    transport: Transport, listener: socket, settings: Settings, dispatcher: Dispatcher, stop: asyncio.Event
) -> None:
    """Until `stop` is set and the requests in flight are answered."""
    server = build_server(transport, settings, dispatcher)
    mcp_routes = _sse_routes(server, dispatcher, stop) if transport == "sse-legacy" else _streamable_routes(server)
    async with mcp_routes as routes:
        config = uvicorn.Config(
            _build_app(routes + _status_routes(len(settings.tools(transport).entries())), transport, settings),
            http="h11",  # httptools drops the body of a request that offers HTTP/2, as Java's client does
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            backlog=BACKLOG,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=get_limit("SERVER_STOP_SECONDS"),
        )
        web = _Uvicorn(config)
        async with asyncio.TaskGroup() as tasks:
            log_event(INFO, "listening", transport=transport, address=address_of(listener))
            tasks.create_task(web.serve([listener]))
            await stop.wait()
            web.should_exit = True


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are for the process, which may run several of these."""
        yield


def _build_app(routes: list[Route], transport: Transport, settings: Settings) -> ASGIApp:
    not_found = error_response(404, f"The routes are {', '.join(route.path for route in routes)}.")
    # Clients write a path with or without its last slash, and not all of them follow a redirect.
    with_slashes = [Route(f"{route.path}/", route.endpoint, methods=route.methods) for route in routes]
    middleware = [Middleware(LogMiddleware, transport), Middleware(HostMiddleware, transport, settings)]
    if settings.origins:  # before the token, since a browser's preflight has none
        cors = Middleware(
            CORSMiddleware,
            allow_origins=settings.origins,
            allow_methods=["GET", "POST", "OPTIONS"],
            allow_headers=["authorization", "content-type", "x-request-id", *_MCP_HEADERS],
            expose_headers=["x-request-id"],
        )
        middleware.append(cors)
    middleware += [Middleware(TokenMiddleware, transport, settings), Middleware(LoadMiddleware)]
    return Router(routes + with_slashes, redirect_slashes=False, default=not_found, middleware=middleware)


@dataclass
class _Endpoint:
    """Starlette calls an object as an ASGI application, and a function with a `Request`."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.app(scope, receive, send)


@asynccontextmanager
async def _streamable_routes(server: Server[Any]) -> AsyncIterator[list[Route]]:
    """An answer is plain JSON, or an event stream for a client that asks for progress and accepts one."""
    most = get_limit("SERVER_BODY_BYTES")
    plain = StreamableHTTPSessionManager(server, stateless=True, json_response=True, max_request_body_size=most)
    streamed = StreamableHTTPSessionManager(server, stateless=True, json_response=False, max_request_body_size=most)

    async def mcp(scope: Scope, receive: Receive, send: Send) -> None:
        request = await receive()  # the limit has gathered the whole body
        body = quote_long_numbers(request.get("body", b""))
        unread: list[Message] = [{**request, "body": body}]
        accepts_events = "text/event-stream" in get_header(scope, "accept")
        manager = streamed if accepts_events and b'"progressToken"' in body else plain

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await manager.handle_request(scope, receive_again, send)

    async with plain.run(), streamed.run():
        yield [Route("/mcp", RequestBodyLimitMiddleware(mcp, most))]


@asynccontextmanager
async def _sse_routes(server: Server[Any], dispatcher: Dispatcher, stop: asyncio.Event) -> AsyncIterator[list[Route]]:
    sse = SseServerTransport("/messages/", max_request_body_size=get_limit("SERVER_BODY_BYTES"))

    async def stream(scope: Scope, receive: Receive, send: Send) -> None:
        async with sse.connect_sse(scope, receive, send) as (incoming, outgoing), outgoing:
            await dispatcher.run_session(server.run(incoming, outgoing, server.create_initialization_options()), stop)

    yield [Route("/sse", _Endpoint(stream), methods=["GET"]), Route("/messages", _Endpoint(sse.handle_post_message))]


def _status_routes(tools: int) -> list[Route]:
    start = monotonic()

    async def health(_: Request) -> Response:
        return JSONResponse(
            {"status": "ok", "tools": tools, "version": __version__, "uptime_s": int(monotonic() - start)}
        )

    async def report_metrics(_: Request) -> Response:
        return Response(metrics.report(), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    return [Route("/healthz", health), Route("/metrics", report_metrics)]
