"""Hey, this song reminds me of you, by Lyric Fontanilla: two lives, told as a playlist."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Agreement,
    Answers,
    Choice,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Play,
    Question,
    Role,
    Seat,
    Sheet,
    Tally,
    Turns,
    Vote,
    Widget,
    each,
    move,
    pieces,
)
from narrator.core.fresh import new_line

SONGS = (
    "Fast Car by Tracy Chapman", "Dreams by Fleetwood Mac", "Pink Moon by Nick Drake", "Heroes by David Bowie",
    "River by Joni Mitchell", "Dancing On My Own by Robyn", "Lovely Day by Bill Withers",
    "Fade Into You by Mazzy Star", "Feeling Good by Nina Simone", "Cloudbusting by Kate Bush",
    "Pink + White by Frank Ocean", "Heaven by Talking Heads", "Two Slow Dancers by Mitski",
    "Plastic Love by Mariya Takeuchi", "Águas de Março by Elis Regina", "By Your Side by Sade",
)  # fmt: skip
"""None is over six words, so that an AI seat is asked for a title and not a sentence."""
WHO = Question("who", "Going by these two songs, who are you?", (
    "A night-shift baker who sings only when the mixers are loud enough.",
    "Someone who has moved house nine times and never unpacked the records.",
    "A student who makes jokes at the exact moment things get serious.",
    "The one who stayed in our home town, and says that it was a choice.",
))  # fmt: skip
SCENES = (
    "We are parked outside your building with the engine off. I say I am not ready to go home.",
    "Three in the morning, on the phone, pressing play on the count of three. I have been crying.",
    "A party where we know nobody. We share earbuds on the stairs, and I admit that I am lonely here.",
    "Years later, on the floor among packed boxes. The speaker is the last thing plugged in.",
    "The last bus, the back seat, rain. I have a letter in my pocket that I am scared to open.",
    "A launderette on a Sunday. It comes on the radio just as I start to apologise.",
)
LINES = (
    "I have never played this for anyone else.",
    "Wait, this is the bit. Listen.",
    "Are you all right? You can say no.",
    "I keep thinking you will get tired of me.",
    "I turn it up, so that neither of us has to say anything.",
    "I am glad it is you here.",
    "Can we play it once more before we go?",
)
TITLES = ("songs for the long way home", "do not shuffle", "what I meant to say", "us, roughly")
LINES_IN_A_SCENE = 4
SCENES_IN_A_STORY = 4
"""Only AI seats go by these two."""


class Song(BaseModel):
    title: str
    shared_by: Seat
    kept: bool = True


class HeyThisSongRemindsMeOfYou(Game):
    slug = "hey-this-song-reminds-me-of-you"
    roles = (Role("listener", "Listener", 2, 2),)
    endings = {"named": "The playlist has a name, and the story is told."}

    phase: Literal["meeting", "sharing", "leading", "talking", "voting", "removing", "naming"] = "meeting"
    answers: Answers = Answers()
    turns: Turns = Turns()
    songs: list[Song] = []
    """Every song shared so far, on the playlist or not."""
    lines: int = 0
    vote: Vote = Vote()
    told: Agreement = Agreement()
    title: str = ""

    def begin(self, play: Play) -> None:
        self.turns = Turns(order=self.players)

    @property
    def playlist(self) -> list[Song]:
        return [song for song in self.songs if song.kept]

    def offers(self, seat: Seat) -> Iterator[Offer]:
        their_turn = seat == self.turns.current
        match self.phase:
            case "meeting" if len(self.songs) == len(self.players):
                yield from self.answers.offers(seat, each(self.players, WHO), then=self.press_play, setup=True)
            case "meeting" if their_turn:
                yield Offer(self.share_first, "Share a first song", {"title": self.song_field()}, setup=True)
            case "sharing" if their_turn:
                hint = "Name a song that makes you think of them. Title and artist only, no lyrics."
                yield Offer(self.share, "Share a song", {"title": self.song_field()}, help=hint)
            case "leading" if their_turn:
                hint = f"When and where did you two hear {self.songs[-1].title} with your guard down?"
                yield Offer(self.lead, "Set the scene", {"scene": Line("The scene", SCENES, most=1000)}, help=hint)
            case "talking":
                if their_turn:
                    (other,) = self.others(seat)
                    label, words = f"What do you say to {self.names[other]}?", Line("What you say or do", LINES)
                    hint = "The song is playing. Talk in your own words, with no lyrics."
                    yield Offer(self.speak, label, {"words": words}, help=hint, weight=1)
                if self.lines >= len(self.players):
                    weight = 3 * (self.lines >= LINES_IN_A_SCENE)
                    closing = ("end the scene", "the song ends", "let's vote on it")
                    yield Offer(self.close_scene, "End the scene", due=False, weight=weight, says=closing)
            case "voting":
                question = f"Does {self.songs[-1].title} go on the playlist?"
                yield from self.vote.offers(seat, question, ("yes", "no"), then=self.count, weights={"yes": 4})
            case "removing" if their_turn:
                song = Choice("Song", [song.title for song in self.playlist], weights={})
                yield Offer(self.remove, "Take a song off the playlist", {"title": song})
            case "naming" if their_turn:
                yield Offer(self.name_playlist, "Name the playlist", {"title": Line("Its name", TITLES, most=80)})
        if self.phase in ("sharing", "leading") and self.scenes_played:
            yield from self.told.offers(
                seat,
                self.named(self.players),
                "Our story is told",
                then=self.finish,
                weight=float(self.phase == "sharing" and self.scenes_played >= SCENES_IN_A_STORY),
                says=("let's name the playlist", "I think that's their story", "let's end it here"),
            )

    @property
    def scenes_played(self) -> int:
        return len(self.songs) - len(self.players) - (self.phase == "leading")

    def song_field(self) -> Line:
        shared = [song.title for song in self.songs]
        unheard = [title for title in SONGS if title not in shared]
        refusal = "That one is on the playlist already. Share another."
        return new_line("Title and artist", unheard or SONGS, [song.title for song in self.playlist], refusal, most=120)

    @move
    def share_first(self, play: Play, title: str) -> None:
        self.songs.append(Song(title=title, shared_by=play.seat))
        play.say(title, asked="A first song")
        self.turns.advance()

    def press_play(self, play: Play) -> None:
        self.phase = "sharing"
        play.cue(
            "Describe the hush just before a song begins, as two people sit down to listen.",
            "A new playlist, two songs long, with no name yet.",
            topic="listening together",
            sentences=2,
        )

    @move
    def share(self, play: Play, title: str) -> None:
        self.phase = "leading"
        self.songs.append(Song(title=title, shared_by=play.seat, kept=False))
        play.scene(title)
        play.say(f"Hey, this song reminds me of you: {title}")
        self.turns.advance()

    @move
    def lead(self, play: Play, scene: str) -> None:
        self.phase, self.lines, self.told = "talking", 0, Agreement()
        play.say(scene)
        self.turns.advance()

    @move
    def speak(self, play: Play, words: str) -> None:
        self.lines += 1
        play.say(words)
        self.turns.advance()

    @move
    def close_scene(self, play: Play) -> None:
        self.phase = "voting"
        self.vote.open(self.players)
        play.note("The song ends.")

    def count(self, play: Play, tally: Tally) -> None:
        song = self.songs[-1]
        song.kept = tally.winner == "yes"
        votes = ", ".join(f"{self.names[seat]} says {vote}" for seat, vote in tally.votes.items())
        play.show(
            song.title,
            pieces.tokens(tally.votes.values()),
            f"{votes}: {'added' if song.kept else 'not added'}",
            good=song.kept,
        )
        if tally.unanimous or not self.playlist:
            self.next_song()
        else:
            self.phase = "removing"
            self.hand_to(next(seat for seat, vote in tally.votes.items() if vote == "no"))

    @move
    def remove(self, play: Play, title: str) -> None:
        next(song for song in self.playlist if song.title == title).kept = False
        play.note(f"{self.names[play.seat]} takes {title} off the playlist.")
        self.next_song()

    def next_song(self) -> None:
        self.phase = "sharing"
        self.hand_to(*self.others(self.songs[-1].shared_by))

    def hand_to(self, seat: Seat) -> None:
        self.turns.at = self.players.index(seat)

    def finish(self, play: Play) -> None:
        self.phase = "naming"
        (proposer,) = self.others(play.seat)
        self.hand_to(proposer)

    @move
    def name_playlist(self, play: Play, title: str) -> None:
        self.title = title
        play.say(title, asked="The playlist's name")
        play.note(f"{title}: {'; '.join(song.title for song in self.playlist) or 'no songs at all'}.")
        play.cue(
            f"Describe the quiet after the last song of a playlist called “{title}”.",
            "The last song fades, and nobody moves to turn it off.",
            sentences=2,
        )
        self.end(play, "named")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        for listener, who in self.answers.to(WHO.key).items():
            yield Sheet(self.names[listener], {"Who": who})
        if self.phase in ("leading", "talking", "voting"):
            yield Listing("Now playing", [Item(self.songs[-1].title, current=True)], look="playlist")
        tracks = [Item(song.title, f"from {self.names[song.shared_by]}") for song in self.playlist]
        yield Listing(self.title or "Untitled playlist", tracks, look="playlist")
