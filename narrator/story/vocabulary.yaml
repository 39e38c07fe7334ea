# The English words that the director knows, by kind. A noun is matched in the singular or the plural, and in any case.

# Whoever can be met.
beast: >
  albatross alligator alpaca ant ape baboon badger beagle bear beast beaver bee beetle bird bison blackbird bloodhound
  boar budgie buffalo bull bulldog butterfly calf camel canary caribou cat caterpillar centipede chicken cobra collie
  colt corgi cougar cow coyote crab crane creature crocodile crow cub dachshund deer dog dolphin donkey dragonfly duck
  eagle eel elephant elk falcon ferret firefly foal fox frog geese gerbil giraffe goat goldfish goose gorilla
  grasshopper greyhound gull hamster hare hawk hedgehog hen heron hippo hornet horse hound husky hyena jackal jackdaw
  jaguar jellyfish kestrel kitten kraken labrador ladybird lamb leopard lion lizard llama lobster lurcher lynx magpie
  mammoth mare mastiff mice mongrel monkey monster moose moth mouse mule newt octopus otter owl ox oxen panther parrot
  pelican penguin pig pigeon piglet pony poodle puffin pug pup puppy python rabbit raccoon ram rat rattlesnake raven
  reindeer retriever rhino robin rooster scorpion serpent shark sheep sheepdog shrew skunk slug snail snake spaniel
  sparrow spider squid squirrel stag stallion starling stoat stork swallow swan swarm tabby termite terrier thing tiger
  toad tomcat tortoise turkey turtle viper vole vulture walrus wasp weasel whale whippet wolf wolfhound wolves woodlouse
  worm wren yak zebra
folk: >  # Nameless people, by what they are.
  abbot acolyte actor agent android apparition apprentice archer assassin assistant astronaut attendant auctioneer
  bailiff baker bandit banker barkeep barmaid barman baron bartender beggar blacksmith boatman boatmen bodyguard bouncer
  boy broker brute butcher butler captain caretaker carpenter cashier chef chief child children cleaner clerk coachman
  colonel commander conductor constable cook cop corporal courier courtier cowboy crewman cultist customer dancer
  deckhand deputy detective docker doctor doorman driver drone duchess duke elder enforcer engineer farmer ferryman
  fisherman fishermen footman foreman gangster gardener gatekeeper ghost ghoul girl goblin goon governor groom guard
  guardsman guardsmen guest gunman gunmen healer henchman henchmen herald herdsman hermit hitchhiker hunter inmate
  innkeeper inspector jailer janitor judge juggler keeper king knight landlady landlord lawyer librarian lieutenant
  logger lookout magistrate maid man manager marine marshal mayor mechanic medic men mercenaries mercenary merchant
  messenger midwife miller miner monk musician neighbor neighbour noble nun nurse officer official ogre orc orderly
  outlaw passenger patrol peasant peddler pedlar phantom pilgrim pilot pirate police policeman policemen porter priest
  prisoner professor queen raider rancher ranger receptionist referee refugee reporter rider robot ruffian sailor
  samurai scientist scout scribe secretary sentries sentry sergeant servant shaman shepherd sheriff shopkeeper singer
  skeleton smuggler sniper soldier spy stallholder steward stewardess stranger student supervisor surgeon tailor teacher
  technician thief thieves thug tourist townsfolk trader traveler traveller troll trooper umpire usher vendor villager
  waiter waitress warden watchman watchmen weaver witch wizard woman women worker zombie
mount: >  # Anyone may be riding it.
  camel horse mule pony
dear: >  # Alive, and somebody cares.
  baby calf child children cousin crew cub duckling family foal friend hostage kid kitten lamb partner prisoner puppy
  team twin
schemer: >  # It has a will of its own.
  army aunt bandit baron boss boyfriend bully captain chief church clan company corporation council count court cousin
  crew cult demon devil dragon duke empire enemy ex fairy family foe gang general ghost giant goblin guild heir
  inquisition judge king landlady landlord mob neighbor neighbour nephew niece outlaw pirate police prince queen regime
  rival sheriff spy syndicate thief thieves troll twin tyrant uncle vampire
caller: >  # Their coming sets a deadline, and they mean no harm.
  builder buyer cleaner customer decorator guest mourner mover relative visitor
culprit: >  # In a mystery, a word for whoever did it.
  assassin blackmailer burglar culprit killer murderer poisoner robber saboteur smuggler spy thief thieves traitor
loner: >  # It has a will, and nobody to do its bidding.
  banshee beast dragon ghost giant giantess golem kraken monster ogre phantom poltergeist serpent spectre troll wraith
  wyrm
