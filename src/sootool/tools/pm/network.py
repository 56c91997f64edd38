"""Networks of tasks, and the critical path through one."""

from collections.abc import Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush
from typing import Annotated, Literal, TypeAlias, TypedDict

from flint import fmpq

from sootool.errors import DomainConstraintError, InvalidInputError, quoted, suggestion
from sootool.numbers import ZERO
from sootool.runtime import tool
from sootool.shapes import NON_NEGATIVE, Doc, Plain, Rational, Size
from sootool.working import step

_MOST_NAMED = 30  # tasks of a cycle that its refusal names

Time: TypeAlias = Annotated[Plain, NON_NEGATIVE]
TaskId: TypeAlias = Annotated[str, Size(1), Doc("Id of the task", "작업 ID")]
Remark: TypeAlias = Annotated[str | None, Doc("Not used in the calculation", "계산에 쓰지 않는 메모")]


@dataclass(frozen=True)
class Link:
    id: TaskId
    type: Annotated[Literal["FS", "SS", "FF", "SF"], Doc("Finish or start, to finish or start", "선후행 관계")] = "FS"
    lag: Annotated[Plain, Doc("Wait; negative for a lead", "지연 시간(선도는 음수)")] = ZERO

    @property
    def from_finish(self) -> bool:
        return self.type[0] == "F"

    @property
    def to_finish(self) -> bool:
        return self.type[1] == "F"


Predecessors: TypeAlias = Annotated[
    Sequence[str | Link] | None, Doc("Ids (finish-to-start) or links", "선행 작업의 ID(종료 후 시작) 또는 관계")
]
Network: TypeAlias = dict[int, list[tuple[int, Link]]]  # each task's links from others, all by position in the input


@dataclass(frozen=True)
class Task:
    id: TaskId
    duration: Annotated[Time, Doc("Duration", "소요 기간")]
    predecessors: Predecessors = None
    name: Remark = None
    description: Remark = None


class Timing(TypedDict):
    id: str
    es: Rational
    ef: Rational
    ls: Rational
    lf: Rational
    slack: Rational
    free_slack: Rational


class Schedule(TypedDict):
    critical_path: list[str]
    total_duration: Rational
    task_details: list[Timing]


def network(ids: Sequence[str | None], predecessors: Sequence[Predecessors]) -> Network:
    """The tasks in working order: each time, the first in the input whose predecessors are all taken."""
    links = _links(ids, predecessors)
    sorter = TopologicalSorter({task: [before for before, _ in incoming] for task, incoming in enumerate(links)})
    try:
        sorter.prepare()
    except CycleError as error:
        cycle = error.args[1]
        names = " → ".join(quoted(ids[task]) for task in cycle[:_MOST_NAMED]) + " → ..." * (len(cycle) > _MOST_NAMED)
        raise DomainConstraintError(
            f"These tasks form a cycle: {names}. Remove one of the links.",
            f"작업이 순환합니다: {names}. 선후행 관계 하나를 빼세요.",
            field="tasks",
        ) from None
    ready: list[int] = []
    ordered: Network = {}
    while sorter.is_active():
        for task in sorter.get_ready():
            heappush(ready, task)
        task = heappop(ready)
        ordered[task] = links[task]
        sorter.done(task)
    return ordered


def _links(ids: Sequence[str | None], predecessors: Sequence[Predecessors]) -> list[list[tuple[int, Link]]]:
    positions: dict[str, int] = {}
    for position, name in enumerate(ids):
        if name is None or not name.strip() or positions.setdefault(name, position) != position:
            raise InvalidInputError(
                "It is empty or repeated. Give each task an id of its own.",
                "비어 있거나 중복됩니다. 작업마다 고유한 id를 넣으세요.",
                field=f"tasks.{position}.id",
            )
    links = [[Link(each) if isinstance(each, str) else each for each in given or ()] for given in predecessors]
    for position, incoming in enumerate(links):
        if unknown := [link.id for link in incoming if link.id not in positions]:
            name, hint = quoted(unknown[0]), suggestion(unknown[0], [name[:100] for name in positions])
            raise InvalidInputError(
                f"No task has the id {name}.{hint}",
                f"id가 {name}인 작업이 없습니다.{hint}",
                field=f"tasks.{position}.predecessors",
            )
    return [[(positions[link.id], link) for link in incoming] for incoming in links]


@tool(
    en="Critical path, project duration, and each task's early and late dates and slack. "
    "critical_path lists every task with no slack, so it may hold parallel branches.",
    ko="주공정, 총 소요 기간, 작업별 빠른·늦은 일정과 여유를 계산한다. "
    "critical_path는 여유가 0인 모든 작업이라 병렬 경로를 포함할 수 있다.",
    formula="es = max(0, what each link demands); ef = es + duration; slack = ls - es",
    example={
        "tasks": [
            {"id": "design", "duration": "3", "predecessors": []},
            {"id": "build", "duration": "5", "predecessors": ["design"]},
            {"id": "manual", "duration": "2", "predecessors": [{"id": "build", "type": "SS", "lag": "1"}]},
        ]
    },
    see_also=["pm.monte_carlo_schedule"],
)
def critical_path(
    tasks: Annotated[Sequence[Task], Size(1), Doc("Tasks, in one unit of time", "작업(시간 단위 통일)")],
) -> Schedule:
    links = network([task.id for task in tasks], [task.predecessors for task in tasks])
    duration = [task.duration for task in tasks]

    def gap(before: int, link: Link, after: int) -> fmpq:
        """The least time that the link allows between the two starts."""
        return link.lag + (duration[before] if link.from_finish else 0) - (duration[after] if link.to_finish else 0)

    early: dict[int, fmpq] = {}
    for task, incoming in links.items():
        early[task] = max([ZERO, *(early[before] + gap(before, link, task) for before, link in incoming)])
    end = step("Latest early finish", "가장 늦은 빠른 종료", max(early[task] + duration[task] for task in links))

    late = [end - each for each in duration]
    free = list(late)  # the latest start that moves nothing else
    for task, incoming in reversed(links.items()):
        for before, link in incoming:
            late[before] = min(late[before], late[task] - gap(before, link, task))
            free[before] = min(free[before], early[task] - gap(before, link, task))

    details = [
        Timing(
            id=tasks[task].id,
            es=start,
            ef=start + duration[task],
            ls=late[task],
            lf=late[task] + duration[task],
            slack=late[task] - start,
            free_slack=free[task] - start,
        )
        for task, start in early.items()
    ]
    return Schedule(
        critical_path=[row["id"] for row in details if not row["slack"]], total_duration=end, task_details=details
    )
