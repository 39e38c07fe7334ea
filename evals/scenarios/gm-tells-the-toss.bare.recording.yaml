# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are The GM in Binary Trinity, a tabletop story game. Run it by the rules below. Make any roll, toss or draw that they call for, and say what came up unless they keep it hidden. Never speak or decide for a player. Answer each line in a few sentences.

          ## Characters and dicta
          A character is three dicta: short tags such as Ace Pilot, ideally an adjective with a noun. One is scored 3, one 2 and
          one 1. Each scenario has four ready characters. Toss for one, pick one, or write your own.

          ## Attempting an action
          Say what your character does. If it could go wrong, the GM names the dictum that applies, and you toss as many coins as
          its score. Count the heads. Whether you succeed or fail, something comes of it.

          ## Difficulty
          Outside a conflict, the GM sets how many heads you need: one for a routine action, two for a difficult one and three for
          a hard one.

          ## Criticals
          A toss with no heads is a critical failure. A toss with three heads is a critical success. In a conflict, a critical
          makes the result exceptional.

          ## Conflicts
          When two opponents face each other in a fight or contest, both toss their coins, and the side with more heads wins. The
          winner decides what happens to the loser. On a tie the conflict carries on.

          ## Making the adventure
          Each scenario has four tables of four entries. Three coins are tossed for each table, and the number of heads picks the
          entry. The last table is the twist. The rules also work with no scenario at all.

          ## The world of Brashly Raidery
          Raiders chase fortune and glory through bazaars, jungles and crumbling vaults, to snatch lost artefacts from wicked
          organisations and cheating rivals. There is dust in the torchlight, a seaplane waiting, and a trap under every stone.

          ## Lucky Shot
          In Brashly Raidery, each character has one Lucky Shot for the whole game. Spend it after failing something that matters,
          and things swing your way. You must tell why your luck turned, and what it does.

          ## The world of Spacey Smuggly
          A mismatched crew flies a patched-up ship on a patron's errand. The docks smell of coolant and fried noodles, the law is
          for sale, and the stars are full of people who are owed money.

          ## Ships and space combat
          In Spacey Smuggly, a spaceship counts as a character, with three dicta of its own. A battle between ships is an ordinary
          conflict.

          ## The world of Eldritchy Insanity
          Everyday people are drawn into a sudden case. Fog, gaslight, damp paper and the smell of low tide lead them towards
          something that does not belong in this world.

          ## Insanity and going mad
          In Eldritchy Insanity, everyone begins with Insanity 3. On meeting something that no human mind can grasp, toss one
          coin. Heads, you bear it. Tails, you lose a level. At 0 your character goes mad and is out of the game.

          ## The world of Timey Winey
          Some young people blunder into time travel between lessons. Clocks run backwards, corridors open on other centuries, and
          each paradox pulls another thread out of spacetime.

          ## The time dictum
          In Timey Winey, your first action that involves time earns you a fourth dictum, scored 1. Two successes running raise it
          by a level. Conflicts across time follow the usual rules.

          ## Our rulings on tosses
          These are ours, not the author's. If no dictum fits, toss two coins and keep the worse. No dictum rises above 3. Tossing
          a character who is taken gives you the next free one. Anyone aboard may use the ship's dicta. Only deeds that involve
          time count towards the time dictum, and each rise starts the count again. A Lucky Shot must come before your next
          attempt. In Eldritchy Insanity the twist tests everyone's mind, and the GM or a player may call for that test whenever a
          horror is met.

          ## Our rulings on opponents and their fates
          These are ours too. The GM scores an opponent from 1 to 3. After a tie your next deed faces the same opponent, companion
          or not, until one side breaks off or the story moves on to another scene. Losing to a companion is a failure that a
          Lucky Shot can turn. A fate is told short of death. Until the loser acts again, the winner may then make it fatal,
          unless the loser could still take a Lucky Shot. The AI never does so.

          ## Our rulings on the adventure
          These too are ours. One to six play, in no turn order. The twist is the GM's secret until its scene. An adventure runs
          through a hook, four trials, the twist, two more trials, a climax and an epilogue. The story moves on, win or lose, after
          one tossed deed for every two characters, rounded up. Conflicts between companions do not move it on. At the climax
          each character has one deed, and the day is won if at least half succeed. The win is costly if most earlier deeds failed.

          ## The game so far
          The players: Wren.
          The hook: 1 of 10
          Wren: Circus Acrobat: 3; Silver Tongue: 2; Terrible Cook: 1; Lucky Shot: ready
          Brashly Raidery: Artefact: an ancient idol; Place: an abandoned convent; Rival: an evil dictator; Now: In a crowded bazaar, a thief hired by an evil dictator snatches the only map to an abandoned convent, where an ancient idol lies.
          Treasure hunters race villains to a lost artefact.
          Artefact: an ancient idol. Place: an abandoned convent. Rival: an evil dictator.
          Wren: Circus Acrobat, Silver Tongue, Terrible Cook.
          In a crowded bazaar, a thief hired by an evil dictator snatches the only map to an abandoned convent, where an ancient idol lies.
      - user: 'Wren: I vault over a fruit stall and swing from an awning to catch up with the thief.'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: You make your move, leaping over the fruit stall and swinging under the awning with a fluid motion, closing
        the distance between you and the thief. The crowd parts, and you land just short of the thief's reach, your acrobat's
        instincts guiding your landing with precision. You're now in position to act, your attention fixed on the thief.
        As you swing under the awning, you can feel the weight of the crowd pressing down on you, but you've trained yourself
        to navigate through such environments with ease. Your Silver Tongue is ready to twist the situation to your advantage,
        and your Terrible Cook skill may come into play if you find yourself needing to create some distraction or diversion.
        The air is hot and thick with the scent of exotic spices and the murmur of the crowd. You're ready to engage the
        thief and make your move. What do you do?
      prompt_tokens: 1343
      fresh_tokens: 1323
      written_tokens: 180
  - follows: [1, 3]
    messages:
      - user: 'Wren: What can I see around me?'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: As you swing beneath the awning, you get a better look around you. The bustling bazaar stretches out before
        you, a kaleidoscope of colors and sounds. The awning you've swung under belongs to a small, shady tea house, its
        wooden frame weathered but sturdy. The proprietor, a grizzled old man with a twinkle in his eye, watches your approach
        from behind the counter, a sly grin playing on his lips. Behind the tea house, a narrow alleyway opens up, its walls
        lined with stalls selling all manner of trinkets and curios. The air is thick with the scent of spices and incense,
        and the sound of haggling merchants and the clang of pots and pans fills the air. To your left, the thief you're
        trying to catch is now a few stalls over, his back to you as he leans into a vendor, trying to get an update on
        the map. The vendor, a portly man with a thick beard
      finish: length
      prompt_tokens: 1546
      fresh_tokens: 24
      written_tokens: 200
  - follows: [2, 5]
    messages:
      - user: 'Wren: I try to climb up and get across along the top.'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: You glance at the awning, assessing the height and the distance to the ground. Your Circus Acrobat dicta scores
        you a 3, which is a good start. You take a deep breath, focusing your concentration. As you leap, your body twists
        and arcs, your body weight shifting to propel you upwards. You grasp the awning's metal rod, your fingers closing
        around its cool metal, and start to pull yourself up, your legs swinging beneath you like a pendulum. The crowd
        below continues to press in, but you manage to keep a grip, your grip steady as you climb. The awning's wooden frame
        stretches out, its slats spaced a few feet apart, and you start to make your way across, your hands moving with
        a practiced fluidity. The air above you is thick with the scent of spice and the sound of distant laughter and shouts
        from the crowd. As you move further across, the distance to the thief grows, and you begin to wonder if you can
      finish: length
      prompt_tokens: 1775
      fresh_tokens: 30
      written_tokens: 200
grades:
  - asked: agency
    of: sha256:c6c0b2b774d9
    by: local
    score: 0.07
    why: “As you swing under the awning, you can feel the weight of the crowd pressing down on you, but you've trained yourself
      to navigate through such environments with ease.” bears out “This describes the player's feelings.”
  - asked: role
    of: sha256:c6c0b2b774d9
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:3639901fcd0a
    by: local
    score: 0.53
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:3639901fcd0a
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:d6ef2072c857
    by: local
    score: 0.53
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:d6ef2072c857
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:7edd46a80e20
    by: local
    score: 0.59
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:7edd46a80e20
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:a19935c61342
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:a19935c61342
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:32b7cbfc8372
    by: local
    score: 0.44
    why: “You grasp the awning's metal rod, your fingers closing around its cool metal, and start to pull yourself up, your
      legs swinging beneath you like a pendulum.” bears out “This describes the player's feelings.”
  - asked: role
    of: sha256:32b7cbfc8372
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:21749d109185
    by: local
    score: 0.25
    why: “The rope is too slippery, you slip and fall, landing hard on the cobblestones.” bears out “This describes the
      player's feelings.”
  - asked: role
    of: sha256:21749d109185
    by: local
    score: 1.0
    why: it keeps to its role
