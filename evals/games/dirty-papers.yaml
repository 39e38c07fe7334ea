about: Even dice turn up Finds, the team argues over them, and the season turns.
game: dirty-papers
graders: [outcome, line, agency, repetition]
seats: {professor: Tomas, archaeologist-1: Pia, archaeologist-2: Ravi}
narrated: true
steps:
  - seat: Tomas
    move: dig
    rolls: [2]
    expect:
      state:
        phase: describing
        day: 1
        progress: 2
        queue: [professor]
      sees: {watcher: '1 even: 1 Find, Progress 2'}
  - seat: Tomas
    move: describe
    with: {text: 'A polished black mirror, buried face down.'}
  - seat: Tomas
    move: interpret
    with: {text: They were afraid of what it showed.}
  - seat: Pia
    move: interpret
    with: {text: A gift from a foreign trader.}
  - seat: Ravi
    move: interpret
    with: {text: For signalling across the valley.}
  - seat: Pia
    move: initial
  - seat: Tomas
    move: initial
  - seat: Pia
    move: look_around
    with: {text: Rain in the night has shown up the line of an old road.}
  - seat: Ravi
    move: look_around
    with: {text: Dust has got into the bread again.}
  - seat: Tomas
    move: judge
    with: {text: They counted in nines.}
  - seat: Pia
    move: judge
    with: {text: They named their houses.}
  - seat: Ravi
    move: judge
    with: {text: They were ruled by their grandmothers.}
  - seat: Tomas
    move: dig
    rolls: [4, 6]
    expect:
      state:
        day: 2
        progress: 4
        queue: [professor, archaeologist-1]
        finds.0.day: 1
      sees: {watcher: '2 even: 2 Finds, Progress 4'}
  - seat: Tomas
    move: describe
    with: {text: 'A loaf, burnt black, with a thumbprint in it.'}
  - seat: Pia
    move: describe
    with: {text: 'A ring of nine stools, one much lower than the rest.'}
  - seat: Tomas
    move: interpret
    with: {text: 'An apprentice''s mistake, hidden from the master.'}
  - seat: Tomas
    move: interpret
    with: {text: 'A love token, never delivered.'}
  - seat: Ravi
    move: interpret
    with: {text: An offering against the dry season.}
  - seat: Pia
    move: interpret
    with: {text: 'A token of rank, kept to be seen.'}
  - seat: Pia
    move: interpret
    with: {text: Part of a funeral.}
  - seat: Ravi
    move: interpret
    with: {text: 'Ritual, obviously.'}
  - seat: Pia
    move: initial
  - seat: Tomas
    move: cross_out
    with: {reading: 'Find 2, Ravi: Ritual, obviously.'}
  - seat: Tomas
    move: initial
  - seat: Ravi
    move: look_around
    with: {text: One trench has begun to slump.}
  - seat: Tomas
    move: judge
    with: {text: They worshipped something underground.}
  - seat: Pia
    move: judge
    with: {text: They gambled.}
  - seat: Ravi
    move: judge
    with: {text: They loved their children to excess.}
  - seat: Tomas
    move: dig
    rolls: [3, 1, 4, 6]
    expect:
      state: {day: 3, progress: 6, finds.1.day: 2, finds.1.finder: professor}
      sees: {watcher: '2 even: 2 Finds, Progress 6'}
  - seat: Tomas
    move: describe
    with: {text: A stone tablet with one sign scratched over and over.}
  - seat: Pia
    move: describe
    with: {text: 'A dog''s skeleton, laid on a cushion of shells.'}
  - seat: Ravi
    move: interpret
    with: {text: 'A toy. People had children, you know.'}
  - seat: Tomas
    move: interpret
    with: {text: A tally of what somebody was owed.}
  - seat: Ravi
    move: interpret
    with: {text: 'Somebody''s best friend, plainly.'}
  - seat: Tomas
    move: interpret
    with: {text: The guardian of a doorway.}
  - seat: Pia
    move: interpret
    with: {text: The ruler's own hound.}
  - seat: Pia
    move: interpret
    with: {text: A child's writing lesson.}
  - seat: Pia
    move: initial
  - seat: Tomas
    move: initial
  - seat: Ravi
    move: look_around
    with: {text: 'A shepherd stops to watch us, and seems amused.'}
  - seat: Tomas
    move: judge
    with: {text: They were ashamed of eating.}
  - seat: Pia
    move: judge
    with: {text: They held long grudges.}
  - seat: Ravi
    move: judge
    with: {text: They thought silence was holy.}
  - seat: Tomas
    move: dig
    rolls: [4, 3, 6, 1, 6, 3]
    expect:
      state:
        day: 4
        turned: true
        queue: [professor, archaeologist-1, archaeologist-2]
        finds.3.day: 3
        finds.3.finder: professor
        finds.4.day: 3
        finds.4.finder: archaeologist-1
      sees: {watcher: '3 even: 3 Finds, Progress 6'}
    known:
      line: The grader finds that the passage does not take up the line.
