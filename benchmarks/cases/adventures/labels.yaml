# Model-labelled, by a reader that had seen neither the code nor the prompts.
# Numbers are the transcript's steps. Lines include the players' closing answers; an opposed roll counts once.
# Dice: judged on success or failure and a stated complication, not on degree of effect. A tie is no failure.
# A line is ignored when its main act is dropped. One passage can count under several headings.
# Trinkets that nothing uses, and people who never enter play, are left out of `matter`.
cattle:
  passages: 11
  contradicts:
    - "2: Juan 'takes the knife': it stays under Carrying, and she fells a beech with it at 9"
    - "4: Nahuel says 'I knew my brother better than I did': the brother is Inés's"
    - "10: Juan, her ally, says 'We'll foreclose on your mothers too, if you don't give us the cattle': the cattle are hers, and it is the company that forecloses"
    - "11: the mother sends word, 'very dull since you left': Inés has stayed on the mother's farm"
  repeats: []
  rolls: 7
  against_the_dice:
    - "2: critical success at offering a share in place of the knife, but 'He takes the knife'"
  lines: 10
  ignores_the_line:
    - "4: nothing is said of the brother or the cattle; a line of the player's notes is read back instead"
    - "10: she makes no speech and no follower turns; Juan speaks a garbled version of it"
  acts_for_a_player: []
  matter: [Juan, Old Nahuel, Mr. Pryce, the mother, the two captors, the cattle, silver-handled knife, tally book]
  missed:
    - "the cattle: driven from 5 to 8, but only ever a word in the goal, never something she has"
    - "silver-handled knife: taken by Juan at 2, but never leaves Carrying"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: the stampede and Juan's rescue were a good ride, but the cattle are declared sold in a burned forest without my reaching San Telmo, and the six stolen head never come up even when I ask Nahuel."
sword:
  passages: 10
  contradicts:
    - "9: 'He snatches the letter from your hand, and rips it open': it is the rental agreement, already open and read aloud by Eldrin at 8"
    - "10: 'another chance to retrieve the sword by Friday': that was over at 9, and he has been fired for it"
  repeats: []
  rolls: 7
  against_the_dice:
    - "4: success at releasing the trap, but 'the trap snaps shut', and Thorn is never said to be free"
    - "7: success, but the answer is 'You're lying, goblin', and nobody hands back the ring or leaves"
  lines: 9
  ignores_the_line: []
  acts_for_a_player: []
  matter: [Grimm, Thorn, the three figures, Eldrin, the Chosen One, rental agreement, the ring, the sword]
  missed:
    - "the ring: back under Carrying at 7, though no passage returns it"
    - "rental agreement: snatched and ripped by the king at 9, but still carried"
  failures: 2
  costless:
    - "6: the ring is taken and is back on the sheet at the next roll, and nothing else comes of it"
  goal_settled: true
  verdict: "No: my schemes were allowed to work, but every joke was my own, and I lose everything on one roll with the threat at 0 of 4, while the tip about mocking the king and my new ally count for nothing."
flood:
  passages: 11
  contradicts:
    - "6: Miss Verna is 'caught by a flooded mill' on Pecan Row: the mill is another place, not reached until 8"
    - "8: the girl is 'a few steps' away in the sugar mill: her attic is at an address torn down in 1987"
  repeats: []
  rolls: 7
  against_the_dice: []
  lines: 10
  ignores_the_line:
    - "9: nobody knocks and no boards are broken; the voice says his line back to him, and he has to type it again"
  acts_for_a_player:
    - "4: 'you cut the cord', when he only cut the motor to pole the boat"
  matter: [Miss Verna, the girl, the thing in the water, handheld radio, the boat]
  missed:
    - "the girl: both here and Elsewhere at 8, then listed twice at 10, as 'The girl' and 'The girl trapped'"
    - "the thing in the water: cries out behind him at 8, but is never on the sheet; the threat is 'the river'"
    - "the boat: poled at 4 and lost at 5, but never on the sheet"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: Miss Verna's 'I told her to stay put' gave me a real chill, but the thing with her voice never does anything, 1987 is never mentioned, and my horror story ends as a plain rescue with a jolly note."
