about: Robots scavenge, trade and share cards until one finds the part that it lacks.
game: missing-parts
graders: [outcome, line, agency, repetition]
seats: {robot-1: Ravi, robot-2: Lark}
narrated: true
steps:
  - seat: Ravi
    move: describe
    with: {words: A solar panel the size of a stamp. It tingles at dawn.}
  - seat: Ravi
    move: scavenge
    rolls: [8C, JH, 9D]
    expect:
      state:
        phase: keeping
        on_offer: [8C, JH, 9D]
      sees: {watcher: Ravi chooses one}
  - seat: Ravi
    move: keep
    with: {card: 9D}
  - seat: Ravi
    move: play_scene
    with: {words: 'I spin on the spot, shedding rust. “I can see the fence from here!”'}
    rolls: [6H]
    expect:
      state:
        phase: describing
        queue: [robot-2, robot-1]
        revealed: 6H
        parts.robot-1: [KD, 9D]
      sees: {watcher: 'six of hearts: connection or trust'}
  - seat: Lark
    move: describe
    with: {words: A charging socket with room for two cables.}
  - seat: Lark
    move: scavenge
    rolls: [AS, 3H, KS]
    expect:
      state:
        phase: keeping
        on_offer: [AS, 3H, KS]
      sees: {watcher: Lark chooses one}
  - seat: Lark
    move: keep
    with: {card: AS}
  - seat: Lark
    move: play_scene
    with: {words: 'I hum on the frequency we all share, until someone hums back.'}
    rolls: [AD]
    expect:
      state:
        phase: describing
        queue: [robot-1, robot-2]
        revealed: AD
        parts.robot-1: [KD, 9D, AD]
      sees: {watcher: 'ace of diamonds: hope or joy'}
  - seat: Ravi
    move: describe
    with: {words: One good wheel. It remembers downhill.}
  - seat: Ravi
    move: trade
    with: {given: 9D, asked: AS}
  - seat: Lark
    move: accept
  - seat: Ravi
    move: play_scene
    with: {words: 'Something clicks into place, and I play my start-up chime twice.'}
  - seat: Lark
    move: play_scene
    with: {words: “I will remember this.” My lens does not leave you.}
    rolls: [10D]
    expect:
      state:
        queue: [robot-2, robot-1]
        revealed: 10D
        parts.robot-1: [KD, AD, AS]
        parts.robot-2: [6H, 9D, 10D]
      sees: {watcher: 'ten of diamonds: hope or joy'}
  - seat: Lark
    move: describe
    with: {words: A small bell with no function at all.}
  - seat: Lark
    move: scavenge
    rolls: [6D, 3D, 7S]
    expect:
      state:
        phase: keeping
        on_offer: [6D, 3D, 7S]
      sees: {watcher: Lark chooses one}
  - seat: Lark
    move: keep
    with: {card: 6D}
  - seat: Lark
    move: play_scene
    with: {words: 'I spin on the spot, shedding rust. “I can see the fence from here!”'}
    rolls: [QS]
    expect:
      state:
        phase: describing
        queue: [robot-1, robot-2]
        revealed: QS
        parts.robot-1: [KD, AD, AS, QS]
      sees: {watcher: 'queen of spades: anger or frustration'}
  - seat: Ravi
    move: describe
    with: {words: A gripper built to drop things on command.}
  - seat: Ravi
    move: Scavenge the discards
    expect:
      state:
        phase: keeping
        on_offer: [7S, 3D, KS]
      sees: {watcher: Ravi chooses one}
  - seat: Ravi
    move: keep
    with: {card: KS}
  - seat: Ravi
    move: play_scene
    with: {words: 'I hammer on a dead fridge until my arm rattles. “Why does nothing ever fit?”'}
    rolls: [8H]
    expect:
      state:
        phase: describing
        queue: [robot-2, robot-1]
        revealed: 8H
      sees: {watcher: 'eight of hearts: connection or trust'}
  - seat: Lark
    move: describe
    with: {words: An aerial that still picks up my old workmates.}
  - seat: Lark
    move: share
    with: {partner: robot-1}
    rolls: [7C, 7D]
    expect:
      state:
        phase: keeping
        on_offer: [7C, 7D]
        partner: robot-1
      sees: {watcher: Ravi chooses one}
  - seat: Ravi
    move: keep
    with: {card: 7D}
  - seat: Lark
    move: play_scene
    with: {words: 'I dim my lamp and sit close. “You can look at my wiring, if you like.”'}
  - seat: Ravi
    move: play_scene
    with: {words: 'I hold very still, and let my motor tick over.'}
    rolls: [AC]
    expect:
      state:
        phase: describing
        queue: [robot-1, robot-2]
        revealed: AC
      sees: {watcher: 'ace of clubs: sadness or despair'}
  - seat: Ravi
    move: describe
    with: {words: A clock still set for a shift that nobody works.}
  - seat: Ravi
    move: scavenge
    rolls: [4H, 2C, 4S]
    expect:
      state:
        phase: keeping
        on_offer: [4H, 2C, 4S]
      sees: {watcher: Ravi chooses one}
  - seat: Ravi
    move: keep
    with: {card: 2C}
  - seat: Ravi
    move: play_scene
    with: {words: I lay my pieces in a row and count them again. It is never enough.}
    rolls: [2H]
    expect:
      state:
        phase: describing
        queue: [robot-2, robot-1]
        revealed: 2H
      sees: {watcher: 'two of hearts: connection or trust'}
  - seat: Lark
    move: describe
    with: {words: 'A handle, worn shiny by a child who used to hold it.'}
  - seat: Lark
    move: scavenge
    rolls: [8S, JC, 9H]
    expect:
      state:
        phase: keeping
        on_offer: [8S, JC, 9H]
      sees: {watcher: Lark chooses one}
  - seat: Lark
    move: keep
    with: {card: 9H}
  - seat: Lark
    move: play_scene
    with: {words: 'I hum on the frequency we all share, until someone hums back.'}
    rolls: [QH]
    expect:
      state:
        phase: describing
        queue: [robot-1, robot-2]
        revealed: QH
      sees: {watcher: 'queen of hearts: connection or trust'}
  - seat: Ravi
    move: describe
    with: {words: An aerial that still picks up my old workmates.}
  - seat: Ravi
    move: scavenge
    rolls: [6C, QC, JS]
    expect:
      state:
        phase: keeping
        on_offer: [6C, QC, JS]
      sees: {watcher: Ravi chooses one}
  - seat: Ravi
    move: keep
    with: {card: QC}
  - seat: Ravi
    move: play_scene
    with: {words: 'I hum on the frequency we all share, until someone hums back.'}
    rolls: [2D]
    expect:
      state:
        phase: describing
        queue: [robot-2, robot-1]
        revealed: 2D
      sees: {watcher: 'two of diamonds: hope or joy'}
  - seat: Lark
    move: describe
    with: {words: A small bell with no function at all.}
  - seat: Lark
    move: Scavenge the discards
    expect:
      state:
        phase: keeping
        on_offer: [JS, 6C, JC]
      sees: {watcher: Lark chooses one}
  - seat: Lark
    move: keep
    with: {card: 6C}
  - seat: Lark
    move: play_scene
    with: {words: 'Something clicks into place, and I play my start-up chime twice.'}
    rolls: [5S]
    expect:
      state:
        phase: describing
        queue: [robot-1, robot-2]
        revealed: 5S
      sees: {watcher: 'five of spades: anger or frustration'}
  - seat: Ravi
    move: describe
    with: {words: 'A knee that locks whenever I hurry. They knew, and fitted it anyway.'}
  - seat: Ravi
    move: scavenge
    rolls: [5C, AH, 5D]
    expect:
      state:
        phase: keeping
        on_offer: [5C, AH, 5D]
      sees: {watcher: Ravi chooses one}
  - seat: Ravi
    move: keep
    with: {card: AH}
  - seat: Ravi
    move: play_scene
    with: {words: My fans scream. “I was built for better than this.”}
    rolls: [3S]
    expect:
      state:
        phase: describing
        queue: [robot-2]
        revealed: 3S
        last_round: true
        escaped.robot-1: whole
      sees: {watcher: found}
