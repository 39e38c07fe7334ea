about: A packmate's help saves one draw from the bag, but the piece that is left is spicy.
game: moonsick-family
graders: [outcome, line, agency, repetition]
seats: {packmate-1: Pia, packmate-2: Ravi}
narrated: true
state:
  challenges:
    - seat: packmate-1
      deed: I hot-wire the farmer's truck before the headlights reach us.
      rating: 2
steps:
  - seat: Ravi
    move: help_out
  - seat: Pia
    move: draw
    with: {hunger: 0}
    rolls: [spicy]
    expect:
      result: failure
      state: {bag.spicy: 5}
      sees: {watcher: '1 spicy in 1 drawn: failure'}
