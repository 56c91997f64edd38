"""Calling a tool by name, from a door or from another tool, within its time."""

from collections import deque
from collections.abc import Mapping, Sequence
from contextvars import ContextVar, copy_context
from dataclasses import dataclass, replace
from math import inf
from time import monotonic
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from sootool.errors import InternalError, InvalidInputError, SooToolError, ToolTimeoutError
from sootool.language import default_language, spoken
from sootool.limits import Clock, Expired, TooHeavy, checkpoint, clock, limit
from sootool.runtime.calculation import calculate
from sootool.runtime.caller import LOCAL, Caller, calling
from sootool.runtime.declaration import Tool, TraceLevel, load
from sootool.runtime.trimming import with_fields, within_limit
from sootool.shapes.base import Reading, wrong_type
from sootool.shapes.compile import shape_of
from sootool.shapes.kinds import Lang
from sootool.shapes.markers import Doc, Size
from sootool.shapes.sizes import LIGHT_WEIGHT, weigh

# `here` raises `TooHeavy` rather than wait; `worker` skips the attempt in place.
Place: TypeAlias = Literal["here", "anywhere", "worker"]

IN_PLACE_SECONDS = 0.05


@dataclass(frozen=True)
class Common:
    """The arguments that every tool takes. None of them changes a receipt."""

    trace_level: Annotated[TraceLevel | None, Doc("How much working to show", "계산 과정 수준")] = None
    fields: Annotated[Sequence[str] | None, Size(1, 1000), Doc("Return only these paths", "이 경로만 반환")] = None
    lang: Lang | None = None


COMMON = shape_of(Common)
COMMON_NAMES = frozenset(("trace_level", "fields", "lang"))
_NOTHING_COMMON = Common()

_forwarded: ContextVar[Common] = ContextVar("forwarded", default=_NOTHING_COMMON)
_relayed: ContextVar[tuple[Place, Sequence[str] | None]] = ContextVar("relayed")
_recent_calls: deque[str] = deque(maxlen=20)


class Answer(NamedTuple):
    tool: Tool
    response: dict[str, Any]  # whole
    reply: dict[str, Any]  # as the caller asked for it, and within the size limit


def call(
    name: str, arguments: Mapping[str, object], caller: Caller = LOCAL, place: Place = "anywhere"
) -> dict[str, Any]:
    """What every door calls. It returns plain JSON data, and raises `SooToolError`."""

    def answer() -> Answer:
        calling.set(caller)
        spoken.set(caller.language or default_language())
        clock.set(Clock(inf, inf, caller.cancelled))
        return _answer(name, arguments, _NOTHING_COMMON, inf, place, inner=False)

    try:
        tool, _, reply = copy_context().run(answer)
    except Expired:
        raise SooToolError("The call was cancelled.", "호출이 취소되었습니다.") from None
    if caller.in_session:
        _recent_calls.append(tool.name)
        if "engine" in reply.get("_meta", ()):
            recent = tuple(_recent_calls)
            reply["_meta"]["session_stats"] = {"tool_calls": len(recent), "unique_tools": len(set(recent))}
    return reply


def inner_call(
    name: str, arguments: Mapping[str, object], seconds: float = inf, place: Place = "anywhere", **defaults: Any
) -> Answer:
    """A call made by a tool. `defaults` are common arguments that those in `arguments` override."""
    checkpoint()
    handed = replace(_forwarded.get(), **defaults) if defaults else _forwarded.get()
    return copy_context().run(_answer, name, arguments, handed, seconds, place, inner=True)


def relay(name: str, arguments: Mapping[str, object]) -> dict[str, Any]:
    """An inner call that is answered as if the door had made it."""
    place, fields = _relayed.get()
    if fields and "fields" not in load(name).own:
        arguments = {"fields": fields, **arguments}  # as its own, so that a path which it lacks is refused
    return inner_call(name, arguments, place=place).reply


