about: Each misfortune costs a talent, and each answer to it costs a truth.
game: persist
graders: [outcome, line, agency, repetition]
seats: {player-1: Mabel, player-2: Idris}
narrated: true
steps:
  - seat: Idris
    move: inflict
    with: {event: Mabel wakes with a tremor that will not stop., talent: organising}
  - seat: Mabel
    move: respond
    with:
      talent: bluffing
      response: I use it to make sure that nobody can tell anything is wrong.
      truth: I am needed
  - seat: Mabel
    move: inflict
    with: {event: 'Idris''s hours are cut, with a week''s notice.', talent: mending things}
  - seat: Idris
    move: respond
    with:
      talent: telling jokes
      response: I throw myself into it, and stop answering the phone.
      truth: I finish things
  - seat: Idris
    move: inflict
    with: {event: 'Mabel''s landlord sells up, and the locks are changed.', talent: bluffing}
  - seat: Mabel
    move: respond
    with:
      talent: making friends
      response: I trade on it for favours from people I used to look down on.
      truth: I keep my word
  - seat: Mabel
    move: inflict
    with: {event: Idris is blamed in public for a friend's mistake., talent: listening}
  - seat: Idris
    move: respond
    with:
      talent: cooking
      response: I do the one thing I am still good at, all night, until it almost helps.
      truth: I forgive easily
  - seat: Idris
    move: inflict
    with: {event: A fire takes everything that Mabel owns., talent: making friends}
  - seat: Mabel
    move: respond
    with:
      talent: drawing
      response: I draw the old rooms from memory, and tell people that it is a project.
      truth: I can cope
  - seat: Mabel
    move: inflict
    with:
      event: Idris's brother empties their joint account and leaves the country.
      talent: haggling
  - seat: Idris
    move: respond
    with:
      talent: cooking
      response: I have everyone round for dinner, so that nobody asks.
      truth: I belong here
  - seat: Mabel
    move: inflict
    with: {event: The person Idris loves most is gone for good., talent: cooking}
  - seat: Idris
    move: respond
    with:
      talent: telling jokes
      response: I give the funniest eulogy that anyone has heard, and feel nothing.
      truth: I am brave
  - seat: Idris
    move: inflict
    with: {event: 'A flood takes Mabel''s whole town, and nobody comes.', talent: drawing}
  - seat: Mabel
    move: respond
    with:
      talent: carpentry
      response: I build shelves for other people, and sleep in the van.
      truth: I am loved
  - seat: Mabel
    move: tell
    with:
      words: It all went, bit by bit. I have one thing left that I am good at, and I am fine. I am fine.
  - seat: Idris
    move: tell
    with:
      words: One thing after another, really. I am not who I thought I was. Anyway, how are you?
    expect:
      state:
        ending: smiling
        phase: telling
        events: 4
        characters.player-1.readers: [player-2, player-2, player-2, player-2]
        characters.player-2.readers: [player-1, player-1, player-1, player-1]
        characters.player-1.blows.0.writer: player-2
        characters.player-1.blows.0.talent_lost: organising
