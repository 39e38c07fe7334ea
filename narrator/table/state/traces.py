"""What went into a reply. Its prompts were built from what its audience may know, so its readers may see them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b

from narrator.core.log import Entry, Log, Telling, Trace

Turn = tuple[str, str]
Known = dict[str, tuple[str, Turn]]
"""For the digest of a prompt's start: that of all but its last message, and the last."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Exchange:
    told: Sequence[Turn] | None
    """Each message's role and text. `None` once the X-card, or deleting a note, has erased them."""
    prompt_tokens: int
    written_tokens: int
    estimated: bool
    seconds: float


def shortened(earlier: Log, whole: Iterable[Trace]) -> Iterator[Trace]:
    """Each without the start of its prompt that an earlier one has."""
    known = _known(earlier)
    for trace in whole:
        links = list(_links("", trace.messages))
        fresh = [link for digest, link in links if digest not in known]
        after = fresh[0][0] if fresh else links[-1][0] if links else ""
        yield trace.model_copy(update={"after": after, "messages": tuple(turn for _, turn in fresh)})
        known.update(links)


def exchanges(log: Log, telling: Telling) -> list[Exchange]:
    known = _known(log)
    return [
        Exchange(told=_prompt(trace, known), **trace.model_dump(exclude={"after", "messages", "erased"}))
        for trace in telling.traces
    ]


def without_prompts(log: Iterable[Entry], since: int) -> list[Entry]:
    """The entries that lose their prompts, which may have read this entry or a later one. A retelling's may, too."""
    later = (entry for entry in log if entry.id >= since or entry.others)
    return [changed for entry in later if (changed := bare(entry)) != entry]


def bare(entry: Entry) -> Entry:
    def emptied(telling: Telling) -> Telling:
        erased = (trace.model_copy(update={"after": "", "messages": (), "erased": True}) for trace in telling.traces)
        return telling.model_copy(update={"traces": tuple(erased), "objection": ""})

    return entry.with_tellings(emptied).with_old_line(bare)


def _prompt(trace: Trace, known: Known) -> list[Turn] | None:
    turns, digest = list(reversed(trace.messages)), trace.after
    while digest in known:
        digest, turn = known[digest]
        turns.append(turn)
    return None if digest or trace.erased else turns[::-1]


def _known(log: Log) -> Known:
    return dict(log.gather(_kept_links))


def _kept_links(entry: Entry) -> Iterator[tuple[str, tuple[str, Turn]]]:
    kept = (trace for telling in entry.tellings for trace in telling.traces)
    return (link for trace in kept for link in _links(trace.after, trace.messages))


def _links(before: str, turns: Iterable[Turn]) -> Iterator[tuple[str, tuple[str, Turn]]]:
    for role, text in turns:
        digest = blake2b(f"{before}:{role}:{text}".encode(errors="replace"), digest_size=12).hexdigest()
        yield digest, (before, (role, text))
        before = digest
