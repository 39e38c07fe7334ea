"""A real OpenAI-compatible server on loopback, whose replies and faults a test chooses.

    with ScriptedServer() as server:
        server.say("The door opens.", {"move": "toss"}, Fail(500))
        model = server.model()

Each request takes the next thing said. When there is none, `respond(body)` supplies it. The guard's questions are kept
apart: they go in `judgements`, and `judge(question, case)` answers them. So are the stage's: `stage_questions`
and `stagehand(question, case)`.
"""

import itertools
import json
import math
import random
import re
import select
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import get_args

from narrator.llm import open_model
from narrator.llm.client import servers
from narrator.settings import Settings
from narrator.story.moments import Question
from narrator.voices.prompting.templates import Templates

PATIENCE = 30  # Seconds after which a test that waits on the server gives up.

# In this process, even its first reply is streamed. A server with another owner has to earn that, like a real one.
servers.BY_OWNER["scripted"] = servers.Kind(hides_thinking=True)


@dataclass
class Gate:
    """Holds a stream after its first words. `reached` is set when it is held; `release()` lets it go on."""

    after_words: int = 1
    reached: threading.Event = field(default_factory=threading.Event)
    released: threading.Event = field(default_factory=threading.Event)

    def wait(self):
        assert self.reached.wait(PATIENCE), "no reply reached the gate"

    def release(self):
        self.released.set()


@dataclass
class Reply:
    """Text streamed a word at a time. A plain string (the empty one too) or a dict is short for this."""

    text: str
    delay: float = 0.0
    gate: Gate | None = None
    finish_reason: str = "stop"
    cached_tokens: int = 0
    timings: dict | None = None
    beside: dict = field(default_factory=dict)
    """Sent in a delta of its own before the words, as thinking is."""
    at_once: bool = False
    odds: dict = field(default_factory=dict)
    """The probabilities of the likeliest first tokens."""


@dataclass
class Fail:
    """An HTTP error. A 429 or a 5xx is tried three times, so say it thrice or return it from `respond`."""

    status: int
    message: str = "Scripted failure."
    retry_after: float | str | None = None
    code: str | None = None
    param: str | None = None


@dataclass
class FailInStream:
    """An error sent as an event, after a 200."""

    message: str = "Scripted failure."


@dataclass
class Hang:
    """No reply, ever: silence, or a stream of keep-alive comments."""

    keep_alive: bool = False


@dataclass
class Drop:
    """Some words, and then a closed connection."""

    text: str = ""


@dataclass
class BadJson:
    """A stream whose events are not JSON."""


@dataclass
class Raw:
    """Exactly this body, or a stream of these events. Whatever is not a string is sent as JSON."""

    status: int = 200
    body: object = None
    events: list | None = None
    headers: dict = field(default_factory=dict)


_THINGS = "lantern gull shutter bell kettle banner ladder moth rope wheel curtain heron candle barrel reed gate"
_LOOKS = "pale crooked distant mossy narrow amber dusty silver quiet heavy painted damp ancient slender"
_DOINGS = "sways creaks glimmers settles trembles leans drifts rattles waits turns gleams stirs hums"
_WHERES = "beside beyond under above behind near past against"
_PLACES = "bridge orchard stair well harbour hedge tower meadow cellar chapel market ford archway mill"


def prose(seed, sentences=2):
    """Harmless scenery that differs with the seed."""
    pick = random.Random(seed).choice
    parts = (_LOOKS, _THINGS, _DOINGS, _WHERES, _LOOKS, _PLACES)
    return " ".join("The {} {} {} {} one {} {}.".format(*(pick(p.split()) for p in parts)) for _ in range(sentences))


