"""The lore that one passage draws on: what its keys or its meaning call up, cut to a budget."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random

from narrator.core import words
from narrator.core.log import Entry, Source
from narrator.errors import NarratorError
from narrator.retrieval.orders import without_orders
from narrator.shelf.firing import Firing, Scanned
from narrator.shelf.kit import Book, Kit
from narrator.shelf.pack import Lore
from narrator.shelf.portrayal import Portrayal
from narrator.voices.guard.checks import Guard
from narrator.voices.prompting.lookups import Lookups
from narrator.voices.prompting.story import Story, clipped, line_of, tokens

LORE_TOKENS = 200
LEAST_SHARE = 60
"""No entry is given less, so a passage draws on three long ones at most."""
MOST_MESSAGES = 10
MOST_SENTENCES = 200
ALIKE = 0.34
"""The cosine at which a line calls up an entry that it has no key of."""


@dataclass(frozen=True)
class Lorekeeper:
    lookups: Lookups
    story: Story
    heard: Sequence[Entry]
    """The turns that are in the prompt, as far as the cue."""
    moment: str
    keeps_lore: bool = True
    """Whether what they drew on is in it too."""
    is_for_a_player: bool = False
    """Whose prompt keeps no earlier lore, and who needs only what they are asked about."""

    def sources(self) -> tuple[Source, ...]:
        """What the moment names comes each time. Anything else comes once, until the prompt has lost it."""
        if not self.story.kit.books:
            return ()
        found: list[Source] = []
        room = LORE_TOKENS
        for entry, rivals, is_named in self._fired():
            is_new = not any(each in self._present for each in self._sentences(entry))
            if (is_named or is_new) and (text := self._excerpt(entry, max(LEAST_SHARE, room // rivals), found)):
                origin = filter(None, [self.story.kit.book_of(entry).pack.name, str(entry.credit)])
                found.append(Source(heading=entry.title, text=text, source=", ".join(origin)))
                if (room := room - tokens(text) - 4) < LEAST_SHARE:
                    break
        return tuple(found)

    def _fired(self) -> Iterator[tuple[Lore, int, bool]]:
        """The most pressing first, each with how many are to share the room that is left."""
        index, moment = self.story.kit.index, Scanned(self.moment)
        firing = Firing(index, self._messages, Random(self.story.seed_for(self.heard[-1].id, "lore")), self._is_resting)
        rounds = firing.rounds()
        first = next(rounds)
        named = [entry for entry in first if index.has_a_key(entry, moment)]
        yield from ((entry, len(named) - place, True) for place, entry in enumerate(named))
        for alike in self._alike()[:1]:
            is_fired = any(alike is each for each in first)
            yield from ((entry, 2, False) for entry in ([alike] if is_fired else firing.by_meaning(alike)))
        if self.is_for_a_player:
            return
        yield from ((entry, 2, False) for entry in sorted(first, key=lambda entry: entry.constant))
        if named:
            yield from ((entry, 2, False) for later in rounds for entry in later)

    def _alike(self) -> list[Lore]:
        """The story goes on by keys alone if the search is not to be had."""
        found: list[tuple[float, Lore]] = []
        with suppress(NarratorError):
            for book in self.story.kit.books:
                place, cosine = self.lookups.closest(_name_of(book), self.moment, book.gists)
                found.append((cosine, book.entries[place]))
        return [entry for cosine, entry in sorted(found, key=lambda pair: -pair[0]) if cosine >= ALIKE]

    def _excerpt(self, entry: Lore, room: int, found: Sequence[Source]) -> str:
        """The sentences that are new to the prompt and share most words with the moment, in their own order."""
        sentences, given = self._sentences(entry), " ".join(source.text for source in found)
        if any(each in given for each in sentences[:3]) or any(source.text in entry.text for source in found):
            return ""
        asked = {word for word in words.folded(self.moment) if len(word) > 3}

        def worth(place: int) -> tuple[bool, int, int]:
            return sentences[place] in self._present, -len(asked.intersection(words.folded(sentences[place]))), place

        chosen: dict[int, str] = {}
        for place in sorted(range(len(sentences)), key=worth):
            if (sentence := sentences[place]) in given or not _may_be_read(self.story, sentence):
                continue
            if chosen and tokens(sentence) >= room:
                break
            chosen[place] = clipped(sentence, room * 7 // 2)
            room -= tokens(sentence) + 1
        return " ".join(chosen[place] for place in sorted(chosen))

    def _sentences(self, entry: Lore) -> Sequence[str]:
        return self.story.kit.book_of(entry).sentences(entry)[:MOST_SENTENCES]

    def _is_resting(self, entry: Lore) -> bool:
        """Its timers count messages, of which a turn is two."""
        if not (entry.delay or entry.cooldown):
            return False
        told = [each.telling for each in self.story.heard_by(self.heard[-1].event.audience) if each.telling]
        lately = told[len(told) - min(len(told), (entry.cooldown + 1) // 2) :]
        return 2 * len(told) < entry.delay or any(s.heading == entry.title for each in lately for s in each.sources)

    @cached_property
    def _messages(self) -> list[str]:
        """The latest first. All that comes between two passages is one."""
        messages = [self.moment]
        for entry in reversed(self.heard):
            if len(messages) > MOST_MESSAGES:
                break
            if entry.telling and entry.telling.shown:
                messages += [entry.telling.shown, ""]
            elif not entry.event.cue:
                messages[-1] += f"\n{line_of(entry)}"
        return messages

    @cached_property
    def _present(self) -> str:
        told = (entry.telling for entry in self.heard if entry.event.seat == self.heard[-1].event.seat)
        given = (source.text for telling in told if telling for source in telling.sources)
        return "\n".join(given) if self.keeps_lore and not self.is_for_a_player else ""


def sayings_of(story: Story, name: str) -> list[str]:
    """Lines from the card of a character who has one."""
    pack = story.kit.of_character(name)
    lines = Portrayal(pack.character, "friend").lines if pack and pack.character else []
    return [line for line in lines if _may_be_read(story, line)]


def _may_be_read(story: Story, sentence: str) -> bool:
    objections = Guard(limits=story.limits, narrating=False).objections(sentence) if story.limits else ()
    return bool(without_orders(sentence)) and not any(each.check == "limits" for each in objections)


def memorise(lookups: Lookups, kit: Kit) -> None:
    """A large book takes seconds to embed, which the first passage would otherwise wait for."""
    _ = kit.index
    with suppress(NarratorError):
        for book in kit.books:
            lookups.memorise(_name_of(book), book.gists)


def _name_of(book: Book) -> str:
    """Tables that have the same book share its vectors."""
    return f"lore-{book.key}"
