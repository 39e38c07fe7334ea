"""In Our Courts, by Alex L: city kids play basketball against demons, with their futures at stake."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Asking,
    Choice,
    Game,
    Line,
    Offer,
    Play,
    Question,
    Role,
    Seat,
    Sheet,
    Track,
    Turns,
    Widget,
    Window,
    move,
    pieces,
)

KIDS, DEMONS = "Kids", "Demons"
WINNING_SCORE = 21
BANISHED_AT = 2
FREE_THROW, THREE_POINTER = 9, 14
"""The least that sinks each shot on a d20: 60% and 35%."""

TRAITS = {
    KIDS: Question("trait", "What is your talent?", (
        "I can fix anything with a motor in it.",
        "I write verses that make a whole bus go quiet.",
        "I do sums faster than the till.",
        "I can talk anybody out of a fight.",
        "I draw faces so true that people look twice.",
    )),
    DEMONS: Question("trait", "What is your vice?", (
        "Greed. I always know a quicker way to get paid.",
        "Wrath. I remember every slight for you.",
        "Despair. I only ask why you bother.",
        "Pride. I tell you that you need nobody.",
        "Envy. I show you what the others were given.",
    )),
}  # fmt: skip
SITUATIONS = (
    "The rent is three weeks late, and a man on the corner will pay you just to carry a bag.",
    "Your scholarship interview is at four, and nobody has come to collect your little brother.",
    "Your best friend has hidden something stolen in your locker, and the head is opening them all.",
    "Someone has shamed your family online, and the whole school is waiting to see you swing.",
    "You are offered full-time work, starting on the morning of your exams.",
    "A teacher says that your best work is too good to be yours.",
)
EFFORTS = (
    "I take a breath and tell the truth, even though my voice shakes.",
    "I use the one thing I am good at, and stay up all night to make it work.",
    "I knock on every door in the block until someone listens.",
    "I say no, and keep my hands in my pockets.",
)
ASSISTS = (
    "I turn up without being asked, and stand right beside them.",
    "I call in a favour from my aunt, who knows everybody.",
    "I cover for them, so that they have one clear hour.",
)
COMPLICATIONS = (
    "Just then your phone dies, and the last bus pulls away.",
    "A patrol car slows down beside you.",
    "The one adult who believed you changes their mind.",
)


class Possession(BaseModel):
    kid: Seat = ""
    helper: Seat = ""
    fouled: bool = False

    @property
    def shooter(self) -> Seat:
        return self.helper or self.kid

    def worth(self, sunk: bool) -> int:
        points = 3 if self.helper else 2
        if self.fouled:
            return points + 1 if sunk else 0
        return points


class InOurCourts(Game):
    slug = "in-our-courts"
    roles = (Role("player", "Player", 3, 8),)
    endings = {
        "kids": "The Kids reach 21, and their futures are their own.",
        "demons": "The Demons reach 21.",
        "banished": "Every Demon is banished, and the court belongs to the Kids.",
    }

    phase: Literal["picking", "pressing", "striving", "deciding", "helping", "fouling", "shooting"] = "picking"
    answers: Answers = Answers()
    demons: Turns = Turns()
    """Those not yet banished."""
    flagrants: dict[Seat, int] = {}
    score: dict[str, int] = {KIDS: 0, DEMONS: 0}
    ball: Possession = Possession()
    fouls: Window = Window()

    def begin(self, play: Play) -> None:
        play.scene("Picking teams")

    def team(self, name: str) -> list[Seat]:
        return [seat for seat in self.players if self.answers.of(seat).get("team") == name]

    def picking(self) -> Iterator[Asking]:
        places = {KIDS: (len(self.players) + 1) // 2, DEMONS: len(self.players) // 2}
        with_room = [team for team in places if len(self.team(team)) < places[team]]
        side = Question("team", "Which team are you on?", field=Choice("Your team", with_room, weights={DEMONS: 0}))
        for seat in self.players:
            yield seat, side
            yield seat, TRAITS[self.answers.of(seat).get("team", KIDS)]

    def offers(self, seat: Seat) -> Iterator[Offer]:
        ball, trait = self.ball, self.answers.of(seat).get("trait")
        match self.phase:
            case "picking":
                yield from self.answers.offers(seat, self.picking(), self.tip_off, setup=True)
            case "pressing" if seat == self.demons.current:
                kid = Choice("Which Kid", self.named(self.team(KIDS)), weights={ball.kid: 0})
                hint = f"Put the Kid in a hard spot in their everyday life, off the court. Your vice: {trait}"
                fields = {"kid": kid, "words": Line("The situation", SITUATIONS)}
                yield Offer(self.press, "Put on the pressure", fields, help=hint)
            case "striving" if seat == ball.kid:
                hint = f"Tell how you try to get through it. Your talent: {trait}"
                yield Offer(self.strive, "What do you do?", {"words": Line("Your effort", EFFORTS)}, help=hint)
            case "deciding" if seat == ball.kid:
                says: tuple[str, ...] = (
                    "I shoot",
                    "I take the shot",
                    "I go for it myself",
                    "I go for three",
                    "jump shot",
                    "I drive to the hoop",
                    "layup",
                    "I dunk it",
                )
                yield Offer(self.line_up, "Shoot", help="2 points, to you or to the Demons.", weight=3, says=says)
                friend = Choice("To", self.named(kid for kid in self.team(KIDS) if kid != seat), weights={})
                hint = "A friend helps and shoots: 3 points either way."
                says = (
                    "I pass",
                    "I need help",
                    "catch!",
                    "I pass the ball to her",
                    "I throw it to my teammate",
                    "I dish it to him",
                    "he's open, give it to Jo",
                )
                yield Offer(self.pass_ball, "Pass", {"helper": friend}, help=hint, weight=2, says=says)
            case "helping" if seat == ball.helper:
                hint = f"Tell how you help {self.names[ball.kid]}. Your talent: {trait}"
                yield Offer(self.assist, "How do you help?", {"words": Line("Your help", ASSISTS)}, help=hint)
            case "fouling" if self.fouls.awaits(seat):
                yield self.fouling(seat)
                yield from self.fouls.offers(seat, "Let them shoot", self.clear_the_lane)
            case "shooting" if seat == ball.shooter:
                says = ("I shoot", "I let it fly", "roll")
                yield Offer(self.throw, "Take the shot", help="A die decides.", says=says)
                result = Choice("Your throw", ("It went in", "It missed"))
                hint, says = (
                    "Throw a real ball, or paper at a bin.",
                    ("I threw it for real", "it landed in the bin", "I missed the bin"),
                )
                yield Offer(self.report, "Report a real throw", {"result": result}, help=hint, weight=0, says=says)

    def fouling(self, seat: Seat) -> Offer:
        fatal = self.flagrants[seat] == BANISHED_AT - 1
        return Offer(
            self.foul,
            "Foul",
            {"words": Line("The complication", COMPLICATIONS)},
            help="Add a late complication, and the shot moves back. A second Flagrant banishes you.",
            weight=0 if fatal and self.demons.order == [seat] else 0.05 if fatal else 0.3,
            says=("I foul them", *COMPLICATIONS),
        )

    def tip_off(self, play: Play) -> None:
        self.phase, self.demons = "pressing", Turns(order=self.team(DEMONS))
        self.flagrants = dict.fromkeys(self.demons.order, 0)
        play.scene("First to 21")
        play.cue(
            "Demons have challenged some city kids to basketball, with their futures as the prize. Describe the court.",
            "The floodlight buzzes on, and the gate swings shut. The Demons have the ball.",
            topic="the court",
            sentences=2,
        )

    @move
    def press(self, play: Play, kid: Seat, words: str) -> None:
        play.say(words, asked=f"What does {self.names[kid]} face?")
        self.phase, self.ball = "striving", Possession(kid=kid)
        self.demons.advance()

    @move
    def strive(self, play: Play, words: str) -> None:
        play.say(words)
        self.phase = "deciding"

    @move
    def pass_ball(self, play: Play, helper: Seat) -> None:
        play.note(f"{self.names[play.seat]} passes to {self.names[helper]}.")
        self.phase, self.ball.helper = "helping", helper

    @move
    def assist(self, play: Play, words: str) -> None:
        play.say(words)
        self.line_up(play)

    @move
    def line_up(self, play: Play) -> None:
        play.note(f"{self.names[play.seat]} lines up the shot.")
        self.phase = "fouling"
        self.fouls.open(self.demons.order)

    @move
    def foul(self, play: Play, words: str) -> None:
        demon = self.names[play.seat]
        play.say(words)
        play.note(f"Foul! {demon} takes a Flagrant, and the shot moves back to the three-point line.")
        self.ball.fouled = True
        self.flagrants[play.seat] += 1
        self.clear_the_lane(play)
        if self.flagrants[play.seat] == BANISHED_AT:
            play.fact(f"{demon} is banished from the game.")
            self.demons.remove(play.seat)
            if not self.demons.order:
                self.finish(play, "banished", KIDS)

    def clear_the_lane(self, play: Play) -> None:
        self.phase = "shooting"
        self.fouls.close()

    @move
    def throw(self, play: Play) -> None:
        roll, needed = play.chance.roll(20), THREE_POINTER if self.ball.fouled else FREE_THROW
        sunk = roll >= needed
        working = f"{roll}, needing {needed}: {'in' if sunk else 'a miss'}"
        play.show(f"{self.names[play.seat]} shoots", pieces.dice([roll], 20), working, good=sunk)
        self.settle(play, sunk)

    @move
    def report(self, play: Play, result: str) -> None:
        sunk = result == "It went in"
        play.show(f"{self.names[play.seat]} shoots", pieces.tokens(["a real throw"]), result.lower(), good=sunk)
        self.settle(play, sunk)

    def settle(self, play: Play, sunk: bool) -> None:
        team, points, kid = KIDS if sunk else DEMONS, self.ball.worth(sunk), self.names[self.ball.kid]
        self.score[team] += points
        scored = f"The {team} score {points}" if points else "Nobody scores"
        play.note(f"{scored}. Kids {self.score[KIDS]}, Demons {self.score[DEMONS]}.")
        told = (
            f"The ball drops in, and {kid} gets through it."
            if sunk
            else f"The shot misses, and it goes badly for {kid}."
        )
        facts = f"{told} Tell how {kid}'s trouble turns out, by what other people do."
        play.cue(facts, told, outcome="success" if sunk else "failure", sentences=2)
        if self.score[team] >= WINNING_SCORE:
            self.finish(play, team.lower(), team)
            return
        self.phase = "pressing"

    def finish(self, play: Play, ending: str, team: str) -> None:
        told = (
            "The demons are gone, and the kids walk home free."
            if team == KIDS
            else "The demons have won the kids' futures."
        )
        play.cue(f"{told} Describe the empty court at dawn.", told, topic="the court", sentences=2)
        self.end(play, ending, self.team(team))

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        for team, points in self.score.items():
            yield Track(team, min(points, WINNING_SCORE), WINNING_SCORE)
        for player, trait in self.answers.to("trait").items():
            if player in self.team(KIDS):
                yield Sheet(f"{self.names[player]}, Kid", {"Talent": trait})
            else:
                flagrants = self.flagrants.get(player, 0)
                standing = "banished" if flagrants == BANISHED_AT else "Demon"
                yield Sheet(f"{self.names[player]}, {standing}", {"Vice": trait, "Flagrants": flagrants})
