# Rendezvous, by Kaelan Doyle-Myerscough and Andrew Tran: two people meet again, with six ways to answer.

roles:
  visitor: {seats: 2}

state:
  turns: {is: turns}
  past: {}
  spent: {}  # Each reaction that has been used, and by whom.
  wishes: {}

terms:
  matter: keys(pasts)[size(past)]
  outcome: "wishes[players[0]] == wishes[players[1]] ? wishes[players[0]] : 'torn'"

phases:
  remembering:
    moves:
      decide:
        by: turns.current
        label: "{matter}"
        says: pasts[matter]
        setup: true
        asks:
          answer: {choice: "{matter}", options: "pasts[matter]", weights: {}}
        do: settle the matter
      roll:
        by: turns.current
        label: Roll for it
        says: [roll, let the dice decide, surprise me]
        key: "{matter}"
        setup: true
        do:
          - {roll_on: "pasts[matter]", label: "{matter}"}
          - let: {answer: row}
          - settle the matter
    until: size(past) == size(pasts)
    then:
      - scene: After all this time
      - tell: Two people, once close, meet again. The place is {answer}. Describe only its light and sounds.
        plain: "Here it is: {answer}. You have both come."
        topic: the mood of the meeting
        sentences: 2

  describing:
    moves:
      describe:
        by: turns.current
        label: Describe something near you
        help: Its look, sound and feel, how it came to be here, and why you noticed it.
        asks:
          sight: {line: What you notice, examples: sights}
        do: [{say: sight}, {pass_turn: turns}, {go: reacting}]

  reacting:
    moves:
      react:
        by: turns.current
        for_each: {reaction: reactions}
        when: "!(reaction in spent)"
        label: "{reaction}"
        help: Answer what was just described. Afterwards this reaction is closed to you both.
        says: reactions[reaction]
        asks:
          words: {line: What you say or do, examples: "reactions[reaction]"}
        do:
          - {say: words, asked: "{reaction}"}
          - set: {"spent[reaction]": seat}
          - {if: size(spent) < size(reactions), go: describing, else: {go: deciding}}

  deciding:
    begin:
      - scene: Time to go
    vote:
      ask: How do you want to leave?
      options: {together: Leave together, separately: Leave separately}
      kept_in: decision
      final: true
      shown: false
    then:
      - set: {wishes: votes}
      - {show: Your decisions, tokens: values(votes), result: {unanimous: agreed, else: at odds}}
      - fact: "{join(players.map(one, names[one] + ' wants to leave ' + votes[one] + '.'), ' ')}"

  leaving:
    questions:
      ask:
        parting:
          when: outcome == 'torn'
          ask: Who leaves, and how?
          examples: partings
          final: true
        weight:
          when: outcome != 'torn'
          ask: What weight has lifted from you?
          examples: weights
          final: true
    then:
      - tell: "{closings[outcome].facts} Describe the meeting place now that it is empty."
        plain: "{closings[outcome].plain}"
        sentences: 2
      - end: "{outcome}"

procedures:
  settle the matter:
    - fact: "{matter}: {answer}."
    - set: {"past[matter]": answer}
    - pass_turn: turns

endings:
  together: You leave together.
  separately: You leave separately, as you both wished.
  torn: You wanted different things.

sheet:
  - sheet: The two of you
    rows:
      "{settled}": {for_each: {settled: past}, is: "{past[settled]}"}
  - listing: Reactions
    items:
      - for_each: {reaction: reactions}
        text: "{reaction}"
        detail: {reaction in spent: "{names[spent[reaction]]}"}
        struck: reaction in spent

tables:
  pasts:
    How you were: [quiet, desperate, transactional, awkward, cosy]
    Why you parted: [growth, necessity, ambition, accident, death]
    What you cannot talk about: [loss, family, transition, betrayal, the future]
    Where you meet:
      - the usual café
      - the spot you agreed on
      - the beach at night
      - the backyard of one of your houses
      - a faraway airport
  sights:
    - A single glove that someone has propped up where its owner might see it. It is damp right through.
    - A light that keeps flickering and ticking. Nobody has come to fix it, and I cannot stop counting.
    - Two initials scratched into the paint, worn smooth by other people's thumbs.
    - A radio somewhere out of sight, too far off for words. I nearly know the tune.
    - A moth on my sleeve, soft as ash. It must have travelled all this way with me.
    - A paper cup with lipstick on the rim, still warm. Somebody left in a hurry.
    - A plane's tail light, crawling across the sky without a sound.
    - A weed growing out of a crack, with one ridiculous yellow flower.
  reactions:
    Pay a compliment:
      - You always did notice what everyone else walks past. I love that about you.
      - I was looking at you, to be honest. You look wonderful.
    Share a memory:
      - Do you remember the night we missed the last train and walked home?
      - That takes me back to our first winter, when the heating broke and we lived in one coat.
    Say what went unsaid:
      - I never told you this, but I came back that night and stood outside your door.
      - "I should have said it then: I wanted you to ask me to stay."
    Suggest something to do:
      - Shall we take a walk? Only as far as the corner.
      - Let's find something terrible to eat and split it.
    Come closer:
      - I move over until our shoulders touch.
      - I reach out and take your hand. It is colder than I remember.
    Avoid a painful subject:
      - That is just like the day when... never mind. Was your journey all right?
      - Let's not talk about that. Look, I think it is going to rain.
  weights:
    - I can stop rehearsing what I would say if I ever saw you.
    - I had thought it was all my fault. I do not think so now.
    - I was afraid that I had imagined us. I had not.
  partings:
    - One of us says something about the time, and walks off without turning round.
    - We both stand. It takes a long while for the footsteps to fade.
    - There is half an embrace, and then only one of us is there.
  closings:
    together:
      facts: The two have left side by side.
      plain: Two sets of footsteps fade, in step.
    separately:
      facts: The two have gone their own ways, at peace.
      plain: Two sets of footsteps fade, unhurried.
    torn:
      facts: One wanted to stay together and the other did not. They have parted.
      plain: Then nobody is there.
