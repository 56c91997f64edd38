"""The discrete Fourier transform and its inverse."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from math import gcd
from typing import Annotated, NotRequired, TypedDict

from flint import acb, arb, fmpq, fmpz, fmpz_poly

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import current_trace
from sootool.numbers import ZERO, Real, Undecided, sign, sqrt
from sootool.numbers.angles import pi
from sootool.numbers.bulk import check_working_size, clear_denominators
from sootool.numbers.certify import last_attempt
from sootool.runtime import tool
from sootool.schema import Doc, Limit, Number, Plain, Size, Unit
from sootool.tools.math.formulas import ErrorBound
from sootool.tools.math.ties import Settling

NEGLIGIBLE = fmpq(1, 10**9)  # an imaginary part, against the largest sample
_WORK_PER_DIGIT = 20  # in bits, for one sample of a transform


class Bin(TypedDict):
    k: str
    magnitude: Real
    phase_rad: Annotated[Real, Unit("rad")]


class Spectrum(TypedDict):
    bins: list[Bin]
    n: int


@dataclass(frozen=True)
class GivenBin:
    magnitude: Annotated[Number, Doc("Absolute value", "크기")]
    phase_rad: Annotated[Plain, Unit("rad"), Doc("Phase", "위상")]
    k: Annotated[str | None, Doc("Ignored: the order of the list counts", "무시함(목록의 순서를 씀)")] = None


class ComplexSample(TypedDict):
    real: Decimal
    imag: Decimal


class Signal(TypedDict):
    samples: list[Decimal] | list[ComplexSample]
    error_bound: NotRequired[ErrorBound]


@tool(
    en="Discrete Fourier transform of real samples, of any length: each bin's magnitude and phase. It is not divided by n.",
    ko="임의 길이의 실수 표본을 이산 푸리에 변환해 주파수별 크기와 위상을 구한다. n으로 나누지 않는다.",
    formula="X[k] = Σ x[j] × exp(-2πi × jk / n)",
    example={"samples": ["1", "2", "0", "-1"]},
    see_also=["math.ifft"],
)
def fft(
    samples: Annotated[Sequence[Number], Size(2), Limit("FFT_SAMPLES"), Doc("The signal", "신호의 표본")],
) -> Spectrum:
    n = len(samples)
    check_working_size(n * current_trace().digits * _WORK_PER_DIGIT, "samples")
    integers, denominator = clear_denominators(samples, "samples", weight=10)
    known = cache(lambda order: _exact_facts(integers, order))
    half = []
    for k, value in enumerate(acb.dft(list(map(acb, integers)))[: n // 2 + 1]):
        is_real, square = known(n // gcd(n, k))
        magnitude = (abs(value) if square is None else sqrt(fmpq(square))) / denominator
        phase = ZERO if square == 0 else (pi() if sign(value.real) < 0 else ZERO) if is_real else value.arg()
        half.append((magnitude, phase, phase if is_real else -phase))
    # For real samples, bin n - k is the conjugate of bin k.
    parts = [(magnitude, phase) for magnitude, phase, _ in half]
    parts += [(magnitude, mirrored) for magnitude, _, mirrored in reversed(half[1 : (n + 1) // 2])]
    return Spectrum(bins=[Bin(k=str(k), magnitude=size, phase_rad=angle) for k, (size, angle) in enumerate(parts)], n=n)


def _exact_facts(samples: Sequence[fmpz], order: int) -> tuple[bool, fmpz | None]:
    """For the bins whose root of unity has this order: whether they are real, and their squared magnitude if it is whole.

    Such a bin is the samples' polynomial at a root of the cyclotomic one, so its remainder decides both.
    """
    folded = [sum(samples[start::order], fmpz(0)) for start in range(order)]
    cyclotomic = fmpz_poly.cyclotomic(order)
    value, conjugate = (fmpz_poly(each) % cyclotomic for each in (folded, folded[:1] + folded[:0:-1]))
    square = value * conjugate % cyclotomic
    return value == conjugate, square[0] if square.degree() <= 0 else None


@tool(
    en="Inverse discrete Fourier transform, from the magnitudes and phases that math.fft gives. "
    "Those are taken as exact, so a round trip can be off in the last digit.",
    ko="math.fft가 주는 크기와 위상을 역 이산 푸리에 변환한다. 입력을 정확한 값으로 보므로 왕복하면 끝자리가 다를 수 있다.",
    formula="x[j] = Σ magnitude[k] × exp(i × phase_rad[k] + 2πi × jk / n) / n",
    example={"bins": [{"magnitude": "3", "phase_rad": "0"}, {"magnitude": "1", "phase_rad": "0"}]},
    answer="samples",
    see_also=["math.fft"],
)
def ifft(
    bins: Annotated[Sequence[GivenBin], Size(1), Limit("FFT_SAMPLES"), Doc("From k = 0 up", "k = 0부터 순서대로")],
    real_output: Annotated[bool, Doc("Give real parts only", "실수부만 반환")] = True,
) -> Signal:
    settling = Settling()
    check_working_size(len(bins) * settling.digits * _WORK_PER_DIGIT, "bins")
    scale = arb(max(abs(each.magnitude) for each in bins))

    def attempt() -> list[Decimal] | list[ComplexSample]:
        values = acb.dft([acb(0, each.phase_rad).exp() * each.magnitude for each in bins], inverse=True)
        if not real_output:
            return [
                ComplexSample(real=settling.rounded(z.real, scale), imag=settling.rounded(z.imag, scale))
                for z in values
            ]
        _check_real(values)
        return [settling.rounded(z.real, scale) for z in values]

    return settling.with_bound(Signal(samples=settling.run(attempt)))


def _check_real(values: Sequence[acb]) -> None:
    largest = imaginary = arb(0)
    for value in values:
        largest, imaginary = largest.max(abs(value)), imaginary.max(abs(value.imag))
    if imaginary > largest * NEGLIGIBLE:
        raise DomainConstraintError(
            "These bins make a complex signal. Set real_output to false, or give bin n - k as the conjugate of bin k.",
            "이 주파수 성분은 복소 신호가 됩니다. real_output을 false로 하거나 n - k번째를 k번째의 켤레로 맞추세요.",
            field="real_output",
        )
    if not (imaginary <= largest * NEGLIGIBLE or last_attempt()):
        raise Undecided
