# Opening the story, and moving from place to place.

openings:
  - {tell: "The story begins {place.at}.", how: Describe it.}
  - {tell: "{party} sets out to {goal}.", how: Describe the road., weight: 0.0001}

omens:  # The players' own trouble, as it looks from here.
  - {ask: "What can {hero} see {place.at}, that shows how urgent it is?", needs: [unmet_goal]}

neighbours:
  - tell:
      - "{unaware.introduced} is close by, and has noticed nothing."
      - "{unaware.introduced} is here, and knows nothing of it."
      - "{unaware.introduced} is high above, as big as a hill."
    leaves: [{kind: person, name: "{unaware}", standing: here}]

companions:
  - tell: ["{companion.introduced} is with {party}.", "{companion.introduced} has come along."]
    says: ["Well, we had better make a start.", "I hope that you have a plan.", "Lead on, before I lose my nerve."]
    about: "{tale}"
    ask: "{companion} is in this too, and is on edge. What does {companion} say?"

followers:
  - tell: ["{follower.introduced} keeps close to {party}.", "{follower.introduced} brings up the rear."]

ties:  # The players' own goal, in a game that brings an errand.
  - {tell: "This is the best hope there is to {own_goal}: first, {party} must {errand}.", weight: 100000}
  - {tell: "{party} has come to {own_goal}, and will have {threat} to reckon with."}

traces:  # And in each of its scenes.
  - tell: "{hero} comes on a fresh trace of {threat}. This is the right road to {unmet_goal}."
    how: Describe the trace.
  - {tell: "Time is running short to {unmet_goal}.", weight: 0.1}

hooks:
  - {tell: "{hook}", how: Describe the scene., leaves: [{kind: trouble, name: "{hook}"}]}

arrivals:
  - tell: ["{party} reaches {place.the}.", "The way brings {party} to {place.the}."]
    <<: &smell {ask: "What does {place.the} smell of?", begins: It smells of}
  - tell: ["{party} comes to {place.the}.", "Before long, {party} arrives at {place.the}."]
    <<: &noise {ask: "What noise is there {place.at}?", begins: From somewhere comes the}

sights:  # Where the deed itself tells of arriving.
  - {<<: *smell, begins: There is a smell of}
  - *noise
  - {ask: "What can be heard {place.at}?", begins: There is a sound of}

returns:
  - {tell: "{party} is back {place.at}."}
  - {tell: "Once more {party} is {place.at}.", weight: 0.01}

stragglings:  # After a second failure to get there.
  - tell:
      - It takes far longer than it should, but in the end {party} reaches {place.the}.
      - Late, and by a long way round, {party} gets to {place.the}.

getaways:  # After an escape that named no place.
  - tell: ["{party} is soon well away, {place.at}.", "There is time to draw breath at last, {place.at}."]

passings:  # On the way to the climax.
  - {tell: "The way leads on through {place.the}."}

nearings:  # In the place where the prize is, before the climax.
  - {tell: "{prize} cannot be far away."}

approaches:  # To the climax. The heroes may have been inside its place all along.
  - {<<: *noise, tell: &decided ["It will all be decided {place.at}.", "It comes to a head {place.at}."], begins: There is the sound of}
  - {tell: "At last {journeys_end} is in sight.", how: Describe it from afar., weight: 1000}
  - {tell: "The hour has come for {gathering}.", how: Describe the scene., weight: 100000}

homecomings:
  - {tell: *decided}

occasions:  # The players' set piece, if that has not brought it on.
  - {tell: "Time is short, with {occasion} at hand."}
  - {tell: "And now {gathering} begins.", weight: 100000}