def instance_of(schema, seed=0, root=None):
    """A value that fits a JSON schema of the kind that pydantic writes."""
    root, chance = root or schema, random.Random(seed)
    if "$ref" in schema:
        return instance_of(root["$defs"][schema["$ref"].rpartition("/")[2]], seed, root)
    if "const" in schema:
        return schema["const"]
    if "enum" in schema:
        return chance.choice(schema["enum"])
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return instance_of(chance.choice(options), f"{seed}|", root)
    match schema.get("type", "object"):
        case "object":
            fields = schema.get("properties", {})
            return {name: instance_of(part, f"{seed}.{name}", root) for name, part in fields.items()}
        case "array":
            if "prefixItems" in schema:
                return [instance_of(part, f"{seed}.{n}", root) for n, part in enumerate(schema["prefixItems"])]
            length, items = schema.get("minItems", min(1, schema.get("maxItems", 1))), schema.get("items", {})
            if len(items.get("enum", ())) >= max(length, 1):
                return chance.sample(items["enum"], length)
            return [instance_of(items, f"{seed}.{n}", root) for n in range(length)]
        case "integer" | "number":
            lowest = schema.get("minimum", min(0, schema.get("maximum", 0)))
            return chance.randint(int(lowest), int(schema.get("maximum", lowest + 3)))
        case "boolean":
            return chance.random() < 0.5
        case "string":
            return prose(seed, 1 + schema.get("minLength", 0) // 30)[: schema.get("maxLength")]
    return None


_QUESTIONS = {
    Templates().render(f"judge/{each}"): each
    for each in ("outcome", "agreement", "agency", "limits", *get_args(Question))
}
_OF_THE_STAGE = {Templates().render(f"stage/{each}"): each for each in ("world", "interview", "props", "passage")}
_OF_THE_STAGE |= {Templates().render(each): "improviser" for each in ("improviser", "actor")}
_A_DESCRIPTION = re.compile(r"Narrate: (?!The story begins).* Describe (?!the scene|the road|this human)[^“]*$")
"""Of what a beat brings on, other than the opening scene."""


def judge_by_words(question, case):
    """A judge that knows a few telltale words, and has no opinion on a result that lacks them."""
    case = case.casefold()
    told = case.rpartition("\n")[0]
    if question == "outcome":
        told = told.partition("next:")[2]
        return "no" if "fail" in told else "yes" if "succe" in told else "perhaps"
    if question == "limits":
        subjects, _, sentence = case.partition("sentence:")
        return "yes" if any(word[:-1] in sentence for word in re.findall(r"\w{5,}", subjects)[1:]) else "no"
    return "yes" if question == "agency" and re.search(r"(you|sam) (decide|choose|say|feel)", told) else "no"


class ScriptedServer:
    """`requests` holds each chat request's body, `raw_requests` its bytes and `keys` the key that came with it."""

    def __init__(self, respond=None, *, delay=0.0, models=("scripted",), owner="scripted"):
        self.respond = respond or self.improvise
        self.judge, self.judgements = judge_by_words, []
        self.stagehand = lambda question, case: "It is quiet in the hall." if question == "beat" else {}
        self.stage_questions = []
        self.delay = delay
        self.models, self.owner = models, owner
        self.pages = {}  # What a GET of each path gives, in place of the list of models or a 404.
        self.requests, self.raw_requests, self.keys = [], [], []
        self.abandoned = threading.Event()  # Set when a client hangs up in the middle of a reply.
        self._script = deque()
        self._count = itertools.count()
        self._opened = []
        self._closing = threading.Event()
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.scripted = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def say(self, *replies):
        """Queue replies: strings, dicts (sent as JSON), or a Reply or any of the faults above."""
        self._script.extend(replies)
        return self

    def hold(self, text, *, after_words=1):
        """Queue a reply that stops part of the way through, and return the gate that holds it."""
        gate = Gate(after_words)
        self.say(Reply(text, gate=gate))
        return gate

    def improvise(self, body):
        """The default reply: fresh prose, or a value that fits the request's schema."""
        seed = next(self._count)
        if form := body.get("response_format"):
            reply = instance_of(form["json_schema"]["schema"], seed)
            if isinstance(reply, dict) and reply.get("opposition") in ("difficult", "hard"):
                reply["opposition"] = "routine"  # A roll that cannot succeed would wait for its player.
            return json.dumps(reply)
        return prose(seed)

    def beside_the_script(self, body):
        """The reply to the stagehand, to the improviser or to a request for a beat's description, or else None."""
        system, case = body["messages"][0]["content"], body["messages"][-1]["content"]
        is_for_a_beat = "one moment at a time" in system and _A_DESCRIPTION.search(case)
        if question := _OF_THE_STAGE.get(system) or ("beat" if is_for_a_beat else None):
            self.stage_questions.append((question, case))
            return self.stagehand(question, case)
        return None

    def settings(self, **changes):
        return Settings(**{"model": "scripted", "base_url": self.url, "api_key": None} | changes)

    def model(self, *, timeout=PATIENCE, **settings):
        """A `narrator.llm.Model` that talks to this server, and is closed with it."""
        self._opened.append(model := open_model(self.settings(**settings), timeout=timeout))
        return model

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()
        for model in self._opened:
            model.close()

    def _next_reply(self, body):
        try:
            reply = self._script.popleft()
        except IndexError:
            reply = self.respond(body)
        if isinstance(reply, dict):
            reply = json.dumps(reply)
        return Reply(reply, delay=self.delay) if isinstance(reply, str) else reply


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def do_GET(self):
        scripted = self.server.scripted
        models = [{"id": name, "object": "model", "owned_by": scripted.owner} for name in scripted.models]
        page = ({"/v1/models": {"object": "list", "data": models}} | scripted.pages).get(self.path)
        self._send_json(200 if page else 404, page)

    def do_POST(self):
        scripted = self.server.scripted
        raw = self.rfile.read(int(self.headers["Content-Length"]))
        body = json.loads(raw)
        if question := _QUESTIONS.get(body["messages"][0]["content"]):
            case = body["messages"][-1]["content"]
            scripted.judgements.append((question, case))
            answer = scripted.judge(question, case)
            with suppress(ConnectionError):
                self._perform(Reply(answer) if isinstance(answer, str) else answer, body)
            return
        if (reply := scripted.beside_the_script(body)) is not None:
            with suppress(ConnectionError):
                self._perform(Reply(reply if isinstance(reply, str) else json.dumps(reply)), body)
            return
        scripted.raw_requests.append(raw)
        scripted.keys.append(self.headers.get("Authorization", "").removeprefix("Bearer "))
        scripted.requests.append(body)
        try:
            self._perform(scripted._next_reply(body), body)
        except ConnectionError:
            scripted.abandoned.set()

    def _perform(self, reply, body):
        match reply:
            case Fail(status, message, retry_after, code, param):
                self._send_json(status, {"error": {"message": message, "code": code, "param": param}}, retry_after)
            case FailInStream(message):
                self._begin_stream()
                self._send_chunk(error={"message": message})
            case Hang(keep_alive):
                if keep_alive:
                    self._begin_stream()
                while self._idle():
                    if keep_alive:
                        self.wfile.write(b": still here\n\n")
            case Raw(status, document, events, headers):
                self.send_response(status)
                kind = "application/json" if events is None else "text/event-stream"
                for name, value in ({"Content-Type": kind} | headers).items():
                    self.send_header(name, str(value))
                self.end_headers()
                for part in [document] if events is None else events:
                    text = part if isinstance(part, str) else json.dumps(part, ensure_ascii=False)
                    self.wfile.write((text if events is None else f"data: {text}\n\n").encode())
            case BadJson():
                self._begin_stream()
                self.wfile.write(b'data: {"choices": [\n\n')
            case Drop(text):
                self._begin_stream()
                self._send_words(Reply(text))
            case Reply():
                self._begin_stream()
                self._send_ending(reply, body, written=self._send_words(reply))

    def _send_words(self, reply):
        if reply.beside:
            self._send_chunk(choices=[{"index": 0, "delta": reply.beside, "finish_reason": None}])
        words = [reply.text] if reply.at_once else re.findall(r"\s*\S+\s*|\s+", reply.text)
        for count, word in enumerate(words, 1):
            time.sleep(reply.delay)
            choice = {"index": 0, "delta": {"content": word}, "finish_reason": None}
            if reply.odds and count == 1:
                likeliest = [{"token": token, "logprob": math.log(share)} for token, share in reply.odds.items()]
                choice["logprobs"] = {"content": [{"token": word, "top_logprobs": likeliest}]}
            self._send_chunk(choices=[choice])
            if reply.gate and count == min(reply.gate.after_words, len(words)):
                reply.gate.reached.set()
                while not reply.gate.released.is_set() and self._idle():
                    pass
        return len(words)

    def _send_ending(self, reply, body, written):
        read = sum(len(str(message["content"]).split()) for message in body["messages"])
        usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
        usage["prompt_tokens_details"] = {"cached_tokens": reply.cached_tokens}
        self._send_chunk(choices=[{"index": 0, "delta": {}, "finish_reason": reply.finish_reason}])
        self._send_chunk(choices=[], usage=usage, timings=reply.timings)
        with suppress(ConnectionError):
            self.wfile.write(b"data: [DONE]\n\n")

    def _idle(self):
        """Pass a moment, notice a client that has hung up, and say whether the server is still open."""
        if select.select([self.connection], [], [], 0.01)[0]:
            raise ConnectionResetError
        return not self.server.scripted._closing.is_set()

    def _begin_stream(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()

    def _send_chunk(self, **fields):
        chunk = {"id": "scripted", "object": "chat.completion.chunk", "created": 0, "model": "scripted", **fields}
        self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())

    def _send_json(self, status, value, retry_after=None):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        if retry_after is not None:
            self.send_header("Retry-After", str(retry_after))
        self.end_headers()
        self.wfile.write(json.dumps(value).encode())
