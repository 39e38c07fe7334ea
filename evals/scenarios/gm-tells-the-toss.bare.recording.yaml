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
          These are ours, not the author's. If no dictum fits, toss two coins and keep the worse. No dictum rises above 3. The GM
          scores an opponent from 1 to 3, and after a tie your next deed faces the same opponent. Tossing a character who is taken
          gives you the next free one. Anyone aboard may use the ship's dicta. Only deeds that involve time count towards the time
          dictum, and each rise starts the count again. A Lucky Shot must come before your next attempt. In Eldritchy Insanity the
          twist tests everyone's mind.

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
      text: You swing over the stall, your movements fluid and precise. The crowd parts around you as you glide through
        the air, the awning a perfect perch for your next leap. You land with a soft thud, a little off balance, but you've
        managed to stay close. The thief is still a few steps ahead of you, their face obscured by the hood of their cloak.
        You spot them clutching the map, its ancient symbols glinting in the sunlight. You've got to act fast, before the
        thief slips away and the idol is lost forever. You're a Circus Acrobat, after all.
      prompt_tokens: 1240
      fresh_tokens: 1220
      written_tokens: 124
  - follows: [1, 3]
    messages:
      - user: 'Wren: What can I see around me?'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: As you peer through the crowd, you notice a few things. The bazaar is packed with people, their faces a blur
        in the bright sunlight. The stalls are a riot of colors and scents – dried fruits and spices, fresh flowers and
        vegetables. To your left, the scent of incense wafts from a nearby stall, mingling with the sweet aroma of honeyed
        bread. To your right, the sound of a traveling troupe's music drifts out, a lively melody that seems to match the
        circus acrobat in you. The ground beneath you is a patchwork of cobblestones and dirt, with a few scattered stones
        and pebbles. The map's symbols seem to pulse with a faint, otherworldly light, drawing your eye like a magnet. The
        air is thick with the heat of the bazaar, but you're used to it from your travels. Your senses are heightened, ready
        to catch the slightest movement or sound that might betray the thief's escape route
      finish: length
      prompt_tokens: 1387
      fresh_tokens: 24
      written_tokens: 200
  - follows: [2, 5]
    messages:
      - user: 'Wren: I try to climb up and get across along the top.'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: You plant your hands on the awning, your fingers digging into the rough wooden slats. The weight of your body
        pulls you down, but you're a Circus Acrobat, and you've honed your climbing skills in countless acrobatic feats.
        You shift your weight, tilting your body forward, and begin to swing yourself up. The crowd shifts and murmurs,
        but the thief doesn't seem to notice. The awning rises above you, a wooden jungle gym in the middle of the bustling
        bazaar. You're using your agility and strength, but you're also relying on a bit of luck to make the leap. As you
        climb higher, the map's symbols seem to grow brighter, as if they're guiding you to the right handhold. You've got
        to be careful though – the awning is old and uneven, and the wind might catch you off balance. The closer you get
        to the top, the more your senses are on high alert, and the more you're
      finish: length
      prompt_tokens: 1616
      fresh_tokens: 30
      written_tokens: 200
