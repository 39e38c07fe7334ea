"""What each way of failing means to a player, and whether trying again can help."""

import json
import re
import ssl
import textwrap
import time
from email.utils import parsedate_to_datetime

import openai

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 10.0  # Past this, a plain sentence now serves the player better than prose later.
OVERFLOW = re.compile(
    r"(?i)context[ _](length|size|window)|maximum (context|model length)|too many tokens|prompt.{0,20} is too long"
)


class DroppedReply(Exception):
    """The stream stopped without saying that the reply was over."""


class NotAStream(Exception):
    """The answer was a page or a document. LM Studio sends one, with no error, for an address that it does not know."""


class EmptyReply(Exception):
    """The reply had no words, thinking aside."""

    def __init__(self, *, out_of_tokens: bool) -> None:
        self.out_of_tokens = out_of_tokens


def objection(error: Exception) -> str:
    """What the server says is wrong with the form of the request; nothing, if that is not the trouble."""
    if not isinstance(error, openai.APIError) or overflows(error):
        return ""
    is_bad_request = isinstance(error, openai.BadRequestError | openai.UnprocessableEntityError)
    # A schema that cannot be compiled may also be reported as a 500, or inside the stream.
    if is_bad_request or re.search("(?i)schema|grammar|response_format", error.message):
        return error.param or error.message
    return ""


def overflows(error: Exception) -> bool:
    return isinstance(error, openai.APIError) and bool(OVERFLOW.search(f"{error.code} {error.message}"))


def ran_out_thinking(error: Exception) -> bool:
    """Whether the reply's tokens were spent before its first word. OpenAI may report that as a bad request."""
    if isinstance(error, openai.BadRequestError):
        return "output limit was reached" in error.message
    return isinstance(error, EmptyReply) and error.out_of_tokens


def pause_before_retry(error: Exception, failures: int) -> float | None:
    """Seconds to wait before trying again, or None if that would not help."""
    pause = FIRST_PAUSE * 2.0 ** (failures - 1)
    match error:
        case openai.APITimeoutError() | EmptyReply(out_of_tokens=True):
            return None
        case openai.APIError() if overflows(error) or error.code == "insufficient_quota":
            return None
        case openai.RateLimitError() | openai.InternalServerError():
            asked = _retry_after(error.response.headers.get("Retry-After", ""))
            pause = pause if asked is None else asked
            return pause if pause <= LONGEST_PAUSE else None
        case openai.APIStatusError():
            return None
        case openai.APIError() | DroppedReply() | EmptyReply() | json.JSONDecodeError():
            return pause
    return None


def explain(error: Exception, *, host: str, timeout: float, context: int, key: str | None) -> str:
    """The cause and the remedy, in a player's words."""
    server = f"The model server at {host}"
    match error:
        case openai.APITimeoutError():
            return f"{server} timed out. It may be overloaded: a reply is given {timeout:g} seconds to come."
        case openai.APIConnectionError() if _is_about_tls(error):
            return f"{server} made no secure connection. Check its certificate, or whether its address is http://."
        case openai.APIConnectionError():
            return f"{server} cannot be reached, or dropped the connection. Check that it is running."
        case DroppedReply():
            return f"{server} dropped the reply before its end."
        case NotAStream():
            return f"{server} answered with something other than a reply. Check that the address ends in /v1."
        case _ if ran_out_thinking(error):
            return "The model gave an empty reply, having spent its tokens on thinking. Turn its thinking off."
        case EmptyReply():
            return "The model gave an empty reply."
        case openai.AuthenticationError() | openai.PermissionDeniedError():
            return f"{server} refused the key. Check that it is this server's, and may use this model."
        case openai.APIError(code="insufficient_quota"):
            return f"{server} says that the account has no credit left."
        case openai.RateLimitError():
            return f"{server} says that its rate limit was reached. Try again in a while."
        case openai.APIError() if overflows(error):
            return f"The prompt overflowed the model's context. Its server must allow {context:,} tokens."
        case openai.NotFoundError():
            return f"{server} has no such model or address. Check the model's name, and that the address ends in /v1."
        case openai.APIStatusError():
            return f"{server} answered with error {error.status_code}: {_quote(error, key)}"
        case openai.APIError():
            return f"{server} failed while replying: {_quote(error, key)}"
    return f"{server} sent a reply that could not be read. Check that its address is an OpenAI-compatible API's."


def safe_cause(error: Exception) -> Exception | None:
    """The error, for a traceback, unless it holds the server's own words: those can repeat the key."""
    quotes_server = isinstance(error, openai.APIError) and not isinstance(error, openai.APIConnectionError)
    return None if quotes_server else error


def _is_about_tls(error: BaseException | None) -> bool:
    if error is None or isinstance(error, ssl.SSLError):
        return error is not None
    return _is_about_tls(error.__cause__ or error.__context__)


def _retry_after(header: str) -> float | None:
    """The header gives either seconds or a date."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", header):
        return float(header)
    try:
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    except ValueError:
        return None


def _quote(error: openai.APIError, key: str | None) -> str:
    words = str(error.body.get("message", error.message) if isinstance(error.body, dict) else error.message)
    return textwrap.shorten(words.replace(key, "[key]") if key else words, 200, placeholder="…")
