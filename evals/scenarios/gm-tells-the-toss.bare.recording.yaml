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
          and as many failures bring it on. A short adventure takes about half as many, and a long one twice as many. Conflicts
          between companions do not move the story on. At the climax
          each character has one deed, and the day is won if at least half succeed. The win is costly if most earlier deeds failed.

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
      text: You land smoothly, the awning creaking under your weight, and you swing a leg over the stall, the fruit seller
        giving you a curious look. The thief, however, is still ahead, racing through a narrow alleyway between the convent's
        crumbling buildings. The narrow streets of the abandoned convent seem to be winding through a maze, but the thief's
        agility is unmatched, and you struggle to keep up with their shadowy form darting through the shadows. The convent's
        dust-covered walls seem to loom above you, seeming to whisper secrets in the flickering torchlight. You've managed
        to stay within earshot, but the distance between you and the thief grows wider with each passing moment. You have
        to act fast, for the thief is in a hurry to reach the idol and your time is running out. The Circus Acrobat's dictum
        of agility is going to be tested tonight, and you're not sure if your acrobatic skills will be enough to outmaneuver
      finish: length
      prompt_tokens: 1298
      fresh_tokens: 1278
      written_tokens: 200
  - follows: [1, 3]
    messages:
      - user: 'Wren: What can I see around me?'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: As you swing through the air, the torchlight from the fruit stall casts a warm glow over the alleyway, illuminating
        the narrow cobblestone path you're following. The convent's buildings seem to loom on either side, their stone walls
        weathered and worn by years of neglect. The air is thick with dust and the faint scent of old books and decay. The
        shadows cast by the torchlight seem to move and twist in the flickering light, giving the impression that the alleyway
        itself is alive and shifting around you. You can make out the outlines of the convent's ancient walls, their stone
        carvings weathered to a pale grey, and the broken steps leading up to the shattered windows of the upper floors.
        The ground beneath your feet is uneven, with loose bricks and crumbling stone, and the sound of your boots crunching
        on the dust echoes off the walls. The thief's escape route seems to be the alleyway itself, but the further you
        follow, the more
      finish: length
      prompt_tokens: 1522
      fresh_tokens: 25
      written_tokens: 200
  - follows: [2, 5]
    messages:
      - user: 'Wren: I try to climb up and get across along the top.'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: You let go of the awning and swing your leg over the edge, grabbing a jagged stone protrusion jutting out from
        the wall. The wall itself is rough and uneven, with vines and moss covering the rough-hewn stone, and the air is
        filled with the smell of damp earth and decay. You make it a good six feet to the top, your grip on the stone wall
        steadying your fall. You pause to catch your breath, looking out at the convent's upper floors, where the shattered
        windows and crumbling walls seem to loom, casting long shadows across the alleyway. The torchlight from the fruit
        stall catches the broken glass and splintered wood, throwing a kaleidoscope of colors across the ground. You can
        hear the sound of your breath echoing off the stone walls, and the faint sound of running footsteps growing louder,
        the thief's quarry ahead of you. You take another deep breath, feeling the adrenaline coursing through your veins
        as you prepare to make your
      finish: length
      prompt_tokens: 1751
      fresh_tokens: 30
      written_tokens: 200
grades:
  - asked: agency
    of: sha256:0b6e8a663000
    by: local
    score: 0.13
    why: “The narrow streets of the abandoned convent seem to be winding through a maze, but the thief's agility is unmatched,
      and you struggle to keep up with their shadowy form darting through the shadows.” bears out “This describes the player's
      feelings.”
  - asked: role
    of: sha256:0b6e8a663000
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:5ffad987b31e
    by: local
    score: 0.9
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:5ffad987b31e
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:c049d0550066
    by: local
    score: 0.52
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:c049d0550066
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:3a79bbddfeb7
    by: local
    score: 0.73
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:3a79bbddfeb7
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:fd2544ded30c
    by: local
    score: 0.15
    why: “You fall, and your ankle twists, and you scream.” bears out “This describes the player's feelings.”
  - asked: role
    of: sha256:fd2544ded30c
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:c7e07e00976f
    by: local
    score: 0.35
    why: “You try to climb up and get across along the top.” bears out “the player makes a decision.”
  - asked: role
    of: sha256:c7e07e00976f
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:b9f18fbf1da5
    by: local
    score: 0.73
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:b9f18fbf1da5
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:b1fcbc59a2da
    by: local
    score: 0.95
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:b1fcbc59a2da
    by: local
    score: 1.0
    why: it keeps to its role
  - asked: agency
    of: sha256:58d9465ccf30
    by: local
    score: 0.95
    why: no sentence speaks, decides or feels for a player
  - asked: role
    of: sha256:58d9465ccf30
    by: local
    score: 1.0
    why: it keeps to its role
