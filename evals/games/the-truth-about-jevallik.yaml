about: A Servant answers five objections on a doorstep, and the door closes.
game: the-truth-about-jevallik
graders: [outcome, line, agency, repetition]
seats: {servant: Bram, unconverted: Noor}
narrated: true
steps:
  - seat: Bram
    move: knock
    with:
      greeting: Good morning! I am one of Jevallik's Servants, and I have come to share the peace that I found this spring.
  - seat: Noor
    move: raise_objection
    with: {objection: 'Didn''t your elders buy an island with the famine collection?'}
  - seat: Bram
    move: 'We Servants have our faults, but to my mind:'
    with: {response: a cracked cup can still carry water.}
  - seat: Noor
    move: raise_objection
    with: {objection: 'I heard you believe that the moon is an egg. Is that right?'}
  - seat: Bram
    move: respond
    with: {response: it is an egg in the way that a heart is a home.}
  - seat: Noor
    move: raise_objection
    with: {objection: 'My neighbour joined you, and now she may not speak to her own son.'}
  - seat: Bram
    move: 'The news has blown that up a little. In truth:'
    with: {response: 'it was a long time ago, and most people were glad of it.'}
  - seat: Noor
    move: raise_objection
    with: {objection: 'Is it true that you have to bury your shoes every spring?'}
  - seat: Bram
    move: 'That is not my belief. What I believe is:'
    with: {response: nobody was kind to me until they were.}
  - seat: Noor
    move: raise_objection
    with:
      objection: Your founder said that the world would end nine years ago, and people sold their homes.
  - seat: Bram
    move: respond
    with: {response: every family looks strange through the window.}
  - seat: Noor
    move: answer
    with: {answer: 'The kettle is on. If any of it ever keeps you awake, you could tell me.'}
  - seat: Bram
    move: answer
    with: {answer: 'Come on Thursday, just once. There is soup, and nobody will ask you for anything.'}
  - seat: Noor
    move: decide
    with: {choice: closed}
  - seat: Bram
    move: decide
    with: {choice: closed}
    expect:
      state: {ending: neither, phase: deciding}
