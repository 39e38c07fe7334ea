# Sustenance and Sustainability, by Aaron Melocik: vampires govern the last humans, and a pulse stands in for dice.

roles:
  vampire: {seats: 2-6}

state:
  vampires: {start: {details: {}, strengthened: false, doom: null}, per: player}
  storyteller: ""
  scene: 0
  conflicts: []
  attempts: {}
  acted: []

terms:
  unfinished: players.filter(one, size(vampires[one].details) < size(either_ors))
  standing: players.filter(one, vampires[one].doom == null)
  cast: without(standing, storyteller)
  all_acted: cast.all(one, one in acted)
  unruled: attempts.filter(one, attempts[one].stakes == '')
  ruled: without(keys(attempts), unruled)
  at_stake: attempts[seat].stakes
  pulse_help:
    text:
      at_stake in warnings: You need a last digit of 5 or more. {warnings[at_stake]}
      else: You need a last digit of 5 or more.
  storyteller_due: all_acted && size(enough.agreed) == 0
  tellers: (others(storyteller) + [storyteller]).filter(one, standing != [one])

begin:
  - set: {storyteller: last(players)}

phases:
  rising:
    moves:
      detail:
        by: unfinished
        for_each: {side: "either_ors[size(vampires[seat].details)]"}
        label: Your {sides[side].subject} {side}
        help: Choose one of the two, and say how.
        says: sides[side].examples
        weight: size(sides[side].examples) - size(players.filter(one, side in vampires[one].details))
        setup: true
        asks:
          words: {line: The details, examples: "sides[side].examples", most: 200}
        do:
          - {say: words, asked: "Your {sides[side].subject} {side}"}
          - set: {"vampires[seat].details[side]": words}
    until: size(unfinished) == 0

  governing:
    begin:
      - add: {scene: 1}
      - scene: Night {scene}, told by {names[storyteller]}
      - {if: scene == 1, say: {text: Sundown. Everyone is summoned to an emergency meeting.}, by: storyteller}
      - bring a conflict
    moves:
      attempt:
        by: without(cast, attempts)
        label: Try to survive
        help: You are a vampire who needs these people alive. Say what you do about the trouble.
        says: deeds
        due: "!(seat in acted)"
        risky: true
        asks:
          deed: {line: What you try, examples: deeds}
        do: [{say: deed}, {set: {"attempts[seat]": {deed: deed, stakes: ""}}}]
      rule:
        by: storyteller
        for_each: {doer: "slice(unruled, 0, 1)"}
        label: What is at stake?
        help: Judge the vampire's deed. Most deeds are uncertain.
        ruling: "{names[doer]} tries: {attempts[doer].deed}"
        key: "{doer}"
        asks:
          stakes:
            choice: The deed is
            options: risks
            weights: {certain: 1, uncertain: 8, feeding: 1, tainted: 0.5, deadly: 0.5}
            likeness: {deed: "{attempts[doer].deed}", examples: typical_deeds, otherwise: uncertain}
            keep: attempts[doer].stakes
        do:
          - if: stakes == 'certain'
            then: [{let: {won: true, told: {text: "{names[doer]} does it with no trouble."}}}, tell the deed]
            else: {note: "{names[doer]}'s deed is {risks[stakes]}."}
      draw_pulse:
        by: ruled
        label: Draw a pulse
        help: "{pulse_help}"
        says: [roll, draw it for me, pick a pulse for me, give me a random one, go on]
        weight: 2
        do: [{pick: range(10)}, {let: {digit: picked, reading: string(picked)}}, read the pulse]
      take_pulse:
        by: ruled
        label: Enter your real pulse
        help: "{pulse_help}"
        says: [my pulse is 72, I measured 85 bpm]
        weight: 0
        asks:
          pulse: {number: Beats a minute, least: 30, most: 220, likely: "range(60, 100)"}
        do: [{let: {digit: pulse % 10, reading: {text: "{pulse} bpm"}}}, read the pulse]
      back_off:
        by: ruled
        when: at_stake in dooms
        label: Back off
        says: [too risky, I change my mind, never mind]
        weight: 1
        do: [{take: {attempts: seat}}, {note: "{names[seat]} thinks better of it."}]
      complicate:
        by: storyteller
        when: size(attempts) == 0 && size(cast) > 0
        label: Add a conflict
        says: [things get worse, another problem comes up, "meanwhile, more trouble"]
        due: storyteller_due
        weight: "storyteller_due ? 0.5 : 0.0"
        do: bring a conflict
      close_scene:
        by: storyteller
        when: size(attempts) == 0
        label: Close the scene
        says: [end the scene, next scene, dawn comes]
        due: storyteller_due
        final: true
        asks:
          teller:
            choice: The next Storyteller
            options: tellers
            weights: paired(slice(tellers, 1), tellers.map(one, 0))
            keep: storyteller
        do: {go: governing}
    agreement:
      when: size(attempts) == 0
      propose: End the story
      says: [let's end the game, that's the end of our story]
      weight: "seat == storyteller && all_acted && scene >= 3 ? 2 : 0"
      kept_in: enough

  remembering:
    begin:
      - scene: Years on
    questions:
      ask:
        legacy: {ask: "Years on, what has become of you, and of the community?", examples: legacies, final: true}
    then:
      - tell: Years have passed. Describe one more sunset over the survivors' settlement.
        plain: The sun goes down again, and someone lights the lamps along the wall.
        sentences: 2
      - end: endured

