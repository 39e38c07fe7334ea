about: Two friends draw their home town from memory, bury Robin, and find each place changed.
game: come-home
graders: [outcome, line, agency, repetition]
journal: true
seats: {mourner-1: Otto, mourner-2: Mabel}
narrated: true
opening:
  known:
    line: The grader wants an opening scene to take up the last line of the set-up.
steps:
  - seat: Mabel
    move: answer
    with: {answer: 'Twelve years, and I meant to visit in every one.'}
  - seat: Otto
    move: answer
    with: {answer: The paper mill.}
  - seat: Mabel
    move: answer
    with: {answer: The kerbs still have iron rings for horses.}
  - seat: Otto
    move: answer
    with: {answer: 'One family owned all the land, and would not sell.'}
  - seat: Otto
    move: draw_street
    with:
      points: [[3, 4], [4, 4], [5, 4], [6, 4], [7, 4], [8, 4]]
  - seat: Otto
    move: remember
    with:
      name: The bus shelter
      points: [[3, 1]]
      memory: Whenever things were bad at home, this is where I found them.
  - seat: Mabel
    move: remember
    with:
      name: The bakery
      points: [[9, 5]]
      memory: They had their first kiss here, and ran all the way to tell me.
  - seat: Otto
    move: remember
    with:
      name: The old cinema
      points: [[1, 7]]
      memory: They carved their initials here, and made me keep watch.
  - seat: Mabel
    move: remember
    with:
      name: The library
      points: [[9, 3]]
      memory: It was in the background of every picture they drew.
  - seat: Mabel
    move: answer
    with: {answer: A fire ran down one whole side of the street.}
  - seat: Otto
    move: answer
    with: {answer: 'The school closed, and the families followed the bus.'}
  - seat: Otto
    move: answer
    with: {answer: They took the blame for the broken window. It was me.}
  - seat: Mabel
    move: answer
    with: {answer: 'They could not whistle, and never once stopped trying.'}
  - seat: Mabel
    move: bury
    with:
      points: [[11, 3]]
  - seat: Mabel
    move: promise
  - seat: Otto
    move: promise
  - seat: Otto
    move: revisit
    with: {label: Almost the same, change: I walked past it twice before I knew it.}
  - seat: Mabel
    move: revisit
    with:
      label: Fenced off
      change: The paint has gone and the weeds have come. Someone has left flowers.
  - seat: Otto
    move: revisit
    with: {label: Boarded up, change: It is so much smaller than I drew it.}
  - seat: Mabel
    move: revisit
    with: {label: A car park, change: The path we wore to it has grown over.}
    expect:
      state:
        ending: home
        part: home
        grave: [11, 3]
        locations.0.name: The bus shelter
        locations.0.drawn_by: mourner-1
        locations.0.now: Almost the same
        locations.0.change: I walked past it twice before I knew it.
