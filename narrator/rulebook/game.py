"""A rulebook as an ordinary `Game`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, ClassVar, Literal

from pydantic import Field, create_model

from narrator.core import Adventure, Countdown, Game, Offer, Play, Progress, Refused, Seat, Secret, Widget
from narrator.core.chance import Seeded
from narrator.core.game import Rule
from narrator.rulebook import limits
from narrator.rulebook.book import Rulebook
from narrator.rulebook.checking import OF_PROGRESS, landmarks, mistakes, stores
from narrator.rulebook.limits import Fault
from narrator.rulebook.moves import Move
from narrator.rulebook.offering import Convening, Making, Offering, Piece, names_read
from narrator.rulebook.parts import Keys, walk
from narrator.rulebook.phases import Phase, Stretch, Timer
from narrator.rulebook.prose import named, spoken
from narrator.rulebook.rounds import Agreement, Question, Questions, Vote, Window
from narrator.rulebook.scope import Scope
from narrator.rulebook.sheet import plain_sheet
from narrator.rulebook.state import MODELS, Kept, readable
from narrator.rulebook.steps import Step, run
from narrator.rulebook.telling import words
from narrator.rulebook.written import Value, Written

Blame = Callable[[Keys, str, str | None], Exception]
"""Makes the error for a mistake, from where it is, what it is and the likely fix."""

_MOVES_OF = {Questions: ["answer"], Vote: ["vote"], Window: ["let_pass"], Agreement: ["propose"]}


class RulebookGame(Game):
    written_in = "rulebook"

    book: ClassVar[Rulebook]
    blame: ClassVar[Blame]
    keys: ClassVar[dict[int, Keys]]
    """Where each part is in the book, by its identity."""
    rule_keys: ClassVar[dict[int, str]]
    """The same, as the key of a rule."""
    readers: ClassVar[dict[str, Callable[[Scope], Any]]]
    stores: ClassVar[dict[str, str]]
    veiled: ClassVar[set[str]]
    """The state that does not look the same to every seat."""
    private_questions: ClassVar[set[str]]
    open_in: ClassVar[dict[str, list[Offering | Convening]]]
    """For each phase, what may be offered."""
    paced: ClassVar[bool]
    """Whether the state has `progress`."""

    @property
    def now_in(self) -> str:
        return str(vars(self).get("phase", ""))

    @property
    def pace(self) -> Progress:
        progress: Progress = vars(self)["progress"]
        return progress

    @property
    def stretches(self) -> tuple[Stretch, ...]:
        return (self.book.phases[self.now_in], self.book) if self.book.phases else (self.book,)

    def begin(self, play: Play) -> None:
        def lay_out(scope: Scope) -> None:
            for name, kept in self.book.state.items():
                vars(self)[name] = kept.fresh(scope)
            run(self.book.begin, scope)
            if self.book.phases and not scope.effort.phases_entered and self.ending is None:
                self.book.phases[self.now_in].enter(self.now_in, scope)

        self.act(self.book, Scope(self, {"seat": play.seat}, play), lay_out)

    def offers(self, seat: Seat) -> Iterator[Offer]:
        return iter(self.offers_for([seat])[seat])

    def offers_for(self, seats: Iterable[Seat]) -> dict[Seat, list[Offer]]:
        shared = Scope(self, {"seat": ""}, viewer="")
        scopes = {seat: Scope(self, {"seat": seat}, None, seat, shared.effort) for seat in seats}
        offers: dict[Seat, list[Offer]] = {seat: [] for seat in scopes}
        try:
            for seat, offer in self._offers(scopes, shared):
                offers[seat].append(offer)
                if len(offers[seat]) > limits.OFFERS:
                    raise Fault(f"a seat may be offered at most {limits.OFFERS} moves at once")
        except Fault as fault:
            raise self._blamed(fault) from None
        return offers

    def _offers(self, scopes: dict[Seat, Scope], shared: Scope) -> Iterator[tuple[Seat, Offer]]:
        pending = self.pace.pending if self.paced else None
        for each in self.open_in[self.now_in]:
            if not pending:
                yield from each.offers(scopes, shared)
            elif isinstance(each, Offering) and self.key_of(each.move) == pending.move:
                for seat, scope in scopes.items():
                    yield from ((seat, offer) for offer in each.move.rulings(each.name, pending, scope))

    def rebound(self, seat: Seat, position: int, offer: Offer) -> Callable[..., None]:
        if isinstance(making := offer.action, Making):
            return Making(making.__name__, making.move, self, making.given)
        scope = Scope(self, {"seat": seat}, viewer=seat)
        rounds = (each.round for each in self.open_in[self.now_in] if isinstance(each, Convening))
        with self.blaming():
            for each in (each for each in rounds if each.when is None or each.when(scope)):
                for own in each.offers(scope):
                    if (own.move, own.label, own.key) == (offer.move, offer.label, offer.key):
                        return own.action
        return super().rebound(seat, position, offer)

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        scope = Scope(self, {"seat": seat or ""}, viewer=seat or "")
        with self.blaming():
            if self.book.sheet is None:
                widgets = list(plain_sheet(scope))
            else:
                widgets = [widget for panel in self.book.sheet for widget in panel.widgets(scope)]
        if self.paced and self.pace.closes is not None and self.ending is None:
            widgets.insert(0, Countdown(named(self.now_in).capitalize(), self.pace.closes))
        return iter(widgets)

    def secrets(self) -> Iterable[Secret]:
        scope = Scope(self, {"seat": ""})
        with self.blaming():
            declared = [
                each for name, kept in self.book.state.items() for each in kept.secrets(vars(self)[name], scope)
            ]
            return declared + [each for hidden in self.book.secrets for each in hidden.secrets(scope)]

    def adventure(self) -> Adventure | None:
        with self.blaming():
            return self.book.adventure.now(Scope(self, {"seat": ""}, viewer="")) if self.book.adventure else None

    def silenced(self, seat: Seat) -> str | None:
        with self.blaming():
            return words(self.book.silenced, Scope(self, {"seat": seat}, viewer=seat)) or None

    def deadline(self) -> float | None:
        return min((at for at, _ in self._timers()), default=None) if self.timed else None

    def expire(self, play: Play) -> None:
        _, due = min(self._timers(), key=lambda timer: timer[0])
        follow = due.leave if isinstance(due, Phase) else partial(run, due.do)
        self.act(due, Scope(self, {"seat": play.seat}, play), follow)
        if (
            isinstance(due, Timer)
            and self.ending is None
            and any(each is due and at <= play.now for at, each in self._timers())
        ):
            raise self._blamed(Fault("this timer is due again at once", "have its steps put it off", due))

    def _timers(self) -> list[tuple[float, Phase | Timer]]:
        scope = Scope(self, {"seat": ""})
        with self.blaming():
            timers: list[tuple[float, Phase | Timer]] = [
                (timer.at.number(scope), timer) for timer in self.book.timers if timer.when is None or timer.when(scope)
            ]
        if self.paced and self.pace.closes is not None and not self.pace.pending:
            timers.append((self.pace.closes, self.book.phases[self.now_in]))
        return timers

    def admit(self, play: Play) -> None:
        if (steps := self.book.latecomers) is None:
            raise Refused("This game cannot seat anyone once it has begun.")

        def seat(scope: Scope) -> None:
            for name, kept in self.book.state.items():
                if kept.per:
                    vars(self)[name] = kept.fresh(scope) | vars(self)[name]
                elif kept.is_ == "turns" and vars(self)[name].order:
                    vars(self)[name].order.append(play.seat)
            run(steps, scope)

        self.act(self.book, Scope(self, {"seat": play.seat}, play), seat)

    def act(self, rule: object, scope: Scope, change: Callable[[Scope], None]) -> None:
        """Make a change under a rule, and then whatever that brings about: an ending, a new round, a new phase."""
        scope.rule = self.key_of(rule)
        try:
            change(scope)
            while self.ending is None and not (self.paced and self.pace.pending) and self._follow_on(scope):
                scope.spend(limits.STEP * 10)
        except Fault as fault:
            fault.part = fault.part or rule
            raise self._blamed(fault) from None

    def _follow_on(self, scope: Scope) -> bool:
        for name, ending in self.book.endings.items():
            if ending.when and ending.when(scope):
                ending.reach(name, scope)
                return False
        return bool(self.book.phases) and self.book.phases[self.now_in].settle(scope)

    def count(self, scope: Scope, *, ends_turn: bool) -> None:
        """A move is done. It counts towards its phase, unless it has left that."""
        if self.paced and not scope.effort.phases_entered:
            self.pace.moved(scope.seat, ends_turn=ends_turn)

    def conclude(self, then: list[Step], scope: Scope) -> None:
        """A mechanic has run its course. With nothing of its own to follow, its phase is over."""
        if then:
            run(then, scope)
        elif self.book.phases:
            self.book.phases[self.now_in].leave(scope)

    @classmethod
    def key_of(cls, part: object) -> str:
        return cls.rule_keys[id(part)]

    @classmethod
    @contextmanager
    def blaming(cls) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            raise cls._blamed(fault) from None

    @classmethod
    def _blamed(cls, fault: Fault) -> Exception:
        return cls.blame(cls.keys.get(id(fault.part), ()), fault.problem, fault.fix)

    @classmethod
    def upgrade(cls, state: dict[str, Any], version: int) -> dict[str, Any]:
        step, scope = cls.book.upgrades[version - 1], Scope(cls(names=state["names"]), {"seat": "", "old": state})
        with cls.blaming():
            if step.when and not step.when(scope):
                return state
            changed = {name: scope.kept(value(scope)) for name, value in step.set.items()}
            state = {name: value for name, value in state.items() if name not in step.drop} | changed
            if not step.do:
                return state
            game = cls.model_validate(state)
            run(step.do, Scope(game, scope.given, Play("", "", Seeded(seed=0))))
        return game.model_dump(mode="json")

    @classmethod
    def moves(cls) -> set[str]:
        stretches = [cls.book, *cls.book.phases.values()]
        moves = [each for stretch in stretches for each in stretch.moves.items()]
        names = {move.named or name for name, move in moves} | {f"judge_{name}" for name, move in moves if move.judged}
        return names | {name for stretch in stretches for each in stretch.mechanics for name in _MOVES_OF[type(each)]}

    @classmethod
    def stated(cls) -> list[Rule]:
        return cls.book.stated()

    @classmethod
    def landmarks(cls) -> dict[str, str]:
        return dict(landmarks(cls.book))

    @classmethod
    def blame_for(cls, key: str, problem: str, fix: str) -> Exception:
        row = tuple(key.split("/"))
        return cls.blame(
            next((keys for keys in cls.keys.values() if "/".join(map(str, keys)) == key), row), problem, fix
        )


def _in_words(keys: Keys, problem: str, fix: str | None) -> Exception:
    return Fault(f"{'/'.join(map(str, keys))}: {problem}", fix)


def compiled(book: Rulebook, slug: str, blame: Blame = _in_words) -> type[RulebookGame]:
    """The game that a rulebook describes. Its first mistake, now or in play, is raised as `blame` makes it."""
    for mistake in mistakes(
        book, {*dir(RulebookGame), *RulebookGame.__annotations__, *Game.__annotations__, "progress"}
    ):
        raise blame(*mistake)
    parts, kept_by_mechanics = list(walk(book)), stores(book)
    declared = {*book.state, *book.tables, *book.terms, *book.roles}
    read = {name for _, part in parts if isinstance(part, Written) for name in part.names} - declared
    paced = (
        any(phase.actors or phase.seconds for phase in book.phases.values())
        or any(isinstance(part, Move) and part.judged for _, part in parts)
        or not read.isdisjoint(OF_PROGRESS)
    )
    fields: dict[str, Any] = {
        name: (kept.annotation, Field(default_factory=kept.blank)) for name, kept in book.state.items()
    }
    fields |= {name: (MODELS[kind], Field(default_factory=MODELS[kind])) for name, kind in kept_by_mechanics.items()}
    if book.phases:
        fields["phase"] = (Literal[*book.phases], next(iter(book.phases)))
    if paced:
        fields["progress"] = (Progress, Field(default_factory=Progress))
    game = create_model(slug.title().replace("-", ""), __base__=RulebookGame, **fields)
    game.slug, game.book, game.blame, game.paced = slug, book, staticmethod(blame), paced
    game.roles = tuple(role.seated(key) for key, role in book.roles.items())
    game.endings = {name: spoken(ending.line) for name, ending in book.endings.items()}
    game.timed = bool(book.timers) or any(phase.seconds for phase in book.phases.values())
    game.runs_while_closed = book.runs_while_closed
    game.version = 1 + len(book.upgrades)
    game.stores = kept_by_mechanics
    game.keys = {id(part): keys for keys, part in parts} | {
        id(steps): ("procedures", name) for name, steps in book.procedures.items()
    }
    game.rule_keys = {part: "/".join(map(str, keys)) or "begin" for part, keys in game.keys.items()}
    game.private_questions = {str(keys[-1]) for keys, part in parts if isinstance(part, Question) and part.private}
    game.veiled = {name for name, kept in book.state.items() if kept.seen_by}
    game.veiled |= {name for name, kind in kept_by_mechanics.items() if kind in ("answers", "vote", "sealed")}
    game.open_in = {name: [*_open_in(game, name)] for name in book.phases or [""]}
    game.readers = _readers(game)
    return game


def _open_in(game: type[RulebookGame], phase: str) -> Iterator[Offering | Convening]:
    book = game.book
    for stretch in (book.phases[phase], book) if phase else (book,):
        has_goes = isinstance(stretch, Phase) and stretch.actors is not None
        for name, move in stretch.moves.items():
            if phase in (move.during or [phase]):
                yield Offering(name, move, takes_a_go=has_goes, piece=partial(_piece, game))
        yield from (Convening(each, piece=partial(_piece, game)) for each in stretch.mechanics)


def _piece(game: type[RulebookGame], read: Callable[[Scope], Any], source: object, loop: Iterable[str]) -> Piece:
    """Everything depends on the seats and their names, which a choice may show without being told to."""
    names = names_read(game.book.terms, source)
    state = {"names", *(names & game.model_fields.keys())}
    if game.paced and not names.isdisjoint(OF_PROGRESS):
        state.add("progress")
    personal = ["seat"] * (not names.isdisjoint({"seat", *game.veiled}))
    return Piece(read, tuple(sorted(state - {"phase"})), (*personal, *(name for name in loop if name in names)))


def _readers(game: type[RulebookGame]) -> dict[str, Callable[[Scope], Any]]:
    """How each name that holds everywhere gets its value. What the designer declares comes before a role's name."""
    book, narrator = game.book, game.narrator()
    reads = {name: names_read(book.terms, term) for name, term in book.terms.items()}
    return {
        "players": lambda scope: [seat for seat in scope.game.names if seat != narrator],
        "names": lambda scope: scope.game.names,
        "narrator": lambda scope: narrator if narrator in scope.game.names else "",
        "nobody": lambda scope: [],
        "phase": lambda scope: scope.game.now_in,
        "ending": lambda scope: scope.game.ending or "",
        "endings": lambda scope: game.endings,
        "now": _now,
        "round": lambda scope: scope.game.pace.round,
        "turn": lambda scope: next(iter(scope.game.pace.waiting), ""),
        "moves": lambda scope: scope.game.pace.moves,
        **{role.key: partial(_seats_of, role.key, role.most == 1) for role in game.roles},
        **{name: _table(table) for name, table in book.tables.items()},
        **{name: _term(name, book.terms[name], read, bool(read & game.veiled)) for name, read in reads.items()},
        **{name: _state(name, book.state.get(name)) for name in (*book.state, *game.stores)},
    }


