"""Erasing a passage or a written text, with all that was derived from it. Nothing records who asked."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile

from narrator.core import Audience, Event, words
from narrator.core.log import Beat, Branch, Entry, Telling
from narrator.core.match import Snapshot
from narrator.core.seats import hears
from narrator.store import Move
from narrator.story.phrases import is_in
from narrator.table.state import agenda, journal, posting, rewriting, staging, traces, writings
from narrator.table.state.rewriting import Played, Rewriting, Rewritten
from narrator.table.state.table import Table
from narrator.table.state.writings import Writing

STRUCK = "[struck]"
NOTICE = "The X-card was played. The story goes on without that."

_EVERYDAY = frozenset(
    words.folded(
        """a after again all an and any are as at back be but by can come did do don't for from go had has have he her
        here him his how I if in is it it's me more my no not now of oh OK on one or our out she so that the their them
        then there they this to too up us wait was we well were what when where who why will with yes you your"""
    )
)
"""A text of these alone is in any prose by chance, and says nothing there of what was struck."""

_Line = tuple[Sequence[Played], Mapping[int, Snapshot]]
"""A line of play as it was, and those of its snapshots that have been rewritten."""


def is_a_passage(table: Table, entry: Entry) -> bool:
    """Does it show words that a person or a model wrote?"""
    if entry.struck or entry.channel in ("notice", "journal", "rules"):
        return False
    if entry.channel == "aside" and entry.event.chip:  # A free roll may have a comment.
        return True
    told = entry.telling.shown if entry.telling else table.pending.streaming.get(entry.id)
    return entry.event.kind == "say" or bool(told or entry.others) or bool(writings.shown_by(table, entry))


def latest_passage(table: Table, seen: Sequence[Entry]) -> Entry | None:
    """Of the story alone: the one that is being told, or else the last."""
    story = (entry for entry in reversed(seen) if entry.channel == "story" and is_a_passage(table, entry))
    telling = (entry for entry in table.owed if entry.channel == "story" and is_a_passage(table, entry))
    return next((entry for entry in telling if entry in seen), None) or next(story, None)


def strike_passage(table: Table, target: Entry | None) -> None:
    """The mark of a branch stands for all of that branch. With no passage, the narrator is only stopped."""
    before = _begin(table, target)
    if target and target.branch:
        table.commit(logged=[target.model_copy(update={"branch": None})])
    elif target:
        target = table.entry(target.id)
        texts = writings.shown_by(table, target)
        for writing in texts:
            _rewrite(table, writing)
        quoted = [each.text for each in texts] or [each.text for each in target.tellings] or [target.event.text]
        table.commit(logged=[*_posted_with(table, target), *_untold(table, target), *_reply_to(table, target)])
        table.commit(logged=[_blank(target)])
        if target.channel in ("story", "whisper"):
            _unquote(table, quoted, after=target.id, audience=target.event.audience)
    _finish(table, before)


def strike_writing(table: Table, writing: Writing) -> None:
    before = _begin(table)
    _rewrite(table, writing)
    _unquote(table, [writing.text], after=sum(entry.step < writing.move.step for entry in table.log))
    _finish(table, before)


def strike_from_the_world(table: Table, text: str) -> None:
    """For a part of the players' world that has just been taken away, and may have been in any prompt."""
    before = _begin(table)
    _unquote(table, [text], after=0)
    table.commit(logged=journal.unrecalled(table.log, {None}))
    _finish(table, before, since=1)


def _begin(table: Table, target: Entry | None = None) -> Sequence[Entry]:
    """The AI's owed narration would only take the same subject up again. A person can judge that for themselves."""
    cut = [entry for entry in posting.cut_short(table) if table.party.is_ai(entry.event.seat or "")]
    if target and target.channel != "story":  # Beside the story, it reads only whispers, and only to answer them.
        cut = [each for each in cut if target.channel == "whisper" and each.event.audience == target.event.audience]
    table.commit(logged=cut)
    return table.log


def _finish(table: Table, before: Sequence[Entry], since: int | None = None) -> None:
    pairs = zip(before, table.log, strict=True)
    changed = {
        new.id
        for old, new in pairs
        if (old.event, old.tellings) != (new.event, new.tellings) or old.branch != new.branch
    }
    table.commit(logged=journal.without(table.log, changed, struck=True))
    premise = staging.premise_of(table)
    if premise and not staging.has_been(table, premise, staging.READ, staging.SKIMMED):
        staging.forget(table, staging.from_the_world(table))
        quoted = {words for entry in table.log for beat in entry.beats or () for words in beat.quotes}
        still_known = f"{premise.whole} {premise.adventure.goal}"
        _unquote(table, sorted(each for each in quoted if not is_in(each, still_known)), after=0)
        since = 1
    table.commit(logged=journal.orphans(before, table.log, lambda name: bool(premise and is_in(name, premise.whole))))
    if since := since or min(changed, default=None):  # A prompt may hold the words clipped or summed up.
        table.commit(logged=traces.without_prompts(table.log, since))
    table.pending.strikes += 1
    table.pending.lines = [line for line in table.pending.lines if line.waits]
    posting.notice(table, NOTICE)


def _blank(entry: Entry) -> Entry:
    blank = Event(kind=entry.event.kind, audience=entry.event.audience)
    return Entry(id=entry.id, step=entry.step, event=blank, channel=entry.channel, posted=entry.posted, struck=True)


