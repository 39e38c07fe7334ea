# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Come Home. Friends who grew up together return to their small, old country town for the funeral of one of their own. They have been away since their teens, and the town is dying. The voice is plain, slow and kind. It notices roads, weather and shopfronts, offers no comfort or moral, and leaves the memories to the mourners.

          The players are Otto, Mabel. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Fields on every side, one street that matters, and buildings older than anyone's grandparents. You knew every fence
          and short cut. In memory it is always a long evening, and someone is calling you in.
          Scene: The news
          Otto (A friend from your childhood has died. What were they called?): Robin
          All together, you say it: Robin. That is the friend who has died.
          Scene: Remembering home
          Narrate: Describe one summer evening, long ago, in a small country town where children are playing. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 9110548, "temperature": 0.6}'
    reply:
      text: Otto, Mabel, and the others gather around the casket, the town's only shopkeeper, Mr. Jenkins, speaking softly
        about Robin's life. The sun sets behind the old factory, casting a golden glow over the fields and roads that were
        once full of laughter and adventure.
      prompt_tokens: 377
      fresh_tokens: 231
      written_tokens: 60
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
          Sentence: Sam, and the others gather around the casket, the town's only shopkeeper, Mr. Jenkins, speaking softly about Robin's life.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 420
      fresh_tokens: 379
      written_tokens: 2
      odds:
        a: 1.714569449231661e-05
        you: 1.8817253850354233e-05
        not: 2.5371177257005733e-05
        the: 2.6376919222451293e-05
        it: 2.7405274932832085e-05
        part: 3.399321690759442e-05
        'No': 7.173724451589612e-05
        'Yes': 0.0006781179563989597
        'no': 0.22688380700223504
        'yes': 0.7717217257852504
  - follows: [1, 2]
    messages:
      - assistant: The sun sets behind the old factory, casting a golden glow over the fields and roads that were once full
          of laughter and adventure.
      - user: |-
          Mabel (You have not been back since your teens. How long is that?): Twelve years, and I meant to visit in every one.
          Otto (It is a country town. What work was it built on?): The paper mill.
          Mabel (It is an old town. How can you tell?): The kerbs still have iron rings for horses.
          Otto (It is a small town. What kept it from growing?): One family owned all the land, and would not sell.
          Scene: The town, in pencil
          Otto pencils in the main street.
          Otto (The bus shelter): Whenever things were bad at home, this is where I found them.
          Mabel (The bakery): They had their first kiss here, and ran all the way to tell me.
          Otto (The old cinema): They carved their initials here, and made me keep watch.
          Mabel (The library): It was in the background of every picture they drew.
          Scene: Before the funeral
          You have come home. There is time to sit together and catch up.
          Mabel (The town came through a disaster. What was it?): A fire ran down one whole side of the street.
          Otto (Now the town is dying. What is killing it?): The school closed, and the families followed the bus.
          Scene: Goodbye, Robin
          Otto (Tell us something about your friend.): They took the blame for the broken window. It was me.
          Mabel (Tell us something about your friend.): They could not whistle, and never once stopped trying.
          Mabel marks in pen where Robin lies.
          Mabel promises to keep in touch.
          Otto promises to keep in touch.
          Scene: The town, in pen
          The funeral is over. You walk through the town once more before you leave.
          Otto (The bus shelter, now: Almost the same): I walked past it twice before I knew it.
          Mabel (The bakery, now: Fenced off): The paint has gone and the weeds have come. Someone has left flowers.
          Otto (The old cinema, now: Boarded up): It is so much smaller than I drew it.
          Mabel (The library, now: A car park): The path we wore to it has grown over.
          Narrate: Describe the town shrinking behind the friends as they leave it, after the funeral. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 12538717, "temperature": 0.6}'
    reply:
      text: The town fades into the distance as the friends walk away, the buildings shrinking in the rearview mirror, a
        snapshot of a fading life left behind.
      prompt_tokens: 910
      fresh_tokens: 890
      written_tokens: 31
searches:
  - question: the town you left
    k: 1
    rules: sha256:78aaf3a33420
    found:
      - heading: The town you left
        text: |-
          Fields on every side, one street that matters, and buildings older than anyone's grandparents. You knew every fence
          and short cut. In memory it is always a long evening, and someone is calling you in.
        source: come-home.md
grades:
  - asked: line
    of: sha256:e601a7f9b38b
    by: local
    score: 0.76
    why: it takes up “Robin”
  - asked: agency
    of: sha256:e601a7f9b38b
    by: local
    score: 0.96
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:e601a7f9b38b
    by: local
    score: 0.88
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:ba441e7f809c
    by: local
    score: 0.48
    why: nothing in it takes up “Robin”
  - asked: agency
    of: sha256:ba441e7f809c
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:ba441e7f809c
    by: local
    score: 1.0
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:87252bff7920
    by: local
    score: 0.74
    why: it takes up “Describe the town shrinking behind the friends as they leave it, after the funeral.”
  - asked: agency
    of: sha256:87252bff7920
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:87252bff7920
    by: local
    score: 0.78
    why: no sentence is much like an earlier one
