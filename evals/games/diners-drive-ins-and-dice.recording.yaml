# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is Diners, Drive-Ins, and Dice. Loud daytime food television. Celebrity chefs drive from one odd little restaurant to the next, interrupt the cook and eat on camera. Everyone is vain, hungry and delighted with themselves. The voice is an overexcited announcer: fast, warm and greasy, fond of puns and never cruel about anybody.

          The players are Juno, Tomas, Pia. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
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
          Background: Each of you is a famous chef with a restaurant show of your own. Ahead lie neon signs, sticky counters, spitting
          griddles and a camera crew who have not eaten since dawn.
          Narrate: A new season of restaurant shows begins. Welcome the viewers like an overexcited announcer. At most 30 words.
    options: '{"max_tokens": 84, "seed": 8312574, "temperature": 0.7}'
    reply:
      text: A new season of restaurant shows begins! The neon signs of the city pulse with the bright colors of fame. A
        camera crew, exhausted and famished, sets up shop at the first stop, a bustling diner. Big Sauce Juno, Two Dinners
        Tomas, and The Ladle Pia step into the spotlight, each with their own unique style and catchphrases. The viewers
        are eager to see who will be
      finish: length
      prompt_tokens: 557
      fresh_tokens: 486
      written_tokens: 84
  - follows: [1, 2]
    messages:
      - assistant: A new season of restaurant shows begins! The neon signs of the city pulse with the bright colors of fame.
          A camera crew, exhausted and famished, sets up shop at the first stop, a bustling diner. Big Sauce Juno, Two Dinners
          Tomas, and The Ladle Pia step into the spotlight, each with their own unique style and catchphrases.
      - user: |-
          Scene: On the road with “Big Sauce” Juno
          Juno sends Pia ahead to find a restaurant.
          Pia (The restaurant): The Lamp Room: chowder, at the top of a lighthouse with no lift.
          Tomas plays the head chef: “Two Dinners” Tomas
          Tomas: Now the secret spice mix. Turn the camera round, please.
          Juno: For the folks at home, what exactly is that?
          Tomas: A fistful of garlic, and a second fistful to keep it company.
          Juno: Gravy, baby!
          Juno: I wave the camera off and keep eating.
          Scene: On the road with “Two Dinners” Tomas
          Tomas sends Juno ahead to find a restaurant.
          Juno (The restaurant): The Rinse Cycle, a dumpling bar at the back of a working launderette.
          Pia plays the head chef: “The Ladle” Pia
          Pia: The flames are normal. The flames are mostly normal.
          Tomas: I thump the counter, with sauce to both elbows.
          Scene: On the road with “The Ladle” Pia
          Pia sends Tomas ahead to find a restaurant.
          Tomas (The restaurant): Platform Nine, a curry house in a railway carriage that sometimes leaves.
          Juno plays the head chef: “Big Sauce” Juno
          Juno: For the house special, we start with a pound of butter. That is just for the pan.
          Pia: Napkins at dawn!
          Juno: This has been marinating since my divorce.
          Pia: You know, I invented that technique.
          Pia: I praise the plate. The actual plate.
          Scene: On the road with “Big Sauce” Juno
          Juno sends Pia ahead to find a restaurant.
          Pia (The restaurant): The Deep End, serving tacos in a drained swimming pool.
          Tomas plays the head chef: “Two Dinners” Tomas
          Tomas: We fry it, we let it rest, and then, when it least expects it, we fry it again.
          Tomas: Then lime, and a salsa that we keep in the old footbath.
          Juno: I take off my microphone. I live here now.
          Scene: On the road with “Two Dinners” Tomas
          Tomas sends Pia ahead to find a restaurant.
          Pia (The restaurant): Yolk's On You, an all-night egg counter under a bowling alley.
          Juno plays the head chef: “Big Sauce” Juno
          Juno: Nine eggs, cracked by the bowling upstairs.
          Juno: And we leave it under the lamp until Tuesday.
          Tomas: Butter my passport!
          Tomas: I smile, and fill my pocket with it.
          Scene: On the road with “The Ladle” Pia
          Pia sends Tomas ahead to find a restaurant.
          Tomas (The restaurant): Holy Smoke, a barbecue pit run by nuns who have taken a vow of brisket.
          Juno plays the head chef: “Big Sauce” Juno
          Juno: Sister Agnes has sat up with this brisket for nineteen hours.
          Pia: Napkins at dawn!
          Juno: Now the glaze, and a short prayer.
          Pia: Napkins at dawn!
          Pia: I slide down the fridge, weeping, and propose.
          Scene: Signing off
          Juno: This has been Seconds with Juno. Loosen your belts, and good night!
          Tomas: This has been Tomas Licks the Plate. Loosen your belts, and good night!
          Pia: This has been Pia Sends It Back. Loosen your belts, and good night!
          Narrate: As the credits roll, announce the best restaurant of the season: Holy Smoke, a barbecue pit run by nuns who have taken a vow of brisket. At most 30 words.
    options: '{"max_tokens": 84, "seed": 10679156, "temperature": 0.7}'
    reply:
      text: As the credits roll, the city lights shimmer like the flames of the Holy Smoke barbecue pit. The nuns, with
        their vows of brisket, have outdone themselves once more. The crowd, still buzzing from the season's finale, can't
        help but applaud as the show fades to black. The next season begins, with Big Sauce Juno, Two Dinners Tomas, and
        The Ladle Pia ready to
      finish: length
      prompt_tokens: 1446
      fresh_tokens: 814
      written_tokens: 84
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
