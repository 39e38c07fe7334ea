"""Forming crews, and running each heist from its first post to the getaway."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Choice,
    Feed,
    Field,
    Game,
    Line,
    Offer,
    Play,
    Refused,
    Role,
    Seat,
    Sheet,
    Tally,
    Vote,
    Widget,
    Window,
    each,
    leaders,
    listed,
    move,
    pieces,
)
from narrator.core.fresh import new_line
from narrator.core.words import fold
from narrator.games.tweenheist.feed import FLAVOURS, MEASURES, OPTIONS, POLL, Action, Poll
from narrator.games.tweenheist.words import (
    ACTIONS,
    COMMENTS,
    CREWS,
    DEFENCES,
    GETAWAYS,
    LOOT,
    PLACES,
    SHEET,
    UPDATES,
    entries,
    uses,
)

TWEET = 280
SECONDS_A_PIP = 10


class Crew(BaseModel):
    members: list[Seat]
    """The first is the Leader."""
    loot: int = 0


class Tweenheist(Game):
    slug = "tweenheist"
    roles = (Role("tween", "Tween", 2, 8),)
    endings = {"richest": "The last heist is over, and the Loot is counted."}

    phase: Literal["pinning", "crewing", "casing", "acting", "reacting", "tied", "judging", "updating"] = "pinning"
    answers: Answers = Answers()
    crews: dict[str, Crew] = {}
    heists_done: int = 0
    polls: list[Poll] = []
    """Those of the present heist."""
    replies: Window = Window()
    vote: Vote = Vote()

    def begin(self, play: Play) -> None:
        play.scene("Pinned posts")
        play.note("You are tweens, out to rob the Megacorp one post at a time. First, pin your sheet.")

    def crew_of(self, seat: Seat) -> str:
        return next((tag for tag, crew in self.crews.items() if seat in crew.members), "")

    def rivals(self, seat: Seat) -> list[Seat]:
        return [other for other in self.others(seat) if self.crew_of(other) != self.crew_of(seat)]

    @property
    def poll(self) -> Poll:
        return self.polls[-1]

    @property
    def in_real_time(self) -> bool:
        """A fast clock would make every person's reply look slow."""
        return self.phase == "acting"

    def offers(self, seat: Seat) -> Iterator[Offer]:
        match self.phase:
            case "pinning":
                yield from self.answers.offers(seat, each(self.players, *SHEET), self.pin, together=True, setup=True)
            case "crewing" if seat == next(player for player in self.players if not self.crew_of(player)):
                yield from self.crewing(seat)
            case "casing" if seat == list(self.crews.values())[self.heists_done].members[0]:
                asked = {
                    "loot": ("The Loot, as a gif", LOOT),
                    "place": ("Where", PLACES),
                    "defences": ("Defences", DEFENCES),
                }
                fields = {name: Line(label, examples, most=90) for name, (label, examples) in asked.items()}
                yield Offer(self.start_heist, "Start a heist", fields, help="Post what every crew is out to steal.")
            case "acting" if self.replies.awaits(seat):
                yield from self.acting(seat)
            case "reacting" if self.vote.awaits(seat):
                yield from self.reacting(seat)
                weights = {measure: 3 for measure in MEASURES if self.leads(seat, measure)}
                hint = "Like, retweet or comment first, if you mean to: voting ends your part in this poll."
                yield from self.vote.offers(seat, POLL, OPTIONS, self.close_poll, weights=weights, help=hint)
            case "tied" if seat == self.poll.poster and not self.poll.measure:
                measure = Choice("It takes", leaders(self.poll.votes), weights={})
                yield Offer(self.choose_measure, "Settle the tied poll", {"measure": measure})
            case "tied" if seat == self.poll.poster:
                tied = self.named(self.poll.best(self.poll.measure))
                winner = Choice("Whose Action", tied, weights=dict.fromkeys(self.rivals(seat), 0))
                yield Offer(self.choose_turning_point, "Choose the Turning Point", {"winner": winner})
            case "judging" if seat == self.rivals(self.poll.turning_point)[0]:
                flavour, words = FLAVOURS[self.poll.measure], self.poll.actions[self.poll.turning_point].words
                verdicts = {"yes": "yes: it works", "no": "no: it only half works"}
                fits = Choice(f"Could it be called {flavour}?", verdicts, weights={"yes": 2})
                hint, ruling = "Say fairly whether the Action fits what the job took.", f"The Action: {words}"
                yield Offer(self.judge, "Judge the flavour", {"fits": fits}, help=hint, ruling=ruling)
            case "updating" if seat == self.poll.turning_point:
                situation, hint = Line("Your post", UPDATES, most=TWEET), "Say how the heist stands after your Action."
                yield Offer(self.update, "Post an update", {"situation": situation}, help=hint)

    def crewing(self, seat: Seat) -> Iterator[Offer]:
        tag = new_line("Crew name", CREWS, list(self.crews), "A crew needs a name of its own.", most=30)
        says = ("I start my own crew", "#NewCrew")
        yield Offer(self.found, "Lead a new crew", {"tag": tag}, weight=len(self.crews) < 2, setup=True, says=says)
        if len(self.crews) > (seat == self.players[-1]):  # The last to choose must not leave one crew unopposed.
            smallest = min(self.crews, key=lambda tag: len(self.crews[tag].members))
            crew = Choice("Crew", list(self.crews), weights={tag: tag == smallest for tag in self.crews})
            says = ("I join them", "count me in")
            yield Offer(self.join, "Join a crew", {"tag": crew}, weight=len(self.crews) > 1, setup=True, says=says)

    def acting(self, seat: Seat) -> Iterator[Offer]:
        verbs = entries(self.answers.of(seat)["verbs"])

        def must_use_a_specialty(words: str) -> None:
            if not any(uses(words, verb) for verb in verbs):
                raise Refused(f"An Action must contain one of your Specialties: {listed(verbs, 'or')}.")

        for getaway, label, patterns in ((False, "Post an Action", ACTIONS), (True, "Post a getaway", GETAWAYS)):
            examples = [pattern.format(verb) for verb in verbs for pattern in patterns]
            aim = "Try to escape with the Loot" if getaway else "Say what you do"
            yield Offer(
                partial(self.act, getaway=getaway),
                label,
                {"words": Line("Your Action", examples, most=TWEET, check=must_use_a_specialty)},
                help=f"{aim}, using one of these words: {listed(verbs, 'or')}. The fastest reply wins Speed.",
                weight=len(self.polls) - 1 if getaway else 1,
                says=examples[:6],
            )
        yield from self.replies.offers(seat, "Sit this one out", self.open_reactions, weight=0)

    def reacting(self, seat: Seat) -> Iterator[Offer]:
        theirs = {author: action for author, action in self.poll.actions.items() if author != seat}
        gear = Choice("Equipment that could affect it", entries(self.answers.of(seat)["equipment"]), weights={})
        rivals = self.rivals(seat)
        friends = [other for other in self.others(seat) if other not in rivals]

        def reaction(kind: str, done: list[Seat], favoured: list[Seat], hint: str, **fields: Field) -> Iterator[Offer]:
            if left := {
                author: f"{self.names[author]}: {theirs[author].words}" for author in theirs if author not in done
            }:
                fields = {
                    "author": Choice("Action", left, weights={author: author in favoured for author in left})
                } | fields
                weight = 0.7 * any(author in favoured for author in left)
                says = (f"I {kind} that", f"{kind} their post")
                yield Offer(getattr(self, kind), kind.title(), fields, help=hint, due=False, weight=weight, says=says)

        liked = [author for author, action in theirs.items() if seat in action.likes]
        yield from reaction("like", liked, rivals, "Likes spoil Stealth.", equipment=gear)
        retweeted = [author for author, action in theirs.items() if seat in action.retweets]
        yield from reaction("retweet", retweeted, friends, "Retweets win Wits.", equipment=gear)
        answered = [author for author, action in theirs.items() if seat in action.comments]
        words = Line("Your comment", COMMENTS, most=TWEET)
        yield from reaction("comment", answered, friends, "Comments win Charm.", words=words)

    def leads(self, seat: Seat, measure: str) -> bool:
        return any(self.crew_of(author) == self.crew_of(seat) for author in self.poll.best(measure))

    def pin(self, play: Play) -> None:
        self.phase = "crewing"

    @move
    def found(self, play: Play, tag: str) -> None:
        tag = "#" + "".join(tag.split()).lstrip("#")
        if not fold(tag) or fold(tag) in map(fold, self.crews):
            raise Refused("A crew needs a name of its own, with letters or digits in it.")
        self.crews[tag] = Crew(members=[])
        self.join(play, tag)

    @move
    def join(self, play: Play, tag: str) -> None:
        play.note(f"{self.names[play.seat]} {'joins' if self.crews[tag].members else 'leads'} {tag}.")
        self.crews[tag].members.append(play.seat)
        if all(map(self.crew_of, self.players)):
            self.phase = "casing"
            play.cue(
                "Describe a city at night, covered in adverts and drones, where one corporation runs everything.",
                "The city scrolls, the adverts glow, and it is way past bedtime.",
                topic="the Sociosphere",
                sentences=2,
            )

    @move
    def start_heist(self, play: Play, loot: str, place: str, defences: str) -> None:
        play.scene(f"Heist {self.heists_done + 1}")
        self.polls = []
        situation = f"[gif: {loot}] 📍 {place} 🔒 {defences} {' '.join(self.crews)} #TWEENHEIST"
        play.say(situation)
        self.open_poll(play, play.seat, situation, by_turning_point=False)

    @move
    def update(self, play: Play, situation: str) -> None:
        play.say(situation)
        self.open_poll(play, play.seat, situation, by_turning_point=True)

    def open_poll(self, play: Play, poster: Seat, situation: str, *, by_turning_point: bool) -> None:
        self.polls.append(Poll(poster=poster, situation=situation, opened=play.now, by_turning_point=by_turning_point))
        self.phase = "acting"
        self.replies.open(self.players)

    @move
    def act(self, play: Play, words: str, getaway: bool) -> None:
        seconds = play.now - self.poll.opened
        if play.by_ai:  # Dice stand in for thumbs, so that Speed does not measure the computer.
            seconds = SECONDS_A_PIP * sum(play.chance.dice(2))
        self.poll.actions[play.seat] = Action(words=words, getaway=getaway, seconds=seconds)
        play.say(words, asked="Going for the getaway" if getaway else "")
        self.replies.withdraw(play, self.open_reactions)

    def open_reactions(self, play: Play) -> None:
        self.phase = "reacting"
        self.vote.open(self.players)

    @move
    def like(self, play: Play, author: Seat, equipment: str) -> None:
        self.poll.actions[author].likes.append(play.seat)
        play.note(f"{self.names[play.seat]} likes {self.names[author]}'s Action ({equipment}).")

    @move
    def retweet(self, play: Play, author: Seat, equipment: str) -> None:
        self.poll.actions[author].retweets.append(play.seat)
        play.note(f"{self.names[play.seat]} retweets {self.names[author]}'s Action ({equipment}).")

    @move
    def comment(self, play: Play, author: Seat, words: str) -> None:
        self.poll.actions[author].comments[play.seat] = words
        play.say(f"@{self.names[author]} {words}")

    def close_poll(self, play: Play, tally: Tally) -> None:
        dice = play.chance.dice(2)
        votes = tally.counts + Counter(play.chance.pick(list(MEASURES), "vote") for _ in range(sum(dice)))
        self.poll.votes = {measure: votes[measure] for measure in MEASURES}
        result = ", ".join(f"{measure} {count}" for measure, count in self.poll.votes.items())
        play.show("The poll closes", pieces.dice(dice), f"{sum(dice)} passers-by vote too: {result}")
        self.phase, (measure, *tied) = "tied", leaders(self.poll.votes)
        if not tied:
            self.choose_measure(play, measure)

    @move
    def choose_measure(self, play: Play, measure: str) -> None:
        poll = self.poll
        poll.measure = measure
        play.note(f"This job takes {measure}: {MEASURES[measure]}.")
        if not (best := poll.best(measure)):
            play.note("No Action can win, so the poll runs again.")
            self.open_poll(play, poll.poster, poll.situation, by_turning_point=poll.by_turning_point)
        elif poll.poster in best or len(best) == 1:
            self.choose_turning_point(play, poll.poster if poll.poster in best else best[0])

    @move
    def choose_turning_point(self, play: Play, winner: Seat) -> None:
        self.phase, self.poll.turning_point = "judging", winner
        play.note(f"{self.names[winner]}'s Action is the Turning Point.")

    @move
    def judge(self, play: Play, fits: str) -> None:
        winner, flavour = self.poll.turning_point, FLAVOURS[self.poll.measure]
        play.note(
            f"It was {flavour}, and it works." if fits == "yes" else f"It was not {flavour}, so it only half works."
        )
        if fits == "yes" and self.poll.actions[winner].getaway:
            self.get_away(play, self.crew_of(winner))
        else:
            self.phase = "updating"

    def get_away(self, play: Play, tag: str) -> None:
        worth = max(sum(poll.votes.values()) for poll in self.polls)
        self.crews[tag].loot += worth
        self.heists_done += 1
        play.fact(f"{tag} gets away with Loot worth {worth}.")
        if self.heists_done < len(self.crews):
            self.phase = "casing"
            told = f"The crew {tag} escapes with the loot."
            play.cue(f"{told} Tell how the corporation reacts to its loss.", told, outcome="success", sentences=2)
            return
        richest = leaders({tag: crew.loot for tag, crew in self.crews.items()})
        told = f"Nobody has stolen more than {listed(richest)}."
        play.cue(f"The heists are over. {told} Describe the news spreading across every screen.", told, sentences=2)
        self.end(play, "richest", [seat for seat in self.players if self.crew_of(seat) in richest])

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.polls:
            yield Feed("#TWEENHEIST", list(self.poll.posts(self.names)))
        if self.crews:
            yield Sheet("Loot", {tag: crew.loot for tag, crew in self.crews.items()})
        labels = {"picture": "Picture", "verbs": "Specialties", "equipment": "Equipment"}
        for tween, answers in self.answers.given.items():
            rows = {labels[key]: answer for key, answer in answers.items()}
            yield Sheet(f"{self.names[tween]} {self.crew_of(tween)}".strip(), rows)
