about: A person's Joker cancels an AI wizard's spell, and an ace is told within the Crisis level.
game: rise-of-the-necrobakers-sourdough
graders: [outcome, line, agency, repetition]
seats: {wizard-1: Wren, wizard-2: {ai: true, name: Lark}, wizard-3: Otto}
state:
  phase: playing
  turn: wizard-1
  scene: {number: 2, focus: wizard-3, place: The cellar, hook: I hid a kitten among the sacks and cannot find it.}
  crisis: {trouble: The sourdough starter has woken up and wants the building., aces: [AS]}
  cards:
    hands: {wizard-1: [4H, 2S], wizard-2: [7D, 3C], wizard-3: [AH, 2C]}
    joker: wizard-1
steps:
  - move: play_card
    with: {card: 4H}
    expect:
      never_sees: {Otto: [two of spades, You hold the Joker]}
  - move: Take a normal action
    with: {words: I shake a saucer of cream and call softly.}
    expect:
      due: Otto
  - wait: deadline
    expect:
      state: {cards.pile: [4H, 7D]}
      due: Wren
      narration: {contains_any: [illusion*, illusory, image, mirage, phantom]}
    known: {narration.contains_any: Lark tells what the spell does and never says that it is an illusion.}
  - move: play_joker
    expect:
      state: {cards.pile: [4H]}
      sees: {Otto: "So sorry, Lark"}
  - move: bungle
    with: {words: "I panic, back into the shelves and bring down every jar of jam."}
    expect:
      state: {wizards.wizard-2.bravado: 1}
      passages: {contains: [A comic mishap, The cellar]}
      narration: {contains_any: [jam, jar*]}
      due: Otto
  - seat: Otto
    move: play_card
    with: {card: AH}
  - seat: Otto
    move: Advance the Crisis
    with: {words: The starter slides out of its crock and blocks the stairs.}
    expect:
      state: {crisis.aces: [AS, AH]}
      passages: {contains: Trouble in plain sight}
      narration: {contains_any: [starter, dough, sourdough]}