def _rewrite(table: Table, writing: Writing) -> None:
    rewrite = Rewriting(table.rules, writing.text, rewriting.stand_ins(table.moves))
    line = writings.whole_line(table)
    steps = [*writings.trace(table, writing, line, rewrite)]
    changed = [*_without_tellings(table.log, steps)]
    changed += _in_branches(rewrite, writing, table.log, line, {step.move.step: step.snapshot for step in steps})
    drafts = table.pending.drafts  # A deadline may have submitted it, and must not do so again.
    table.pending.drafts = {seat: text for seat, text in drafts.items() if writing.text != text}
    table.commit(logged=changed, rewritten=[(step.move, step.snapshot) for step in steps])

    def renamed(entry: Entry) -> Entry:
        """The text may have been a character's name."""
        name = rewrite.name_for(entry.name) if entry.event.seat == writing.move.seat else entry.name
        return entry.model_copy(update={"name": name}).with_old_line(renamed)

    if any(step.snapshot["state"]["names"] != line[step.move.step - 1][1]["state"]["names"] for step in steps):
        table.commit(logged=[new for old in table.log if (new := renamed(old)) != old])


def _in_branches(
    rewrite: Rewriting, writing: Writing, log: Iterable[Entry], line: Sequence[Played], clean: Mapping[int, Snapshot]
) -> Iterator[Entry]:
    """The marks of branches, rewritten. A player who went back may have written the same words on both lines."""

    def wrote(move: Move) -> bool:
        return move.seat == writing.move.seat and writing.text in move.values.values()

    def rewritten(branch: Branch, left: _Line) -> tuple[Branch, _Line]:
        line, clean = left
        old = [*line[: branch.step], *((Move(**move), snapshot) for move, snapshot in branch.played)]
        steps = [*rewrite.along(old[branch.step - 1 :], branch.entries, wrote, clean.get(branch.step))]
        new = {at: each for at, each in clean.items() if at <= branch.step} | {s.move.step: s.snapshot for s in steps}
        moves = {step.move.step: step.move for step in steps}
        played = [(moves.get(m.step, m).model_dump(mode="json"), new.get(m.step, s)) for m, s in old[branch.step :]]
        branch = branch.having(_without_tellings(branch.entries, steps))
        entries = tuple(_unquoted(entry, [writing.text]) for entry in branch.entries)
        return branch.model_copy(update={"entries": entries, "played": tuple(played)}), (old, new)

    for marker in log:
        if marker.branch:
            yield marker.model_copy(update={"branch": marker.branch.changed(rewritten, (line, clean))})


def _without_tellings(log: Sequence[Entry], steps: Iterable[Rewritten]) -> Iterator[Entry]:
    """The entries of these steps, and for each cue among them the plain sentence in place of what was told from it."""
    by_id = {entry.id: entry for step in steps for entry in step.entries}
    log = [by_id.get(entry.id, entry) for entry in log]
    yield from by_id.values()
    for entry in by_id.values():
        if entry.event.cue:
            later = (
                each for each in log if each.id > entry.id and each.event.cue and each.event.seat == entry.event.seat
            )
            if told := next((each for each in (entry, *later) if each.telling != Telling()), None):
                yield from _plainly(told)


def _plainly(told: Entry) -> Iterator[Entry]:
    if told.telling and told.telling.shown:
        yield told.model_copy(
            update={"telling": Telling(stand_in=told.event.text), "others": (), "place": 0, "unread": False}
        )


def _posted_with(table: Table, target: Entry) -> list[Entry]:
    """What a question to the oracle left behind it: a roll, a fact and a cue."""
    if not (target.posted and target.channel == "story" and target.event.kind == "say"):
        return []
    posted = takewhile(lambda entry: entry.posted and entry.channel == "story", table.log[target.id :])
    left = len([*takewhile(lambda entry: entry.event.kind in ("chip", "fact"), posted)])
    return [*map(_blank, table.log[target.id : target.id + left + 1])] if left else []


def _untold(table: Table, target: Entry) -> list[Entry]:
    """The earlier cues that a passage told as well, which must not be told with the next."""
    return [entry.model_copy(update={"telling": Telling(cut=True)}) for entry in agenda.told_with(table, target)]


def _reply_to(table: Table, line: Entry) -> list[Entry]:
    """The narration that was written with this line as the last thing said."""
    if line.event.kind != "say" or line.channel not in ("story", "whisper") or _posted_with(table, line):
        return []
    later = (entry for entry in table.log[line.id :] if hears(entry.event.audience, line.event.audience))
    reply = next((entry for entry in later if entry.struck or (entry.telling and entry.telling.shown)), None)
    return [*_plainly(reply)] if reply and reply.event.cue and reply.telling and not reply.telling.by_person else []


def _unquote(table: Table, texts: Sequence[str], after: int, audience: Audience = None) -> None:
    """The model read these words in every later prompt for this audience, a retelling's too, and may repeat them."""
    later = (each for each in table.log if (each.id > after or each.others) and hears(each.event.audience, audience))
    table.commit(logged=[new for old in later if (new := _unquoted(old, texts)) != old])


def _unquoted(entry: Entry, texts: Sequence[str]) -> Entry:
    def without(told: str) -> str:
        for text in texts:
            if text and not _EVERYDAY.issuperset(words.folded(text) or [text]):
                told = rewriting.whole_words(text).sub(STRUCK, told)
        return told

    def retold(telling: Telling) -> Telling:
        improvised = {kind: told if without(told) == told else "" for kind, told in telling.improvised.items()}
        cleaned = telling.model_copy(update={"text": without(telling.text), "improvised": improvised})
        return telling if telling.by_person else cleaned

    def is_clean(beat: Beat) -> bool:
        return all(without(each) == each for each in (beat.text, beat.ask, beat.line))

    if entry.memo and not entry.memo.by_person and without(entry.event.text) != entry.event.text:
        return journal.erased(entry)
    beats = entry.beats and tuple(filter(is_clean, entry.beats))
    return (
        entry.model_copy(update={"beats": beats})
        .with_tellings(retold)
        .with_old_line(lambda each: _unquoted(each, texts))
    )
