"""What a model is told about using the tools."""

import json
import tomllib
from pathlib import Path
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, cast

from sootool.catalog.profiles import ToolSet
from sootool.core.context import Language
from sootool.core.i18n import current_language, say

Section: TypeAlias = Literal["all", "triggers", "examples", "anti_patterns", "playbooks"]


class Guide(TypedDict):
    version: str
    locale: str
    triggers: NotRequired[list[Any]]
    examples: NotRequired[list[Any]]
    anti_patterns: NotRequired[list[Any]]
    playbooks: NotRequired[list[Any]]


def instructions(tools: ToolSet) -> str:
    """The text that a client receives when it connects."""
    use = say(
        "Use these tools for every calculation, however small: arithmetic, Korean and US tax, payroll, finance, statistics, "
        "dates, units, engineering. Do not work a figure out yourself or recall a tax rate. Send decimals as strings, quote "
        "results unchanged, and pass on any warnings and assumptions. Ask for a missing input rather than guess it.",
        "산술, 한국과 미국의 세금, 급여, 금융, 통계, 날짜, 단위, 공학 계산은 아무리 간단해도 이 도구로 하세요. 암산하거나 기억하는 "
        "세율을 쓰지 마세요. 소수는 문자열로 보내고, 결과는 그대로 인용하며, warnings와 assumptions는 사용자에게 전하세요. "
        "빠진 입력은 짐작하지 말고 물어보세요.",
    )
    if tools.profile == "full":
        return use
    search, describe, call = (tools.spell(f"sootool.{verb}") for verb in ("search", "describe", "call"))
    use += say(
        f" Find the tool with {search}, read its arguments with {describe}, and run it with {call}.",
        f" {search}로 도구를 찾고, {describe}로 인수를 확인한 뒤, {call}로 실행하세요.",
    )
    if tools.profile == "lean":
        return use
    worksheet = tools.spell("core.worksheet")
    return use + say(
        f" For a formula or several steps, use {worksheet}. "
        "Replies are brief: of a list named under `cut` you see only the ends, and `fields` fetches it whole.",
        f" 수식이나 여러 단계의 계산에는 {worksheet}을(를) 쓰세요. "
        "응답은 간략합니다. `cut`에 적힌 목록은 양 끝만 보이며, `fields`로 전체를 받을 수 있습니다.",
    )


def skill(tools: ToolSet) -> str:
    """The guide as the SKILL.md of an Agent Skill."""
    purpose = say(
        "Calculate exactly with the sootool MCP tools. Use for any arithmetic, Korean or US tax, payroll, loans, finance, "
        "statistics, dates, units or engineering.",
        "sootool MCP 도구로 정확하게 계산한다. 산술, 한국과 미국의 세금, 급여, 대출, 금융, 통계, 날짜, 단위, 공학 계산에 쓴다.",
    )
    return f"---\nname: sootool\ndescription: {purpose}\n---\n\n{guide_markdown(tools)}"


def guide_markdown(tools: ToolSet) -> str:
    whole = guide("all", current_language())
    lines = ["# sootool", "", instructions(tools), "", say("## Which tool", "## 도구 선택"), ""]
    for trigger in whole["triggers"]:
        lines.append(f"- {trigger['signal']}: `{trigger['tool']}`. {trigger['reason']}.")
    lines += ["", say("## Examples", "## 예시"), ""]
    for example in whole["examples"]:
        tool, arguments = example["tool_call"]["tool"], _json(example["tool_call"]["args"])
        lines.append(f"- {example['request']}: `{tool}` `{arguments}` → `{_json(example['expected_output'])}`")
    lines += ["", say("## Mistakes", "## 흔한 실수"), ""]
    for mistake in whole["anti_patterns"]:
        lines.append(f"- {mistake['pattern']}. {mistake['why']}. {mistake['instead']}.")
    lines += ["", say("## Playbooks, for `core.pipeline`", "## `core.pipeline` 작업 절차")]
    for playbook in whole["playbooks"]:
        lines += ["", playbook_markdown(playbook)]
    return "\n".join(lines) + "\n"


def playbook_markdown(playbook: dict[str, Any]) -> str:
    steps = ",\n".join(f"  {_json(step)}" for step in playbook["steps"])
    caveats = "\n".join(f"- {caveat}" for caveat in playbook["caveats"])
    return f'### {playbook["scenario"]}\n\n```json\n{{"steps": [\n{steps}\n]}}\n```\n\n{caveats}'


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def guide(section: Section, language: Language) -> Guide:
    whole = _in_language(tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")), language)
    version = whole.pop("version")
    sections = whole if section == "all" else {section: whole[section]}
    return cast(Guide, {"version": version, "locale": language, **sections})


def _in_language(value: Any, language: Language) -> Any:
    if isinstance(value, list):
        return [_in_language(item, language) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == {"en", "ko"}:
        return value[language]
    return {key: _in_language(item, language) for key, item in value.items()}
