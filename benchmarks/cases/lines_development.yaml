# Model-written and model-labelled, with no sight of the code. These are for tuning on.
- premise: Colonel Brandt's riders took the deed to our ranch, and I must recover it before the land auction.
  hero: Josie Calloway
  goal: recover the deed to the ranch
  threat: Colonel Brandt
  place: the saloon
  places: [the land office, Brandt's mansion, Dry Fork Canyon]
  here: {Mabel: the barkeep, Deputy Tull: a tired lawman}
  elsewhere: {Mr. Pruitt: clerk at the land office, Two-Bit Sam: prospector camped in Dry Fork Canyon}
  carrying: [a revolver, a silver dollar, a canteen]
  lines:
    - {line: "I lean on the bar and ask Mabel which way the riders went.", asks: Mabel}
    - {line: "I head over to the land office and ask Pruitt when the auction starts.", goes_to: the land office, meets: [Mr. Pruitt], asks: Mr. Pruitt}
    - {line: "I flip my silver dollar to Mabel and tell her to keep it.", gives_up: [a silver dollar]}
    - {line: "Deputy, how many men does Brandt keep at the mansion?", asks: Deputy Tull}
    - {line: "I check that my revolver is loaded and holster it again."}
    - {line: "ride out to the canyon", goes_to: Dry Fork Canyon}
    - {line: "I tell Tull I'll be going to Brandt's mansion tomorrow whether he likes it or not."}
    - {line: "I grab a box of matches off the counter and put it in my coat.", takes: [a box of matches]}
    - {line: "I sneak into Brandt's mansion, crack the safe and take back the deed.", goes_to: Brandt's mansion, takes: [the deed], reaches_goal: true}
    - {line: "I move to the corner table and keep an eye on the door in case the Colonel shows."}
    - {line: "I find Sam at his camp in Dry Fork Canyon and leave him my canteen, poor old guy.", goes_to: Dry Fork Canyon, meets: [Two-Bit Sam], gives_up: [a canteen]}
    - {line: "I ask Mabel to keep quiet about seeing me."}
    - {line: "I walk down the street to the livery stable.", goes_to: the livery stable}
    - {line: "I confront Brandt in his mansion and make him hand me the deed at gunpoint.", goes_to: Brandt's mansion, meets: [Colonel Brandt], takes: [the deed], reaches_goal: true}
    - {line: "I take a seat and think about how to get the deed back."}
    - {line: '"Can Pruitt be bought?" I ask the barkeep quietly.', asks: Mabel}
    - {line: "I pull the wanted poster off the wall, fold it into my pocket, and go to the land office.", goes_to: the land office, takes: [the wanted poster]}
    - {line: "listen to the card players"}

- premise: The station's reactor is failing and the rogue AI's drone, Warden Nine, hunts anyone who tries to fix it.
  hero: Teo Marsh
  goal: repair the reactor
  threat: Warden Nine
  place: the mess deck
  places: [the reactor core, hydroponics, the cargo bay]
  here: {Lieutenant Okoro: the last officer awake}
  elsewhere: {Dr. Sato: botanist in hydroponics, Grigor: loader hiding in the cargo bay}
  carrying: [a plasma torch, a spare fuse, a ration bar, a radio]
  lines:
    - {line: "I ask Okoro how long we have before meltdown.", asks: Lieutenant Okoro}
    - {line: "I radio Grigor and tell him to stay hidden."}
    - {line: "I crawl through the vents to hydroponics and look for Dr. Sato until I find her.", goes_to: hydroponics, meets: [Dr. Sato]}
    - {line: "eat the ration bar", gives_up: [a ration bar]}
    - {line: "I use the torch to cut open the emergency locker and take an oxygen mask.", takes: [an oxygen mask]}
    - {line: "I pull up a schematic of the reactor core on the wall screen."}
    - {line: "I run to the core, slot in my spare fuse and bring the reactor back to stable.", goes_to: the reactor core, gives_up: [a spare fuse], reaches_goal: true}
    - {line: '"Take this, you need it more than me," I say, handing the lieutenant my radio.', gives_up: [a radio]}
    - {line: "I go down to the cargo bay and ask Grigor where the coolant is stored.", goes_to: the cargo bay, meets: [Grigor], asks: Grigor}
    - {line: "I barricade the hatch with tables so Warden Nine can't get in."}
    - {line: "Lieutenant, does the drone track heat or sound?", asks: Lieutenant Okoro}
    - {line: "Off to the medbay.", goes_to: the medbay}
    - {line: "I promise Okoro that I'll repair the reactor."}
    - {line: "I make my way to the reactor core and just study the damage for now.", goes_to: the reactor core}
    - {line: "I call Dr. Sato on the radio and ask whether the water lines are still running.", asks: Dr. Sato}
    - {line: "I stuff a roll of tape and a flashlight into my pockets.", takes: [a roll of tape, a flashlight]}
    - {line: "I get into the reactor core and weld the cracked housing shut, fixing the reactor for good.", goes_to: the reactor core, reaches_goal: true}
    - {line: "I take a deep breath and count to ten."}

- premise: Lord Ashcombe was poisoned at dinner, and I must learn who did it before Inspector Crale arrests the wrong person.
  hero: Miss Edith Vane
  goal: find out who poisoned Lord Ashcombe
  threat: Inspector Crale
  place: the drawing room
  places: [the kitchen, the conservatory, the gatehouse]
  here: {Lady Ashcombe: the widow, Hobbs: the butler}
  elsewhere: {Mrs. Dunn: the cook, Captain Ferris: a guest lodging at the gatehouse}
  carrying: [a notebook, a magnifying glass, a handkerchief]
  lines:
    - {line: "Hobbs, who poured the port last night?", asks: Hobbs}
    - {line: "I give the widow my handkerchief to keep and sit with her a moment.", gives_up: [a handkerchief]}
    - {line: "I examine the decanter with my magnifying glass."}
    - {line: "I slip down to the kitchen and ask the cook what went into the soup.", goes_to: the kitchen, meets: [Mrs. Dunn], asks: Mrs. Dunn}
    - {line: "I ask Lady Ashcombe how long she has known Captain Ferris.", asks: Lady Ashcombe}
    - {line: "I write down Ferris and Mrs. Dunn as suspects in my notebook."}
    - {line: "I fish the half-burnt letter out of the grate and tuck it in my sleeve.", takes: [the half-burnt letter]}
    - {line: "go to conservatory, check the plants", goes_to: the conservatory}
    - {line: "I cross to the window and look out toward the gatehouse."}
    - {line: "I lay out the evidence until Hobbs breaks down and confesses that he poisoned his master.", reaches_goal: true}
    - {line: "I call on the Captain at the gatehouse and offer my condolences.", goes_to: the gatehouse, meets: [Captain Ferris]}
    - {line: "I ask Hobbs to bring some tea."}
    - {line: "I go upstairs to Lord Ashcombe's bedroom and pocket his diary.", goes_to: Lord Ashcombe's bedroom, takes: [his diary]}
    - {line: "I wonder who could have poisoned him. It's always the butler, isn't it?"}
    - {line: "I compare the fingerprints on the glass and prove beyond doubt that Lady Ashcombe is the poisoner.", reaches_goal: true}
    - {line: "I throw my notebook on the fire so that Crale can never read it.", gives_up: [a notebook]}
    - {line: "I join Inspector Crale in the conservatory and ask whom he suspects.", goes_to: the conservatory, meets: [Inspector Crale], asks: Inspector Crale}
    - {line: "watch the widow's face closely"}

- premise: Captain Redgrave has my brother Nico chained aboard the Vulture, which sails at dawn.
  hero: Marisol Vega
  goal: rescue Nico
  threat: Captain Redgrave
  place: the quay
  places: [the Vulture, the Drowned Rat tavern, the fort]
  here: {Peg: an oyster seller}
  elsewhere: {Nico: my captive brother, Governor Alba: commands the fort, Silas: a smuggler who drinks at the tavern}
  carrying: [a cutlass, a bottle of rum, a spyglass]
  lines:
    - {line: "I train my spyglass on the Vulture and count the lookouts."}
    - {line: "I ask Peg when the watch changes.", asks: Peg}
    - {line: "I go to the Drowned Rat, sit down across from Silas and give him the rum.", goes_to: the Drowned Rat tavern, meets: [Silas], gives_up: [a bottle of rum]}
    - {line: "swim out to the ship and climb aboard unseen", goes_to: the Vulture}
    - {line: "I pick up a coil of rope and sling it over my shoulder.", takes: [a coil of rope]}
    - {line: "I board the Vulture, break Nico's chains and set him free.", goes_to: the Vulture, meets: [Nico], reaches_goal: true}
    - {line: '"Redgrave will pay for this," I mutter.'}
    - {line: "I march up to the fort and beg the governor in person to lend me soldiers.", goes_to: the fort, meets: [Governor Alba]}
    - {line: "I trade Peg my spyglass for her oyster knife.", takes: [an oyster knife], gives_up: [a spyglass]}
    - {line: "I sharpen my cutlass on the edge of the steps."}
    - {line: "Peg, did you see my brother when they dragged him past?", asks: Peg}
    - {line: "I wait behind the barrels to see if Silas turns up."}
    - {line: "I row to the Vulture and challenge Redgrave to his face.", goes_to: the Vulture, meets: [Captain Redgrave]}
    - {line: "No point going to the fort, they'd only hang me. I stay put."}
    - {line: "I storm the Vulture, beat Redgrave in a duel, and free my brother from the brig.", goes_to: the Vulture, meets: [Captain Redgrave, Nico], reaches_goal: true}
    - {line: "I drink all the rum and chuck the bottle in the harbour. liquid courage", gives_up: [a bottle of rum]}
    - {line: "I wander up to the fish market to hear the gossip.", goes_to: the fish market}
    - {line: "I track Silas down at the tavern. 'Is there a back way onto that ship?'", goes_to: the Drowned Rat tavern, meets: [Silas], asks: Silas}

- premise: I have to get a stolen data shard to the journalist Imani Cole before Kessler's fixer catches me.
  hero: Zed
  goal: deliver the data shard to Imani Cole
  threat: Mr. Glass
  place: the noodle bar
  places: [the newsroom, the night market, the maglev station]
  here: {Auntie Lo: runs the noodle bar, Pixel: a teenage hacker}
  elsewhere: {Imani Cole: journalist at the newsroom, Doc Rust: street surgeon in the night market}
  carrying: [the data shard, a stun pistol, a burner phone, a cred stick]
  lines:
    - {line: "I ask Pixel what's actually on this shard.", asks: Pixel}
    - {line: "I text Imani that I'm running late."}
    - {line: "I snap the burner in half and drop it in the broth pot.", gives_up: [a burner phone]}
    - {line: "I take the back alleys to the night market.", goes_to: the night market}
    - {line: "I go to the newsroom and put the shard in Imani's hand.", goes_to: the newsroom, meets: [Imani Cole], gives_up: [the data shard], reaches_goal: true}
    - {line: "hide the shard in my boot"}
    - {line: '"Auntie, has a man in a grey suit been in tonight?"', asks: Auntie Lo}
    - {line: "I visit Doc Rust at the market and swap my cred stick for a signal jammer.", goes_to: the night market, meets: [Doc Rust], takes: [a signal jammer], gives_up: [a cred stick]}
    - {line: "I get Pixel to loop the cameras at the maglev station."}
    - {line: "I swipe a raincoat from the hook and put it on.", takes: [a raincoat]}
    - {line: "I hand the kid my stun pistol and leave for the station.", goes_to: the maglev station, gives_up: [a stun pistol]}
    - {line: "I duck behind the counter."}
    - {line: "I walk right up to Mr. Glass at the maglev station and ask who's paying him.", goes_to: the maglev station, meets: [Mr. Glass], asks: Mr. Glass}
    - {line: "I show Auntie Lo the shard and then put it away again."}
    - {line: "bike to the newsroom, find Cole, deliver the shard. done", goes_to: the newsroom, meets: [Imani Cole], gives_up: [the data shard], reaches_goal: true}
    - {line: "I phone Doc Rust and ask what he knows about Glass.", asks: Doc Rust}
    - {line: "I go home to my apartment to lie low.", goes_to: my apartment}
    - {line: "I scan the crowd for anyone who looks like corporate security."}

- premise: A cursed mirror is letting the Grey Bride into the orphanage, and I must destroy it before midnight.
  hero: Sister Agnes
  goal: destroy the cursed mirror
  threat: the Grey Bride
  place: the dormitory
  places: [the attic, the chapel, the graveyard]
  here: {Tilly: a sleepless child}
  elsewhere: {Father Moss: the priest in the chapel, Garrick: the gravedigger}
  carrying: [a candle, a vial of holy water, a rosary]
  lines:
    - {line: "I kneel by Tilly's bed and ask her what she saw in the mirror.", asks: Tilly}
    - {line: "I pray the rosary."}
    - {line: "I pour all the holy water across the threshold and toss the vial away.", gives_up: [a vial of holy water]}
    - {line: "I climb up to the attic, holding my candle high.", goes_to: the attic}
    - {line: "I hurry to the chapel and wake Father Moss.", goes_to: the chapel, meets: [Father Moss]}
    - {line: "I listen to the footsteps coming from the attic."}
    - {line: "I take the iron poker from the hearth.", takes: [the iron poker]}
    - {line: "I go up to the attic and smash the mirror to pieces.", goes_to: the attic, reaches_goal: true}
    - {line: "'The Grey Bride can't hurt you while I'm here,' I tell the girl."}
    - {line: "I hang my rosary around Tilly's neck. It's hers now.", gives_up: [a rosary]}
    - {line: "go to the graveyard and ask garrick where the bride is buried", goes_to: the graveyard, meets: [Garrick], asks: Garrick}
    - {line: "Tilly, can you be brave and stay under the covers for me?"}
    - {line: "I walk between the beds, counting the children."}
    - {line: "I go out to the graveyard and borrow a sledgehammer from Garrick.", goes_to: the graveyard, meets: [Garrick], takes: [a sledgehammer]}
    - {line: "I enter the attic, face the Grey Bride and demand to know what she wants.", goes_to: the attic, meets: [the Grey Bride], asks: the Grey Bride}
    - {line: "I try to recall whether Father Moss ever said how to break a cursed mirror."}
    - {line: "Run to the attic and heave the mirror out the window so it shatters on the stones.", goes_to: the attic, reaches_goal: true}
    - {line: "nope nope nope. I run down to the laundry.", goes_to: the laundry}

- premise: The village bake-off is today, and smug Prudence Hale has won it nine years running.
  hero: Colin Budge
  goal: win the village bake-off
  threat: Prudence Hale
  place: my kitchen
  places: [the marquee, the corner shop, the allotments]
  here: {Gran: my sharp-tongued grandmother}
  elsewhere: {Mr. Anand: runs the corner shop, Reverend Pike: the judge, Dot: grows berries at the allotments}
  carrying: [a recipe card, a whisk, a five-pound note]
  lines:
    - {line: "Gran, what does the Reverend like best?", asks: Gran}
    - {line: "I whisk the egg whites until they're stiff."}
    - {line: "I pop to the shop and spend my fiver on a bottle of vanilla from Mr. Anand.", goes_to: the corner shop, meets: [Mr. Anand], takes: [a bottle of vanilla], gives_up: [a five-pound note]}
    - {line: "I cycle to the allotments and ask Dot which berries are ripest.", goes_to: the allotments, meets: [Dot], asks: Dot}
    - {line: "I do my best impression of Prudence to make Gran laugh."}
    - {line: "preheat oven"}
    - {line: "I tear up the recipe card and bin it. I'm going on instinct.", gives_up: [a recipe card]}
    - {line: "I go to the marquee, serve Reverend Pike my sponge and win first prize.", goes_to: the marquee, meets: [Reverend Pike], reaches_goal: true}
    - {line: "I ring Dot and ask her to save me some raspberries."}
    - {line: "I put the piping bag in my apron pocket for later.", takes: [the piping bag]}
    - {line: "I stroll over to the marquee and wish Prudence luck through gritted teeth.", goes_to: the marquee, meets: [Prudence Hale]}
    - {line: "I ask my grandmother why the middle keeps sinking.", asks: Gran}
    - {line: "I should probably go to the shop at some point, but first I wash up."}
    - {line: "Pub. I'm going to the pub.", goes_to: the pub}
    - {line: "At the marquee I bake the cake of my life and am crowned champion.", goes_to: the marquee, reaches_goal: true}
    - {line: "I give the batter a good stir and have a taste."}
    - {line: "I grab the cake tin and carry it to the marquee.", goes_to: the marquee, takes: [the cake tin]}
    - {line: "I leave the whisk with Gran and nip out to the allotments.", goes_to: the allotments, gives_up: [a whisk]}

- premise: I must bring the young heir Haru safely to the mountain temple while the assassin Kurogane stalks the road.
  hero: Ren the ronin
  goal: escort Haru to the mountain temple
  threat: Kurogane
  place: the roadside inn
  places: [the mountain temple, the rope bridge, the bamboo grove]
  here: {Haru: the boy heir, Oume: the innkeeper}
  elsewhere: {Abbot Genshin: head of the temple, Jiro: toll keeper at the rope bridge}
  carrying: [a katana, a rice ball, a sealed letter]
  lines:
    - {line: "I ask the innkeeper if any strangers have passed this way.", asks: Oume}
    - {line: "I give the boy my rice ball.", gives_up: [a rice ball]}
    - {line: "I lead Haru into the bamboo grove, staying off the road.", goes_to: the bamboo grove}
    - {line: "I rest my hand on my katana and watch the door."}
    - {line: "I tell Haru stories about the temple and the kind abbot who lives there."}
    - {line: "We walk to the bridge, where I ask Jiro whether the ropes will hold.", goes_to: the rope bridge, meets: [Jiro], asks: Jiro}
    - {line: "I take a straw hat from the peg and wear it low.", takes: [a straw hat]}
    - {line: "I carry Haru up the last thousand steps and through the temple gate to safety.", goes_to: the mountain temple, reaches_goal: true}
    - {line: '"Haru, why does Kurogane want you dead?"', asks: Haru}
    - {line: "burn the letter", gives_up: [a sealed letter]}
    - {line: "I leave the boy with Oume and go alone to face Kurogane in the grove.", goes_to: the bamboo grove, meets: [Kurogane]}
    - {line: "I ask Oume to wake us before dawn."}
    - {line: "If the bridge is watched we will need another route. I think it over."}
    - {line: "I bring Haru to the temple, present him to Abbot Genshin and hand over the letter.", goes_to: the mountain temple, meets: [Abbot Genshin], gives_up: [a sealed letter], reaches_goal: true}
    - {line: "We slip away to the riverbank.", goes_to: the riverbank}
    - {line: "I get a lantern from Oume and set out with Haru for the rope bridge.", goes_to: the rope bridge, takes: [a lantern]}
    - {line: "meditate by the hearth"}
    - {line: "I offer no answer, only bow and keep the letter inside my sleeve."}

- premise: I was framed and sent to Blackwater Penitentiary in 1934, and I must break out before Warden Stroud has me killed.
  hero: Eddie Malone
  goal: escape from the penitentiary
  threat: Warden Stroud
  place: the cell block
  places: [the laundry, the yard, the warden's office]
  here: {Lefty: my cellmate, Officer Boyle: a bored guard}
  elsewhere: {the Professor: an old forger who works in the laundry, Big Moe: runs the yard}
  carrying: [a spoon, a pack of cigarettes, a photograph]
  lines:
    - {line: "I scrape at the mortar with my spoon."}
    - {line: "Hey Lefty, anybody ever make it out of here?", asks: Lefty}
    - {line: "I slip Boyle the whole pack of smokes.", gives_up: [a pack of cigarettes]}
    - {line: "I report for my shift in the laundry and ask the Professor when the truck comes.", goes_to: the laundry, meets: [the Professor], asks: the Professor}
    - {line: "I lift the keys off the guard's belt as he passes.", takes: [the keys]}
    - {line: "I lie on my bunk looking at the photograph and dreaming of Chicago."}
    - {line: "head out to the yard", goes_to: the yard}
    - {line: "I go over the wall in the fog and run until I reach the highway, a free man.", goes_to: the highway, reaches_goal: true}
    - {line: "I tell Lefty that Big Moe owes me a favor."}
    - {line: "I find Moe in the yard and trade my cigarettes for a hacksaw blade.", goes_to: the yard, meets: [Big Moe], takes: [a hacksaw blade], gives_up: [a pack of cigarettes]}
    - {line: "I ask Officer Boyle what time the warden goes home.", asks: Officer Boyle}
    - {line: "I fake a fit so they haul me to the infirmary.", goes_to: the infirmary}
    - {line: "I go over the escape plan one more time in my head."}
    - {line: "I get myself marched to the warden's office and spit in Stroud's face.", goes_to: the warden's office, meets: [Warden Stroud]}
    - {line: "I flush the spoon down the toilet before the search.", gives_up: [a spoon]}
    - {line: "Lefty offers me his shiv but I turn it down."}
    - {line: "I crawl out through the storm drain and come up in the woods, clear of the prison at last.", goes_to: the woods, reaches_goal: true}
    - {line: "do push-ups till lights out"}

- premise: The dwarf queen means to keep her gates shut while the Ash Legion burns the valley, and I must persuade her to fight.
  hero: Aldric of Wend
  goal: persuade Queen Brunna to join the war
  threat: General Vorgath
  place: the gate hall
  places: [the throne room, the great forge, the archives]
  here: {Dorrin: captain of the gate}
  elsewhere: {Queen Brunna: rules from the throne room, Helka: the master smith, Old Nym: keeper of the archives}
  carrying: [a scorched banner, a signet ring, a longsword]
  lines:
    - {line: "I ask Dorrin why the queen distrusts humans.", asks: Dorrin}
    - {line: "I surrender my sword to the captain and walk on into the throne room.", goes_to: the throne room, gives_up: [a longsword]}
    - {line: "I unfurl the banner so the guards can see what Vorgath did."}
    - {line: "I go to the archives and ask Nym if the old treaty still exists.", goes_to: the archives, meets: [Old Nym], asks: Old Nym}
    - {line: "I rehearse what I'm going to say to Queen Brunna."}
    - {line: "I stand before the queen in the throne room and convince her to march with us.", goes_to: the throne room, meets: [Queen Brunna], reaches_goal: true}
    - {line: "visit helka at the forge", goes_to: the great forge, meets: [Helka]}
    - {line: "Captain, would you send word to the queen that I have arrived?"}
    - {line: "I accept a visitor's token from Dorrin and pin it to my cloak.", takes: [a visitor's token]}
    - {line: "I study the carvings on the pillars."}
    - {line: "I enter the throne room, kneel, and ask Brunna what she fears most.", goes_to: the throne room, meets: [Queen Brunna], asks: Queen Brunna}
    - {line: "I press my signet ring into Dorrin's palm. 'For your trouble.'", gives_up: [a signet ring]}
    - {line: "I can hear the great forge from here. These people could arm ten thousand."}
    - {line: "I sneak into the archives and steal the treaty scroll.", goes_to: the archives, takes: [the treaty scroll]}
    - {line: "I go down into the mines to talk with the common folk.", goes_to: the mines}
    - {line: "In the throne room I give Brunna the scorched banner and speak of the dead until she agrees to go to war.", goes_to: the throne room, meets: [Queen Brunna], gives_up: [a scorched banner], reaches_goal: true}
    - {line: '"How many axes could you muster in a day?" I ask the captain.', asks: Dorrin}
    - {line: "I persuade Dorrin to let me warm myself at the brazier."}
- premise: Berlin, 1962. Someone in our section is selling names to Major Richter, and I must find out who.
  hero: Alec Thorne
  goal: find out who the mole is
  threat: Major Richter
  place: the safe house
  places: [the embassy, Cafe Adler, the checkpoint]
  here: {Greta: the radio operator, Collins: my nervous deputy}
  elsewhere: {Sir Hugh: station chief at the embassy, Otto: an informant who waits tables at the cafe}
  carrying: [a miniature camera, a false passport, an envelope of cash]
  lines:
    - {line: "I ask Greta who had access to Tuesday's transmissions.", asks: Greta}
    - {line: "I photograph the duty roster with my camera."}
    - {line: "I take a tram to Cafe Adler and slide the envelope to Otto.", goes_to: Cafe Adler, meets: [Otto], gives_up: [an envelope of cash]}
    - {line: "Where were you on Friday night, Collins?", asks: Collins}
    - {line: "I telephone Sir Hugh and tell him all is quiet."}
    - {line: "I let slip that I'll be at the checkpoint at midnight. It's a lie, obviously."}
    - {line: "burn the passport in the stove", gives_up: [a false passport]}
    - {line: "I pocket the codebook and drive to the embassy.", goes_to: the embassy, takes: [the codebook]}
    - {line: "I keep at Collins until he admits he is the mole.", reaches_goal: true}
    - {line: "I peer through the blinds for Richter's men."}
    - {line: "I see Sir Hugh in his office at the embassy and ask who vetted Greta.", goes_to: the embassy, meets: [Sir Hugh], asks: Sir Hugh}
    - {line: "I go for a walk in the park to shake any tail.", goes_to: the park}
    - {line: "I ask Greta to put the kettle on."}
    - {line: "I meet Richter at the checkpoint and stare him down.", goes_to: the checkpoint, meets: [Major Richter]}
    - {line: "I decode the last intercept, and it gives me the traitor's real name.", reaches_goal: true}
    - {line: "I take the pistol out of the desk drawer and stick it in my waistband.", takes: [the pistol]}
    - {line: "count the cash"}
    - {line: "I turn to my deputy. 'How well do you know Otto?'", asks: Collins}

- premise: Raiders under Mother Diesel took the settlement's only water filter, and we have three days of clean water left.
  hero: Wren
  goal: get back the water filter
  threat: Mother Diesel
  place: the settlement
  places: [the raider camp, the dead mall, the radio tower]
  here: {Tobias: the settlement elder, Scrap: a young mechanic}
  elsewhere: {Static: hermit at the radio tower, Juno: trader in the dead mall}
  carrying: [a crossbow, a can of peaches, a flare]
  lines:
    - {line: "I ask the elder how many raiders there were.", asks: Tobias}
    - {line: "I hike to the mall and barter my peaches to Juno for a gas mask.", goes_to: the dead mall, meets: [Juno], takes: [a gas mask], gives_up: [a can of peaches]}
    - {line: "I draw a map of the raider camp in the dust."}
    - {line: "fire off the flare", gives_up: [a flare]}
    - {line: "I follow the tire tracks all the way to the raider camp.", goes_to: the raider camp}
    - {line: "Scrap, can you get the bike running for me by tonight?"}
    - {line: "I creep into the camp while they sleep and steal the filter back.", goes_to: the raider camp, takes: [the water filter], reaches_goal: true}
    - {line: "I shoot a few cans off the fence with my crossbow for practice."}
    - {line: "I climb the radio tower and ask Static what he's heard on the air.", goes_to: the radio tower, meets: [Static], asks: Static}
    - {line: "I borrow Scrap's bolt cutters.", takes: [bolt cutters]}
    - {line: '"I am not coming home without that filter," I tell everyone.'}
    - {line: "I walk into the raider camp with my hands up and ask Mother Diesel what her price is.", goes_to: the raider camp, meets: [Mother Diesel], asks: Mother Diesel}
    - {line: "Juno would sell me out in a heartbeat, so I skip the mall and stay here helping with the fence."}
    - {line: "I give Tobias the peaches and the crossbow, he'll need them if I die.", gives_up: [a can of peaches, a crossbow]}
    - {line: "go scavenge at the old gas station", goes_to: the old gas station}
    - {line: "I charge into her camp, knock Mother Diesel flat and rip the filter out of her hands.", goes_to: the raider camp, meets: [Mother Diesel], takes: [the water filter], reaches_goal: true}
    - {line: "I ask Scrap how heavy the filter is.", asks: Scrap}
    - {line: "I sit in the shade and wait for dusk."}

- premise: The barn cat has trapped my sister Clover under a flowerpot, and I am a very small mouse.
  hero: Pip Thistledown
  goal: rescue Clover
  threat: Old Tom
  place: the hedgerow
  places: [the barn, the duck pond, the hollow oak]
  here: {Bramble: a kindly hedgehog}
  elsewhere: {Clover: my trapped sister, Madam Hoot: the owl in the hollow oak, Puddle: a frog at the pond}
  carrying: [a needle, a crumb of cheese, a spool of thread]
  lines:
    - {line: "I ask Bramble when the cat takes his nap.", asks: Bramble}
    - {line: "I scurry to the oak and ask the owl what cats are afraid of.", goes_to: the hollow oak, meets: [Madam Hoot], asks: Madam Hoot}
    - {line: "I gobble up the cheese. Sorry, stress eating.", gives_up: [a crumb of cheese]}
    - {line: "I swish my needle about, pretending a thistle is Old Tom."}
    - {line: "pick an acorn cap to wear as a helmet", takes: [an acorn cap]}
    - {line: "I tiptoe into the barn and hide in the straw.", goes_to: the barn}
    - {line: "I dash to the barn, lever up the flowerpot and pull Clover to safety.", goes_to: the barn, meets: [Clover], reaches_goal: true}
    - {line: "I think of poor Clover in the dark and have a little cry."}
    - {line: "I go down to the pond and say good morning to Puddle.", goes_to: the duck pond, meets: [Puddle]}
    - {line: "Bramble, please come with me?"}
    - {line: "I climb to a higher twig to get a view of the barn."}
    - {line: "I make Bramble a present of my thread.", gives_up: [a spool of thread]}
    - {line: "I run into the barn and jab Old Tom on the nose with my needle!", goes_to: the barn, meets: [Old Tom]}
    - {line: "I squeeze into the farmhouse pantry and make off with a pepper shaker.", goes_to: the farmhouse pantry, takes: [a pepper shaker]}
    - {line: '"Does Madam Hoot eat mice?" I ask the hedgehog nervously.', asks: Bramble}
    - {line: "go to the barn and free my sister", goes_to: the barn, meets: [Clover], reaches_goal: true}
    - {line: "I sniff the air."}
    - {line: "I gather two blackberries to bring along and set off for the pond.", goes_to: the duck pond, takes: [two blackberries]}

- premise: The Grand Aerial Regatta starts at noon, and Baron Voss will cheat to beat my patched-up airship.
  hero: Philippa Gale
  goal: win the Grand Aerial Regatta
  threat: Baron Voss
  place: the hangar
  places: [the racecourse, the Aero Club, the clockmaker's shop]
  here: {Cogsby: my engineer}
  elsewhere: {Madame Tock: the clockmaker, Lord Finch: race steward at the Aero Club}
  carrying: [a spanner, a pocket watch, an entry form]
  lines:
    - {line: "I tighten the boiler bolts with my spanner."}
    - {line: "Cogsby, how much pressure can she take?", asks: Cogsby}
    - {line: "I take a cab to the Aero Club and hand my entry form to Lord Finch.", goes_to: the Aero Club, meets: [Lord Finch], gives_up: [an entry form]}
    - {line: "I search the hangar for any sign that the Baron has been tampering."}
    - {line: "I go to Madame Tock's shop and trade her my watch for a gyroscope.", goes_to: the clockmaker's shop, meets: [Madame Tock], takes: [a gyroscope], gives_up: [a pocket watch]}
    - {line: "fly over to the racecourse for a practice lap", goes_to: the racecourse}
    - {line: "I fly to the racecourse, open the throttle and cross the finish line first.", goes_to: the racecourse, reaches_goal: true}
    - {line: "I grab the goggles from the workbench and pull them on.", takes: [the goggles]}
    - {line: "'We are going to win this regatta,' I tell Cogsby."}
    - {line: "I corner Voss at the club and ask what he did to my rudder.", goes_to: the Aero Club, meets: [Baron Voss], asks: Baron Voss}
    - {line: "I send Cogsby to the clockmaker's shop for springs."}
    - {line: "check my watch"}
    - {line: "I toss the spanner to my engineer and tell him it's his.", gives_up: [a spanner]}
    - {line: "I walk to the observatory to get the wind forecast.", goes_to: the observatory}
    - {line: "I ask Cogsby whether Finch is an honest steward.", asks: Cogsby}
    - {line: "Out on the racecourse I dive under the whole pack on the last turn and win the regatta by a nose.", goes_to: the racecourse, reaches_goal: true}
    - {line: "I write Lord Finch a stiff note in my head, then get back to patching canvas."}
    - {line: "I strap on a parachute, just in case, and head for the racecourse.", goes_to: the racecourse, takes: [a parachute]}

- premise: Fever has struck the Yukon camp of Last Chance, and I must get the serum to Nurse Adair with a wolf pack on my trail.
  hero: Nils Berg
  goal: deliver the serum to Nurse Adair
  threat: the White Wolf
  place: the trading post
  places: [Last Chance, the frozen lake, the trapper's cabin]
  here: {MacRae: the trader, Annie: a dog handler}
  elsewhere: {Nurse Adair: tends the sick at Last Chance, Old Baptiste: the trapper}
  carrying: [the serum, a rifle, a sack of dried fish]
  lines:
    - {line: "I ask MacRae if the ice on the lake is thick enough.", asks: MacRae}
    - {line: "I tuck the serum inside my parka to keep it from freezing."}
    - {line: "I feed the dogs the entire sack of fish.", gives_up: [a sack of dried fish]}
    - {line: "I buy a pair of snowshoes and a lantern.", takes: [a pair of snowshoes, a lantern]}
    - {line: "mush to the lake", goes_to: the frozen lake}
    - {line: "I drive the team through the night to Last Chance and give Nurse Adair the serum.", goes_to: Last Chance, meets: [Nurse Adair], gives_up: [the serum], reaches_goal: true}
    - {line: "I have MacRae wire Nurse Adair that I'm on my way."}
    - {line: "Annie, which of these dogs is the best leader?", asks: Annie}
    - {line: "I sled to the cabin and ask Baptiste about a shortcut.", goes_to: the trapper's cabin, meets: [Old Baptiste], asks: Old Baptiste}
    - {line: "I clean my rifle by the stove."}
    - {line: "I go out on the frozen lake and stand my ground, eye to eye with the White Wolf.", goes_to: the frozen lake, meets: [the White Wolf]}
    - {line: "It's ninety miles to Last Chance. I get some sleep first."}
    - {line: "I swap my rifle for MacRae's compass.", takes: [a compass], gives_up: [a rifle]}
    - {line: "I take the team up to the ridge to see the weather coming.", goes_to: the ridge}
    - {line: "I ask Annie to harness the team."}
    - {line: "I stagger into Last Chance half frozen and the nurse takes the medicine from my hands. Made it!", goes_to: Last Chance, meets: [Nurse Adair], gives_up: [the serum], reaches_goal: true}
    - {line: "I listen for howling."}
    - {line: "I stop by Baptiste's cabin and leave the fish on his porch, since he's not home.", goes_to: the trapper's cabin, gives_up: [a sack of dried fish]}

- premise: Doctor Zenith's weather machine is about to drown Harbor City, and I am the only hero in town this week.
  hero: Kid Comet
  goal: destroy the weather machine
  threat: Doctor Zenith
  place: the police station
  places: [Zenith Tower, the university lab, the docks]
  here: {Commissioner Reyes: the police chief, Benny: a captured henchman}
  elsewhere: {Professor Lin: physicist at the university lab, Nightjar: a retired vigilante at the docks}
  carrying: [a grappling gun, an EMP grenade, a communicator]
  lines:
    - {line: "I slam the table. 'Where's the machine, Benny?'", asks: Benny}
    - {line: "I fly to the lab and ask Professor Lin how to shut it down.", goes_to: the university lab, meets: [Professor Lin], asks: Professor Lin}
    - {line: "I take Benny's keycard from the evidence tray.", takes: [Benny's keycard]}
    - {line: "I tell the commissioner to evacuate the docks."}
    - {line: "I give Reyes my communicator.", gives_up: [a communicator]}
    - {line: "I zip up to Zenith Tower and set off the EMP grenade, frying the weather machine forever.", goes_to: Zenith Tower, gives_up: [an EMP grenade], reaches_goal: true}
    - {line: "I watch Doctor Zenith's ransom video again."}
    - {line: "to the docks!", goes_to: the docks}
    - {line: "I buzz Nightjar on the communicator and ask if Zenith has any weak spots.", asks: Nightjar}
    - {line: "I use my grappling gun to swing over to the tower and land right in front of Zenith.", goes_to: Zenith Tower, meets: [Doctor Zenith]}
    - {line: "I strike a heroic pose."}
    - {line: "Commissioner, how long until the levees go?", asks: Commissioner Reyes}
    - {line: "I find Nightjar down at the docks and talk her into one last job.", goes_to: the docks, meets: [Nightjar]}
    - {line: "I threaten to drop Benny off Zenith Tower. I wouldn't really."}
    - {line: "I grab the blueprints off the desk and race to city hall with them.", goes_to: city hall, takes: [the blueprints]}
    - {line: "fly to the tower and punch the machine into scrap", goes_to: Zenith Tower, reaches_goal: true}
    - {line: "I decide to save the grenade for later."}
    - {line: "I smash the coffee machine in frustration."}

- premise: The tomb of Queen Neferet has sealed behind our expedition, and her guardian is awake.
  hero: Dr. Lena Hart
  goal: escape from the tomb
  threat: the Jackal Guardian
  place: the antechamber
  places: [the burial chamber, the flooded gallery, the hall of pillars]
  here: {Yusuf: my foreman}
  elsewhere: {Carstairs: our sponsor lost in the hall of pillars, Mina: my student in the burial chamber}
  carrying: [a torch, a stick of dynamite, a field journal]
  lines:
    - {line: "I hold the torch up to the hieroglyphs and translate them."}
    - {line: "I ask Yusuf if he can feel a draught anywhere.", asks: Yusuf}
    - {line: "I wade into the flooded gallery.", goes_to: the flooded gallery}
    - {line: "I pry the gold scarab from the wall and put it in my satchel.", takes: [the gold scarab]}
    - {line: "I blow the entrance open with the dynamite and run out into the desert.", goes_to: the desert, gives_up: [a stick of dynamite], reaches_goal: true}
    - {line: "I go to the burial chamber and ask Mina what she touched.", goes_to: the burial chamber, meets: [Mina], asks: Mina}
    - {line: "I curse Carstairs and his greed."}
    - {line: "hand yusuf the torch", gives_up: [a torch]}
    - {line: "I leaf through my journal for the sketch of the burial chamber."}
    - {line: "I find Carstairs in the hall of pillars and snatch the map from him.", goes_to: the hall of pillars, meets: [Carstairs], takes: [the map]}
    - {line: "I leave the jewelled dagger exactly where it is. I've seen this movie."}
    - {line: "Yusuf, what did your grandfather say about the Guardian?", asks: Yusuf}
    - {line: "I walk along the wall, tapping for hollow spots."}
    - {line: "I step into the hall of pillars and bow before the Jackal Guardian.", goes_to: the hall of pillars, meets: [the Jackal Guardian]}
    - {line: "I climb the air shaft and haul myself out onto the cliff top, free of the tomb.", goes_to: the cliff top, reaches_goal: true}
    - {line: "I drop my journal down the pit to hear how deep it is.", gives_up: [a field journal]}
    - {line: "look for a way out"}
    - {line: "I pick up a crowbar, then we both move on to the gallery.", goes_to: the flooded gallery, takes: [a crowbar]}

- premise: Vice Principal Grubb wants the school play cancelled, and I have until Friday to talk the principal into saving it.
  hero: Maya Ortiz
  goal: convince Principal Day to save the school play
  threat: Vice Principal Grubb
  place: the cafeteria
  places: [the principal's office, the auditorium, the library]
  here: {Dev: my best friend, Chloe: the class president}
  elsewhere: {Principal Day: in her office, Mr. Bell: the drama teacher in the auditorium}
  carrying: [a petition, a phone, a cupcake]
  lines:
    - {line: "I ask Chloe why Grubb hates the play so much.", asks: Chloe}
    - {line: "I go from table to table collecting signatures on my petition."}
    - {line: "bribe chloe with the cupcake", gives_up: [a cupcake]}
    - {line: "I run to the auditorium and ask Mr. Bell how much money we need.", goes_to: the auditorium, meets: [Mr. Bell], asks: Mr. Bell}
    - {line: "I email Principal Day for an appointment."}
    - {line: "I go to the office and make such a good case that Principal Day agrees the play can go on.", goes_to: the principal's office, meets: [Principal Day], reaches_goal: true}
    - {line: "dev whats the budget meeting about", asks: Dev}
    - {line: "I go to the library and check out the school rulebook.", goes_to: the library, takes: [the school rulebook]}
    - {line: "I tell Dev to meet me in the auditorium after sixth period."}
    - {line: "I take a photo of the crowd with my phone."}
    - {line: "I catch Grubb in the parking lot and tell him he won't get away with this.", goes_to: the parking lot, meets: [Vice Principal Grubb]}
    - {line: "I take the stack of flyers from Dev.", takes: [the stack of flyers]}
    - {line: "I convince Chloe to join our side."}
    - {line: "I drop the petition off at the principal's office while she's out.", goes_to: the principal's office, gives_up: [a petition]}
    - {line: "I climb on a chair and sing the opening number lol"}
    - {line: "I march into her office, hand Principal Day the petition and win her over. The play is saved!", goes_to: the principal's office, meets: [Principal Day], gives_up: [a petition], reaches_goal: true}
    - {line: '"Dev, could you watch my bag for a sec?"'}
    - {line: "I head to the gym to recruit the basketball team.", goes_to: the gym}

- premise: The sea wall of our fjord village has a broken gate, and I must mend it before Hrolf the Red's longships come.
  hero: Sigrun
  goal: mend the sea gate
  threat: Hrolf the Red
  place: the mead hall
  places: [the sea gate, the smithy, the pine forest]
  here: {Jarl Eirik: our ageing chief, Thyra: the seeress}
  elsewhere: {Ulf: the smith, Kari: a woodcutter in the pine forest}
  carrying: [an axe, a silver arm ring, a horn]
  lines:
    - {line: "I ask the seeress when Hrolf will come.", asks: Thyra}
    - {line: "I go to the smithy and pay Ulf my arm ring for a new hinge.", goes_to: the smithy, meets: [Ulf], takes: [a new hinge], gives_up: [a silver arm ring]}
    - {line: "I blow my horn to quiet the hall."}
    - {line: "I swear before the jarl that the gate will be mended by dawn."}
    - {line: "walk down to the gate and see how bad it is", goes_to: the sea gate}
    - {line: "I trek into the forest and fell a tall pine with my axe.", goes_to: the pine forest}
    - {line: "I go down to the sea gate and work all night until it is whole and swings true.", goes_to: the sea gate, reaches_goal: true}
    - {line: "My jarl, who built the gate in the first place?", asks: Jarl Eirik}
    - {line: "I ask Eirik to lend me ten strong men."}
    - {line: "I take the mallet that hangs by the door.", takes: [the mallet]}
    - {line: "I seek out Kari among the pines and ask where the seasoned timber is kept.", goes_to: the pine forest, meets: [Kari], asks: Kari}
    - {line: "I send a boy to tell Ulf to light his forge."}
    - {line: "I cast my arm ring into the fire as an offering to Thor.", gives_up: [a silver arm ring]}
    - {line: "I climb to the headland to watch for sails.", goes_to: the headland}
    - {line: "I take my place on the bench and drink to Hrolf's bad health."}
    - {line: "At the sea gate I replace the split beams and rehang it, good as new.", goes_to: the sea gate, reaches_goal: true}
    - {line: "Thyra gives me a rune stone and I put it in my pouch.", takes: [a rune stone]}
    - {line: "mend my cloak while i wait"}

- premise: Los Angeles, 1948. I must get the witness Lola Marsh to the courthouse alive, and Mickey Sarno has other ideas.
  hero: Frank Dace
  goal: escort Lola to the courthouse
  threat: Mickey Sarno
  place: the motel room
  places: [the courthouse, the Blue Orchid club, the diner]
  here: {Lola: a singer who saw too much}
  elsewhere: {Sergeant Kemp: a cop who eats at the diner, Ada Whitlock: the prosecutor}
  carrying: [a snub-nosed revolver, a hip flask, a roll of bills]
  lines:
    - {line: "I ask Lola who else knows she's here.", asks: Lola}
    - {line: "I kill the lights and check the lot for Sarno's Packard."}
    - {line: "I ring Whitlock and say we'll be at the courthouse by nine."}
    - {line: "I give her the revolver. 'Keep it in your purse.'", gives_up: [a snub-nosed revolver]}
    - {line: "We drive to the diner, and I ask Kemp which streets are being watched.", goes_to: the diner, meets: [Sergeant Kemp], asks: Sergeant Kemp}
    - {line: "take a small sip from the flask and put it back"}
    - {line: "I floor it across town and walk Lola through the courthouse doors.", goes_to: the courthouse, reaches_goal: true}
    - {line: "I pocket the matchbook from the ashtray.", takes: [the matchbook]}
    - {line: "What exactly did you see at the Blue Orchid, sweetheart?", asks: Lola}
    - {line: "I go to the Blue Orchid alone and throw my roll of bills in Sarno's face.", goes_to: the Blue Orchid club, meets: [Mickey Sarno], gives_up: [a roll of bills]}
    - {line: "I wedge a chair under the doorknob."}
    - {line: "I leave Lola here and go scout the courthouse by myself.", goes_to: the courthouse}
    - {line: "I ask Lola to stay away from the window."}
    - {line: "We slip out the back and hoof it to the bus depot.", goes_to: the bus depot}
    - {line: "I sneak Lola into the courthouse by the freight door and turn her over to Ada Whitlock.", goes_to: the courthouse, meets: [Ada Whitlock], reaches_goal: true}
    - {line: "Kemp used to be a good cop. I light a cigarette and think about that."}
    - {line: "I dump the flask in the trash. Not today.", gives_up: [a hip flask]}
    - {line: "grab her suitcase and take her to the diner", goes_to: the diner, takes: [her suitcase]}
