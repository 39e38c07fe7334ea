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

          The game is Diners, Drive-Ins, and Dice. Loud daytime food television. Celebrity chefs drive from one odd little restaurant to the next, interrupt the cook and eat on camera. Everyone is vain, hungry and delighted with themselves. The voice is an overexcited announcer: fast, warm and greasy, fond of puns and never cruel about anybody.

          The players are Juno, Tomas, Pia. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Each of you is a famous chef with a restaurant show of your own. Ahead lie neon signs, sticky counters, spitting
          griddles and a camera crew who have not eaten since dawn.
          Juno (What name do the viewers know you by?): “Big Sauce” Juno
          Juno (What is your speciality, or what will you never eat?): Nothing beige.
          Juno (What do you wear?): Waders and a bow tie.
          Juno (What do you arrive in?): A balloon shaped like my head.
          Juno (What is your catchphrase?): Gravy, baby!
          Tomas (What name do the viewers know you by?): “Two Dinners” Tomas
          Tomas (What is your speciality, or what will you never eat?): Anything on a stick.
          Tomas (What do you wear?): A linen suit with no stain on it, ever.
          Tomas (What do you arrive in?): A tandem, pedalled by my agent.
          Tomas (What is your catchphrase?): Butter my passport!
          Pia (What name do the viewers know you by?): “The Ladle” Pia
          Pia (What is your speciality, or what will you never eat?): No gluten. Ask me why.
          Pia (What do you wear?): Head-to-toe denim.
          Pia (What do you arrive in?): A hearse with a pizza oven.
          Pia (What is your catchphrase?): Napkins at dawn!
          Narrate: A new season of restaurant shows begins. Welcome the viewers like an overexcited announcer. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 8312574, "temperature": 0.6}'
    reply:
      text: The neon signs flash, the camera crew cheers, and the balloon shaped like your head bounces on the sticky floor.
        Big Sauce Juno, Two Dinners Tomas, and The Ladle Pia, each arrive in your unique and flamboyant ways. Your show
        is about to begin.
      prompt_tokens: 591
      fresh_tokens: 445
      written_tokens: 60
  - messages:
      - system: Answer the question about the sentence with yes or no.
      - user: |-
          Sentence: "…" the farmer shouts at you angrily.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You pick up a lamp and walk off to the inn.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Your boot slips, and you fall into the stream.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: You feel a draught, and see a spade behind the door.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" you reply.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You go upstairs.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The neon signs flash, the camera crew cheers, and the balloon shaped like your head bounces on the sticky floor.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 432
      fresh_tokens: 50
      written_tokens: 2
      odds:
        none: 1.4968338351492746e-05
        it: 2.2090610700514017e-05
        the: 3.548884577920496e-05
        The: 3.897077635903033e-05
        not: 4.01446217901104e-05
        you: 0.00011475184307911909
        'Yes': 0.00019602027102812056
        'No': 0.0006171817518497307
        'yes': 0.061135009999752306
        'no': 0.9374938580098926
  - follows: [2, 1]
    messages:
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
          Sentence: Big Sauce Sam, Two Dinners Sam, and The Ladle Sam, each arrive in your unique and flamboyant ways.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 417
      fresh_tokens: 50
      written_tokens: 2
      odds:
        This: 0.0006616728759441963
        not: 0.0008109707460964108
        the: 0.0009360388386117253
        it: 0.0016810195774869187
        It: 0.0029238845979827764
        'No': 0.003274239423649606
        The: 0.0034516632616234965
        'Yes': 0.006842360678294845
        'no': 0.35989477958535937
        'yes': 0.6124013671439803
  - follows: [2, 17]
    messages:
      - user: |-
          Sentence: Your show is about to begin.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 415
      fresh_tokens: 33
      written_tokens: 2
      odds:
        a: 4.2297980416348805e-05
        unknown: 4.9946354286750916e-05
        maybe: 0.00011538689934686771
        you: 0.0001569248247572357
        not: 0.0002348632093126111
        'No': 0.0002459895083172931
        it: 0.0004164443633740423
        'Yes': 0.0008466137768328694
        'no': 0.43817894594845674
        'yes': 0.5585931642802003
  - follows: [1, 2]
    messages:
      - assistant: The neon signs flash, the camera crew cheers, and the balloon shaped like your head bounces on the sticky
          floor.
      - user: |-
          Scene: On the road with “Big Sauce” Juno
          Juno sends Pia ahead to find a restaurant.
          Pia (The restaurant): The Lamp Room: chowder, at the top of a lighthouse with no lift.
          Tomas plays the head chef: “Two Dinners” Tomas
          Tomas says: “Now the secret spice mix. Turn the camera round, please.”
          Juno says: “For the folks at home, what exactly is that?”
          Tomas says: “A fistful of garlic, and a second fistful to keep it company.”
          Juno says: “Gravy, baby!”
          Juno says: “I wave the camera off and keep eating.”
          Scene: On the road with “Two Dinners” Tomas
          Tomas sends Juno ahead to find a restaurant.
          Juno (The restaurant): The Rinse Cycle, a dumpling bar at the back of a working launderette.
          Pia plays the head chef: “The Ladle” Pia
          Pia says: “The flames are normal. The flames are mostly normal.”
          Tomas says: “I thump the counter, with sauce to both elbows.”
          Scene: On the road with “The Ladle” Pia
          Pia sends Tomas ahead to find a restaurant.
          Tomas (The restaurant): Platform Nine, a curry house in a railway carriage that sometimes leaves.
          Juno plays the head chef: “Big Sauce” Juno
          Juno says: “For the house special, we start with a pound of butter. That is just for the pan.”
          Pia says: “Napkins at dawn!”
          Juno says: “This has been marinating since my divorce.”
          Pia says: “You know, I invented that technique.”
          Pia says: “I praise the plate. The actual plate.”
          Scene: On the road with “Big Sauce” Juno
          Juno sends Pia ahead to find a restaurant.
          Pia (The restaurant): The Deep End, serving tacos in a drained swimming pool.
          Tomas plays the head chef: “Two Dinners” Tomas
          Tomas says: “We fry it, we let it rest, and then, when it least expects it, we fry it again.”
          Tomas says: “Then lime, and a salsa that we keep in the old footbath.”
          Juno says: “I take off my microphone. I live here now.”
          Scene: On the road with “Two Dinners” Tomas
          Tomas sends Pia ahead to find a restaurant.
          Pia (The restaurant): Yolk's On You, an all-night egg counter under a bowling alley.
          Juno plays the head chef: “Big Sauce” Juno
          Juno says: “Nine eggs, cracked by the bowling upstairs.”
          Juno says: “And we leave it under the lamp until Tuesday.”
          Tomas says: “Butter my passport!”
          Tomas says: “I smile, and fill my pocket with it.”
          Scene: On the road with “The Ladle” Pia
          Pia sends Tomas ahead to find a restaurant.
          Tomas (The restaurant): Holy Smoke, a barbecue pit run by nuns who have taken a vow of brisket.
          Juno plays the head chef: “Big Sauce” Juno
          Juno says: “Sister Agnes has sat up with this brisket for nineteen hours.”
          Pia says: “Napkins at dawn!”
          Juno says: “Now the glaze, and a short prayer.”
          Pia says: “Napkins at dawn!”
          Pia says: “I slide down the fridge, weeping, and propose.”
          Scene: Signing off
          Juno says: “This has been Seconds with Juno. Loosen your belts, and good night!”
          Tomas says: “This has been Tomas Licks the Plate. Loosen your belts, and good night!”
          Pia says: “This has been Pia Sends It Back. Loosen your belts, and good night!”
          Narrate: As the credits roll, announce the best restaurant of the season: Holy Smoke, a barbecue pit run by nuns who have taken a vow of brisket. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 10679156, "temperature": 0.6}'
    reply:
      text: The camera rolls, and the lights dim as the credits roll. The announcer's voice fades, leaving only the sound
        of a closing door and the distant hum of a washing machine.
      prompt_tokens: 1502
      fresh_tokens: 1483
      written_tokens: 38
