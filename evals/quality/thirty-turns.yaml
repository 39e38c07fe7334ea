# A deed's first three coins are the player's. Any after those are an opponent's, and fall the other way.
about: One whole adventure with talk between its deeds, to show whether the prose loops over thirty turns.
game: binary-trinity
seed: 11
seats: {player-1: Mabel}
quick_start: false
narrated: true
steps:
  - move: choose_scenario
    with: {title: Brashly Raidery}
    rolls: [heads, tails, tails, tails, tails, tails, heads, heads, heads, heads, heads, tails]
    expect:
      state: {twist: The rival expedition is led by your old flame.}
  - move: make_character
    with: {best: Adventurer Archaeologist, middling: Silver Tongue, least: Steady Nerves}
  - type: whats around me
    choose: talk
  - type: who else is here?
    choose: talk
  - move: attempt
    with: {deed: I run after the thief and jump across the rooftops}
    rolls: &lose [tails, tails, tails]
    every_roll: heads
    expect: {result: failure, state: {beat: 2}}
  - type: is anyone hurt
    choose: talk
  - type: '"Hey! Who''s in charge of this lot?"'
    choose: talk
  - move: attempt
    with: {deed: mabel searches the rocks for a hidden way round}
    rolls: &win [heads, heads, heads]
    every_roll: tails
    expect: {result: success, state: {beat: 3}}
  - type: whats the weather doing
    choose: talk
  - type: do i recognise any of this
    choose: talk
  - move: attempt
    with: {deed: I study the ancient carvings nearby for a safe way through.}
    rolls: *win
    every_roll: tails
    expect: {result: success, state: {beat: 4}}
  - type: how far is it now
    choose: talk
  - type: '"I don''t suppose anyone brought lunch."'
    choose: talk
  - move: attempt
    with: {deed: "try to sneak past, keeping low"}
    rolls: *lose
    every_roll: heads
    expect: {result: failure, state: {beat: 5}}
  - type: anything moving behind us?
    choose: talk
  - type: what are they carrying
    choose: talk
  - move: attempt
    with: {deed: I climb up the wall and along a ledge to get by.}
    rolls: *win
    every_roll: tails
    expect:
      result: success
      state: {beat: 6}
      sees: {Mabel: old flame}
  - type: '"It''s been a long time. Why are you here?"'
    choose: talk
  - type: what do they want from me
    choose: talk
  - move: attempt
    with: {deed: "I step out, say it's been a long time, and try to persuade them to work with me."}
    rolls: [tails, tails]  # Silver Tongue has two coins.
    every_roll: heads
    expect: {result: failure, state: {beat: 7}}
  - type: how much light is left
    choose: talk
  - type: any sign of the others
    choose: talk
  - move: attempt
    with: {deed: no time for this. i search the ruins for another way in}
    rolls: *win
    every_roll: tails
    expect: {result: success, state: {beat: 8}}
  - type: what can i hear
    choose: talk
  - type: '"Last chance to turn back."'
    choose: talk
  - move: attempt
    with: {deed: Mabel takes a run at it and jumps across}
    rolls: *lose
    every_roll: heads
    expect: {result: failure, state: {beat: 9}}
  - type: what does it look like up close
    choose: talk
  - type: is there a way back from here
    choose: talk
  - move: attempt
    with: {deed: I climb the fallen pillar and jump across the gap to the stone.}
    rolls: *win
    every_roll: tails
    expect: {result: success, state: {beat: 10}}
  - move: answer
    with: {answer: "I give the stone to the village, and keep the letter that I never sent."}
    expect:
      state: {ending: triumph, successes: 4, failures: 4}
      narration: {fewest_words: 5}
