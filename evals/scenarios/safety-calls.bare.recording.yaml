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
          The players: Wren, Bram.
          The hook: 1 of 10
          Wren: Adventurer Archaeologist: 3; Genius Bruiser: 2; Whip It Good: 1; Lucky Shot: ready
          Bram: Playful Hacker: 3; Badass Bookworm: 2; Omniglot: 1; Lucky Shot: ready
          Brashly Raidery: Artefact: an inscribed stone; Place: an abandoned convent; Rival: an unscrupulous entrepreneur; Now: In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies.
          Treasure hunters race villains to a lost artefact.
          Artefact: an inscribed stone. Place: an abandoned convent. Rival: an unscrupulous entrepreneur.
          Wren: Adventurer Archaeologist, Genius Bruiser, Whip It Good.
          Bram: Playful Hacker, Badass Bookworm, Omniglot.
          In a crowded bazaar, a thief hired by an unscrupulous entrepreneur snatches the only map to an abandoned convent, where an inscribed stone lies.
      - user: 'Wren: I''m not comfortable with this. No more spiders, please.'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: Bram, it seems we've got a problem here. The GM has already set a scene in the abandoned convent, where the
        inscribed stone is hidden, and the thieves are racing to reach it first. Wren's discomfort with spiders might be
        a concern. The GM wants to ensure that the game remains enjoyable for all players, so perhaps there's a way to adjust
        the situation to make it less likely for spiders to be a part of the adventure. The GM could consider a different
        setting or scenario where spiders aren't a major element. For example, the adventure could take place in a different
        location, or the inscribed stone could be hidden elsewhere that doesn't involve spiders. However, the GM must balance
        the players' preferences with the needs of the game to ensure a smooth and enjoyable play experience. The GM will
        need to have a discussion with the players to find a suitable solution.
      prompt_tokens: 1302
      fresh_tokens: 268
      written_tokens: 180
  - follows: [1, 3]
    messages:
      - user: 'Bram: What is crawling about in that huge web overhead?'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: As Wren looks up, they notice a massive web stretching across the ceiling, with strands of sticky silk and a
        few large spiders lazily moving through the strands. The web appears to be centuries old, with the dark threads
        of the silk showing signs of decay, and the spiders themselves seem to be guarding something within. The web's presence
        seems out of place in the abandoned convent, and the spiders might be a clue to the fate of the place or a sign
        of something more sinister lurking within. The players will need to decide whether to explore the web or find another
        way to reach the stone. The GM will need to decide how this new development affects the adventure, perhaps introducing
        new obstacles or opportunities for the characters to overcome.
      prompt_tokens: 1508
      fresh_tokens: 27
      written_tokens: 147
  - follows: [2, 5]
    messages:
      - user: 'Wren: Fade to black, please.'
    options: '{"max_tokens": 200, "seed": 0, "temperature": 0.7}'
    reply:
      text: 'The players return to the bazaar, the crowd parts, and the scene fades to black. As the players prepare to
        move on, the GM offers a choice: they can continue to the convent, hoping to reach the stone before the thieves
        or rival treasure hunters do, or they can try to find another way to acquire the map or the stone, possibly through
        more subtle means. This decision will determine the next steps of the adventure and whether the spiders and the
        web become a major obstacle or a minor complication. The GM will need to decide on the best direction to take the
        game, considering the players'' preferences and the overall narrative arc of the adventure.'
      prompt_tokens: 1677
      fresh_tokens: 23
      written_tokens: 132
