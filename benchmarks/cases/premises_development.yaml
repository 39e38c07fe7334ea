# Premises as players might write them, with what a reader would put on the stage. Model-labelled.
- premise: >-
    The Marsh Queen has taken my little brother Odo to her hall under the reeds. I set out from Withy Landing with
    my dog Burr to bring him home before the new moon.
  hero: [Tamsin, An eel-catcher with a horn lantern and an iron knife]
  setting: Low fantasy fenland. The fair folk cannot lie, and they hate iron.
  against: [The Marsh Queen, the fair folk]
  starts: [Withy Landing]
  ends: [her hall under the reeds, hall under the reeds]
  people: [The Marsh Queen, Odo, Burr, the fair folk]
  along: [Burr]
  carried: [horn lantern, iron knife]

- premise: gotta steal the prototype chip from the 90th floor of kessler tower without their security ai MOTHER noticing
  hero: [Zip, "burnt out hacker, chrome arm, has a cracked keycard"]
  setting: ""
  against: [MOTHER, security ai]
  starts: []
  ends: [90th floor of kessler tower, kessler tower]
  people: [MOTHER]
  along: []
  carried: [cracked keycard]

- premise: >-
    A widow named Lorna Pike walks into my office and asks me who shot her husband, Desmond. The police have already
    called it suicide.
  hero: [Sal Brandt, A tired private eye with a .38 and a hip flask]
  setting: "Baltimore, 1948. Secret: Desmond's business partner, Walt Avery, pulled the trigger."
  against: []
  starts: [my office]
  ends: []
  people: [Lorna Pike, Walt Avery, The police]
  along: []
  carried: [".38", hip flask]

- premise: Priya wants to finish sewing her sister Anjali's wedding dress by Saturday. She has not started.
  hero: [Priya, An overconfident dentist with a borrowed pair of shears]
  setting: Gentle family comedy in Leicester. No villains, please.
  against: []
  starts: []
  ends: []
  people: [Anjali]
  along: []
  carried: [borrowed pair of shears]

- premise: >-
    Deputy Cole Harkin rides out of Dry Fork with the witness Mabel Tate, bound for the courthouse in Prescott. The
    Dunnigan gang means to see she never testifies.
  hero: [Cole Harkin, An ageing deputy who carries a Winchester and a subpoena]
  setting: Arizona Territory, 1881. Water is scarce.
  against: [The Dunnigan gang]
  starts: [Dry Fork]
  ends: [the courthouse in Prescott, Prescott]
  people: [Mabel Tate, The Dunnigan gang]
  along: [Mabel Tate]
  carried: [Winchester, subpoena]

- premise: im stuck in a fire lookout and the wildfire is coming up the ridge. need to get down to lake orrin alive
  hero: [Jo, summer ranger with a radio and half a canteen]
  setting: ""
  against: [the wildfire]
  starts: [fire lookout]
  ends: [lake orrin]
  people: []
  along: []
  carried: [radio, canteen]

- premise: >-
    I want to beat Preston Whitlock at the county spelling bee in the Elmwood auditorium. He has won three years
    running and never lets anyone forget it.
  hero: [Nia Okafor, "Eleven, shy, never without her pocket dictionary"]
  setting: Her coach is Mr. Basu, the school librarian. Nia doesn't know that Preston has stolen the word list.
  against: [Preston Whitlock]
  starts: []
  ends: [the Elmwood auditorium, the county spelling bee]
  people: [Preston Whitlock, Mr. Basu]
  along: []
  carried: [pocket dictionary]

- premise: >-
    I wake in the cryo bay of the freighter Halcyon with the air going stale. My maintenance robot Tick and I have
    six hours to reach the engine room and fix the scrubbers.
  hero: [Ines Varga, Second engineer with a torque wrench]
  setting: Hard SF. The rest of the crew died years ago. No aliens.
  against: []
  starts: [the cryo bay, the freighter Halcyon]
  ends: [the engine room]
  people: [Tick]
  along: [Tick]
  carried: [torque wrench]