def _answer(
    name: str, arguments: Mapping[str, object], handed: Common, seconds: float, place: Place, inner: bool
) -> Answer:
    """It runs in a context of its own, so the variables that it sets end with it."""
    if not isinstance(arguments, (dict, Mapping)):
        raise wrong_type(arguments, "the arguments as an object", "객체 형태의 인수")
    if handed.lang:
        spoken.set(handed.lang)
    try:
        tool = load(name)
        if inner and not tool.read_only:
            raise InvalidInputError(
                f"{tool.name} writes, so no other tool may call it. Call it directly.",
                f"{tool.name}은(는) 쓰기 도구여서 다른 도구 안에서 호출할 수 없습니다. 직접 호출하세요.",
            )
        common, own = _split(tool, arguments)
        if common.lang:
            spoken.set(common.lang)
        weight = weigh(arguments, tool.options.get("unweighed", ()))
        effective = handed
        if common is not _NOTHING_COMMON:
            effective = Common(common.trace_level or handed.trace_level, common.fields or handed.fields, spoken.get())
        forwards = tool.options.get("forwards")
        if forwards:
            _relayed.set((place, common.fields))
        _forwarded.set(effective if forwards else _NOTHING_COMMON)
        level = effective.trace_level or tool.options.get("trace_level", "full")
        response = _timed(tool, own, level, seconds, place, weight > LIGHT_WEIGHT)
        if effective.fields and not forwards:
            return Answer(tool, response, with_fields(response, effective.fields, all_required=bool(common.fields)))
        return Answer(tool, response, within_limit(response))
    except SooToolError:
        raise
    except Exception as error:
        raise internal_error(error) from error


def _split(tool: Tool, arguments: Mapping[str, object]) -> tuple[Common, Mapping[str, object]]:
    if COMMON_NAMES.isdisjoint(arguments):
        return _NOTHING_COMMON, arguments
    common = {name: value for name, value in arguments.items() if name in COMMON_NAMES and name not in tool.own}
    return Reading().whole(COMMON, common), {name: value for name, value in arguments.items() if name not in common}


def _timed(
    tool: Tool, arguments: Mapping[str, object], level: TraceLevel, seconds: float, place: Place, large: bool
) -> dict[str, Any]:
    """Run a tool in place while it is cheap, and otherwise in a process that can be killed."""
    seconds = min(seconds, tool.options.get("seconds") or limit("CALL_SECONDS"))
    outer, start = clock.get(), monotonic()
    deadline = min(outer.deadline, start + seconds)
    try:
        if tool.computes and not (large or place == "worker" or tool.options.get("slow")):
            try:
                return _under(Clock(deadline, start + IN_PLACE_SECONDS, outer.cancelled), tool, arguments, level)
            except TooHeavy:
                pass
        if place == "here" and not tool.options.get("relays"):
            raise TooHeavy
        if tool.computes:
            from sootool.runtime.workers import calculate_elsewhere

            return calculate_elsewhere(tool.name, arguments, level, seconds)
        return _under(Clock(deadline, inf, outer.cancelled), tool, arguments, level)
    except Expired:
        checkpoint()  # if it is the caller's own time that ran out, the caller must hear of that
        raise timeout_error(tool.name, seconds) from None


def _under(time: Clock, tool: Tool, arguments: Mapping[str, object], level: TraceLevel) -> dict[str, Any]:
    token = clock.set(time)
    try:
        return calculate(tool, arguments, level)
    finally:
        clock.reset(token)


def timeout_error(tool: str, seconds: float) -> ToolTimeoutError:
    return ToolTimeoutError(
        f"{tool} was stopped after {seconds:g} s. Ask for less, or allow more time.",
        f"{tool}을(를) {seconds:g}초 만에 중단했습니다. 입력을 줄이거나 제한 시간을 늘리세요.",
        tool=tool,
        seconds=int(seconds) if seconds == int(seconds) else seconds,
    )


def internal_error(cause: Exception) -> InternalError:
    import logging
    import traceback

    # The message is left out of the log, since it may hold a user's figures.
    frames = "".join(traceback.format_tb(cause.__traceback__))
    logging.getLogger("sootool").error("internal error: %s\n%s", type(cause).__name__, frames)
    return InternalError(
        "sootool failed by its own fault. Please report this call.",
        "sootool 내부 오류입니다. 이 호출을 제보해 주세요.",
        type=type(cause).__name__,
    )