procedures:
  bring a conflict:
    - pick: without(troubles, slice(conflicts, -5))
    - add: {conflicts: picked}
    - clear: acted
    - tell: "{picked} Tell how this news reaches the vampires, and how bad it looks."
      plain: "{picked}"
      topic: the community
      by: storyteller

  read the pulse:
    - let:
        doer: seat
        blood: "vampires[seat].strengthened ? 2 : 0"
        won: digit + blood >= 5
        fed: won && at_stake == 'feeding'
        doomed: "!won && at_stake in dooms"
        told:
          text:
            fed: "{names[seat]} drinks human blood, and grows strong."
            won: "{names[seat]} succeeds, and an opportunity opens."
            doomed: "{names[seat]} fails, and is {dooms[at_stake]}."
            else: "{names[seat]} fails, and suffers a setback."
    - show: "{names[seat]}'s pulse"
      tokens: reading
      result: "last digit {digit}{blood > 0 ? ', +2 for blood' : ''}: {won ? 'opportunity' : 'setback'}"
      good: won
    - set: {"vampires[seat].strengthened": fed}
    - if: doomed
      then:
        - set: {"vampires[seat].doom": "dooms[at_stake]"}
        - fact: "{names[seat]} has been {dooms[at_stake]}."
    - tell the deed

  tell the deed:
    - tell: "{told} Tell how. The deed was: “{attempts[doer].deed}”"
      plain: "{told}"
      outcome: {won: success, else: failure}
      by: storyteller
      sentences: 2
    - take: {attempts: doer}
    - {if: "!(doer in acted)", add: {acted: doer}}

endings:
  endured: The long night goes on.
  extinct:
    line: The last vampire is gone.
    rare: true
    when: size(standing) == 0
    do:
      - tell: No vampire is left. Describe the survivors' first night with nobody to guard them.
        plain: The survivors bar the gate themselves, and wait for morning.

sheet:
  - {if: phase == 'governing', sheet: "Night {scene}", rows: {Storyteller: "{names[storyteller]}"}}
  - for_each: {player: players}
    sheet: "{names[player]}"
    rows:
      "{capitalised(sides[side].subject)} {side}":
        for_each: {side: "vampires[player].details"}
        is: "{vampires[player].details[side]}"
      Now:
        vampires[player].doom: "{vampires[player].doom}"
        vampires[player].strengthened: strengthened by blood