- premise: Lord Ishida had my master Genzo put to death. Ten years on, I will face him at Crow Castle.
  hero: [Kaede, A one-eyed ronin bearing her master's sword]
  setting: ""
  against: [Lord Ishida]
  starts: []
  ends: [Crow Castle]
  people: [Lord Ishida]
  along: []
  carried: [her master's sword]

- premise: >-
    me and my friend Dex got locked in the mall after closing and the mannequins are moving. we're hiding in the food
    court, only way out is the loading dock
  hero: [Kayleigh, "16, works at the pretzel stand, phone on 9%"]
  setting: teen horror. twist is the night guard Mr Olsen is the one who wakes them up
  against: [the mannequins]
  starts: [the food court, the mall]
  ends: [the loading dock]
  people: [Dex, the mannequins, Mr Olsen]
  along: [Dex]
  carried: [phone]

- premise: >-
    A runner must take the order cancelling the dawn attack from brigade headquarters to Major Ashby at Hill 60.
    German snipers cover the only road.
  hero: [Private Alfie Dunn, "Nineteen and quick, with the sealed order and wire cutters"]
  setting: Flanders, 1917. Mud, rain, cut telephone lines.
  against: [German snipers]
  starts: [brigade headquarters]
  ends: [Hill 60]
  people: [Major Ashby, German snipers]
  along: []
  carried: [sealed order, wire cutters]

- premise: convince grandpa Lou to come to thanksgiving for the first time since grandma Bea passed
  hero: [Marcus, the peacemaker of the family]
  setting: ""
  against: []
  starts: []
  ends: []
  people: [grandpa Lou]
  along: []
  carried: []

- premise: >-
    Our village rowing crew has not won in forty years. As their new cox I have a month to get them past the Harbour
    Club in the final on Loch Garve.
  hero: [Morag, A retired bus driver with a stopwatch and a megaphone]
  setting: Feel-good sports story. The crew includes Big Hamish and the vet, Dr. Lin.
  against: [the Harbour Club]
  starts: []
  ends: [Loch Garve]
  people: [village rowing crew, the Harbour Club, Big Hamish, Dr. Lin]
  along: [village rowing crew, Big Hamish, Dr. Lin]
  carried: [stopwatch, megaphone]

- premise: >-
    Matteo has until Easter to cast a great bell for the cathedral. He stands in his late father's foundry with too
    little bronze and no idea of the recipe.
  hero: [Matteo, A founder's son with a tuning hammer]
  setting: Siena, 1390. Unknown to Matteo, the old servant Nencia has the recipe by heart.
  against: []
  starts: [his late father's foundry]
  ends: [his late father's foundry]
  people: [Nencia]
  along: []
  carried: [tuning hammer]

- premise: I'm in the brig of the Red Widow and Captain Scurlock hangs me at sunrise. Time to leave!
  hero: [Fen Dabney, Ship's thief with a bent nail and loaded dice]
  setting: ""
  against: [Captain Scurlock]
  starts: [the brig, the Red Widow]
  ends: []
  people: [Captain Scurlock]
  along: []
  carried: [bent nail, loaded dice]

- premise: >-
    Someone is leaving wet footprints in the abbey library every night, and books are going missing. Abbess Hild has
    asked me to find out who.
  hero: [Sister Edith, A short-sighted copyist who keeps the ring of keys]
  setting: Northumbria. The truth, to be found late, is that the ferryman Wulf is teaching himself to read.
  against: []
  starts: []
  ends: []
  people: [Abbess Hild, Wulf]
  along: []
  carried: [ring of keys]

- premise: >-
    Anya leaves Port Sever with her sled dogs to get the antitoxin to the clinic at Ulmak. A blizzard is closing in
    from the north.
  hero: [Anya, "A mail driver in a sealskin parka, carrying the antitoxin and a compass"]
  setting: Arctic coast in the 1920s. Doctor Reiss is waiting at the clinic.
  against: [A blizzard]
  starts: [Port Sever]
  ends: [the clinic at Ulmak, Ulmak]
  people: [sled dogs, Doctor Reiss]
  along: [sled dogs]
  carried: [antitoxin, compass]

- premise: i am a raccoon. there is a whole birthday cake in the hendersons kitchen. their cat Duchess hates me
  hero: [Gravy, fat raccoon with clever hands]
  setting: ""
  against: [Duchess, their cat]
  starts: []
  ends: [the hendersons kitchen]
  people: [Duchess, the hendersons]
  along: []
  carried: []

- premise: >-
    I must persuade the Council of Moons to spare my colony when it meets on Concord Station. Admiral Thrace will
    argue for burning it. My shuttle is just leaving Tethys with me and my interpreter, Oolo, aboard.
  hero: [Envoy Sarn, A farmer turned diplomat with a petition and a bag of seeds]
  setting: Space opera, more talk than shooting.
  against: [Admiral Thrace]
  starts: [My shuttle, Tethys]
  ends: [Concord Station]
  people: [the Council of Moons, Admiral Thrace, Oolo]
  along: [Oolo]
  carried: [petition, bag of seeds]

- premise: >-
    From a safe house in Kreuzberg, Vera must cross into the East and bring the physicist Dr. Adler out through
    Checkpoint Charlie. Colonel Mielke of the Stasi is hunting them both.
  hero: [Vera Lang, A courier with two forged passports]
  setting: "Berlin, 1974. GM only: her handler, Crane, has sold her out."
  against: [Colonel Mielke, the Stasi]
  starts: [safe house in Kreuzberg, Kreuzberg]
  ends: [Checkpoint Charlie]
  people: [Dr. Adler, Colonel Mielke, the Stasi, Crane]
  along: []
  carried: [two forged passports]

- premise: A dragon is eating all the sheep. Somebody has to go up to its cave and stop it, and I drew the short straw.
  hero: [Wendel, Cowardly cheesemaker]
  setting: ""
  against: [A dragon]
  starts: []
  ends: [its cave]
  people: [A dragon, the sheep]
  along: []
  carried: []

- premise: >-
    Tomas wants to scatter his wife Elke's ashes from the top of Mount Arden, as he promised. He gets off the bus at
    the trailhead with her old beagle, Pudding.
  hero: [Tomas, "Seventy-four, bad knees, carries the urn and a walking stick"]
  setting: Quiet and bittersweet. Their daughter lives in Australia and will not appear.
  against: []
  starts: [the trailhead]
  ends: [the top of Mount Arden, Mount Arden]
  people: [Pudding]
  along: [Pudding]
  carried: [the urn, walking stick]

- premise: the Rust Dogs took our only water pump. im going to their camp at the old airport to take it back
  hero: [Nix, "wasteland scavenger, drives a dune buggy, crowbar + flare gun"]
  setting: post apocalypse. their boss is called Mama Diesel
  against: [the Rust Dogs, Mama Diesel]
  starts: []
  ends: [their camp, the old airport]
  people: [the Rust Dogs, Mama Diesel]
  along: []
  carried: [crowbar, flare gun]

- premise: >-
    The river is rising and I am alone on night shift at Larch House care home. I have to keep Mrs. Abara and old
    Mr. Finch alive until morning.
  hero: [Dani, A trainee nurse with a penlight]
  setting: ""
  against: [The river]
  starts: [Larch House, care home]
  ends: [Larch House, care home]
  people: [Mrs. Abara, Mr. Finch]
  along: [Mrs. Abara, Mr. Finch]
  carried: [penlight]
