"""What each ready dictum is good for, so that an AI GM can tell which one a deed calls on. All of this is ours."""

# fmt: off
PROFESSOR = ("I recall what I have read about it", "I study the symbols", "I examine it and work out a theory",
             "I use my knowledge of science and history")
FLIRT = ("I flirt and wink", "I charm them with a smile", "I sweet-talk the guard", "I talk my way past")

RAIDERS = {
    "Absent-Minded Professor": (*PROFESSOR, "I solve the riddle", "I figure out the mechanism of the trap"),
    "Anti-Hero": ("I fight dirty", "I lie and bluff", "I steal it and run", "I threaten him", "I sneak past",
                  "I attack him"),
    "Flirt Magnet": FLIRT,
    "Ace Pilot": ("I fly the plane", "I drive after them at full speed", "I dodge with quick reflexes",
                  "I repair the engine", "I keep my balance and leap across", "I chase him"),
    "Cynical Mentor": ("I see through the lie", "I bark orders and advice", "I bluff and bargain",
                       "I look for the trap, as I have seen it all before", "I persuade him"),
    "Revolvers Are Cool": ("I shoot", "I draw my gun", "I take aim and fire"),
    "Playful Hacker": ("I hack the system", "I pick the lock", "I rig a clever gadget", "I disarm the mechanism",
                       "I play a trick as a distraction", "I cut the wire"),
    "Badass Bookworm": ("I remember it from a book", "I work out the puzzle", "I hit his weak spot",
                        "I fight him", "I search for clues", "I run, climb and jump"),
    "Omniglot": ("I translate the inscription", "I speak to them in their own language", "I talk them round"),
    "Adventurer Archaeologist": ("I climb the wall", "I jump across the gap", "I search the ruins for a hidden way",
                                 "I dodge the trap", "I study the ancient carvings", "I run after him", "I sneak past"),
    "Genius Bruiser": ("I punch him", "I tackle and wrestle him", "I smash it with brute strength",
                       "I lift something heavy", "I outwit them with a clever plan"),
    "Whip It Good": ("I crack my whip", "I swing across on a rope", "I snatch it out of his hand"),
}

SMUGGLERS = {
    "Venturous Smuggler": ("I hide the cargo", "I bluff and lie to the officer", "I bribe him", "I sneak past",
                           "I forge the papers", "I shoot my way out"),
    "Reckless Pilot": ("I fly the ship", "I dodge and weave at full speed", "I ram them", "I make a run for it",
                       "I steer through the asteroids"),
    "Flirt Magnet": FLIRT,
    "Bold Explorer": ("I scout ahead and search", "I find another way through", "I climb and jump", "I plot a course",
                      "I go outside in a spacesuit", "I march straight in"),
    "Clever Mechanic": ("I repair it", "I rewire the panel", "I rig a gadget", "I hack the lock", "I patch the leak"),
    "Young Gun": ("I shoot my blaster", "I attack him", "I draw first and fire"),
    "Mind Manipulator": ("I read his mind", "I bend their will", "I persuade them", "I bluff and deceive",
                         "I sense what they are hiding", "I distract them"),
    "Disinherited Noble": ("I pull rank and give orders", "I use my family name", "I duel with a sword",
                           "I charm them with fine manners"),
    "Intrepid Merchant": ("I haggle over the price", "I offer a deal", "I pay a bribe"),
    "Dispirited Android": ("I plug into the computer", "I calculate the odds", "I scan and analyse it",
                           "I force it with my metal strength", "I take the hit and fight", "I repair the machine"),
    "Philosophy Enthusiast": ("I argue with logic", "I confuse it with a paradox", "I reason with them",
                              "I think about what is really going on"),
    "Inexperienced Medic": ("I treat the wound", "I give first aid", "I inject a sedative"),
}

