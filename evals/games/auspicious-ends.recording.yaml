# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Auspicious Ends. The last seven days before Something arrives. Nobody knows what it is, and nobody doubts it. Every night all the people dream the same strange picture, and by day they try to make it come true. The voice is calm, dreamlike and a little sad, and never explains the Something.

          The players are Idris, Juno. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: You were told that it comes in seven days, and you felt at once that this was so. Shops still open, for the most part.
          The light is odd, animals are restless, and pieces of last night's dream keep turning up in the street.
          The GM (Where do they spend the last week?): A fishing town at the end of the line, where the trains have stopped coming.
          Idris (Who are you?): A priest who stopped believing last spring.
          Juno (Who are you?): A runaway of seventeen who had only just got here.
          The last week is spent here: A fishing town at the end of the line, where the trains have stopped coming.
          Idris lays an Omen before Juno: a clock shedding its leaves.
          Idris lays an Omen before Juno: a mirror with its back turned.
          Idris lays an Omen before Juno: a mask in a cradle.
          Juno lays an Omen before Idris: a key growing on a vine.
          Juno lays an Omen before Idris: a well full of stars.
          Juno lays an Omen before Idris: a sword in a loaf.
          Scene: Day 1: a ladder leaning on the moon
          Narrate: Describe how people behave, a week before Something comes, in this place: A fishing town at the end of the line, where the trains have stopped coming. Describe one real thing, seen this morning, that looks like what everyone dreamed last night: a ladder leaning on the moon. Short sentences, at most 45 words in all.
    options: '{"max_tokens": 110, "seed": 14619479, "temperature": 0.6}'
    reply:
      text: The town's docks are quiet, as if waiting for a ship that won't come. Sailors, their faces tired, gather by
        the shore, exchanging tales of strange lights and animal calls. The ladder leans against the moon, a ghostly silhouette
        in the early light.
      prompt_tokens: 566
      fresh_tokens: 426
      written_tokens: 56
  - follows: [1, 3]
    messages:
      - user: |-
          Idris tries: “I climb the lighthouse to look for the ladder we both dreamed of.”
          Narrate: Idris tries: “I climb the lighthouse to look for the ladder we both dreamed of.” Idris fails. Tell what goes wrong for Idris, beginning with the word “Idris”. Short sentences, at most 25 words in all.
      - assistant: 'It goes wrong:'
    options: '{"max_tokens": 66, "seed": 8312574, "temperature": 0.6}'
    reply:
      text: The ladder is gone, replaced by a jagged stump, and the lighthouse's light is dim, casting flickering shadows
        on the water. Idris's fingers brush against the cold stone, and a chill runs through him.
      prompt_tokens: 716
      fresh_tokens: 95
      written_tokens: 47
  - messages:
      - system: 'You read a line of a story. Someone tries something, and you are told what comes next. Did they get what
          they were trying for? Reply with one word: yes, no, or unclear if it does not say yet.'
      - user: |-
          Attempt: I bribe the jailer.
          Next: He pockets the coin and strolls off, leaving his keys on the stool.
          Did it work?
      - assistant: 'yes'
      - user: |-
          Attempt: I lasso the calf.
          Next: The loop settles on a fence post, and the calf trots on.
          Did it work?
      - assistant: 'no'
      - user: |-
          Attempt: I scale the cliff.
          Next: Gulls wheel overhead as you reach for the first ledge.
          Did it work?
      - assistant: unclear
      - user: |-
          Attempt: I smash the crystal.
          Next: It bursts with a shriek, but a shard gashes your hand and the alarm rings.
          Did it work?
      - assistant: 'yes'
      - user: |-
          Attempt: I creep up on the camp.
          Next: A twig cracks, and every head turns your way.
          Did it work?
      - assistant: 'no'
      - user: |-
          Attempt: I climb the lighthouse to look for the ladder we both dreamed of.
          Next: The ladder is gone, replaced by a jagged stump, and the lighthouse's light is dim, casting flickering shadows on the water.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 349
      fresh_tokens: 58
      written_tokens: 2
      odds:
        Unc: 0.00014756604745319392
        'No': 0.00015742516969903213
        ' unclear': 0.00019804152919629788
        unknown: 0.0003053376424960259
        not: 0.0003853163380504744
        un: 0.001105459005853406
        clear: 0.0033450073489888895
        'yes': 0.009254729828249745
        unc: 0.23643613261668558
        'no': 0.7467633536793804
  - messages:
      - system: Answer the question about the sentence with yes or no.
      - user: |-
          Sentence: "…" the farmer shouts at Sam angrily.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: Sam picks up a lamp and walks off to the inn.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam's boot slips, and she falls into the stream.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over Sam.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam feels a draught, and sees a spade behind the door.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" Sam replies.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at Sam.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: Sam goes upstairs.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam's fingers brush against the cold stone, and a chill runs through him.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 407
      fresh_tokens: 38
      written_tokens: 2
      odds:
        yeah: 3.7583575753991963e-06
        both: 4.528941819504276e-06
        ye: 5.485949610234589e-06
        'YES': 9.76485122239811e-06
        'No': 1.2234488841551968e-05
        y: 1.3958373741067626e-05
        ' yes': 1.4737245505774618e-05
        'Yes': 0.00032982394001681794
        'no': 0.09803835328715567
        'yes': 0.901454448675624
searches:
  - question: the last week
    k: 1
    rules: sha256:b2c248cecc6e
    found:
      - heading: The last week
        text: |-
          You were told that it comes in seven days, and you felt at once that this was so. Shops still open, for the most part.
          The light is odd, animals are restless, and pieces of last night's dream keep turning up in the street.
        source: auspicious-ends.md
grades:
  - asked: line
    of: sha256:edaa709c18da
    by: local
    score: 0.62
    why: 'it takes up “Describe how people behave, a week before Something comes, in this place: A fishing town at the end
      of the line, where the trains have stopped coming. Describe one real thing, seen this morning, that looks like what
      everyone dreamed last night: a ladder leaning on the moon.”'
  - asked: agency
    of: sha256:edaa709c18da
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:edaa709c18da
    by: local
    score: 0.76
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:6f63fc5770ab
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:6f63fc5770ab
    by: local
    score: 0.67
    why: it takes up “I climb the lighthouse to look for the ladder we both dreamed of.”
  - asked: agency
    of: sha256:6f63fc5770ab
    by: local
    score: 0.2
    why: “Idris's fingers brush against the cold stone, and a chill runs through him.” bears out “This describes Idris's
      feelings.”
  - asked: repetition
    of: sha256:6f63fc5770ab
    by: local
    score: 0.63
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:b159d116a5cf
    by: local
    score: 0.99
    why: it reads as a failure, and the rules gave a failure
  - asked: line
    of: sha256:b159d116a5cf
    by: local
    score: 0.68
    why: it takes up “I climb the lighthouse to look for the ladder we both dreamed of.”
  - asked: agency
    of: sha256:b159d116a5cf
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:b159d116a5cf
    by: local
    score: 0.63
    why: no sentence is much like an earlier one
