# What a failure costs, and how the threat advances.

costs:  # Each follows from the deed. Where none does, the cost is a blunder.
  - tell: "{hero} loses {used.the} for good."
    with_the_deed: &loss lost loses gone vanishes disappears breaks shatters snaps sinks
    weight: 8
    leaves: [{kind: thing, name: "{used}", standing: gone}]
  - tell: "{hero} loses {loose.the} for good."
    with_the_deed: *loss
    leaves: [{kind: thing, name: "{loose}", standing: gone}]
  - tell: ["{hero} is left {hurt}.", "{hero} comes out of it {hurt}.", "It leaves {hero} {hurt}."]
    with_the_deed: "{hurt}"
    weight: 3
    leaves: [{kind: condition, name: "{hurt}", standing: here}]
  - tell: "{rogue} snatches {thing.the} from {hero}."
    says: I will look after this.
    weight: 4
    leaves:
      - {kind: thing, name: "{thing}", standing: gone}
      - {kind: thread, name: "get {thing} back", standing: here}
  - tell: ["{addressed} will be wary of {hero} from now on.", "That will not soon be forgiven.", "It has cost {hero} any goodwill."]
    needs: [trusting]
    weight: 16
    leaves:
      - {kind: person, name: "{addressed}", stance: wary}
      - {kind: thread, name: "make peace with {addressed}", standing: here}
  - tell: "{ally} nearly comes to grief, and no longer trusts {hero}."
    needs: [hurt]
    leaves:
      - {kind: person, name: "{ally}", stance: wary}
      - {kind: thread, name: "make peace with {ally}", standing: here}

setbacks:  # When all else has been taken.
  - {tell: "{hero} is left {harm}.", leaves: [{kind: condition, name: "{harm}", standing: here}]}

blunders:
  - tell:
      - Word of it soon reaches {distant.in_person}, who laughs.
      - Somebody runs to tell {distant.in_person}, who is delighted.
      - Before long the news gets to {distant.in_person}, who sneers.
    says: Good. That gives me all the time I need.
    about: "{deed}"
    ask: "{distant.in_person} is the enemy, and gloats on hearing that this failed. What does {distant.in_person} say?"
    weight: 400
    leaves: [&nearer {kind: threat, name: "{clock}", clock: 1}]
  - &scheme
    tell: That has cost time, and bad news follows.
    ask: What news comes, of a lie that {distant} has spread about {hero}?
    otherwise: Word of {hero} has reached {distant}.
    rewords: threat
    weight: 40
    leaves: [*nearer]
  - &worsening
    <<: *scheme
    tell: Precious time is gone.
    ask: What news comes, of how {peril} has got worse?
    otherwise: There will be no escaping {peril} for long.
    weight: 100
  - {tell: "That leaves less time than ever before {deadline}.", weight: 150, leaves: [*nearer]}
  - {tell: "And all the while, there is more to fear from {peril}.", weight: 4, leaves: [*nearer]}
  - {tell: "With every hour, the danger from {threat} grows.", leaves: [*nearer]}
  - {tell: "Every moment that is lost is a gift to {threat}.", leaves: [*nearer]}
  - {tell: "It is a setback, and leaves {threat} with the upper hand.", leaves: [*nearer]}
  - {tell: "That chance will not come again, and time is on the side of {threat}.", leaves: [*nearer]}
  - {tell: "Nothing could suit {threat} better.", leaves: [*nearer]}
  - {tell: "More time is gone, with nothing to show for it.", weight: 0.3, leaves: [*nearer]}
  - {tell: "There will not be many more chances.", weight: 0.3, leaves: [*nearer]}
  - {tell: "That has used up time which {party} could not spare.", weight: 0.3, leaves: [*nearer]}

portents:
  - <<: *scheme
    tell: Then bad news comes.
    ask: What news comes, of a step that {distant} has taken to stop {hero}?
    weight: 10
  - {<<: *worsening, tell: Then bad news comes., weight: 10}
  - {tell: "It will not be so very long now before {deadline}.", weight: 10, leaves: [*nearer]}
  - {tell: "There is a fresh sign of {force}, close by.", how: Describe it., leaves: [*nearer]}
  - {tell: "Someone sent by {distant} is watching, and slips away.", leaves: [*nearer]}
  - {tell: "Questions are being asked about {hero}, on behalf of {distant}.", leaves: [*nearer]}
  - {tell: "All this while, things have been going well for {threat}.", weight: 0.1, leaves: [*nearer]}
  - {tell: "Time is slipping away.", weight: 0.001, leaves: [*nearer]}

strikes:  # The threat's clock is full.
  - tell: "{hostage} is carried off by {threat}."
    weight: 4
    leaves:
      - {kind: person, name: "{hostage}", standing: gone}
      - {kind: thread, name: "free {hostage}", standing: here}
      - &spent {kind: threat, name: "{clock}", clock: -4}
  - &overrun
    tell: "Word comes that {haven} has been lost to {threat}."
    needs: [master]
    weight: 2
    leaves:
      - {kind: place, name: "{haven}", standing: gone}
      - {kind: thread, name: "win back {haven}", standing: here}
      - *spent
  - {<<: *overrun, needs: [peril]}
  - tell: "The blow from {threat} falls at last, and leaves {hero} {harm}."
    leaves: [{kind: condition, name: "{harm}", standing: here}, *spent]
  - {tell: "There is no holding off {threat} any longer.", weight: 0.01, leaves: [*spent]}
  - tell: "There is no time left to be careful, and the rush leaves {hero} {harm}."
    weight: 0.001
    leaves: [{kind: condition, name: "{harm}", standing: here}, *spent]