force: >  # It has none, but can be run into.
  blight cancer cold current curse dark darkness desert disaster drought fever fire flood fog frost gale glacier hunger
  illness madness meteor mist plague plant reactor river rot sea sickness squall storm summer tempest tide timer void water weather
  wilderness winter
burden: >  # It is against the heroes, and cannot be run into.
  bill cost creditor deadline debt doubt exam fee fine law nerve odd payment price regulation rent rule rumor rumour tax
machine: >
  ai android droid drone robot
spirit: >
  brownie fairy gnome pixie spirit sprite

# Places, by the preposition that they take.
stood_on: >
  balcony bank barge battlement beach boat bridge causeway cliff dam deck dock farm ferry flats floor glacier green
  highway hill ice island jetty journey lake landing lane ledge level mainland marsh mesa moon moor mountain path peak pier
  plain planet plateau platform porch quay rampart ridge river riverbank road roof rooftop sea ship shore sill slope
  stage stairs steps street summit terrace trail train wharf windowsill
stood_at: >
  airfield airport base border camp checkpoint crag creek crossing crossroads dance depot desk door edge entrance fair
  foot ford gate gates harbor harbour inn junction lighthouse market mill oak outpost party port ranch school shrine
  station terminal top tree waterfall weir well willow
stood_in: >
  abbey airlock alley apartment archive arena armory armoury attic bakery ballroom bar barn barracks basement bathhouse
  bathroom bay bedroom belfry boathouse bog bunkhouse burrow cabin cafe canyon carriage casino castle catacomb cathedral
  cave cavern cell cellar cemetery chamber chapel church churchyard citadel city clearing clinic cockpit corridor
  cottage courthouse courtroom courtyard cove crypt den desert diner district dungeon factory fen field flat forest
  forge fort fortress foyer gallery galley garage garden garret gorge graveyard greenhouse grotto grounds grove hall
  hallway hamlet hangar hold hospital hotel house hut infirmary jail jungle keep kitchen lab laboratory lagoon lair
  larder library lobby loft manor mansion meadow medbay mine monastery mosque motel museum nest nursery oasis office
  orchard palace pantry park parlor parlour pass passage pasture pavilion plaza pond prison pub quarry quarter ravine
  refinery restaurant room ruin saloon settlement sewer shaft shed shop sickbay smithy square stable stadium store
  storeroom studio study swamp tavern temple tent theater theatre tomb tower town tunnel valley vault villa village
  vineyard ward warehouse wood woods workshop yard
part_of_a_place: >  # To go there is no change of scene.
  air answer back bed bench booth bottom bow chair corner counter crack cry dark darkness door edge end floor front gap
  glow ground hole light middle noise saddle seat shadows side sound stern table top wall water way window
nook: >  # Too small for a scene.
  armchair bath bed bookcase bookshelf box cabinet chest clock compartment cradle crate cupboard desk drawer dresser
  entrance exit fireplace fridge hideout locker mantelpiece oven panel piano place radiator safe shelf sink sofa spot
  stool stove teapot wardrobe windowsill

# Things.
vehicle: >
  airship ambulance balloon barge bicycle bike biplane boat bus cab canoe car carriage cart coach crawler ferry
  freighter glider hauler helicopter jeep lorry mech motorbike motorcycle plane raft rig rover schooner scooter seaplane
  ship shuttle skiff sled sledge sleigh sloop spaceship starship sub submarine taxi tractor trawler truck tug van wagon
  yacht
gear: >  # What a hero could carry, beyond doubt.
  amulet antidote apple arrow axe backpack badge bag bandage basket battery binoculars biscuit blade blanket blaster
  book bottle bow bowl bracelet brooch button cake camera candle cane canteen cap card certificate charm chart chisel
  cloak club coat coin comb compass contract crossbow crowbar crystal cudgel cup cutlass dagger datapad deed derringer
  diary document doll drawing envelope feather fiddle flare flashlight flask flute fuse gem glove grenade gun hairpin
  hammer handkerchief harpoon hat hatchet helmet herb hook horn invitation jacket jar jewel journal key keycard knife
  ladder lamp lantern ledger letter lighter loaf locket lockpick logbook mace machete map mask matchbox medal medallion
  medicine mirror necklace needle net note notebook passport pebble pendant permit phone photo photograph pickaxe pie
  pill pin pistol pliers potion pouch purse radio rapier ration receipt recipe revolver ribbon rifle ring rope saber
  sabre sack salve sandwich satchel saw scanner scarf scissors screwdriver scroll shawl shears shield shotgun shovel
  sketch sling slingshot spade spanner spear spoon spyglass staff sword tablet talisman teacup telescope thermos thimble
  thread ticket token toolkit torch twine umbrella vial wallet wand watch whistle wrench
