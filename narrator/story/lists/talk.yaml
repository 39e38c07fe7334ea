# What people say of a deed, and what the heroes learn.

comforts:  # After a failure.
  - tell: ["{supporter} winces.", "{supporter} has seen it all.", "{supporter} groans.", "{supporter} can hardly look."]
    says:
      - That could have gone better. What do we try next?
      - Tell me that you have another idea.
      - We are not finished yet. Think!
      - Let us never speak of that.
    about: "{deed}"
    ask: "It has failed. What does {supporter} say, in looking ahead?"
    begins: ["“Never mind.", "“Next time,", "“Perhaps we could", "“Come on,"]  # Left to look back, it makes up a cause.

cheers:
  - tell: ["{supporter} grins.", "{supporter} stares.", "{supporter} breathes again.", "{supporter} is impressed."]
    says: ["I never doubted it.", "Now that was neatly done.", "Remind me to stay on your good side.", "Well, I never."]
    about: "{deed}"
    ask: "It has worked, to {supporter}'s delight. What does {supporter} say?"

refusals:  # Words have failed.
  - tell: ["{refuser} is unmoved.", "{refuser} turns cold.", "{refuser} stiffens.", "{refuser} has heard enough."]
    upshot: "{refuser} refuses."
    says: ["No, and that is my last word.", "Save your breath.", "Not a chance.", "You are wasting your time with me."]
    about: "{deed}"
    ask: "{refuser} refuses. What does {refuser} say?"
    begins: ["“No,", "“Certainly not,"]

reprisals:  # Force or stealth has failed, on someone who was no enemy until now.
  - tell: ["{assailed} backs off, furious.", "{assailed} is not going to forget that."]
    says: ["You will be sorry that you tried that.", "So that is what you are. Well, now I know."]
    leaves:
      - {kind: person, name: "{assailed}", stance: foe}
      - {kind: trouble, name: "{assailed} has been attacked, and means to make {hero} pay."}
  - tell: ["{alerted} turns round.", "{alerted} has noticed."]
    says: ["And just what are you up to?", "I should stop there, if I were you, and start explaining."]
    leaves:
      - {kind: person, name: "{alerted}", stance: wary}
      - {kind: trouble, name: "{alerted} has caught {hero} out, and wants an explanation."}

retorts:  # To words that ask nothing, and took no roll. Left to answer for someone, the narrator makes up their past.
  - tell: ["{hearer} takes that in.", "{hearer} hears {hero} out.", "{hearer} has an answer ready.", "{hearer} shrugs."]
    upshot: "{hearer} answers."
    says: ["That may be. We shall see.", "I had not looked at it that way.", "So you say.", "Go on, then."]
    about: "{deed}"
    ask: What does {hearer} say to that?

obligings:  # A friend needs no persuading.
  - &obliging
    tell: "{obliger} agrees to {request}."
    upshot: "{obliger} agrees."
    says: ["You had only to ask.", "Leave it to me.", "Of course."]
    about: "{deed}"
    ask: "{obliger} gladly says yes. What does {obliger} say?"
    begins: “Of course,
  - {<<: *obliging, says: "", ask: "", weight: 1.0e-12}

truths:  # What cannot be put in their mouth is told as the players wrote it.
  - tell: ["{knower} glances round before answering.", "{knower} hesitates, and then comes out with it.", "{knower} is blunt."]
    says: "{saying}"
    weight: 1.0e+16
    leaves: [{kind: clue, name: "{knower}: “{saying}”"}]
  - tell: "{knower} does not need asking twice. {lore}"
    leaves: [{kind: clue, name: "{lore}"}]

confessions:
  - tell: "{confessor} is silent for a long while, and then the truth comes out. {confession}"
    leaves: &confessed [{kind: clue, name: "{confession}"}]
  - {tell: "{confessor} cannot meet {hero}'s eye.", says: "You may as well know. {owned_up}", weight: 1.0e+8, leaves: *confessed}

replies:  # To a question that the notes leave open.
  - &reply
    tell: ["{informant} thinks back.", "For a moment, {informant} says nothing.", "{informant} frowns.", "{informant} considers it."]
    upshot: "{informant} answers."
    says: I wish that I knew more. But you are asking the right questions.
    ask: What does {informant} say, in answering?
    rewords: clue
  - <<: *reply
    tell: ["{expert} weighs the question.", "{expert} speaks low.", "{expert} answers at once.", "{expert} sighs."]
    says: "{saying}"
    ask: "{expert} can vouch for this: “{saying}” What more does {expert} say, in answering?"
    weight: 1.0e+16
  - tell: ["{liar} answers a shade too quickly.", "{liar} is all concern."]
    upshot: "{liar} answers."
    says: ["I was nowhere near, and saw nothing. A dreadful business.", "I only wish that I could help. Have you asked the others?"]
    weight: 1.0e+24
  - tell: ["{concealer} starts to answer, and stops.", "{concealer} finds something else to look at."]
    upshot: "{concealer} answers."
    says: ["Ask me that another time. Not now.", "There are things that I am not ready to talk about."]
    weight: 1.0e+18
  - tell: "{eyewitness} is glad to be asked."
    upshot: "{eyewitness} answers."
    says: I never saw a face. But whoever it was left {token} behind, and it has been on my mind ever since.
    weight: 1.0e+20
    leaves: [{kind: clue, name: "The culprit left {token}."}]
  - tell: ["{eyewitness} is sure of one thing.", "{eyewitness} counts it off on two fingers."]
    upshot: "{eyewitness} answers."
    says:
      - Who it was I cannot say. It was not {vouched_for}, who was never out of my sight.
      - You can forget about {vouched_for}. We were together the whole time.
    weight: 1.0e+20
    leaves: [{kind: clue, name: "It was not {vouched_for}."}]
  - tell: "{gossip} drops to a whisper."
    upshot: "{gossip} answers."
    says: I could not swear to anything. But in your place, I should take a good look at {rumour}.
    weight: 1.0e+8
    leaves: [{kind: clue, name: "{gossip} advises a good look at {rumour}."}]

findings:
  - &finding
    upshot: There is something to be learned.
    ask: What does {hero} find out?
    begins: "{hero} finds"
    otherwise: It is not much, but it shows that {hero} is on the right track.
    rewords: clue
  - tell: "That brings something to light. {uncovered}"
    upshot: There is something to be learned.
    weight: 1.0e+24
    leaves: [{kind: clue, name: "{uncovered}"}]
  - &sought {<<: *finding, begins: "{hero} finds {sought}", otherwise: "{hero} finds {sought}.", weight: 1.0e+8}
  - {<<: *sought, leaves: [{kind: thing, name: "{evidence}", standing: here}], weight: 1.0e+16}
