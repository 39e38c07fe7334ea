# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Come Home. Friends who grew up together return to their small, old country town for the funeral of one of their own. They have been away since their teens, and the town is dying. The voice is plain, slow and kind. It notices roads, weather and shopfronts, offers no comfort or moral, and leaves the memories to the mourners.

          The players are Otto, Mabel. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: The news
          Otto (A friend from your childhood has died. What were they called?): Robin
          All together, you say it: Robin. That is the friend who has died.
          Scene: Remembering home
          Background: Fields on every side, one street that matters, and buildings older than anyone's grandparents. You knew every fence
          and short cut. In memory it is always a long evening, and someone is calling you in.
          Narrate: Describe one summer evening, long ago, in a small country town where children are playing. At most 30 words.
    options: '{"max_tokens": 84, "seed": 9110548, "temperature": 0.7}'
    reply:
      text: The sky turns a soft orange, the sun dipping behind the church spires. Children laugh and kick a ball, their
        shadows long and golden in the fading light. You chase after them, your breath warm on the grass.
      prompt_tokens: 343
      fresh_tokens: 272
      written_tokens: 46
  - follows: [1, 3]
    messages:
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
          Narrate: Describe the town shrinking behind the friends as they leave it, after the funeral. At most 30 words.
    options: '{"max_tokens": 84, "seed": 12538717, "temperature": 0.7}'
    reply:
      text: The town recedes into the trees, its once-vibrant life fading behind the friends, who walk hand-in-hand toward
        the road that will take them home.
      prompt_tokens: 890
      fresh_tokens: 502
      written_tokens: 34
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
