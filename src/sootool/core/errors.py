"""Every refusal that a caller can meet, each with its code."""

from collections.abc import Iterable
from typing import Any, ClassVar

from sootool.core.i18n import say

__all__ = [
    "AdminRequiredError",
    "BusyError",
    "DisallowedOperationError",
    "DivisionByZeroError",
    "DomainConstraintError",
    "ExpressionTooComplexError",
    "InputLimitError",
    "InternalError",
    "InvalidArgumentsError",
    "InvalidExpressionError",
    "InvalidInputError",
    "InvalidNumberError",
    "PolicyFormatError",
    "PolicyIntegrityError",
    "PolicyNotEnactedError",
    "PolicyNotInEffectError",
    "PrecisionLossError",
    "SolverBracketError",
    "SooToolError",
    "ToolTimeoutError",
    "UndefinedVariableError",
    "UnknownToolError",
    "UnresolvedReferenceError",
    "UnsafeDirectoryError",
    "UnsupportedPolicyError",
]


class SooToolError(Exception):
    """A refusal. It is raised with its message in both languages and keeps the one that the call speaks."""

    code: ClassVar[str] = "tool_error"
    retryable: ClassVar[bool] = False

    def __init__(self, en: str, ko: str | None = None, /, *, field: str | None = None, **details: Any) -> None:
        super().__init__(en if ko is None else say(en, ko))
        self.field = field
        self.details = details

    def __str__(self) -> str:
        return f"{self.field}: {self.args[0]}" if self.field else str(self.args[0])

    def within(self, en: str, ko: str) -> "SooToolError":
        """The same refusal, prefixed with the inner call that met it."""
        return type(self)(f"{en}: {self}", f"{ko}: {self}", **self.details)

    def to_payload(self) -> dict[str, Any]:
        payload: dict[str, Any] = {"code": self.code, "message": str(self), "retryable": self.retryable}
        if self.field:
            payload["field"] = self.field
        if self.details:
            payload["details"] = self.details
        return payload


class InternalError(SooToolError):
    code = "internal_error"


class InvalidInputError(SooToolError):
    """A bad value of one argument."""

    code = "invalid_input"


class InvalidArgumentsError(InvalidInputError, TypeError):
    """An argument that is missing, unknown or of the wrong type."""

    code = "invalid_arguments"

    def to_payload(self) -> dict[str, Any]:
        problems = [{"field": self.field or "", "message": self.args[0]}]
        return super().to_payload() | {"details": {"problems": problems} | self.details}


class InvalidNumberError(InvalidInputError):
    code = "invalid_number"


class UnknownToolError(InvalidInputError):
    code = "unknown_tool"


class DomainConstraintError(SooToolError):
    """The arguments have no answer together."""

    code = "domain_constraint"


class DivisionByZeroError(DomainConstraintError, ZeroDivisionError):
    code = "division_by_zero"


class SolverBracketError(DomainConstraintError):
    code = "no_sign_change"


class InputLimitError(DomainConstraintError):
    code = "input_limit"


class ToolTimeoutError(SooToolError):
    code = "timeout"
    retryable = True


class BusyError(SooToolError):
    """A network server has no room for another long call."""

    code = "busy"
    retryable = True


class PrecisionLossError(SooToolError):
    code = "precision_loss"


class InvalidExpressionError(SooToolError):
    code = "invalid_expression"


class DisallowedOperationError(SooToolError):
    code = "disallowed_operation"


class UndefinedVariableError(SooToolError):
    code = "undefined_variable"


class ExpressionTooComplexError(SooToolError):
    code = "expression_too_complex"


class UnresolvedReferenceError(InvalidInputError):
    """A path that a response lacks."""


class UnsupportedPolicyError(SooToolError):
    code = "policy_unavailable"


class PolicyNotEnactedError(SooToolError):
    code = "policy_not_enacted"


class PolicyNotInEffectError(SooToolError):
    code = "policy_not_in_effect"


class PolicyIntegrityError(SooToolError):
    code = "policy_integrity"


class PolicyFormatError(SooToolError):
    code = "policy_format"


class AdminRequiredError(SooToolError):
    code = "admin_required"


class UnsafeDirectoryError(SooToolError):
    code = "unsafe_directory"


def cancelled_error() -> SooToolError:
    return SooToolError("The call was cancelled.", "호출이 취소되었습니다.")


def out_of_memory_error() -> InputLimitError:
    return InputLimitError(
        "The calculation ran out of memory. Ask for less, or raise SOOTOOL_LIMIT_WORKER_BYTES.",
        "계산 중 메모리가 부족해졌습니다. 입력을 줄이거나 SOOTOOL_LIMIT_WORKER_BYTES를 높이세요.",
    )


def timeout_error(tool: str, seconds: float) -> ToolTimeoutError:
    return ToolTimeoutError(
        f"{tool} was stopped after {seconds:g} s. Ask for less, or allow more time.",
        f"{tool}을(를) {seconds:g}초 만에 중단했습니다. 입력을 줄이거나 제한 시간을 늘리세요.",
        tool=tool,
        seconds=int(seconds) if seconds == int(seconds) else seconds,
    )


class report_internal_errors:
    """Whatever goes wrong in this block reaches the caller as a refusal."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, Exception) and not isinstance(error, SooToolError):
            raise as_refusal(error) from error


def as_refusal(error: Exception) -> SooToolError:
    """What a caller is told of any exception."""
    if isinstance(error, SooToolError):
        return error
    return out_of_memory_error() if isinstance(error, MemoryError) else internal_error(error)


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


def shortened(text: str) -> str:
    """Cut, so that the message that holds it stays short."""
    return text if len(text) <= 60 else text[:57] + "..."


def quoted(value: object) -> str:
    """A user's value inside a message."""
    return repr(shortened(str(value)))


def nearest(name: str, known: Iterable[str], cutoff: float) -> str | None:
    """The known name that is most like this one, if any is that alike (from 0 to 1)."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(name, known, 1, cutoff)), None)


def suggestion(name: str, known: Iterable[str], most: int = 1) -> str:
    """A sentence that names the known names nearest to a mistaken one, or nothing."""
    from difflib import get_close_matches

    names, lowered = list(known), name.lower()
    in_other_case = [each for each in names if each.lower() == lowered]
    meant = ", ".join(in_other_case or get_close_matches(name[:100], names, most, cutoff=0.5))
    return say(f" Did you mean {meant}?", f" 가장 가까운 이름: {meant}.") if meant else ""
