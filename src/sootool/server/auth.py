"""Who gets in over HTTP: the checks of a request's Host, Origin and token."""

from hashlib import sha256
from hmac import compare_digest

from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from sootool.core.i18n import default_language
from sootool.server.settings import NETWORK, Settings, Transport, host_name, is_loopback


class HostMiddleware:
    """Refuses a Host or an Origin that is not ours, so that a web page cannot reach a local server."""

    def __init__(self, app: ASGIApp, transport: Transport, settings: Settings) -> None:
        self.app = app
        self.checks_host = transport in NETWORK
        self.local_only = is_loopback(settings.host)
        self.hosts = {host_name(f"//{host}") for host in settings.allowed_hosts}
        self.origins = settings.origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        if not _is_health_check(scope):
            if self.checks_host and not self._accepts_host(get_header(scope, "host")):
                app = error_response(421, "This Host is not served here. See --allowed-host.")
            elif not self._accepts_origin(get_header(scope, "origin")):
                app = error_response(403, "This Origin is not allowed. See --cors-origin.")
        await app(scope, receive, send)

    def _accepts_host(self, host: str) -> bool:
        """Off loopback a token is needed, which a page that rebinds its name to this server does not have."""
        name = host_name(f"//{host}")
        return name in self.hosts or is_loopback(name) or not (self.hosts or self.local_only)

    def _accepts_origin(self, origin: str) -> bool:
        if not origin or origin.lower() in self.origins or "*" in self.origins:
            return True
        return self.local_only and is_loopback(host_name(origin))


class TokenMiddleware:
    """Checks the bearer token, and hands the request on with its `Caller` under `scope["caller"]`."""

    def __init__(self, app: ASGIApp, transport: Transport, settings: Settings) -> None:
        self.app, self.transport, self.settings = app, transport, settings
        self.needs_token = transport in NETWORK and bool(settings.auth_token or settings.admin_token)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scheme, _, token = get_header(scope, "authorization").partition(" ")
        offered = token.strip().encode("latin-1") if scheme.lower() == "bearer" else b""
        reads, writes = _matches(offered, self.settings.auth_token), _matches(offered, self.settings.admin_token)
        if self.needs_token and not (reads or writes or _is_health_check(scope)):
            advice = "Send a valid token as Authorization: Bearer TOKEN."
            await error_response(401, advice, {"www-authenticate": "Bearer"})(scope, receive, send)
            return
        language = default_language(get_header(scope, "accept-language"))
        scope["caller"] = self.settings.caller(self.transport, has_admin_token=writes)._replace(language=language)
        await self.app(scope, receive, send)


def error_response(status: int, text: str, headers: dict[str, str] | None = None) -> Response:
    return JSONResponse({"error": text}, status, headers)


def get_header(scope: Scope, name: str) -> str:
    """A repeated header is joined with commas, so that two Hosts or two tokens match nothing."""
    return ", ".join(Headers(scope=scope).getlist(name))


def _is_health_check(scope: Scope) -> bool:
    return bool(scope["path"] == "/healthz" and scope["method"] != "OPTIONS")


def _matches(offered: bytes, token: str) -> bool:
    """In constant time. Hashing first hides the token's length too."""
    return bool(token) and compare_digest(sha256(offered).digest(), sha256(token.encode()).digest())
