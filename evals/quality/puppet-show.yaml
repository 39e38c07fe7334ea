about: A whole adventure from a player's own premise, with no fixed rolls. Its keepsake is docs/puppet-show.md.
game: binary-trinity
seed: 104
world:
  premise: It is 1962, and somebody at our London television studio is slipping real bank robberies into the scripts of
    the children's puppet show the day before they happen. I type those scripts, so I had better find out who it is before
    Scotland Yard decides it's me.
  characters:
    Maureen Pike: A typist, twenty-six, ninety words a minute, overlooked by absolutely everyone. I keep all my used carbon
      paper and have a key to the props cupboard.
steps:
  - move: set_length
    with:
      length: short
  - type: '"Who gave you that black eye, Tom?"'
  - type: I hold my carbon paper up to the light, and show Tom that the robbery pages were typed on another machine.
    expect: {sees: {Maureen Pike: Follow the trail to the script room}}
  - type: I walk to the script room.
    expect: {narration: {contains: locked}, sees: {Maureen Pike: "Now: The door to the script room is locked"}}
  - type: I try my props cupboard key in the lock, and jiggle it with a hairpin.
  - type: I carry a tea tray into the broadcast booth, since nobody ever looks at a girl with a tea tray.
  - type: I feel my way along the bank of switches, and throw on the studio lights to see who is creeping about.
    choose: attempt
  - type: I pour Eleanor a cup of tea, and coax out of her who hands in the last-minute pages.
  - type: I lean on the microphone switch, and laugh at Tom until he boasts about the robberies live on air.
    expect: {sees: {Maureen Pike: "Failed: find out who"}}
  - move: answer
    with:
      answer: I am sacked, so I take my carbon paper to Fleet Street, and start again from there.
    expect: {state: {ending: defeat}, narration: {contains: Tom}}
