# Diners, Drive-Ins, and Dice, by Jon Gill: celebrity chefs review each other's cooking, and a d10 does the tasting.

roles:
  chef: {title: Celebrity Chef, seats: 3-7}

state:
  turns: {is: turns}
  visits: []
  shows: {start: {}, seen_by: owner, until: owner in signed_off}
  signed_off: []

terms:
  star: turns.current
  latest: size(visits) - 1
  visit: visits[latest]
  verdict: band(verdicts, visit.enjoyment)
  turns_each: "size(players) >= 5 ? 1 : 2"

phases:
  casting:
    questions:
      together: true
      setup: true
      ask:
        name:
          ask: What name do the viewers know you by?
          examples: ["“{nicknames[index(players, seat)]}” {names[seat]}"]
        speciality: {ask: "What is your speciality, or what will you never eat?", examples: specialities}
        fashion: {ask: "What do you wear?", examples: fashions}
        vehicle: {ask: "What do you arrive in?", examples: vehicles}
        catchphrase: {ask: "What is your catchphrase?", examples: catchphrases}
    then:
      - tell: A new season of restaurant shows begins. Welcome the viewers like an overexcited announcer.
        plain: Engines on, napkins in. A new season starts now!
        topic: on the road
        sentences: 2

  travelling:
    begin:
      - scene: On the road with {answers[star].name}
    moves:
      send_scout:
        by: star
        label: Send a scout
        help: They find you a restaurant.
        asks:
          scout: {choice: Your scout, options: others(star), weights: {}}
        do:
          - add: {visits: {scout: scout, restaurant: "", chef: "", steps: 0, enjoyment: 0}}
          - note: "{names[seat]} sends {names[scout]} ahead to find a restaurant."
          - go: scouting

  scouting:
    moves:
      report:
        by: visit.scout
        when: visit.restaurant == ''
        label: What restaurant did you find, and what does it serve?
        asks:
          place:
            line: The restaurant
            examples: unused(restaurants, visits.map(one, one.restaurant))
            keep: visits[latest].restaurant
        do: {say: place, asked: The restaurant}
      cast_chef:
        by: visit.scout
        when: visit.restaurant != ''
        label: Who runs its kitchen?
        asks:
          chef:
            choice: The head chef
            options: without(others(seat), star)
            weights: {}
            keep: visits[latest].chef
        do: {go: entering}

  entering:
    moves:
      enter:
        by: visit.chef
        label: Cook as your own celebrity
        says: [as myself, I play my own chef]
        weight: 1
        do: [{note: "{names[seat]} plays the head chef: {answers[seat].name}"}, {go: cooking}]
      enter_as_another:
        named: enter
        by: visit.chef
        label: Cook as someone new
        says: new_chefs
        weight: 1
        asks:
          character: {line: Who you are, examples: new_chefs, most: 120}
        do: [{note: "{names[seat]} plays the head chef: {character}"}, {go: cooking}]

  cooking:
    moves:
      cook:
        by: visit.chef
        label: Show a step
        help: "Take the star through one dish, a step at a time. The restaurant: {visit.restaurant}"
        says: steps
        asks:
          step: {line: The step, examples: steps}
        do: [{say: step}, {add: {"visits[latest].steps": 1}}, {go: hosting}]
      serve:
        by: visit.chef
        when: visit.steps > 0
        label: Serve it
        says: [it's ready, I serve the dish, dig in, order up]
        weight: 2 * (visit.steps - 1)
        do:
          - roll: d10
            label: "{names[star]} takes a bite"
            result: "{total} out of 10: {band(verdicts, total).taste}"
            good: total > 4
          - set: {"visits[latest].enjoyment": total}
          - go: tasting

  hosting: {}  # The star may butt in at any time, and is waited for here after each step.

  tasting:
    moves:
      react:
        by: star
        label: Eat it on camera
        help: You find the food {verdict.taste}.
        asks:
          reaction: {line: Your reaction, examples: verdict.reactions}
        do:
          - say: reaction
          - pass_turn: turns
          - {if: turns.round <= turns_each, go: travelling, else: {go: closing}}

  closing:
    begin:
      - scene: Signing off
    moves:
      name_show:
        by: star
        when: "!(seat in shows)"
        label: At last, what is your show called?
        help: Nobody hears it until your sign-off.
        sealed: true
        asks:
          title:
            line: Its name
            examples: ["{names[seat]} Eats the Road", "Seconds with {names[seat]}", "{names[seat]} Licks the Plate"]
            most: 120
            must:
              words(text): You will have to say it aloud, so give it at least one word.
            keep: shows[seat]
      sign_off:
        by: star
        when: seat in shows
        label: Sign off to camera
        help: Work in the name “{shows[seat]}”.
        final: true
        asks:
          line:
            line: Your sign-off
            examples:
              - This has been {shows[seat]}. Loosen your belts, and good night!
              - Stay hungry, and join me next week on {shows[seat]}!
            must:
              has_phrase(text, shows[seat]): Your sign-off has to include the name of your show, “{shows[seat]}”.
        do: [{say: line}, {add: {signed_off: seat}}, {pass_turn: turns, new_round: {end: wrapped}}]

moves:
  interrupt:
    by: star
    during: [cooking, hosting]
    help: Ask on the viewers' behalf. This is your show.
    says: interruptions
    due: phase == 'hosting'
    asks:
      words: {line: Your interruption, examples: interruptions}
    do: [{say: words}, {go: cooking}]

  catchphrase:
    by: star
    during: [cooking, hosting]
    label: Catchphrase!
    says: [I say my catchphrase, "{answers[seat].catchphrase}"]
    due: phase == 'hosting'
    do: [{say: "answers[seat].catchphrase"}, {go: cooking}]

  nod:
    by: star
    during: [hosting]
    label: Let them cook
    says: [go on, carry on, "what's next?", I nod]
    weight: 1
    passes: true
    do: {go: cooking}

endings:
  wrapped:
    line: That's a wrap.
    do:
      - let: {scores: "visits.map(one, one.enjoyment)"}
      - let: {best: "visits[index(scores, max(scores))].restaurant"}
      - tell: "As the credits roll, announce the best restaurant of the season: {best}"
        plain: "The credits roll over the best stop of the season: {best}"
        sentences: 2

sheet:
  - sheet: "{names[one]}"
    for_each: {one: players}
    rows:
      "{capitalised(trait)}": {for_each: {trait: "answers[one]"}, is: "{answers[one][trait]}"}
      Show: {one in signed_off: "{shows[one]}"}
  - listing: Reviews
    items:
      - for_each: {one: visits}
        if: one.restaurant
        text: "{one.restaurant}"
        detail: {one.enjoyment: "{one.enjoyment} out of 10"}
        current: one.enjoyment == 0

tables:
  verdicts:
    1-2:
      taste: revolting
      reactions:
        - I chew for a long time, then ask to see the car park.
        - I smile, and fill my pocket with it.
    3-4:
      taste: poor
      reactions:
        - Well! That is certainly hot all the way through.
        - I praise the plate. The actual plate.
    5-6:
      taste: decent
      reactions:
        - I nod slowly. It is lunch, and I respect that.
        - Honest food. I take a second, smaller bite.
    7-8:
      taste: delicious
      reactions:
        - I thump the counter, with sauce to both elbows.
        - I wave the camera off and keep eating.
    9-10:
      taste: sublime
      reactions:
        - I slide down the fridge, weeping, and propose.
        - I take off my microphone. I live here now.
  nicknames: [Big Sauce, Two Dinners, The Ladle, Hot Plate, Butterfingers, Crumbs, Extra Pickles]
  specialities:
    - Anything on a stick.
    - Strictly vegan, except on camera.
    - Smoked things, including desserts.
    - Nothing beige.
    - Breakfast, at all hours.
    - Pickles older than my crew.
    - No gluten. Ask me why.
  fashions:
    - Sequinned chef's whites.
    - Three pairs of sunglasses at once.
    - A linen suit with no stain on it, ever.
    - Waders and a bow tie.
    - A cape made of tea towels.
    - Head-to-toe denim.
    - Black polo neck, gold clogs.
  vehicles:
    - A convertible that runs on chip fat.
    - A tandem, pedalled by my agent.
    - An armoured ice-cream van.
    - A hovercraft.
    - A hearse with a pizza oven.
    - A very small tractor.
    - A balloon shaped like my head.
  catchphrases:
    - Butter my passport!
    - Somebody call my dentist!
    - That's a fork in the road!
    - Gravy, baby!
    - Tell my mother I'm full!
    - Now THAT is legally food!
    - Napkins at dawn!
  restaurants:
    - The Rinse Cycle, a dumpling bar at the back of a working launderette.
    - Last Chance Lasagne, in a desert petrol station. Everything comes in layers.
    - "The Lamp Room: chowder, at the top of a lighthouse with no lift."
    - Holy Smoke, a barbecue pit run by nuns who have taken a vow of brisket.
    - Platform Nine, a curry house in a railway carriage that sometimes leaves.
    - Yolk's On You, an all-night egg counter under a bowling alley.
    - The Deep End, serving tacos in a drained swimming pool.
  new_chefs:
    - Nonna Pina, ninety-one and unimpressed
    - Duke, a whispering ex-wrestler
    - Colin, on his first day
  steps:
    - For the house special, we start with a pound of butter. That is just for the pan.
    - Now the secret spice mix. Turn the camera round, please.
    - This has been marinating since my divorce.
    - We fry it, we let it rest, and then, when it least expects it, we fry it again.
    - A fistful of garlic, and a second fistful to keep it company.
    - The flames are normal. The flames are mostly normal.
  interruptions:
    - For the folks at home, what exactly is that?
    - Hold on, is it meant to be that colour?
    - Talk me through that again, but towards my good side.
    - You know, I invented that technique.