INVESTIGATORS = {
    "Badass Normal": ("I punch and fight", "I kick down the door", "I run for it", "I stand my ground",
                      "I climb and jump", "I grab a weapon and charge"),
    "Amateur Sleuth": ("I search for clues", "I question the witness", "I sneak in and eavesdrop", "I pick the lock",
                       "I work out the cipher"),
    "Bad Habits": ("I take a stiff drink", "I light a cigarette", "I gamble, cheat and lie"),
    "Absent-Minded Professor": (*PROFESSOR, "I decipher the notebook", "I recite the counter-spell"),
    "Nice Guy": ("I speak kindly and reassure her", "I ask politely", "I help and protect them", "I persuade him"),
    "Born Detective": ("I search for clues", "I notice a small detail", "I follow the tracks"),
    "Hardboiled Detective": ("I shoot my revolver", "I punch him", "I question the witness", "I search for clues",
                             "I tail them through the shadows", "I pick the lock"),
    "Jerkass": ("I insult him", "I threaten and bully them", "I shove past", "I lie and bluff"),
    "Practical": ("I use the right tool", "I barricade the door", "I light a lamp", "I run away"),
    "Magician Detective": ("I use sleight of hand", "I pick the lock and escape", "I distract them with a trick",
                           "I search for clues", "I cast a spell", "I work out the cipher", "I bluff"),
    "Reliable": ("I keep calm and hold on", "I help my friend", "I reassure her and give my word", "I keep watch"),
    "Farm Boy": ("I lift and haul with brute strength", "I calm the animal", "I swing an axe", "I wrestle him"),
}

TEENAGERS = {
    "Science Nerd": ("I build a gadget", "I work out the physics", "I mix chemicals", "I repair the machine",
                     "I examine it closely", "I hack the computer"),
    "New Transfer Student": ("I pretend to be lost", "I blend in and slip past", "I ask innocent questions", "I hide"),
    "Cool Loser": ("I shrug and play it cool", "I bluff", "I make friends with him"),
    "Lovable Jock": ("I run as fast as I can", "I tackle him", "I throw it", "I climb and jump",
                     "I break down the door", "I win them over with a grin"),
    "Child Prodigy": ("I solve the puzzle", "I do the maths in my head", "I work out how it works"),
    "Book Dumb": ("I press buttons at random", "I play dumb", "I make a wild guess"),
    "Book Smart": ("I remember it from a book", "I read the note carefully", "I work out what is going on",
                   "I quote the school rules", "I use my knowledge of science and history"),
    "Goth Eccentric": ("I hide in the shadows", "I scare them with a creepy stare", "I perform a ritual",
                       "I sneak past"),
    "Bully Hunter": ("I stand up to the bully", "I punch him", "I protect my friend", "I grab it back"),
    "Class Clown": ("I tell a joke", "I pull a prank", "I make a distraction", "I bluff in a silly disguise",
                    "I talk my way out of it", "I trip him up and run"),
    "Teen Genius": ("I invent a gadget", "I hack the computer", "I solve the puzzle", "I work out a clever plan"),
    "Emo Teen": ("I pour out my feelings", "I sulk unnoticed in a corner", "I understand their pain"),
}

TIME_DICTUM = "Time Traveller"
ANYONES = {
    TIME_DICTUM: ("I travel back in time", "I rewind the clock", "I change the past"),
    "Weary Duellist": ("I fight with my sword", "I attack him", "I parry and dodge"),
    "Fearless Reporter": ("I ask hard questions", "I search for clues", "I bluff my way in"),
    "Runaway Heir": ("I pull rank", "I pay a bribe", "I run away and hide"),
    "Cunning Locksmith": ("I pick the lock", "I rig a gadget", "I sneak in"),
    "Old Soldier": ("I shoot", "I charge and fight", "I give orders"),
    "Circus Acrobat": ("I climb the wall", "I jump across", "I dodge and slip past"),
    "Silver Tongue": ("I persuade them", "I lie and bluff"),
    "Sharp Eyes": ("I look closely", "I search for clues"),
    "Quick Fingers": ("I pick his pocket", "I snatch it"),
    "Steady Nerves": ("I keep calm", "I stand my ground"),
    "Overtuned Engines": ("I outrun them at full throttle",),
    "Nimble Courier": ("I steer the ship through the gap",),
    "Armoured Tug": ("I ram them with the ship",),
    "Hidden Holds": ("I hide the cargo",),
    "Forged Transponder": ("I transmit a false code",),
    "Keen Sensors": ("I scan the area",),
    "Rusty Cannon": ("I fire the ship's guns",),
    "Patched Shields": ("I raise the shields",),
}
"""The dicta that belong to no ready character."""
# fmt: on
