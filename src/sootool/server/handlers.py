"""What the server answers to each MCP request."""

import re
from contextvars import ContextVar
from typing import Any

from mcp.server.context import CallNext
from mcp.server.lowlevel import Server
from mcp.shared.exceptions import MCPError
from mcp_types import INVALID_PARAMS, CallToolRequestParams, GetPromptRequestParams, ReadResourceRequestParams

from sootool import __version__
from sootool.catalog.guide import instructions
from sootool.catalog.listing import list_tools
from sootool.catalog.profiles import ToolSet
from sootool.core.context import use_context
from sootool.core.errors import SooToolError
from sootool.core.i18n import current_language
from sootool.core.json import compact_json
from sootool.runtime import Caller
from sootool.server import resources
from sootool.server.dispatcher import Dispatcher, Json, RequestContext, ToolRequest
from sootool.server.settings import Settings, Transport

_COMPLETE = {"resultType": "complete"}
_UNCHANGING = {"ttlMs": 300_000, "cacheScope": "private", **_COMPLETE}  # private, since the language varies
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_TEXT_OR_LONG_NUMBER = re.compile(rb'(?P<text>"(?:[^"\\]++|\\.)*+"?)|(?<![\d.eE+-])-?\d{4300}[\d.eE+-]*')

_reply: ContextVar[Json] = ContextVar("reply")  # to the tool call that is being answered


def build_server(transport: Transport, settings: Settings, dispatcher: Dispatcher) -> Server[Any]:
    handlers = _Handlers(transport, settings, dispatcher)
    server = Server(
        "sootool",
        version=__version__,
        instructions=instructions(handlers.tools),
        on_list_tools=handlers.list_tools,
        on_call_tool=handlers.call_tool,
        on_list_resources=handlers.list_resources,
        on_list_resource_templates=handlers.list_resource_templates,
        on_read_resource=handlers.read_resource,
        on_list_prompts=handlers.list_prompts,
        on_get_prompt=handlers.get_prompt,
        get_tool_input_schema=lambda name: None,  # no argument travels in a header, so there is none to check
    )
    server.middleware[:] = [handlers.use_language, _add_structured_content]  # OpenTelemetry's has no exporter here
    return server


class _Handlers:
    """Results are plain dictionaries: the SDK checks them against the protocol's version in any case."""

    def __init__(self, transport: Transport, settings: Settings, dispatcher: Dispatcher) -> None:
        self.transport, self.dispatcher = transport, dispatcher
        self.tools, self.local_caller = settings.tools(transport), settings.caller(transport)

    def caller(self, context: RequestContext) -> Caller:
        """Over HTTP it is whoever sent this very request."""
        return self.local_caller if self.transport == "stdio" else context.request.scope["caller"]  # type: ignore[union-attr]

    async def use_language(self, ctx: RequestContext, call_next: CallNext) -> Any:
        with use_context(language=self.caller(ctx).language):
            return await call_next(ctx)

    async def list_tools(self, *_: object) -> Any:
        return {"tools": list_tools(self.tools, current_language()), **_UNCHANGING}

    async def call_tool(self, context: RequestContext, params: CallToolRequestParams) -> Any:
        request = ToolRequest(params.name, params.arguments or {}, self.caller(context), context)
        try:
            reply, is_error = await self.dispatcher.dispatch(self.tools, request), False
        except SooToolError as error:
            reply, is_error = {"error": error.to_payload()}, True
        _reply.set(reply)
        return {"content": [{"type": "text", "text": compact_json(reply)}], "isError": is_error, **_COMPLETE}

    async def list_resources(self, *_: object) -> Any:
        return {"resources": resources.list_resources(), **_UNCHANGING}

    async def list_resource_templates(self, *_: object) -> Any:
        return {"resourceTemplates": resources.list_templates(), **_UNCHANGING}

    async def read_resource(self, context: RequestContext, params: ReadResourceRequestParams) -> Any:
        try:
            if arguments := resources.policy_arguments(params.uri):
                request = ToolRequest("sootool.policy_get", arguments, self.caller(context), context)
                contents = resources.json_contents(params.uri, await self.dispatcher.dispatch(ToolSet(), request))
            else:
                contents = resources.read_resource(params.uri, self.tools)
        except SooToolError as error:
            raise MCPError(INVALID_PARAMS, str(error), error.to_payload()) from None
        return {"contents": [contents], **_UNCHANGING, "ttlMs": 0}  # an operator may amend a policy at any time

    async def list_prompts(self, *_: object) -> Any:
        return {"prompts": resources.list_prompts(), **_UNCHANGING}

    async def get_prompt(self, _: RequestContext, params: GetPromptRequestParams) -> Any:
        return resources.get_prompt(params.name) | _COMPLETE


async def _add_structured_content(ctx: RequestContext, call_next: CallNext) -> Any:
    """It is added after the SDK has checked the result, since that check would copy all of it."""
    result: Any = await call_next(ctx)
    if ctx.method == "tools/call" and result is not None:
        result["structuredContent"] = _reply.get()
    return result


def quote_long_numbers(message: bytes) -> bytes:
    """The SDK cannot parse a number of over 4,300 digits, or even say which request held it. As text it arrives whole."""
    if b"0" * 4300 not in message.translate(_DIGITS_AS_ZEROS):  # far quicker than a regular expression
        return message
    return _TEXT_OR_LONG_NUMBER.sub(lambda found: found["text"] or b'"%s"' % found[0], message)
