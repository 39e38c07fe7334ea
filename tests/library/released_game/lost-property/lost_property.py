from pydantic import BaseModel

from narrator.core import Game, Line, Number, Offer, Role, Sealed, Sheet, leaders, move, pieces

NERVE = 6
THINGS = ("a stuffed pike", "one glass eye", "a jar of fog", "a bishop's left boot", "a ticking hatbox")
STORIES = ("It was my aunt's dying wish.", "I put it down to sneeze.", "It got off a stop before I did.")


class Claim(BaseModel):
    story: str
    stake: int


class LostProperty(Game):
    slug = "lost-property"
    roles = (Role("claimant", "Claimant", 2, 4),)
    endings = {"claimed": "The shutter comes down.", "unclaimed": "The clerk takes it all home."}

    shelf: list[str] = []
    nerve: dict[str, int] = {}
    won: dict[str, int] = {}
    claims: Sealed[Claim] = Sealed[Claim]()

    def begin(self, play):
        self.shelf = play.chance.shuffled(THINGS)[:3]
        self.nerve = dict.fromkeys(self.players, NERVE)
        self.won = dict.fromkeys(self.players, 0)
        self.bring_out(play)

    def bring_out(self, play):
        self.claims.open(self.players)
        told = f"The clerk puts {self.shelf[0]} on the counter."
        play.cue(f"{told} Describe it.", told, topic="the office", sentences=2)

    def offers(self, seat):
        if self.claims.awaits(seat):
            nerve = self.nerve[seat]
            fields = {
                "story": Line("How did you lose it?", STORIES),
                "stake": Number("Nerve to stake", 0, nerve, likely=range(nerve + 1)),
            }
            yield Offer(self.claim, f"Claim {self.shelf[0]}", fields, help="The highest stake wins.", sealed=True)

    @move
    def claim(self, play, story, stake):
        if claims := self.claims.seal(play.seat, Claim(story=story, stake=stake)):
            self.hand_over(play, claims)

    def hand_over(self, play, claims):
        for seat, claim in claims.items():
            self.nerve[seat] -= claim.stake
            play.say(claim.story, seat=seat)
        stakes = {seat: claim.stake for seat, claim in claims.items()}
        thing, (boldest, *tied) = self.shelf.pop(0), leaders(stakes)
        self.won[boldest] += not tied
        result = f"{'Nobody' if tied else self.names[boldest]} gets {thing}."
        play.show("Stakes", pieces.tokens(f"{self.names[seat]} {stake}" for seat, stake in stakes.items()), result)
        play.fact(result)
        if self.shelf:
            self.bring_out(play)
            return
        play.cue("The office closes. Describe the clerk locking up.", "The clerk locks up.", sentences=2)
        if any(self.won.values()):
            self.end(play, "claimed", winners=leaders(self.won))
        else:
            self.end(play, "unclaimed")

    def view(self, seat):
        for player in self.players:
            yield Sheet(self.names[player], {"Nerve": self.nerve[player], "Things": self.won[player]})
