"""Filling the files in prompts/. Each has three blocks: `system`, `shared` and `question`."""

import json

import jinja2
from pydantic import BaseModel

from redliner.engines.llm.provider import Request
from redliner.engines.verifying import is_request
from redliner.settings import Effort


def _line(value: object) -> str:
    """Text that is not ours goes in as one line of JSON, so it cannot pose as part of a prompt."""
    if isinstance(value, dict):
        value = {name: held for name, held in value.items() if held not in (None, "", (), [])}
    line = json.dumps(value, ensure_ascii=False).replace("</", "<\\/")
    return line.encode(errors="replace").decode()


_PROMPTS = jinja2.Environment(
    loader=jinja2.PackageLoader("redliner.engines.llm", "prompts"),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_PROMPTS.filters["line"] = _line
_PROMPTS.globals["is_request"] = is_request


def fill_prompt(
    name: str, schema: type[BaseModel], max_tokens: int, effort: Effort, **values: object
) -> Request:
    template = _PROMPTS.get_template(f"{name}.md.jinja")
    system, shared, question = (
        "".join(template.blocks[block](template.new_context(values))).strip()
        for block in ("system", "shared", "question")
    )
    return Request(system, shared, question, schema, max_tokens, effort)
