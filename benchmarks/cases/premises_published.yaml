# Premises as players might write them, with what a reader would put on the stage. Model-labelled.
- premise: >-
    Slavers have dragged Yusra's apprentice, Pim, off to the salt mines of Karth. She leaves the Copper Bazaar at
    dusk, her falcon Ash on her wrist, to get him out.
  hero: [Yusra, A mapmaker with a scimitar and a brass spyglass]
  setting: Desert sword and sorcery. The slavers answer to Overseer Gol.
  against: [Slavers, Overseer Gol]
  starts: [the Copper Bazaar]
  ends: [the salt mines of Karth, Karth]
  people: [Slavers, Pim, Ash, Overseer Gol]
  along: [Ash]
  carried: [scimitar, brass spyglass]

- premise: mrs krabbe confiscated my sketchbook and i need to sneak it out of the staff room before she reads it
  hero: [Ollie, year 8 kid with a fake hall pass]
  setting: ""
  against: [mrs krabbe]
  starts: []
  ends: [the staff room]
  people: [mrs krabbe]
  along: []
  carried: [fake hall pass]

- premise: >-
    Sir Aubrey Vane has been found dead in his sleeping compartment. I am in the dining car when the conductor begs
    me to name the killer before the train reaches Trieste.
  hero: [Miss Ottoline Grey, A retired governess with a notebook and opera glasses]
  setting: "1931. The passengers include Countess Orlov and Dr. Mabuto. Keep hidden: the Countess poisoned him."
  against: []
  starts: [the dining car, the train]
  ends: [the train]
  people: [the conductor, Countess Orlov, Dr. Mabuto, The passengers]
  along: []
  carried: [notebook, opera glasses]

- premise: Gareth has promised his daughter Poppy a treehouse by her birthday. He has never built so much as a shelf.
  hero: [Gareth, An accountant with a brand new cordless drill]
  setting: Suburban sitcom. The neighbour, Mrs. Adeyemi, is kind and full of advice.
  against: []
  starts: []
  ends: []
  people: [Poppy, Mrs. Adeyemi]
  along: []
  carried: [cordless drill]

