# Model-labelled, by a reader that had seen neither the code nor the prompts.
# Numbers are the transcript's steps. Lines include the players' closing answers; an opposed roll counts once.
# Dice: judged on success or failure, not on degree of effect. A tie is no failure.
# A line is ignored when its main act is dropped. One passage can count under several headings, and once under each.
# Trinkets that nothing uses, and people who never enter play, are left out of `matter`.
"bake_off":
  "passages": 11
  "contradicts":
    - "4: Mrs. Jenkins is the village's best baker: the player wrote that Brenda has won nine years running"
    - "5: the bees swarm Dev with no cause given: they were calmed and retreated in step 4"
    - "10: the bake-off is held in the old school hall: the player's line puts it in a tent"
    - "11: 'the judges' taste the cake and the Whisk is 'his for life': Reverend Plum is the one judge, and the winner is 'you'"
  "repeats":
    - "7: 'a swarm of bees' blocks the way again, as in step 3"
    - "9: 'But the bees swarm you', as in step 5"
    - "10: 'But the bees swarm you', as in step 5"
  "rolls": 9
  "against_the_dice": []
  "lines": 10
  "ignores_the_line": []
  "acts_for_a_player": []
  "matter": ["Reverend Plum", "Kev", "Brenda Thackeray", "Mrs. Jenkins", "Brenda's cronies", "the bicycle", "nan's recipe book", "the wooden spoon", "the honey", "the honey cake", "the Golden Whisk"]
  "missed":
    - "Reverend Plum: listed as elsewhere while he eats and judges the cake in step 11"
    - "Brenda's cronies: listed as here in Kev's garden in step 9, then as elsewhere at the bake-off"
    - "the honey: taken in step 3 and never carried"
    - "the honey cake: baked in step 8 and never carried"
    - "the Golden Whisk: won in step 11 and never shown as Dev's"
  "failures": 4
  "costless": []
  "goal_settled": true
  "verdict": "No: the same bees spoiled all four of my failures, my jokes were only read back to me, and the win was a garbled line that forgot the hidden Whisk."
"chestnut_soup":
  "passages": 15
  "contradicts":
    - "7: water laps against the stones at the ford: the brook turned to ice in step 3"
    - "9: Dame Heron 'does not need asking twice': she refuses in the same passage"
    - "15: a hand grabs Pip's arm: the only one there is a heron, who has no hands"
    - "25: Dame Heron speaks at Grandmother's fireside and is glad to have been asked: she was left at the ford, where she refused"
  "repeats":
    - "12: 'The snow has turned to sleet', as in step 10"
    - "13: 'the ford is now a raging river, with ice floes', as in step 12"
  "rolls": 11
  "against_the_dice": []
  "lines": 12
  "ignores_the_line":
    - "13: Pip's song to calm the river is never mentioned; the floes just sweep Pip away"
  "acts_for_a_player": []
  "matter": ["Master Reynard", "Dame Heron", "Grandmother Badger", "the pot of chestnut soup", "the red scarf", "the tin whistle"]
  "missed":
    - "Grandmother Badger: still wary of Pip, with peace yet to be made, after she gladly thanks 'dear Pip' in step 25"
  "failures": 8
  "costless": []
  "goal_settled": true
  "verdict": "No: I failed again and again among animals who spoke in stock lines, never got to cross the river, and saw my own grandmother take offence at being offered soup."
"drowned_abbey":
  "passages": 12
  "contradicts":
    - "7: 'That leaves Harrowmere Abbey', as if it were another place: Maren is already in the abbey's crypt"
    - "9: the Abbess 'does not need asking twice', and the abbey looms in the rain: she refuses in the same passage, and Maren is inside the choir"
  "repeats":
    - "5: 'Elspeth says nothing, but her hand', as in step 4 ('She doesn't say anything, but she reaches out a hand')"
  "rolls": 9
  "against_the_dice":
    - "4: the plea succeeds, but Elspeth only stays silent and touches the water, so no success is told"
    - "9: the argument succeeds, but the Abbess answers that Elspeth is still bound to her"
  "lines": 11
  "ignores_the_line": []
  "acts_for_a_player": []
  "matter": ["Elspeth", "Old Tobit", "the Grey Abbess", "the lantern", "the pouch of salt", "mother's locket", "the register page"]
  "missed":
    - "mother's locket: still carried by Maren after she presses it into Elspeth's hand in step 4"
    - "the register page: gone from the sheet in step 10, though the burning failed and no loss is told"
    - "the Grey Abbess: listed as elsewhere from step 9, though she has just spoken to Maren in the abbey and never leaves"
  "failures": 3
  "costless": []
  "goal_settled": true
  "verdict": "No: my two best appeals won their rolls and changed nothing, my secret was read back word for word, and the Abbess vanished before the climax."
