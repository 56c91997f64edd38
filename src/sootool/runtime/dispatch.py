"""Calling a tool by name, from outside or from another tool."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from time import monotonic
from typing import Annotated, Any, NamedTuple

from sootool.core.context import LOCAL, Caller, Detail, Expired, checkpoint, current_context, use_context
from sootool.core.errors import InvalidInputError, cancelled_error, report_internal_errors, timeout_error
from sootool.core.i18n import default_language
from sootool.core.json import size_of
from sootool.core.limits import get_limit
from sootool.runtime.brief import make_brief, shorten_receipt
from sootool.runtime.declaration import Tool, TraceLevel
from sootool.runtime.execute import execute
from sootool.runtime.placement import Place, run_tool
from sootool.runtime.registry import load
from sootool.runtime.reply import STATS_BYTES, check_reply_size, payload_limit, with_fields, within_limit
from sootool.runtime.response import build_response
from sootool.schema.base import DecodeState, wrong_type
from sootool.schema.compile import shape_of
from sootool.schema.input_limits import check_size
from sootool.schema.markers import Doc, Size
from sootool.schema.types import Lang


@dataclass(eq=False, repr=False)
class Common:
    """The arguments that every tool takes. None of them changes a receipt's hashes."""

    trace_level: Annotated[TraceLevel | None, Doc("How much working to show", "계산 과정 수준")] = None
    fields: Annotated[Sequence[str] | None, Size(1, 1000), Doc("Return only these paths", "이 경로만 반환")] = None
    lang: Lang | None = None
    detail: Annotated[Detail | None, Doc("brief omits trace and citations", "brief는 trace와 근거 생략")] = None


COMMON = shape_of(Common)
COMMON_NAMES = frozenset(Common.__annotations__)

_CALCULATIONS_FOR_A_CLIENT, _CALCULATIONS_LOCALLY = 10, 3_000  # times CALL_SECONDS

_recent_calls: deque[str] = deque(maxlen=20)  # for `session_stats`


class Answer(NamedTuple):
    tool: Tool
    response: dict[str, Any]  # whole
    reply: dict[str, Any]  # as the caller asked for it, and within the size limit
    size: int  # of the reply, in bytes


def call(
    name: str, arguments: Mapping[str, object], caller: Caller = LOCAL, place: Place = "anywhere"
) -> dict[str, Any]:
    """What the server, the command and the SDK call. It returns plain JSON data, and raises `SooToolError`."""
    language, seconds = caller.language or default_language(), _total_seconds(caller)
    with (
        use_context(caller=caller, language=language, deadline=monotonic() + seconds, move_to_worker_at=inf, cache={}),
        report_internal_errors(),
    ):
        try:
            tool, _, reply, _ = _answer(load(name), arguments, {"detail": caller.detail or "full"}, inf, place)
        except Expired:
            raise (cancelled_error() if caller.cancelled() else timeout_error(name, seconds)) from None
    if caller.in_session:
        _recent_calls.append(tool.name)
        if "engine" in reply.get("_meta", ()):
            recent = tuple(_recent_calls)
            reply["_meta"]["session_stats"] = {"tool_calls": len(recent), "unique_tools": len(set(recent))}
    return reply


def _total_seconds(caller: Caller) -> int:
    """For a whole call, with its waiting and all its inner calls or rows."""
    return get_limit("CALL_SECONDS") * (_CALCULATIONS_FOR_A_CLIENT if caller.is_client else _CALCULATIONS_LOCALLY)


def inner_call(
    name: str, arguments: Mapping[str, object], seconds: float = inf, place: Place = "anywhere", **defaults: Any
) -> Answer:
    """A call made by a tool. `defaults` are common arguments that those in `arguments` override."""
    checkpoint()
    with report_internal_errors():
        tool = load(name)
        check_read_only(tool)
        return _answer(tool, arguments, {**current_context().inherited, **defaults}, seconds, place)


def _answer(
    tool: Tool, arguments: Mapping[str, object], inherited: Mapping[str, Any], seconds: float, place: Place
) -> Answer:
    """`inherited` holds the common arguments that the call has unless it gives its own."""
    if not isinstance(arguments, Mapping):
        raise wrong_type(arguments, "the arguments as an object", "객체 형태의 인수")
    given, own = _split_common(tool, arguments)
    common, context = {**inherited, **given}, current_context()
    with use_context(
        language=common.get("lang") or context.language,
        detail=common.get("detail", "full"),
        inherited=common if tool.options.forwards else {},
        cache=context.cache if tool.read_only else None,
    ):
        if tool.options.redirects:
            return _follow_redirect(tool, own, given.get("fields"), place)
        response = run_tool(tool, own, partial(build_response, _trace_level(tool, common)), seconds, place)
        # A path that a whole batch asks for may be missing from some of its items.
        reply = _make_reply(tool, response, common, all_fields_required="fields" in given)
        if (size := size_of(reply)) > payload_limit() - STATS_BYTES and "trace" in reply and not common.get("fields"):
            reply = within_limit(reply)
            size = size_of(reply)
        check_reply_size(size)
        return Answer(tool, response, reply, size)


def _trace_level(tool: Tool, common: Mapping[str, Any]) -> TraceLevel:
    is_unread = common.get("detail") == "brief" and not common.get("fields")
    return common.get("trace_level") or ("none" if is_unread else tool.options.trace_level)


def _make_reply(
    tool: Tool, response: dict[str, Any], common: Mapping[str, Any], all_fields_required: bool
) -> dict[str, Any]:
    is_brief = common.get("detail") == "brief" and tool.options.has_receipt
    if common.get("fields") and not tool.options.forwards:
        reply = with_fields(response, common["fields"], all_fields_required)
        if is_brief and "_meta" not in common["fields"]:
            reply["_meta"] = {"integrity": shorten_receipt(response["_meta"]["integrity"])}
        return reply
    return make_brief(response, keep_trace="trace_level" in common) if is_brief else response


def _follow_redirect(tool: Tool, own: Mapping[str, object], fields: Sequence[str] | None, place: Place) -> Answer:
    check_size(own, tool.options.unlimited_arguments)
    redirect = execute(tool, own, lambda calculation: calculation.result)
    arguments = redirect["arguments"]
    if fields and "fields" not in load(redirect["name"]).own:
        arguments = {"fields": fields, **arguments}
    answer = inner_call(redirect["name"], arguments, place=place)
    return answer._replace(tool=tool, response=answer.reply)


def _split_common(tool: Tool, arguments: Mapping[str, object]) -> tuple[dict[str, Any], Mapping[str, object]]:
    """The common arguments that were given, decoded; and the tool's own, as they are."""
    if COMMON_NAMES.isdisjoint(arguments):
        return {}, arguments
    common = {name: value for name, value in arguments.items() if name in COMMON_NAMES and name not in tool.own}
    check_size(common)
    decoded = vars(DecodeState().decode(COMMON, common))
    own = {name: value for name, value in arguments.items() if name not in common}
    return {name: value for name, value in decoded.items() if value is not None}, own


def check_read_only(tool: Tool) -> None:
    if not tool.read_only:
        raise InvalidInputError(
            f"{tool.name} writes, so no other tool may call it. Call it directly.",
            f"{tool.name}은(는) 쓰기 도구여서 다른 도구 안에서 호출할 수 없습니다. 직접 호출하세요.",
        )