- premise: >-
    The palace has fallen. I slip out of the kitchens with the six-year-old Prince Emeric and must get him to the
    monastery of Saint Orla before the Regent's riders find us.
  hero: [Brida, A royal cook with a cleaver and the dead king's signet]
  setting: A cold medieval kingdom with no magic.
  against: [the Regent's riders, the Regent]
  starts: [the kitchens, The palace]
  ends: [the monastery of Saint Orla]
  people: [Prince Emeric, the Regent's riders, the Regent]
  along: [Prince Emeric]
  carried: [cleaver, the dead king's signet]

- premise: alone on a life raft, hurricane on the way. just want to survive
  hero: [Teo, deckhand with a fishing line and one flare]
  setting: ""
  against: [hurricane]
  starts: [life raft]
  ends: []
  people: []
  along: []
  carried: [fishing line, flare]

- premise: >-
    At thirty-eight I get one last title shot, against Ruby "The Hammer" Kowalski at the Garden. The story opens in
    Manny's Gym, six weeks out.
  hero: [Dolores Vega, A southpaw with a bad shoulder and her mother's rosary]
  setting: Gritty boxing drama. She has no idea that her trainer, Manny, has bet against her.
  against: [Ruby "The Hammer" Kowalski, Ruby, Kowalski, The Hammer]
  starts: [Manny's Gym]
  ends: [the Garden]
  people: [Ruby "The Hammer" Kowalski, Manny]
  along: []
  carried: [her mother's rosary]

- premise: >-
    The great clock of Aldermoor has stopped, and so has the sunrise. Quill and her clockwork mouse Sprocket leave
    the workshop to climb to the belfry and mend it.
  hero: [Quill, A tinker's apprentice with an oil can and a roll of tiny screwdrivers]
  setting: Cosy steampunk. Nobody broke it; it is simply very old.
  against: []
  starts: [the workshop]
  ends: [the belfry]
  people: [Sprocket]
  along: [Sprocket]
  carried: [oil can, roll of tiny screwdrivers]

- premise: Silas Creed burned my ranch and killed my brother Eli. I hear he deals cards in Tascosa now. I'm going there.
  hero: [Josie Marrow, A rancher with a grey duster on her back and a sawn-off shotgun]
  setting: ""
  against: [Silas Creed]
  starts: []
  ends: [Tascosa]
  people: [Silas Creed]
  along: []
  carried: [sawn-off shotgun]

- premise: >-
    something got into the deep sea lab and its wearing peoples faces. me and dr amari are barricaded in the med bay
    and have to make it to the escape sub
  hero: [Rourke, "diver, has a cutting torch"]
  setting: body horror. they call it the Mimic. dont tell me til late but dr amari is already infected
  against: [the Mimic, something]
  starts: [the med bay, the deep sea lab]
  ends: [the escape sub]
  people: [dr amari, the Mimic]
  along: [dr amari]
  carried: [cutting torch]

- premise: >-
    Odette cycles out of Limoges with a radio crystal meant for the maquis at the old sawmill. The Milice are
    stopping everyone on the roads.
  hero: [Odette, A postmistress with a bicycle who carries the radio crystal and false papers]
  setting: Occupied France, spring 1944. Her husband is a prisoner far away in Silesia.
  against: [The Milice]
  starts: [Limoges]
  ends: [the old sawmill]
  people: [the maquis, The Milice]
  along: []
  carried: [radio crystal, false papers]

- premise: talk our old singer Roz into doing one more gig, in memory of our drummer Stu
  hero: [Baz, "washed up bassist, means well"]
  setting: ""
  against: []
  starts: []
  ends: []
  people: [Roz]
  along: []
  carried: []

- premise: >-
    My noodle stall is entered in the Galactic Cook-Off on Vesta, and the champion, Chef Zorblat, cheats. My niece
    Mei is coming with me to chop.
  hero: [Auntie Fong, A four-star temper with a dented wok and a jar of chilli oil]
  setting: Silly science fiction. The judges are three sentient clouds.
  against: [Chef Zorblat]
  starts: []
  ends: [Vesta, the Galactic Cook-Off]
  people: [Chef Zorblat, Mei, The judges]
  along: [Mei]
  carried: [dented wok, jar of chilli oil]

- premise: >-
    In a garret above the Mermaid Tavern, Kit has three nights to write a play. It opens at the Rose on Friday,
    finished or not.
  hero: [Kit Farrow, A penniless poet with a quill and a stack of unpaid bills]
  setting: London, 1594. The secret is that his landlady, Mistress Gull, is the anonymous patron who ordered it.
  against: []
  starts: [garret, the Mermaid Tavern]
  ends: [the Rose]
  people: [Mistress Gull]
  along: []
  carried: [quill, stack of unpaid bills]

- premise: I've been a prisoner in Madame Sorrel's circus wagon for a year. Tonight she forgot to check the lock.
  hero: [Lark, A winged girl with a stolen hairpin]
  setting: ""
  against: [Madame Sorrel]
  starts: [circus wagon]
  ends: []
  people: [Madame Sorrel]
  along: []
  carried: [stolen hairpin]

- premise: >-
    Every night at 3:12 my radio station gets a call from a town that was drowned under the reservoir. I want to know
    who is calling.
  hero: [Wes Tully, Late-night DJ with a tape recorder]
  setting: Rural Oregon, 1986. Spoiler for the narrator only - the caller is June, the dam keeper, alive and guilty.
  against: []
  starts: [radio station]
  ends: []
  people: [June]
  along: []
  carried: [tape recorder]

- premise: >-
    Vesuvius is erupting. Felix must get from the bakery to the harbour with his mule, Cato, before the ash buries
    the streets.
  hero: [Felix, "A freedman baker in a leather apron, with a purse of coins and an oil lamp"]
  setting: Pompeii, AD 79. A fisherman called Rufus has the last boat.
  against: [Vesuvius, the ash]
  starts: [the bakery, Pompeii]
  ends: [the harbour]
  people: [Cato, Rufus]
  along: [Cato]
  carried: [purse of coins, oil lamp]

- premise: ur a goblin and u want the wizard Malphus's hat. he keeps it in his tower and turns thieves into frogs
  hero: [Snig, small goblin with big ears]
  setting: ""
  against: [Malphus, the wizard]
  starts: []
  ends: [his tower]
  people: [Malphus]
  along: []
  carried: []

- premise: >-
    I have to convince the mill hands to vote for the strike at Weavers' Hall tonight. The owner, Josiah Crake, has
    hired thugs to keep me away. My friend Nan and I are just leaving the boarding house.
  hero: [Hester Boyle, A loom operator with a bundle of leaflets and a copy of the wage book]
  setting: Massachusetts, 1912, in deep winter.
  against: [Josiah Crake, thugs]
  starts: [the boarding house]
  ends: [Weavers' Hall]
  people: [the mill hands, Josiah Crake, thugs, Nan]
  along: [Nan]
  carried: [bundle of leaflets, copy of the wage book]

- premise: >-
    Frankie is nursing a coffee at the Starlite Diner when she learns that Boss Carmody has the negatives. She has
    until midnight to lift them from the safe at the Blue Orchid club.
  hero: [Frankie Doyle, A safecracker with a stethoscope and lockpicks]
  setting: "Rainy noir. Hidden from Frankie: her fence, Lou Pinsky, is a police informer."
  against: [Boss Carmody]
  starts: [the Starlite Diner]
  ends: [the Blue Orchid club]
  people: [Boss Carmody, Lou Pinsky]
  along: []
  carried: [stethoscope, lockpicks]

- premise: A vampire has moved into the old rectory and joined the parish council. Nobody believes me, so I'll go alone.
  hero: [Maureen, Formidable church flower arranger]
  setting: ""
  against: [A vampire]
  starts: []
  ends: [the old rectory]
  people: [A vampire, the parish council]
  along: []
  carried: []

- premise: >-
    Hana finds a letter her late grandfather never posted. She sets off from Osaka with her cat Mochi to hand it to
    Mrs. Ueda at the inn on Sado Island.
  hero: [Hana, "A student between jobs, carrying the letter and a rail pass"]
  setting: Slow, warm slice of life. No danger at all.
  against: []
  starts: [Osaka]
  ends: [the inn on Sado Island, Sado Island]
  people: [Mochi, Mrs. Ueda]
  along: [Mochi]
  carried: [the letter, rail pass]

- premise: Doctor Static has the mayor tied up on top of the tv tower and my powers just stopped working. going anyway
  hero: [Comet Kid, "sidekick in a red cape, rides a moped, grappling hook and smoke pellets"]
  setting: saturday morning cartoon vibes. he has an army of drones
  against: [Doctor Static, army of drones]
  starts: []
  ends: [top of the tv tower, the tv tower]
  people: [Doctor Static, the mayor, army of drones]
  along: []
  carried: [grappling hook, smoke pellets]

- premise: >-
    An avalanche has buried the Alpenrose hut with me, my client Bernd and his son Luka inside. We must last until
    someone digs us out.
  hero: [Sabine, A mountain guide with an ice axe]
  setting: ""
  against: [An avalanche]
  starts: [the Alpenrose hut]
  ends: [the Alpenrose hut]
  people: [Bernd, Luka]
  along: [Bernd, Luka]
  carried: [ice axe]
