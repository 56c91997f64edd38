"""Making a response smaller: to the fields asked for, or to the size limit."""

from collections.abc import Sequence
from typing import Any

from sootool.core.context import cached_for_call, current_context
from sootool.core.errors import InputLimitError, UnresolvedReferenceError
from sootool.core.json import size_of
from sootool.core.limits import get_limit, get_setting
from sootool.runtime import paths
from sootool.runtime.response import make_hint

STATS_BYTES = 64  # `session_stats` is added afterwards


@cached_for_call
def payload_limit() -> int:
    return get_setting("SOOTOOL_MAX_PAYLOAD_KB", 512) * 1024


def check_reply_size(size: int) -> None:
    name = "SERVER_REPLY_BYTES" if current_context().caller.is_client else "REPLY_BYTES"
    if size > (most := get_limit(name)):
        raise InputLimitError(
            f"The reply would be over {most:,} bytes. Ask for only some fields, set detail to brief, or split the call.",
            f"응답이 {most:,}바이트를 넘습니다. fields로 일부만 받거나, detail을 brief로 하거나, 나누어 호출하세요.",
            limit=most,
            observed=size,
        )


def with_fields(response: dict[str, Any], fields: Sequence[str], all_required: bool = True) -> dict[str, Any]:
    reply = {}
    for count, path in enumerate(fields, start=1):
        try:
            reply[path] = paths.pick(response, path)
        except UnresolvedReferenceError as error:
            if all_required or (count == len(fields) and not reply):
                error.field = "fields"
                raise
    for caveat in ("warnings", "assumptions"):
        if response.get(caveat):
            reply[caveat] = response[caveat]
    if "_meta" in response:
        reply.setdefault("_meta", {"integrity": response["_meta"]["integrity"]})
    return reply


def within_limit(response: dict[str, Any]) -> dict[str, Any]:
    """Past the size limit, steps go from the end, and then the trace. The result is never cut."""
    most = payload_limit() - STATS_BYTES
    if "trace" not in response or size_of(response) <= most:
        return response
    cut = make_hint(
        "trace_truncated", "The trace was cut to fit the size limit.", "크기 한도에 맞추려고 trace를 줄였습니다."
    )
    meta = response["_meta"] | {"hints": [*response["_meta"].get("hints", ()), cut]}
    response = response | {"truncated": True, "_meta": meta}
    excess, steps = size_of(response) - most, list(response["trace"].get("steps", ()))
    while steps and excess > 0:
        excess -= size_of(steps.pop()) + bool(steps)
    if excess > 0:
        del response["trace"]
    else:
        response["trace"] = response["trace"] | {"steps": steps}
    return response
