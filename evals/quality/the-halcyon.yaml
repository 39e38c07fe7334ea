about: A whole adventure from a player's own premise, with no fixed rolls. Its keepsake is docs/the-halcyon.md.
game: binary-trinity
seed: 7
world:
  premise: >-
    My daughter Junie needs the vaccine that is locked in the cargo hold of the quarantined liner Halcyon. I must get the
    vaccine before the ship is towed into the sun. Purser Voss, who rules the ship now, means to sell it. I start in the
    docking airlock.
  characters:
    Marek: A disgraced salvage pilot with a cutting torch and a forged boarding pass.
  setting: |-
    Dot, a cleaning robot, waits in the docking airlock. Dot knows that Purser Voss keeps the only key around his neck.
    Doctor Imre hides in the infirmary. She knows that the plague is a lie.
steps:
  - move: set_length
    with: {length: short}
  - type: '"Dot, who has the key to the hold?"'
    choose: talk
    expect: {narration: {contains: [Voss, neck]}}
  - type: I cut through the inner hatch with my torch.
    choose: attempt
    expect: {sees: {Marek: Follow the trail to the infirmary}}
  - type: I walk to the infirmary.
    choose: talk
    expect: {narration: {contains: Imre}}
  - type: '"Doctor, what is the truth about this plague?"'
    choose: talk
    expect: {narration: {contains: lie}}
  - type: I flash my forged pass at the guards and bluff my way into the cargo hold.
    choose: attempt
  - type: I tell Umber that the plague is a lie, and that Voss will leave him to burn with the ship.
    choose: attempt
    expect: {result: failure, sees: {Marek: Get a cutting torch back}}
  - type: I kick a stack of crates over onto Umber and grab my torch back.
    choose: attempt
    expect: {sees: {Marek: Free Doctor Imre}}
  - type: I crawl through the air ducts and cut Doctor Imre free with my torch.
    choose: attempt
  - type: I patch Imre into the ship's speakers, so that she can tell everyone aboard that the plague is a lie.
    choose: attempt
    expect: {narration: {contains: Voss}}
  - type: While the passengers pour in, I snatch the key from around Voss's neck and run for the vaccine.
    choose: attempt
    expect: {sees: {Marek: "Achieved: get the vaccine"}}
  - move: answer
    with: {answer: "I fly home to Junie with Doctor Imre in the second seat, and never forge another pass."}
    expect:
      state: {ending: triumph}
      narration: {contains: [vaccine, Junie, Imre]}