clothing: >  # Anyone may be wearing it.
  cap cloak coat glove hat jacket scarf
fixture: >  # It is found, and stays where it is.
  bookcase chamber compartment door entrance footprint mark passage path room shelf smell sound stain track trail
  trapdoor tunnel wall window
trait: >  # A hero has it, and does not carry it.
  accent ankle appetite arm attitude back beard belt breath bruise cough debt dream ear ego eye face fear feet finger
  foot gift grudge habit hair hand head heart hip knack knee lap leg limp lisp lung memory mouth neck nose past plan
  pocket reputation scar secret sense shoulder sleeve smile squint stammer stutter talent taste tattoo temper throat
  tremor voice wound wrist

# It begins a sentence with a capital and a comma, as a name might.
aside: >
  actually afterwards also apparently below besides currently downstairs elsewhere finally fortunately however inside
  lately later luckily meanwhile nearby now oddly once outside recently sadly secretly still then today tomorrow tonight
  unfortunately upstairs usually worse yesterday

# Verbs.
strolling: >  # Going, with no risk in it.
  amble come continue go head hike hobble limp move plod proceed return saunter scurry shuffle step stride stroll travel
  trek trot trudge waddle walk wander
hurrying: >
  barge bolt break burst charge clamber climb crawl creep cycle dart dash descend dive drift drive duck flee float
  flutter fly follow gallop glide hop hurry jog march paddle pedal race retreat ride row run rush sail scamper scramble
  scuttle skate ski slide slip sneak sprint squeeze stagger storm stumble swim tiptoe trickle wade
conveying: >  # Going, with someone or something.
  bring carry chase drag escort guide haul herd lead pole pull push steer take tow track walk wheel
calling: >  # Going to see someone, or somewhere.
  camp catch corner drop find hit join meet report scout seek shelter stop swing track visit
speaking: >  # What it names need not be at hand.
  ask beg describe discuss explain imagine mention plan promise recall remember remind say swear tell vow warn whisper
bidding: >  # Someone else is to do what follows.
  ask beg beseech coax convince implore order persuade tell urge
phoning: >
  buzz call comm email message page phone radio ring telephone text
taking: >
  accept bag borrow buy collect confiscate gather grab nab nick palm pinch pocket retrieve scoop seize snag snatch steal
  swipe take
stowing: >  # A thing is taken if it goes into "my" something, and is left behind if it goes anywhere else.
  cast clip drop flip fold hide lay pack pin place plant pop put set shove slide slip slot stash stick stow stuff tuck
parting: >
  barter bin burn bury chuck chug deliver destroy detonate devour discard ditch donate down drink dump eat feed fling
  flush gift give gobble gulp hand hurl install leave lend offer pawn pay post pour present sacrifice sell shred smash
  spend surrender swap throw toss trade
giving: >  # Someone else has it afterwards.
  gift give hand lend offer pass pay present sell slip toss trade
mending: >
  bolt fix glue mend patch rebuild reconnect reignite rekindle relight repair restart restore rewire seal sew solder
  splice stitch weld
wrecking: >
  banish beat behead break burn crush defeat demolish destroy fry kill melt shatter sink slay smash wreck
wronging: >  # How each begins, in any tense.
  abduct arrang betray blackmail brib burn caus cheat drug embezzl fak forg fram hid kidnap kill lied lock murder poison
  rig rob sabotag sell shut skim smuggl sold steal stol swap switch tamper tied took trap wreck
doing: >
  accuse aim apologise apologize argue ask attack bandage bang bargain beg bend bind bite blast block blow bluff bow
  brace bribe build burn bury buy call calm cast catch challenge charm check chop claim clean close coax compare
  confront convince count cover crack crank crouch cut dare demand dig disable distract dodge draw drink drop ease eat
  enter examine explain face feed feel fight fill find fire fix flash flatter fling flip fold force forgive free give
  grab grapple grip hack hand hang heave help hide hit hold hum hurl insist inspect jam jump keep kick kneel knock lash
  lay lean leap leave lend let lie lift light listen load lock look loop lower make mend mock nod offer open order pass
  patch pay peer persuade pick pin place plant play plead pluck plug point pour pray press pretend prise promise prop
  pry punch put raise reach read refuse remind remove rewire rig ring rip roll rub sabotage say scan scatter scoop
  search seize sell send set shake shine shoot shout shove show shut signal sing sit slam slap slice slide smash smile
  snag snatch speak spin splash spread spring sprinkle stab stand start stay steal stop straighten strike study stuff
  swear swing swipe tackle talk tap tear tell thank threaten throw tie tip toss trade trip tuck turn twist unlock untie
  urge use wait wake warn watch wave wedge whisper whistle win wire wrap write yank yell
