# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Missing Parts. Broken robots lie in a vast scrap heap, trying to mend themselves and escape. They come in every shape, and all of them think and feel. Each part they find stirs anger, trust, hope or sorrow. The voice is gentle and a little rusty, like a fable, full of rain, small lights and ticking metal.

          The players are Ravi, Lark. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Ravi (What kind of robot are you?): A lawnmower who has never stopped thinking about one particular lawn.
          Lark (What kind of robot are you?): A toy dinosaur, outgrown and very polite about it.
          Background: Hills of dead machines run all the way to the fence. Rain drums on casings, and here and there a light still blinks. A
          robot can have any shape at all, but every one of them thinks and feels.
          Narrate: Broken robots flicker awake in a vast scrap heap. Describe the heap, and the far-off fence. At most 30 words.
    options: '{"max_tokens": 84, "seed": 9110548, "temperature": 0.7}'
    reply:
      text: The heap swallows broken forms, rusted limbs tangled in the rain-soaked soil. A thousand eyes blink to life,
        casting wary glances toward the distant fence.
      prompt_tokens: 349
      fresh_tokens: 278
      written_tokens: 35
  - follows: [1, 3]
    messages:
      - user: |-
          To escape whole, collect four of a kind and your missing part.
          Ravi: A solar panel the size of a stamp. It tingles at dawn.
          Ravi scavenges the nine of diamonds.
          Ravi: I spin on the spot, shedding rust. “I can see the fence from here!”
          Lark: A charging socket with room for two cables.
          Lark scavenges the ace of spades.
          Lark: I hum on the frequency we all share, until someone hums back.
          Ravi: One good wheel. It remembers downhill.
          Ravi offers the nine of diamonds for Lark's ace of spades.
          Lark accepts the trade.
          Ravi: Something clicks into place, and I play my start-up chime twice.
          Lark: “I will remember this.” My lens does not leave you.
          Lark: A small bell with no function at all.
          Lark scavenges the six of diamonds.
          Lark: I spin on the spot, shedding rust. “I can see the fence from here!”
          Ravi: A gripper built to drop things on command.
          Ravi scavenges the king of spades.
          Ravi: I hammer on a dead fridge until my arm rattles. “Why does nothing ever fit?”
          Lark: An aerial that still picks up my old workmates.
          Lark shares with Ravi, who takes the seven of diamonds.
          Lark: I dim my lamp and sit close. “You can look at my wiring, if you like.”
          Ravi: I hold very still, and let my motor tick over.
          Ravi: A clock still set for a shift that nobody works.
          Ravi scavenges the two of clubs.
          Ravi: I lay my pieces in a row and count them again. It is never enough.
          Lark: A handle, worn shiny by a child who used to hold it.
          Lark scavenges the nine of hearts.
          Lark: I hum on the frequency we all share, until someone hums back.
          Ravi: An aerial that still picks up my old workmates.
          Ravi scavenges the queen of clubs.
          Ravi: I hum on the frequency we all share, until someone hums back.
          Lark: A small bell with no function at all.
          Lark scavenges the six of clubs.
          Lark: Something clicks into place, and I play my start-up chime twice.
          Ravi: A knee that locks whenever I hurry. They knew, and fitted it anyway.
          Ravi scavenges the ace of hearts.
          Ravi: My fans scream. “I was built for better than this.”
          Narrate: The robot Ravi gets out of the scrap heap, whole at last. Describe it from far off. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8337351, "temperature": 0.7}'
    reply:
      text: Ravi stands tall, a lawnmower rebuilt, its shining parts gleaming in the sun. It gazes over the heap, the fence,
        and the endless expanse of broken dreams.
      prompt_tokens: 972
      fresh_tokens: 950
      written_tokens: 40
searches:
  - question: the scrap heap
    k: 1
    rules: sha256:55d5202e80d1
    found:
      - heading: The scrap heap
        text: |-
          Hills of dead machines run all the way to the fence. Rain drums on casings, and here and there a light still blinks. A
          robot can have any shape at all, but every one of them thinks and feels.
        source: missing-parts.md
