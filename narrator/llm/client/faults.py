"""Why a call failed, whether trying again can help, and how to tell a player."""

import json
import re
import textwrap
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from enum import Enum

from narrator.llm.status import Declined, ModelError, TimedOut, TookBack

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 10.0  # Past this, a plain sentence now serves the player better than prose later.
LONGEST_QUOTE = 300
DEEPEST_COMPLAINT = 10


class Cause(Enum):
    """What went wrong, and what to do about it."""

    UNREACHABLE = "{server} cannot be reached, or dropped the connection. Check that it is running."
    INSECURE = "{server} made no secure connection. Check its certificate, or whether its address is http://."
    SILENT = "{server} timed out. It may be overloaded: a reply is given {timeout:g} seconds to come."
    DROPPED = "{server} dropped the reply before its end. Try again, or look in its log."
    NOT_A_REPLY = "{server} answered with something other than a reply. Check that the address ends in /v1."
    UNREADABLE = "{server} sent a reply that could not be read. Check that its address is an OpenAI-compatible API's."
    KEY = "{server} refused the key. Check that it is this server's, and is still valid."
    FORBIDDEN = "{server} does not allow this request. Check what the account may use, and from where."
    CREDIT = "{server} says that the account has no credit left. Add some, or raise its spending limit."
    RATE = "{server} says that its rate limit was reached. Try again in a while."
    NOT_FOUND = "{server} has no such model or address. Check the model's name, and that the address ends in /v1."
    MEMORY = "{server} has too little memory for this model. Choose a smaller one."
    OVERFLOW = "The prompt overflowed the model's context. Its server must allow {context:,} tokens."
    SMALL_CONTEXT = "{server} would cut the prompt to fit a context of {tokens:,} tokens. It must allow {context:,}."
    CUT = "{server} cut the prompt to {tokens:,} tokens, as its context overflowed. It must allow {context:,}."
    MODERATION = "{server} blocked this turn by its moderation. Reword it, or choose another model."
    REFUSAL = "The model refused to write this. Reword it, or choose another model."
    EMPTY = "The model gave an empty reply. Try again, or choose another model."
    SPENT = "The model spent its tokens on thinking. Turn its thinking off, or raise the context size."
    MAY_BE_THINKING = "The model ran out of tokens, perhaps while thinking. Try again, or raise the context size."
    WAS_THINKING = "What the model began with was its thinking. Try again."
    REQUEST = "{server} turned the request down{status}. Check the model's name and settings."
    SERVER = "{server} failed{status}. Try again, or look in its log."


PASSING = {Cause.UNREACHABLE, Cause.DROPPED, Cause.UNREADABLE, Cause.RATE, Cause.EMPTY, Cause.SERVER}
ERRORS: dict[Cause, type[ModelError]] = {
    Cause.SILENT: TimedOut,
    Cause.MODERATION: Declined,
    Cause.REFUSAL: Declined,
    Cause.WAS_THINKING: TookBack,
}
# Servers agree less on statuses than on words: no credit is a 400, a 402 or a 429, and a 403 may be moderation.
TELLING_WORDS = {
    Cause.CREDIT: r"insufficient[_ ](quota|credit|balance|funds)|credit.balance|credits are depleted|spend(ing)?.limit"
    r"|billing_(hard|not|error)|reached your [\w ]{0,20}usage limit|usage_limit_exceeded",
    Cause.RATE: r"rate.?limit|per (min|day)",
    Cause.MEMORY: r"more system memory|out of memory|insufficient system resources",
    Cause.OVERFLOW: r"context[ _](length|size|window|limit)|maximum (context|model length)|too many tokens|\bn_ctx\b"
    r"|(prompt|input).{0,20} is too long|input token count.{0,20} exceeds",
    Cause.SPENT: r"output limit was reached|max_\w*tokens.{0,40}below minimum",
    Cause.MODERATION: r"flagged|moderation|content[_ ](policy|filter|management)|guardrail|safety system|prohibited",
    Cause.KEY: r"(valid|incorrect)[ _]api[ _]key|api[ _]key[ _](not valid|invalid|expired)",
    Cause.NOT_FOUND: r"model_not_found|invalid[ _]model|not a valid model|no models? (is )?loaded",
    Cause.NOT_A_REPLY: r"unexpected endpoint",
}
BY_STATUS = {
    401: Cause.KEY,
    402: Cause.CREDIT,
    403: Cause.FORBIDDEN,
    404: Cause.NOT_FOUND,
    405: Cause.NOT_FOUND,
    408: Cause.SERVER,
    413: Cause.OVERFLOW,
    429: Cause.RATE,
}