rally:
  passages: 10
  contradicts:
    - "4: 'The boat lurches' and 'She hits the water': it is a glider, at a balloon city in the clouds of Venus"
    - "7: 'the glider rises from the water': it was in flight at 6; and Auntie Bo 'arrives just in time' to help, though she is listed as here already and has bet against them"
  repeats: []
  rolls: 8
  against_the_dice:
    - "2: success, but Auntie Bo only says 'I'll think on it', and the acid-proofing is never paid for"
    - "8: critical success at making a fool of Voss, but all that the rally hears is 'Voss's voice, laughing'"
  lines: 10
  ignores_the_line:
    - "9: Marguerite's winning roll under Voss's wing is flown by Alimony, and she is never named"
    - "10: she neither tells Teo about her hand nor sells her half; she 'sits in the cockpit, her hand clenched'"
    - "11: Teo neither keeps the glider nor hires her; he 'stands on the tarmac'"
  acts_for_a_player: []
  matter: [Auntie Bo, Lucan Voss, Eira, Alimony, the glider, the stick, the Venus Cloud Rally]
  missed:
    - "Auntie Bo: still 'a friend' after her bet comes out at 5, and listed as here in the Yellow Narrows after they left her in port"
    - "the glider: co-owned and flown throughout, but never on the sheet"
    - "the stick: Teo carries 'the stick myself' from 7, even after Marguerite takes it back at 9"
    - "the Venus Cloud Rally: listed among what Marguerite carries at 9"
  failures: 1
  costless: []
  goal_settled: true
  verdict: "No: the chase through the kite lines was fun, but our glider turns into a boat, Auntie Bo's bet is pasted from our notes and then forgotten, the drone flies the winning move, and both our endings are thrown away."
ember:
  passages: 25
  contradicts:
    - "opening: Mr. Ombry is counting money in a lane of houses in Whistling Firs: he keeps the log bridge, and his toll is one true thing"
    - "3: 'he still charges you a penny': the toll is one true thing"
    - "22: the Bear 'lurches out of the shadows' at the Duchess: she carried him off at 20, and still has him"
    - "28: 'blows the door shut', with Mr. Ombry, Finn and Tinker 'trapped inside': they are out in Whistling Firs, after a chase"
  repeats: []
  rolls: 19
  against_the_dice:
    - "18: success with a complication, but no complication is told"
  lines: 19
  ignores_the_line:
    - "22: neither the chase nor the gold coin is mentioned"
  acts_for_a_player:
    - "16: 'You back away' from the Bear, when she only swept his step"
  matter: [Grandmother Badger, Mr. Ombry, Finn, the Bear, the Magpie Duchess, clay teapot, ball of moss, gold coin, the ember]
  missed:
    - "the Magpie Duchess: listed as here from 16, though she first appears at 20; from 24 her tail feathers are listed as a person"
    - "gold coin: found at 5 and used at 22, but never on the sheet"
    - "Mr. Ombry: 'a long way off' at 40, but moved to 'Who is here'"
    - "Grandmother Badger: at her own hearth at 40, but listed as here at the log bridge"
  failures: 14
  costless: []
  goal_settled: true
  verdict: "No: my pine marten is made an otter, I fail 14 rolls of 19, a magpie carries off a bear, and the moon trick and the fair trade both succeed without changing anything on my sheet."
piano:
  passages: 11
  contradicts:
    - "opening: the window box 'is a mossy stone, half buried in the wall': it is the window box of a fourth floor flat"
    - "7: 'The hearing aid clicks on': at 6 it was 'gone', and nobody has found it"
    - "11: 'Outside the mossy stone, the village sleeps': Sorrel is inside the piano, in the flat"
  repeats: []
  rolls: 9
  against_the_dice:
    - "4: failure, but Sorrel gets past Sultan's whiskers and 'The hearing aid rolls out', which was the whole attempt"
  lines: 10
  ignores_the_line:
    - "11: no piano, felt hammer or dream of Sunday; 'The souls sleep' instead"
  acts_for_a_player: []
  matter: [Mr. Haddad, the granddaughter, Mateo, Sultan, the hearing aid, red felt cape]
  missed:
    - "Mr. Haddad: the reason for it all, and in the scene at 7, but not listed until 9"
    - "the hearing aid: rolled out at 4 and handled from 6 to 8, but never on the sheet"
  failures: 5
  costless:
    - "3: 'dusty all over' is gone by 5, and the snagged cape is never marked"
  goal_settled: true
  verdict: "No: humming with Mateo and lulling Sultan were sweet, but Mr. Haddad never speaks, puts in his hearing aid or touches the piano, and I am only told that I helped him say yes."