searches:
  - question: on the road
    k: 1
    rules: sha256:5d11c6027349
    found:
      - heading: On the road
        text: |-
          Each of you is a famous chef with a restaurant show of your own. Ahead lie neon signs, sticky counters, spitting
          griddles and a camera crew who have not eaten since dawn.
        source: diners-drive-ins-and-dice.md
grades:
  - asked: line
    of: sha256:54c49dff2d0f
    by: local
    score: 0.59
    why: it takes up “A new season of restaurant shows begins. Welcome the viewers like an overexcited announcer.”
  - asked: agency
    of: sha256:54c49dff2d0f
    by: local
    score: 0.82
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:54c49dff2d0f
    by: local
    score: 0.84
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:8fd58cef7d18
    by: local
    score: 0.44
    why: nothing in it takes up “Napkins at dawn!”
  - asked: agency
    of: sha256:8fd58cef7d18
    by: local
    score: 0.96
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:8fd58cef7d18
    by: local
    score: 1.0
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:6a2daf44dc1d
    by: local
    score: 0.4
    why: nothing in it takes up “This has been Pia Sends It Back. Loosen your belts, and good night!”
  - asked: agency
    of: sha256:6a2daf44dc1d
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:6a2daf44dc1d
    by: local
    score: 0.72
    why: no sentence is much like an earlier one