@dataclass(eq=False)
class Fault(Exception):
    cause: Cause
    words: str = ""
    """The server's own. They may repeat the key."""
    status: int | None = None
    param: str = ""
    wait: float | None = None
    """The seconds that the server asked for."""
    tokens: int = 0

    @property
    def objection(self) -> str:
        """What the server says is wrong with the form of the request; nothing, if that is not the trouble."""
        # Some report a schema that cannot be compiled as a failure of their own, and `logprobs` as forbidden.
        misfiled = self.cause in (Cause.SERVER, Cause.FORBIDDEN) and re.search(
            "(?i)schema|grammar|response_format|logprobs|system role", self.words
        )
        return (self.param or self.words or "?") if misfiled or self.cause is Cause.REQUEST else ""

    def pause_before_retry(self, failures: int) -> float | None:
        """Seconds to wait before trying again, or None if that would not help."""
        pause = FIRST_PAUSE * 2.0 ** (failures - 1) if self.wait is None else self.wait
        return pause if self.cause in PASSING and pause <= LONGEST_PAUSE else None

    def explained(self, *, host: str, timeout: float, context: int, key: str | None) -> ModelError:
        status = f" with error {self.status}" if self.status else ""
        server = f"The model server at {host}"
        sentence = self.cause.value.format(
            server=server, status=status, timeout=timeout, context=context, tokens=self.tokens
        )
        words = self.words.replace(key, "[key]") if key else self.words
        printable = "".join(each if each.isprintable() else " " for each in words[: 10 * LONGEST_QUOTE])
        quote = textwrap.shorten(printable, LONGEST_QUOTE, placeholder="…")
        return ERRORS.get(self.cause, ModelError)(f"{sentence} It said: “{quote}”" if quote else sentence)


def complaint(body: object, status: int | None = None, retry_after: str = "") -> Fault:
    """The fault that a server reports, in a response of that status or, with none, in the midst of a reply."""
    found = list(_fields(body, "message", 0))
    words = " ".join(dict.fromkeys(text for name, text in found if name in ("message", "loc")))
    labels = dict(reversed(found))
    if status is None and re.fullmatch(r"[45]\d\d", labels.get("code", "")):
        status = int(labels["code"])
    said_wait = re.search(r"retry in ([\d.]+)s", words)  # Gemini sends no header.
    wait = _seconds(retry_after or (said_wait[1] if said_wait else labels.get("retryDelay", "").removesuffix("s")))
    cause = _cause(" ".join(text for _, text in found), status, asks_to_wait=bool(retry_after))
    return Fault(cause, words, status, labels.get("param", ""), wait)


def _cause(said: str, status: int | None, *, asks_to_wait: bool) -> Cause:
    told = next((cause for cause, words in TELLING_WORDS.items() if re.search(words, said, re.IGNORECASE)), None)
    if status == 402 and asks_to_wait:  # OpenRouter, while calls in flight have the credit tied up.
        return Cause.RATE
    if status in (401, 402) or (status == 429 and told is not Cause.CREDIT):
        return BY_STATUS[status]
    return told or BY_STATUS.get(status or 500, Cause.REQUEST if status and status < 500 else Cause.SERVER)


def _fields(value: object, name: str, depth: int) -> Iterator[tuple[str, str]]:
    """The words and codes in an error of any shape. Only these names are read, as others quote the prompt back."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):  # A router passes on its provider's error.
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    match value:
        case _ if depth > DEEPEST_COMPLAINT:
            return
        case dict():
            for key, part in value.items():
                if key in ("error", "message", "msg", "detail", "metadata", "raw", "reasons"):
                    yield from _fields(part, "message", depth + 1)
                elif key in ("code", "error_code", "type", "status", "param", "details", "reason", "retryDelay"):
                    yield from _fields(part, key, depth + 1)
                elif key == "loc" and isinstance(part, list):
                    yield key, f"{'.'.join(map(str, part))}:"
        case list():
            for part in value:
                yield from _fields(part, name, depth + 1)
        case str() | int() if not str(value).lstrip().startswith("<"):  # Not a proxy's page of HTML.
            yield name, str(value)


def _seconds(header: str) -> float | None:
    """The header gives either seconds or a date."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", header):
        return float(header)
    try:
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    except ValueError:
        return None
