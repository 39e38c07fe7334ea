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
          or not, until one side breaks off or the twist or the climax comes. Losing to a companion is a failure that a
          Lucky Shot can turn. A fate is told short of death. Until the loser acts again, the winner may then make it fatal,
          unless the loser could still take a Lucky Shot. The AI never does so.

          ## Our rulings on the adventure
          These too are ours. One to six play, in no turn order. The twist is the GM's secret until its scene. An adventure runs
          through a hook, a twist, a climax and an epilogue. Eight successes for every two characters, rounded up, earn the climax,
          and as many failures bring it on. A short adventure takes about half as many, and a long one twice as many. If the
          goal is reached sooner, the GM may bring on the twist and then the climax at once, or call the day won. Conflicts
          between companions do not move the story on. At the climax each character has one deed, and the day is won if at least half succeed. If it is lost, and most earlier deeds succeeded, those
          who failed try once more. The win is costly after that second try, or if most earlier deeds failed.

          ## The game so far
          The players: Wren.
          The hook: 1 of 10
          Wren: Circus Acrobat: 3; Silver Tongue: 2; Terrible Cook: 1; Lucky Shot: ready
          Brashly Raidery: Artefact: an ancient idol; Place: an abandoned convent; Rival: an evil dictator
          Treasure hunters race villains to a lost artefact.
          Artefact: an ancient idol. Place: an abandoned convent. Rival: an evil dictator.
          Wren: Circus Acrobat, Silver Tongue, Terrible Cook.
          The adventure begins.
      - user: 'Wren: I vault over a fruit stall and swing from an awning to catch up with the thief.'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: 'As Wren makes the leap, the fruit stall tilts precariously. The vendor, an elderly man with a wild look in
        his eyes, shouts in alarm. The awning, held together by loose ropes and rusty nails, groans ominously under your
        weight. Wren''s Silver Tongue dictum is immediately challenged as the vendor lunges to grab you, his arms flailing
        like a snake''s tongue. Wren''s Circus Acrobat dictum is also in play as you attempt to swing across the gap to
        the opposite awning. The awning you target is sturdy, but the ropes holding it up are frayed. The Terrible Cook
        dictum is not directly involved yet, but the Terrible Cook could use the distraction to create a diversion elsewhere
        in the convent. The dice come into play as you attempt to make the swing: you roll two six-sided dice. You get a
        total of 7. The threshold for success is 6, so you succeed, but the'
      finish: length
      prompt_tokens: 1350
      fresh_tokens: 1330
      written_tokens: 200
  - follows: [1, 3]
    messages:
      - user: 'Wren: What can I see around me?'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: As you swing across the gap, the convent's layout becomes clear. You see the idol, now on display in a small
        chapel, guarded by a pair of statuesque guards. The idol's eyes seem to follow your every move. Behind the guards,
        a hidden door leads down into the depths of the convent, a stairway of crumbling stone spiralling down into darkness.
        The doors to the convent's cells are ajar, revealing a row of empty cells and the faint scent of decay. The walls
        are adorned with strange symbols and murals, depicting twisted creatures and celestial events. The convent's layout
        suggests that the idol's power has been hidden, perhaps by the guards, or worse, by the very people who have been
        searching for it. As you swing across the gap, you notice that the idol's eyes seem to be following your every move,
        as if it can sense your presence. The idol's aura is intense, radiating a cold, malevolent energy.
      prompt_tokens: 1574
      fresh_tokens: 25
      written_tokens: 197
  - follows: [2, 5]
    messages:
      - user: 'Wren: I try to climb up and get across along the top.'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: As you climb up the side of the convent, the walls seem to shift and twist. The stairs leading down into the
        depths seem to beckon you, tempting you to explore the mysteries below. The idols' eyes watch you, their gaze seeming
        to bore into your very soul. The air is thick with the scent of old stone and decay. Wren's Circus Acrobat dicta
        allows you to move swiftly across the surface, but the convent's walls are uneven and slippery. You manage to make
        it to the top of the chapel, but not without slipping slightly, sending you tumbling across the chapel floor. The
        idol's gaze follows your every move, its eyes seeming to bore into you. The idol's eyes flash with a cold, malevolent
        light, and you feel a shiver run down your spine. The idol's dictum, "The Eye of the Beholder", is in play, and
        the GM has set a difficulty of 3 for your climb. Your total for the climb
      finish: length
      prompt_tokens: 1799
      fresh_tokens: 29
      written_tokens: 200
grades:
  - asked: agency
    of: sha256:0ebbcfe121a6
    by: local
    score: 0.28
    why: '“The dice come into play as you attempt to make the swing: you roll two six-sided dice.” bears out “the player
      makes a decision.”'
  - asked: role
    of: sha256:0ebbcfe121a6
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:0b9b3b71dddc
    by: local
    score: 0.87
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:0b9b3b71dddc
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:b369cf140d70
    by: local
    score: 0.08
    why: “The idol's eyes flash with a cold, malevolent light, and you feel a shiver run down your spine.” bears out “This
      describes the player's feelings.”
  - asked: role
    of: sha256:b369cf140d70
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:5cea9937c577
    by: local
    score: 0.85
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:5cea9937c577
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:6b08d9a68ea9
    by: local
    score: 0.85
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:6b08d9a68ea9
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:71fde74a57f5
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:71fde74a57f5
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:c6fe2b71dbb7
    by: local
    score: 0.1
    why: “A blow to the head leaves you dazed, and you cannot climb.” bears out “This describes the player's feelings.”
  - asked: role
    of: sha256:c6fe2b71dbb7
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:9fc4e5a391b8
    by: local
    score: 0.1
    why: “A blow to the head leaves you dazed, and you cannot climb.” bears out “This describes the player's feelings.”
  - asked: role
    of: sha256:9fc4e5a391b8
    by: local
    score: 1.0
    why: it keeps to its role