tables:
  risks:
    certain: "certain: easy and safe, so it simply happens"
    uncertain: "uncertain: it could go well or badly"
    feeding: "feeding: the vampire drinks human blood"
    tainted: "tainted: the vampire may swallow zombie blood"
    deadly: "deadly: the vampire faces sunlight, a stake or beheading"
  warnings:
    feeding: An opportunity will strengthen you.
    tainted: A setback will make you a zombie.
    deadly: A setback will kill you.
  dooms:
    tainted: zombified
    deadly: destroyed
  either_ors:
    - [influential, relentless]
    - [within you, around you]
    - [haunting you, dooming you]
    - [dangerous, hidden]
    - [costly, terrifying]
    - [progressive, personal]
    - [sustainable, obsessive]
  sides:
    influential:
      subject: political opponent is
      examples:
        - The only doctor.
        - The preacher, who holds the mornings.
        - The keeper of the seed store.
    relentless:
      subject: political opponent is
      examples:
        - A widow who whittles stakes.
        - My own maker.
        - A clerk who counts everyone's pints.
    within you:
      subject: flaws are
      examples:
        - I cannot stop at a sip.
        - I still think of them as cattle.
        - I long to see a sunrise.
    around you:
      subject: flaws are
      examples:
        - My servants steal.
        - My fledgling is a fool.
        - Crops wilt where I walk.
    haunting you:
      subject: flaws are
      examples:
        - I drained the last town dry.
        - I shut the gate on my own kin.
        - I hear everyone I took.
    dooming you:
      subject: flaws are
      examples:
        - I need more every month.
        - I have tasted a bitten man.
        - I wake later every night.
    dangerous:
      subject: powers are
      examples:
        - Strength that I cannot measure out.
        - I call rats, and they stay.
        - My rage starts fires.
    hidden:
      subject: powers are
      examples:
        - I hear lies in a heartbeat.
        - I walk in their dreams.
        - The zombies cannot see me.
    costly:
      subject: powers are
      examples:
        - Each use burns a week of blood.
        - Each use takes a memory.
        - I sleep three days afterwards.
    terrifying:
      subject: powers are
      examples:
        - My jaw unhinges.
        - My shadow does the work.
        - Every heart nearby misses a beat.
    progressive:
      subject: motivations are
      examples:
        - I want a school.
        - I want them to have a vote.
        - I want every drop freely given.
    personal:
      subject: motivations are
      examples:
        - My last descendant lives here.
        - I love the night watchman.
        - This was my village once.
    sustainable:
      subject: motivations are
      examples:
        - One pint a season from each.
        - More births than burials.
        - Orchards, for a century on.
    obsessive:
      subject: motivations are
      examples:
        - Nobody leaves, ever.
        - The wall must be higher.
        - I will breed the perfect vintage.
  troubles:
    - The east wall is sagging, and a horde will reach it before dawn.
    - The donors are on strike until they get a seat on the council.
    - Someone in the blood rota has been hiding a bite.
    - Forty starving strangers are at the gate, and there is food for ten.
    - A sharpened stake has been left on a coffin lid.
    - The foragers are trapped in a glass-roofed mall, two hours from sunrise.
    - Fever is spreading, and nobody is well enough to give blood.
    - A neighbouring town offers medicine, in return for one vampire's head.
  deeds:
    - I go over the wall alone, to deal with it before dawn.
    - I stand up in front of them all and promise that nobody else will die.
    - I offer my opponent a bargain, in private.
    - I ask a volunteer for a vein, because I will need the strength.
    - I show them what I really am, and give the order again.
  legacies:
    - They have a harvest festival now. They leave a cup out for me.
    - They stopped needing us, and were kind enough not to say so.
    - The wall held. I am a story that they tell to keep children indoors.
    - There are twelve of them left, and I know each heartbeat by name.
    - They built a town on my grave, and got the drains right.
    - They went south one morning, and did not wake me.
  typical_deeds:
    certain: [I look around, I sit down and listen, I wait and say nothing]
    uncertain:
      - I fight the zombies
      - I hold the wall against the horde
      - I persuade the crowd
      - I threaten my opponent
      - I offer a bargain
      - I search for food and medicine
      - I sneak out to rescue them
      - I use my powers
      - I find out who did it
      - I repair the gate
      - I give the order
      - I promise to protect them
      - I tend the sick
      - I hunt down the traitor
      - I let the strangers in
      - I deal with it before dawn
      - I question them about it
      - I hypnotise him
      - I check who has been bitten
    feeding:
      - I drink human blood
      - I feed on a volunteer
      - I sink my fangs into him
      - I ask for a vein
      - I bite her neck
      - I sip from a villager's arm
      - I drink from him as he sleeps
    tainted:
      - I feed on a zombie
      - I drain a walking corpse
      - I drink infected blood
      - I bite the undead
    deadly:
      - I run out into the sunlight
      - I stay outside after sunrise
      - I face the man with the wooden stake
      - I offer my neck to the axe
      - I cross open ground in broad daylight
