"""One physical call to a model, in terms that all providers share."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal, Protocol

from pydantic import BaseModel, Field

from redliner.settings import Effort

Ending = Literal["finished", "cut_off", "malformed", "refused", "too_long", "prompt_cut"]
Count = Annotated[int, Field(ge=0, le=10**9)]

# What a provider adds to the text that we send: roles, and its instructions for the schema.
_FRAMING_TOKENS = 1_000


@dataclass(frozen=True, slots=True)
class Request:
    """`system` and `shared` are the same over many calls, so a provider can cache them.

    `max_tokens` is the room for the reply and for the thinking before it.
    """

    system: str
    shared: str
    question: str
    schema: type[BaseModel]
    max_tokens: int
    effort: Effort

    def digest(self, model: str) -> str:
        whole = json.dumps([model, self.max_tokens, self.effort, *self._texts()])
        return hashlib.sha256(whole.encode()).hexdigest()

    def most_prompt_tokens(self) -> int:
        """No token is shorter than a byte."""
        return sum(len(text.encode()) for text in self._texts()) + _FRAMING_TOKENS

    def _texts(self) -> tuple[str, ...]:
        return self.system, self.shared, self.question, schema_text(self.schema)


@cache
def schema_text(form: type[BaseModel]) -> str:
    """Pydantic works a schema out afresh each time, which costs more than the rest of a call."""
    return json.dumps(form.model_json_schema())


class Usage(BaseModel):
    input_tokens: Count
    output_tokens: Count
    cache_read_tokens: Count = 0
    cache_write_tokens: Count = 0


class Reply(BaseModel):
    """What came back, as stored for a resumed review. `refusal` is the provider's category."""

    format: Literal[1] = 1
    text: str
    ending: Ending
    usage: Usage
    refusal: str = ""
    us_only: bool = False


class CallError(Exception):
    """A call that brought no reply. The message completes "The model gave no answer: "."""

    def __init__(
        self,
        cause: str,
        *,
        attempts: int = 4,
        wait: float | None = None,
        may_be_billed: bool = True,
    ) -> None:
        super().__init__(cause)
        self.attempts = attempts
        self.wait = wait
        self.may_be_billed = may_be_billed


class Provider(Protocol):
    async def send(self, request: Request) -> Reply:
        """Exactly one HTTP request. Raises CallError if it brings no reply.

        Raises RedlinerError if it was turned away, unbilled, as every other call would be.
        """
