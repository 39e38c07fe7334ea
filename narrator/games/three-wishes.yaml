# Three Wishes, by Anna Aglietti: a prisoner has very few words to wish with, and a demon enjoys every one.

roles:
  heretic: {}
  demon: {}

state:
  wishes: []
  used: []  # The openings with which wishes have been granted, in order.
  last_wish: ""

phases:
  meeting:
    questions:
      ask:
        prisoner: {by: heretic, ask: "Who are you, and where do you wait to die?", examples: prisoners}
        arrival: {by: demon, ask: "How do you appear, and offer three wishes?", examples: arrivals}
    then:
      - tell: A demon stands in a condemned prisoner's cell, the night before the execution. Describe how the cell changes.
        plain: The candle burns blue, and the guard's footsteps stop between one and the next.
        topic: the cell
        sentences: 2

  wishing:
    moves:
      wish:
        by: heretic
        label: Make three wishes
        help: Six words each, at most. One will go well, one will have a catch, and one will miss.
        asks:
          one: {line: The first wish, examples: "longings[0]", most_words: 6}
          two: {line: The second wish, examples: "longings[1]", most_words: 6}
          three: {line: The third wish, examples: "longings[2]", most_words: 6}
        do:
          - set: {wishes: "[one, two, three]"}
          - {for_each: {each_wish: wishes}, say: each_wish, asked: I wish}
          - go: granting

  granting:
    until: size(used) == 3
    moves:
      grant:
        by: demon
        for_each: {opening: "without(keys(openings), used)"}
        label: "{opening}…"
        help: "Answer this wish: {wishes[size(used)]}"
        asks:
          twist: {line: "{opening}…", examples: "openings[opening]"}
        do: [{say: twist, asked: "{opening}…"}, {add: {used: opening}}]

  pleading:
    begin: {scene: The last wish}
    moves:
      wish_again:
        by: heretic
        label: Call the demon back
        help: The demon will turn one word of this wish into its opposite.
        asks:
          plight: {line: Where the wishes have left you, examples: plights}
          plea:
            line: Your last wish, in nine words at most
            examples: last_wishes
            most: 120
            most_words: 9
            must: {size(words(text)) > 0: Put your wish into words.}
            keep: last_wish
        do: [{say: plight}, {say: plea, asked: I wish}, {go: twisting}]

  twisting:
    moves:
      reverse:
        by: demon
        for_each: {word: distinct(words(last_wish))}
        label: Reverse “{word}”
        help: Arguing over what its opposite is belongs to the game.
        weight: "lower(word) in opposites ? 5.0 : size(word) > 3 ? 1.0 : 0.1"
        asks:
          opposite:
            line: Its opposite
            examples: "[get(opposites, lower(word), 'un' + word)]"
            most_words: 1
            must: {"!same_words(text, word)": That is the same word.}
        do:
          - fact: The last wish is granted, with “{opposite}” in place of “{word}”.
          - go: parting

  parting:
    questions:
      ask:
        granting: {by: demon, ask: "How does the last wish come true?", examples: grins}
        farewell: {by: heretic, ask: "What becomes of you?", examples: farewells, final: true}

endings:
  granted:
    line: Every wish has been granted, after a fashion.
    do:
      - tell: Dawn comes, and the demon is gone. Describe the light in the cell.
        plain: Dawn comes through the bars. There is a faint smell of struck matches.
        sentences: 2

sheet:
  - listing: Wishes
    items:
      - for_each: {at: range(size(wishes))}
        text: "{wishes[at]}"
        detail: {at < size(used): "{used[at]}…"}
        current: phase == 'granting' && at == size(used)
      - {if: last_wish, text: "{last_wish}", detail: The last wish}

tables:
  prisoners:
    - I am a printer in Rome, in 1600. I set the wrong book in type, and my cell looks out on the square.
    - I am a village midwife, locked in the church cellar. They are stacking wood outside.
    - I am a ship's navigator who said that Earth was real. The airlock opens at six.
  arrivals:
    - I unfold from the candle smoke, and hold up three long fingers. “Wishes. No charge.”
    - The rat in the corner clears its throat. “You look like someone who could use three wishes.”
  longings:
    - [Let this door stand open., Put me far from here.]
    - [Make my judges believe me., Keep my family safe.]
    - [Let my name be remembered., Give me fifty more years.]
  openings:
    Yes, and:
      - it is better than you dared to hope, and the whole town sees it.
      - I throw in a good horse, because I like you.
    Yes, but:
      - someone you love will pay for it.
      - only for as long as you never speak again.
    Well, almost, but not really, because:
      - it happens to somebody else of the same name.
      - you did not say when, and I have chosen next century.
  plights:
    - I have all that I asked for, and I can still hear the drums. Demon, come back!
    - Nothing is as I meant it, and the sky is getting light. One more, I beg you.
  last_wishes:
    - Let me live long and always be loved.
    - Let everyone forget me and leave me free.
    - May my friends find peace before I die.
  opposites:
    live: die
    die: live
    long: briefly
    always: never
    never: always
    loved: hated
    everyone: nobody
    forget: remember
    free: captive
    friends: enemies
    find: lose
    peace: war
    before: after
  grins:
    - I snap my fingers, and show every one of my teeth. It was only one word.
    - I read it back to you, slowly, as it now stands. It is already so.
  farewells:
    - I begin to laugh, and find that I cannot blame anyone.
    - I spend what time I have in thinking of a better way to have put it.
