# The published cases, model-written and model-labelled. Do not tune on them: use lines_development.yaml for that.
- premise: The collector Anton Greve has my grandmother's violin locked in his Monaco villa, and tonight my crew takes it back.
  hero: Nadia Roux
  goal: steal back the violin
  threat: Anton Greve
  place: the hotel suite
  places: [the villa, the casino, the marina]
  here: {Fitz: our safecracker, Bao: the driver}
  elsewhere: {Celeste: a croupier at the casino, Marco: Greve's sacked guard who lives at the marina}
  carrying: [a set of lockpicks, a forged invitation, a diamond bracelet]
  lines:
    - {line: "I spread out the plans of the villa and mark the cameras."}
    - {line: "Fitz, how long do you need for that model of safe?", asks: Fitz}
    - {line: "I drop by the marina and ask Marco about the guard rotation.", goes_to: the marina, meets: [Marco], asks: Marco}
    - {line: "I go to the casino and slip Celeste the bracelet in exchange for a keycard.", goes_to: the casino, meets: [Celeste], takes: [a keycard], gives_up: [a diamond bracelet]}
    - {line: "practice with my lockpicks on the minibar"}
    - {line: "I tell Bao to have the car outside the casino at eleven."}
    - {line: "I break into the villa, open the case and lift out the violin. It's ours again.", goes_to: the villa, takes: [the violin], reaches_goal: true}
    - {line: "I pick an earpiece out of Fitz's kit and put it in.", takes: [an earpiece]}
    - {line: "I turn up at the villa in my best dress and shake Greve's hand.", goes_to: the villa, meets: [Anton Greve]}
    - {line: "I read up on Greve online."}
    - {line: "I ask the driver which road out is quickest.", asks: Bao}
    - {line: "This invitation wouldn't fool a child. I shred it.", gives_up: [a forged invitation]}
    - {line: "Bao drives me to the airport so I can check our exit.", goes_to: the airport}
    - {line: "I call Celeste and ask her to keep Greve at the tables."}
    - {line: "get into the villa by the skylight and swipe the violin", goes_to: the villa, takes: [the violin], reaches_goal: true}
    - {line: "I hum the tune my grandmother used to play on the violin."}
    - {line: "I hand my picks over to Fitz and head down to the marina.", goes_to: the marina, gives_up: [a set of lockpicks]}
    - {line: "I order coffee for everyone and go through the timings again."}

- premise: The dead have overrun the county hospital, and I have to get out before the army firebombs it.
  hero: Dana Pruett
  goal: escape from the hospital
  threat: the Surgeon
  place: the nurses' station
  places: [the pharmacy, the morgue, the roof]
  here: {Luis: an orderly, Mrs. Kowalski: a patient on crutches}
  elsewhere: {Dr. Amin: barricaded in the pharmacy, Hank: a security guard on the roof}
  carrying: [a fire axe, a bandage, a walkie-talkie]
  lines:
    - {line: "I ask Luis which stairwells are clear.", asks: Luis}
    - {line: "I use up my bandage on Mrs. Kowalski's arm.", gives_up: [a bandage]}
    - {line: "I sprint to the pharmacy and get Dr. Amin to let me in.", goes_to: the pharmacy, meets: [Dr. Amin]}
    - {line: "I key the walkie. 'Hank, what can you see from up there?'", asks: Hank}
    - {line: "No way am I going to the morgue."}
    - {line: "search the drawers and take the scissors", takes: [the scissors]}
    - {line: "I hack through the fire door with my axe and run out to the street, away from the hospital for good.", goes_to: the street, reaches_goal: true}
    - {line: "I crouch under the desk and listen for the Surgeon."}
    - {line: "I take the stairs to the roof.", goes_to: the roof}
    - {line: "Ma'am, were you bitten?", asks: Mrs. Kowalski}
    - {line: "I throw the walkie-talkie far down the corridor as a distraction.", gives_up: [a walkie-talkie]}
    - {line: "I go down to the morgue and swing my axe at the Surgeon.", goes_to: the morgue, meets: [the Surgeon]}
    - {line: "I check the monitors for a view of the pharmacy."}
    - {line: "I ask Luis to help me shove the cabinet against the door."}
    - {line: "I climb to the roof and get the ambulance keys off Hank.", goes_to: the roof, meets: [Hank], takes: [the ambulance keys]}
    - {line: "We all slide down the fire escape and get clear of the hospital, ending up in the park.", goes_to: the park, reaches_goal: true}
    - {line: "we make a run for the cafeteria", goes_to: the cafeteria}
    - {line: "I take a moment to stop my hands shaking."}

- premise: Someone at the academy of magic has been turning students to stone, and Proctor Vex intends to blame me.
  hero: Tamsin Quill
  goal: find out who is turning students to stone
  threat: Proctor Vex
  place: the common room
  places: [the potions cellar, the star tower, the greenhouse]
  here: {Orrin: my roommate, Sir Dusty: a gossiping ghost}
  elsewhere: {Mistress Yarrow: teaches herbs in the greenhouse, Felix: a prefect who studies in the star tower}
  carrying: [a wand, a truth potion, a library book]
  lines:
    - {line: "I ask the ghost who was out of bed last night.", asks: Sir Dusty}
    - {line: "I wave my wand and cast a light spell."}
    - {line: "I go out to the greenhouse and ask Yarrow if any gorgon root has gone missing.", goes_to: the greenhouse, meets: [Mistress Yarrow], asks: Mistress Yarrow}
    - {line: "I tip the whole truth potion into Orrin's cocoa.", gives_up: [a truth potion]}
    - {line: "sneak down to the cellar", goes_to: the potions cellar}
    - {line: "I tell Orrin that I saw Felix near the potions cellar yesterday."}
    - {line: "I pick up the green scale from the rug and keep it as evidence.", takes: [the green scale]}
    - {line: "I cast a scrying spell on the fire and it shows me exactly who has been petrifying the students.", reaches_goal: true}
    - {line: "I curl up in the armchair and read my library book."}
    - {line: "Orrin, why is there stone dust on your sleeve?", asks: Orrin}
    - {line: "I climb the star tower and press Felix until he confesses to turning them all to stone.", goes_to: the star tower, meets: [Felix], reaches_goal: true}
    - {line: "I ask Sir Dusty to warn me if Vex is coming."}
    - {line: "I go to the library and return my book. It's way overdue.", goes_to: the library, gives_up: [a library book]}
    - {line: "I report to Proctor Vex in his study and surrender my wand.", goes_to: Proctor Vex's study, meets: [Proctor Vex], gives_up: [a wand]}
    - {line: "I make a list of everyone who might be doing it."}
    - {line: "borrow orrin's hand mirror", takes: [a hand mirror]}
    - {line: "I gaze out at the star tower to see if a light is on."}
    - {line: "I ride my broom up to the tower and say hi to the prefect.", goes_to: the star tower, meets: [Felix]}

- premise: My friend Cassia is to be thrown to the lions at tomorrow's games on the order of Prefect Varro.
  hero: Marcus Tullo
  goal: free Cassia
  threat: Prefect Varro
  place: the forum
  places: [the arena cells, the baths, the prefect's palace]
  here: {Davus: a street vendor}
  elsewhere: {Cassia: a prisoner in the arena cells, Senator Lepidus: spends his days at the baths, Brutus: the jailer}
  carrying: [a purse of denarii, a dagger, a jug of wine]
  lines:
    - {line: "I ask Davus what sort of man the jailer is.", asks: Davus}
    - {line: "I go to the baths and plead with Lepidus to intervene.", goes_to: the baths, meets: [Senator Lepidus]}
    - {line: "I climb onto the rostra and denounce Varro to the crowd."}
    - {line: "I go down to the cells and make Brutus a gift of the wine.", goes_to: the arena cells, meets: [Brutus], gives_up: [a jug of wine]}
    - {line: "I steal a hooded cloak from a stall.", takes: [a hooded cloak]}
    - {line: "I slip into the arena cells, pick the lock with my dagger and set Cassia free.", goes_to: the arena cells, meets: [Cassia], reaches_goal: true}
    - {line: "weigh the purse in my hand, is it enough for a bribe"}
    - {line: "I gain an audience at the palace and ask Varro what her crime was.", goes_to: the prefect's palace, meets: [Prefect Varro], asks: Prefect Varro}
    - {line: "I pay Davus my whole purse for a sleeping draught.", takes: [a sleeping draught], gives_up: [a purse of denarii]}
    - {line: "I whisper a prayer for Cassia."}
    - {line: "I walk to the harbour to arrange a boat.", goes_to: the harbour}
    - {line: '"Friend, when does the senator usually go to the baths?" I say to the vendor.', asks: Davus}
    - {line: "I loiter by the fountain hoping Lepidus will pass by."}
    - {line: "I visit Cassia in the cells and promise through the bars that I'll get her out.", goes_to: the arena cells, meets: [Cassia]}
    - {line: "go to the palace", goes_to: the prefect's palace}
    - {line: "At the cells I knock Brutus out cold, open Cassia's door and release her.", goes_to: the arena cells, meets: [Brutus, Cassia], reaches_goal: true}
    - {line: "I read the notices for tomorrow's games."}
    - {line: "I drop the dagger down a drain before the guards can search me.", gives_up: [a dagger]}

- premise: Our deep-sea habitat has lost its oxygen pump, and something huge is circling outside.
  hero: Kai Moana
  goal: fix the oxygen pump
  threat: the Leviathan
  place: the control room
  places: [the pump room, the moon pool, the wreck]
  here: {Commander Ruiz: runs the habitat, Bea: the sonar operator}
  elsewhere: {Olsen: a diver at the moon pool, Dr. Achebe: the engineer stuck in the pump room}
  carrying: [a wrench, a tube of sealant, a glow stick]
  lines:
    - {line: "Bea, how close is that thing?", asks: Bea}
    - {line: "I bring up the pump room's pressure readings on the console."}
    - {line: "I go to the moon pool and ask Olsen whether the wreck has spare valves.", goes_to: the moon pool, meets: [Olsen], asks: Olsen}
    - {line: "I squeeze the last of my sealant into the crack by the porthole and bin the tube.", gives_up: [a tube of sealant]}
    - {line: "I swim out to the wreck and salvage a valve.", goes_to: the wreck, takes: [a valve]}
    - {line: "I tell Achebe over the intercom to hang on."}
    - {line: "I join Achebe in the pump room and together we get the oxygen pump running again.", goes_to: the pump room, meets: [Dr. Achebe], reaches_goal: true}
    - {line: "bang on the pipe with my wrench"}
    - {line: "I ask the commander how many hours of air are left.", asks: Commander Ruiz}
    - {line: "I unclip a rebreather from the wall and hang it round my neck.", takes: [a rebreather]}
    - {line: "I play back the recording of the Leviathan's call."}
    - {line: "I give Bea my glow stick so she's not in the dark.", gives_up: [a glow stick]}
    - {line: "head to the crew quarters", goes_to: the crew quarters}
    - {line: "I dive to the wreck and come face to face with the Leviathan.", goes_to: the wreck, meets: [the Leviathan]}
    - {line: "I ask Ruiz to cut all the outside lights."}
    - {line: "I run down to the pump room and repair the pump with my wrench while Dr. Achebe holds the light.", goes_to: the pump room, meets: [Dr. Achebe], reaches_goal: true}
    - {line: "I fix the flickering sonar screen."}
    - {line: "I grab the repair manual and carry it down to the moon pool.", goes_to: the moon pool, takes: [the repair manual]}

- premise: Bath, 1813. I must put my sister's letter into Captain Hale's hands before Lady Thorne can stop the match.
  hero: Charlotte Amory
  goal: deliver the letter to Captain Hale
  threat: Lady Thorne
  place: the parlour
  places: [the assembly rooms, the barracks, the milliner's]
  here: {Jane: my lovesick sister, Aunt Augusta: our chaperone}
  elsewhere: {Captain Hale: quartered at the barracks, Mrs. Tibbs: the milliner and a great gossip}
  carrying: [the letter, a fan, a shilling]
  lines:
    - {line: "I ask Jane when the regiment leaves.", asks: Jane}
    - {line: "I conceal the letter in my reticule."}
    - {line: "I tell Aunt Augusta that I am only thinking of going to the milliner's."}
    - {line: "I walk to the milliner's and enquire of Mrs. Tibbs whether the Captain will be at the ball.", goes_to: the milliner's, meets: [Mrs. Tibbs], asks: Mrs. Tibbs}
    - {line: "I go boldly to the barracks and place the letter in Captain Hale's hands.", goes_to: the barracks, meets: [Captain Hale], gives_up: [the letter], reaches_goal: true}
    - {line: "flutter my fan and look innocent"}
    - {line: "Aunt, why does Lady Thorne dislike our family so?", asks: Aunt Augusta}
    - {line: "I take an umbrella from the stand and set out for the assembly rooms.", goes_to: the assembly rooms, takes: [an umbrella]}
    - {line: "I let Jane have my fan, as hers is broken.", gives_up: [a fan]}
    - {line: "I sit down at the pianoforte and play something gloomy."}
    - {line: "At the assembly rooms I curtsey to Lady Thorne and compliment her turban.", goes_to: the assembly rooms, meets: [Lady Thorne]}
    - {line: "I assure my sister that Hale shall have her letter by nightfall."}
    - {line: "I go to the milliner's and spend my shilling with Mrs. Tibbs on a veil.", goes_to: the milliner's, meets: [Mrs. Tibbs], takes: [a veil], gives_up: [a shilling]}
    - {line: "I beg my aunt to let me have the carriage."}
    - {line: "go to the churchyard to think", goes_to: the churchyard}
    - {line: "I dance with the Captain at the assembly rooms and pass him the letter mid-turn. Scandalous!", goes_to: the assembly rooms, meets: [Captain Hale], gives_up: [the letter], reaches_goal: true}
    - {line: "Jane snips off a lock of her hair and I take it to go with the letter.", takes: [a lock of hair]}
    - {line: "I watch the street for Lady Thorne's carriage."}

- premise: France, 1944. Our cell must blow the railway bridge before Hauptmann Keller's armour train crosses it.
  hero: Odile Garnier
  goal: destroy the railway bridge
  threat: Hauptmann Keller
  place: the farmhouse
  places: [the railway bridge, the quarry, the village bakery]
  here: {Luc: a young partisan, Harris: a downed British airman}
  elsewhere: {Madame Fabre: the baker, Gaspard: foreman of the quarry}
  carrying: [a detonator, forged papers, a pistol]
  lines:
    - {line: "I ask Harris how much explosive a span like that needs.", asks: Harris}
    - {line: "I cycle to the quarry and collect a crate of dynamite from Gaspard.", goes_to: the quarry, meets: [Gaspard], takes: [a crate of dynamite]}
    - {line: "I sketch the bridge on the tablecloth and show them where the charges will go."}
    - {line: "I give the airman my forged papers.", gives_up: [forged papers]}
    - {line: "Luc, how many sentries did you count?", asks: Luc}
    - {line: "I creep out to the bridge and time the patrols.", goes_to: the railway bridge}
    - {line: "I go to the bridge, light the fuses and blow it into the river.", goes_to: the railway bridge, reaches_goal: true}
    - {line: "strip and oil my pistol"}
    - {line: "I queue at the bakery and quietly ask Madame Fabre when the train is due.", goes_to: the village bakery, meets: [Madame Fabre], asks: Madame Fabre}
    - {line: "I send Luc off to the quarry with a message for Gaspard."}
    - {line: "I take the binoculars down from the shelf and hang them round my neck.", takes: [the binoculars]}
    - {line: "I warn them both what Keller does to prisoners."}
    - {line: "I walk into the town hall and flirt with Keller to keep him busy.", goes_to: the town hall, meets: [Hauptmann Keller]}
    - {line: "I hide the pistol under the floorboards and go to the bakery without it.", goes_to: the village bakery, gives_up: [a pistol]}
    - {line: "I tune the wireless to London."}
    - {line: "We reach the railway bridge at midnight and bring the whole thing down. Boom.", goes_to: the railway bridge, reaches_goal: true}
    - {line: "move everyone to the woods", goes_to: the woods}
    - {line: "I ask Harris to check the wiring on my detonator while I hold it."}

- premise: A sandstorm season is coming, and I must guide the blind astronomer Safiya to the city of Qamar past the djinn of the dunes.
  hero: Idris the guide
  goal: bring Safiya safely to Qamar
  threat: the Dune Djinn
  place: the caravanserai
  places: [Qamar, the oasis, the salt flats]
  here: {Safiya: the blind astronomer, Hamid: a camel dealer}
  elsewhere: {Zahra: keeper of the well at the oasis, Old Bashir: a hermit on the salt flats}
  carrying: [a waterskin, a brass amulet, a bag of dates]
  lines:
    - {line: "I ask Hamid which wells have gone dry.", asks: Hamid}
    - {line: "I fill my waterskin at the trough."}
    - {line: "I describe the golden domes of Qamar to Safiya."}
    - {line: "We ride to the oasis and greet Zahra.", goes_to: the oasis, meets: [Zahra]}
    - {line: "I fasten my amulet on Safiya's wrist and tell her never to give it back.", gives_up: [a brass amulet]}
    - {line: "buy a tent", takes: [a tent]}
    - {line: "I lead Safiya's camel over the last dune and in through the gates of Qamar.", goes_to: Qamar, reaches_goal: true}
    - {line: "Lady Safiya, what does the djinn want with you?", asks: Safiya}
    - {line: "We cross to the salt flats, where I ask the hermit how a djinn can be bound.", goes_to: the salt flats, meets: [Old Bashir], asks: Old Bashir}
    - {line: "We finish off the dates between us.", gives_up: [a bag of dates]}
    - {line: "Oasis or salt flats? I can't decide, so I sleep on it."}
    - {line: "I go out alone to the red dunes and stand before the Dune Djinn.", goes_to: the red dunes, meets: [the Dune Djinn]}
    - {line: "I ask the camel dealer to saddle his two best animals."}
    - {line: "I exchange my dates for Hamid's scimitar, then take Safiya to the oasis.", goes_to: the oasis, takes: [a scimitar], gives_up: [a bag of dates]}
    - {line: "I rub the amulet for luck."}
    - {line: "travel by night and get her to qamar unharmed", goes_to: Qamar, reaches_goal: true}
    - {line: "I stroll across the courtyard and check the camels' feet."}
    - {line: "I ask Hamid if Bashir is still alive.", asks: Hamid}

- premise: My garage band has one shot at the 1987 Battle of the Bands, and Rex Steele's group has never lost.
  hero: Joanie Volt
  goal: win the Battle of the Bands
  threat: Rex Steele
  place: the garage
  places: [the Roxy, the pawn shop, the radio station]
  here: {Moose: our drummer, Kit: the bassist}
  elsewhere: {Sal: owns the pawn shop, DJ Luna: hosts the late show at the radio station}
  carrying: [a guitar, a demo tape, a gold chain]
  lines:
    - {line: "I tune my guitar and run through the chorus."}
    - {line: "Moose, what time do we go on?", asks: Moose}
    - {line: "I go to the pawn shop and trade Sal my chain for a fuzz pedal.", goes_to: the pawn shop, meets: [Sal], takes: [a fuzz pedal], gives_up: [a gold chain]}
    - {line: "I skate over to the radio station and give Luna our demo.", goes_to: the radio station, meets: [DJ Luna], gives_up: [a demo tape]}
    - {line: "I throw darts at the poster of Rex Steele."}
    - {line: "we drive to the roxy for soundcheck", goes_to: the Roxy}
    - {line: "We hit the stage at the Roxy, play the set of our lives and win the whole thing.", goes_to: the Roxy, reaches_goal: true}
    - {line: "I ask Kit where she heard that the judges are bribed.", asks: Kit}
    - {line: "I turn on the radio and listen to DJ Luna's show."}
    - {line: "I stick a pack of spare strings in my jacket.", takes: [a pack of spare strings]}
    - {line: "I find Rex backstage at the Roxy and ask him why he stole our song.", goes_to: the Roxy, meets: [Rex Steele], asks: Rex Steele}
    - {line: "Kit, can you take the harmony on the second verse for me?"}
    - {line: "I smash my guitar to splinters on the concrete. Rock and roll.", gives_up: [a guitar]}
    - {line: "I call Sal and ask what he charges for an amp.", asks: Sal}
    - {line: "Everyone's starving so we go to the pizza place.", goes_to: the pizza place}
    - {line: "I give a big speech about how we're going to own the Roxy tonight."}
    - {line: "At the Roxy my solo brings the house down and the judges name us the winners.", goes_to: the Roxy, reaches_goal: true}
    - {line: "take it from the top"}

- premise: The ice is coming, and I must persuade Chief Oru to lead our clan south before the great cave bear wakes.
  hero: Asha Quickfoot
  goal: persuade Chief Oru to move the clan south
  threat: the Great Bear
  place: the river camp
  places: [the chief's cave, the painted cliff, the glacier]
  here: {Tek: a young hunter, Old Mother Una: the healer}
  elsewhere: {Chief Oru: broods in his cave, Crowfeather: the shaman at the painted cliff}
  carrying: [a flint spear, a shell necklace, a strip of dried meat]
  lines:
    - {line: "I ask Una why the chief will not leave this valley.", asks: Old Mother Una}
    - {line: "I point my spear at the glacier and tell Tek how much closer it has come."}
    - {line: "I climb to the painted cliff and ask the shaman what the spirits say.", goes_to: the painted cliff, meets: [Crowfeather], asks: Crowfeather}
    - {line: "eat the meat", gives_up: [a strip of dried meat]}
    - {line: "I walk to the glacier and break off a lump of ice to carry back as proof.", goes_to: the glacier, takes: [a lump of ice]}
    - {line: "I go to Oru's cave and argue until he agrees to lead us south.", goes_to: the chief's cave, meets: [Chief Oru], reaches_goal: true}
    - {line: "Tek, which way did the reindeer go?", asks: Tek}
    - {line: "I look in the mud for tracks of the Great Bear."}
    - {line: "I bring my necklace to the chief in his cave and leave it with him as a gift.", goes_to: the chief's cave, meets: [Chief Oru], gives_up: [a shell necklace]}
    - {line: "I persuade Tek that we should all go south."}
    - {line: "I pull a wolf pelt off the drying rack and wrap it around me.", takes: [a wolf pelt]}
    - {line: "I ask the healer to speak to Oru on my behalf."}
    - {line: "I follow the herd out to the grasslands.", goes_to: the grasslands}
    - {line: "I crawl into the bear's den until I am nose to nose with the Great Bear.", goes_to: the bear's den, meets: [the Great Bear]}
    - {line: "sit closer to the fire"}
    - {line: "In the chief's cave I tell Oru my dream of the frozen children, and he gives the order to move south.", goes_to: the chief's cave, meets: [Chief Oru], reaches_goal: true}
    - {line: "I give Tek my spear and take his sling instead.", takes: [a sling], gives_up: [a flint spear]}
    - {line: "I nearly throw my necklace in the river, but I can't do it."}