def _now(scope: Scope) -> int:
    if scope.moving is None:
        raise Fault("'now' is known only in steps", "keep the time in the state, and use 'timers'")
    return int(scope.moving.now)


def _seats_of(key: str, alone: bool, scope: Scope) -> Seat | list[Seat]:
    names = scope.game.names
    return (key if key in names else "") if alone else [seat for seat in names if seat.rpartition("-")[0] == key]


def _table(table: Any) -> Callable[[Scope], Any]:
    return lambda scope: table


def _term(name: str, term: Value, reads: set[str], veiled: bool) -> Callable[[Scope], Any]:
    def read(scope: Scope) -> Any:
        """While nothing moves, it is worked out once for the same names."""
        if scope.moving:
            scope.spend(limits.LOOKUP)
            return term(scope)
        key, known = f"{name} {scope.viewer}" if veiled else name, scope.effort.terms
        if not reads.isdisjoint(scope.given):
            for each, value in scope.given.items():
                if each in reads:
                    key += f" {each} {value!r}"
        if key not in known:
            scope.spend(limits.LOOKUP + len(key))
            known[key] = term(scope)
        elif len(key) > limits.LOOKUP:
            scope.spend(len(key))
        return known[key]

    return read


def _state(name: str, kept: Kept | None) -> Callable[[Scope], Any]:
    if kept is None or kept.is_:
        return lambda scope: readable(scope.game.__dict__[name], scope)
    if not kept.seen_by:
        return lambda scope: scope.game.__dict__[name]
    return lambda scope: (
        scope.game.__dict__[name] if scope.viewer is None else kept.as_seen(scope.game.__dict__[name], scope)
    )