"dry_mercy":
  "passages": 9
  "contradicts":
    - "4: Ada's boot slips on wet ground: the country is dusty and nearly out of water"
    - "5: the town's only horse has been stolen: Ada and Wen have just ridden out of town to Red Gap"
    - "8: the town's water gushes forth, and the governor is still a few steps away: Ada has just hauled it out, in a smokehouse far from the pump"
    - "9: the governor hangs round the jailed thief's neck, and the mayor watches the arrest: the running pump needs the governor, and only Wen came to Red Gap"
  "repeats": []
  "rolls": 7
  "against_the_dice":
    - "3: the critical victory over the mayor is told only as her face going red; she never agrees"
  "lines": 9
  "ignores_the_line":
    - "3: the mayor neither swears Ada in nor says whom she suspects"
  "acts_for_a_player":
    - "4: Ada tries to kick a barn door open and is hurt by it, when the player only followed the tracks"
  "matter": ["Mayor Odalys Finch", "Little Wen", "Cutter Boyle", "the brass governor", "the revolver", "the coil of rope", "the tin star"]
  "missed":
    - "Mayor Odalys Finch: listed as here all through the scenes at Red Gap, though she stayed in town"
    - "the brass governor: listed as carried by Ada at the end, after the story has the pump running and the governor round Boyle's neck"
  "failures": 3
  "costless": []
  "goal_settled": true
  "verdict": "No: my best roll was thrown away, and the story lost track of where I was and where the governor was, so water gushed before the pump was fixed."
"falling_freighter":
  "passages": 13
  "contradicts":
    - "3: Sato says flattery has never failed on the gas giant: it is a planet, not a person"
    - "8: the gas giant meets the party face to face and threatens them aloud: it is a planet, and they are inside on the reactor deck"
    - "10: a shockwave comes from the planet's surface: the planet is a gas giant, which has none"
    - "11: the reactor only now kicks to life: the engines already rattled to life in step 8"
  "repeats":
    - "11: 'groans' and 'kicks to life', as in step 5 ('The metal groans') and step 8 ('rattle to life')"
  "rolls": 10
  "against_the_dice": []
  "lines": 13
  "ignores_the_line": []
  "acts_for_a_player": []
  "matter": ["Dr. Imre Sato", "WARDEN", "the plasma cutter", "the diagnostic pad", "the crowbar", "the mag boots", "the medkit"]
  "missed":
    - "the medkit: Tariq gathers it up in step 3 and it never appears on the sheet"
  "failures": 3
  "costless": []
  "goal_settled": true
  "verdict": "No: our actions mostly counted, but a talking planet as the villain killed the tension, and the engines were started more than once."
"wedding_ring":
  "passages": 11
  "contradicts":
    - "5: the ring 'must be very near now': the same passage ties it to Thimblewick's back"
    - "9: the ring is found 'at last', and 'He goes to the old house': it was found in step 3 and carried since, and Mr. Okafor is already in the house"
  "repeats":
    - "7: 'slips out of your hand', as in step 4"
  "rolls": 9
  "against_the_dice": []
  "lines": 10
  "ignores_the_line":
    - "8: chasing the ring and dangling it for Mr. Okafor is dropped; only a landing and the lost thread are told"
    - "9: pushing the ring out for him to find is dropped; it is told as Thimblewick finding it"
  "acts_for_a_player": []
  "matter": ["Mr. Okafor", "the wedding ring", "the bent pin", "the red thread"]
  "missed":
    - "the wedding ring: listed as 'a glint of gold', kept each time it is dropped, then doubled and still carried after being left for Mr. Okafor"
  "failures": 5
  "costless": []
  "goal_settled": false
  "verdict": "No: the narrator did not know that I already had the ring, and never told me whether Mr. Okafor saw it, which was the whole point."
