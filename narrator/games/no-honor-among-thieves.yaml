# No Honor (Among Thieves), by Johnathon Kulchyski: every turn of a heist goes to the highest sealed bid.

roles:
  thief: {seats: 2-6}

state:
  thieves:  # A stash is what was left over from earlier heists.
    start: {rank: Newbie, condition: standing, cash: 0, stash: 0, bribed_by: null}
    per: player
  heists: 0  # How many are over.
  target: a convenience store
  share: 200
  problems: []
  solved: 0
  plan: ""
  agreed: []  # Who accepts the order of the problems, or the plan.
  proposals: {}  # The possible outcomes that are still in the running.
  tied: false

terms:
  me: thieves[seat]
  standing: players.filter(one, thieves[one].condition == 'standing')
  fallen: without(players, standing)
  dead: players.filter(one, thieves[one].condition == 'dead')
  problem: problems[solved]
  # Each is a condition and its victim, such as "dead thief-2".
  harms: flat(players.map(one, worse[thieves[one].condition].map(how, how + ' ' + one)))
  spared: [seat, me.bribed_by]
  threats: proposals.filter(one, proposals[one].victim == seat)
  proposal: proposals[option]
  injury: {text: {proposal.victim: " ({names[proposal.victim]} is {proposal.harm})"}}
  proposed: {text: "{names[option]}'s outcome: {proposal.text}{injury}"}

phases:
  casing:
    begin:
      - clear: [problems, solved]
      - {forget: thief, by: dead}
      - {for_each: {player: dead}, note: "A new recruit takes over the name of {names[player]}."}
      - for_each: {player: players}
        set:
          thieves[player].condition: "'standing'"
          thieves[player].cash: shares[thieves[player].rank] * share
      - scene: "Heist {heists + 1}: {target}"
      - note: A share is worth ${thousands(share)}.
      - tell: A crew of thieves is about to rob {target}. Describe the place as seen from the getaway car.
        plain: The engine idles outside {target}.
        topic: the life of a small-time crook
        sentences: 2
    questions:
      together: true
      setup: heists == 0
      ask:
        thief: {ask: "Who is your thief?", examples: crooks, once: true}
        problem:
          ask: What problem stands in the crew's way?
          help: Name one obstacle to this heist, without solving it.
          examples: obstacles

  ordering:
    begin:
      - clear: [agreed, retirement]
      - set: {problems: "players.map(one, answers[one].problem)"}
    moves:
      accept_order:
        by: without(players, agreed)
        label: Take them in this order
        help: "{join(problems, ' Then: ')}"
        setup: heists == 0
        do: {add: {agreed: seat}}
      reorder:
        by: without(players, agreed)
        label: Move one to the front
        weight: 0
        asks:
          at: {choice: Problem, options: "range(1, size(problems))", labels: "{problems[int(option)]}"}
        do:
          - set:
              problems: "[problems[int(at)]] + slice(problems, 0, int(at)) + slice(problems, int(at) + 1)"
              agreed: [seat]
          - note: "{names[seat]} wants to start with this: {problems[0]}"
    until: size(agreed) == size(players)

  complicating:
    begin:
      - clear: [plan, agreed]
      - scene: Problem {solved + 1} of {size(problems)}
      - note: "{problem}"
    questions:
      by: fallen
      ask:
        complication: {ask: "You are down. What makes this problem worse?", examples: complications}
    until: size(fallen) == 0

  planning:
    moves:
      accept_plan:
        by: without(standing, agreed)
        when: plan
        label: Go with the plan
        help: "{plan}"
        says: ["yes", agreed, fine]
        do: {add: {agreed: seat}}
      suggest_plan:
        by: without(standing, agreed)
        label: {plan: Suggest another, else: Suggest a plan}
        help: "{problem} Say how the crew will deal with it."
        says: plans
        due: plan != '' || seat == standing[solved % size(standing)]
        weight: "plan == '' && seat == standing[solved % size(standing)] ? 1 : 0"
        asks:
          plan: {line: The plan, examples: plans, most: 300, keep: plan}
        do: [{say: plan, asked: The plan}, {set: {agreed: [seat]}}]
    until: size(agreed) == size(standing)

  declaring:
    moves:
      declare:
        by: without(players, proposals)
        label: Declare an outcome
        help: "{problem} The plan: {plan} Say one way that it could turn out."
        asks:
          outcome: {line: What happens, examples: outcomes, most: 200}
          harm:
            choice: Who pays for it
            options: "['nobody'] + harms"
            labels:
              option == 'nobody': Nobody is hurt
              else: "{names[words(option)[1]]} is {injuries[words(option)[0]].label}"
            weights: >-
              paired(['nobody'] + harms, [double(size(players))] +
              harms.map(one, words(one)[1] in spared ? 0.0 : injuries[words(one)[0]].weight))
        do:
          - set:
              proposals[seat]:
                text: outcome
                victim: "harm == 'nobody' ? null : words(harm)[1]"
                harm: "harm == 'nobody' ? 'standing' : words(harm)[0]"
                backing: 0
          - let: {option: seat}
          - {say: outcome + injury, asked: It could go like this}
    until: size(proposals) == size(players)

  bidding:
    moves:
      bid:
        label: {tied: Bid again, else: Bid}
        help: Bids for the same outcome add up. You pay yours, win or lose.
        asks:
          outcome:
            choice: The outcome
            options: keys(proposals)
            labels: "{proposed}"
            weights: >-
              paired(keys(proposals),
              proposals.map(one, one in threats ? 0 : one == me.bribed_by ? 6 : one == seat ? 3 : 1))
          amount:
            number: Your bid, in dollars
            most: me.cash
            likely: "(size(threats) > 0 ? [30, 45, 60] : [0, 5, 10, 20]).map(percent, me.cash * percent / 100)"
        seal: {keep: {outcome: outcome, amount: amount}, kept_in: bids}
    then:
      - for_each: {bidder: choices}
        then:
          - take: {"thieves[bidder].cash": "choices[bidder].amount"}
          - add: {"proposals[choices[bidder].outcome].backing": "choices[bidder].amount"}
      - let: {ahead: "leaders(paired(keys(proposals), proposals.map(one, proposals[one].backing)))"}
      - show: The bids
        tokens: >-
          players.map(one,
          names[one] + ': $' + thousands(choices[one].amount) + ' on ' + names[choices[one].outcome] + "'s")
        result: >-
          {ahead.map(one, names[one] + "'s")} {size(ahead) > 1 ? 'tie' : 'outcome wins'}
          at ${thousands(proposals[ahead[0]].backing)}
      - if: size(ahead) == 1 || (tied && players.all(one, choices[one].amount == 0))
        then: [find the winner, take effect]
        else:
          - set: {tied: true}
          - {for_each: {beaten: "without(players, ahead)"}, take: {proposals: beaten}}
          - go: bidding

  splitting:
    begin:
      - add: {heists: 1}
      - scene: The getaway
      - let:
          survivors: without(players, dead)
          ahead: leaders(paired(survivors, survivors.map(one, thieves[one].cash)))
      - for_each: {player: players}
        set:
          thieves[player]:
            rank: "player in survivors ? 'Pro' : 'Newbie'"
            condition: "player in survivors ? 'standing' : 'dead'"
            cash: 0
            stash: "player in survivors ? thieves[player].stash + thieves[player].cash : 0"
            bribed_by: null
      - find the winner
      - set: {"thieves[winner].rank": "'Ringleader'"}
      - fact: The crew has robbed {target}. {names[winner]} kept the most, and is Ringleader.
    moves:
      case_the_joint:
        when: me.rank == 'Ringleader'
        label: Choose the next heist
        asks:
          target: {line: The target, examples: targets, most: 100, keep: target}
          share:
            number: A share, in dollars
            least: 1
            most: 1000000
            likely: ["min(2 * share, 1000000)", "min(5 * share, 1000000)"]
            keep: share
        do: {go: casing}

moves:
  bribe:
    during: [planning, declaring, bidding]
    # A sealed bid has to be paid, so its cash cannot be given away.
    when: me.cash > 0 && (phase != 'bidding' || seat in bids.waiting)
    label: Bribe
    help: Hand over cash. It binds nobody.
    says: [I offer a bribe, I slip her fifty dollars, I pay him off, here's some cash if you back me]
    due: false
    asks:
      to: {choice: To, options: others(seat), weights: {}}
      amount: {number: Dollars, least: 1, most: me.cash, likely: "max(1, me.cash / 10)"}
    do:
      - take: {"thieves[seat].cash": amount}
      - add: {"thieves[to].cash": amount}
      - set: {"thieves[to].bribed_by": seat}
      - note: "{names[seat]} slips {names[to]} ${thousands(amount)}."

agreement:
  when: heists > 0 && phase in ['splitting', 'casing']
  propose: Retire for good
  says: [let's stop here, time to retire, end the game]
  weight: "heists >= 2 ? 1 : 0"
  kept_in: retirement
  then:
    - let:
        solvent: players.filter(one, thieves[one].stash > 0)
        richest: leaders(paired(solvent, solvent.map(one, thieves[one].stash)))
        told: {text: {richest: "{name(richest)} walked away rich.", else: Nobody walked away rich.}}
    - tell: The crew has split up for good. {told} Close with a wry last image.
      plain: "{told}"
      sentences: 2
    - {end: retired, winners: richest}

procedures:
  # Of those who are `ahead`. Luck breaks a tie.
  find the winner:
    - let: {winner: first(ahead)}
    - if: size(ahead) == 2
      then:
        - toss: 1
        - let: {winner: "ahead[1 - heads]"}
        - {show: Luck breaks the tie, coins: coins, result: "It goes {names[winner]}'s way"}
    - if: size(ahead) > 2
      then:
        - pick: ahead
        - let: {winner: picked}
        - {show: Luck breaks the tie, tokens: "names[winner]", result: "It goes {names[winner]}'s way"}

  take effect:
    - let:
        won: proposals[winner]
        toll: {text: {won.victim: "{names[won.victim]} is {won.harm}.", else: Nobody is hurt.}}
    - tell: "{toll} Tell this moment of the heist, drily: {won.text}"
      plain: "{won.text}"
      sentences: 2
    - {if: won.victim, then: [{set: {"thieves[won.victim].condition": won.harm}}, {note: "{toll}"}]}
    - clear: [proposals, tied]
    - add: {solved: 1}
    - {for_each: {player: players}, set: {"thieves[player].bribed_by": null}}
    - if: size(standing) == 0
      do: start from nothing
      else: {if: solved < size(problems), go: complicating, else: {go: splitting}}

  start from nothing:
    - fact: Nobody is left standing. The raid on {target} has failed, and a new crew starts from nothing.
    - add: {heists: 1}
    - clear: [thieves, target, share]
    - forget: thief
    - go: casing

endings:
  retired: The crew splits up, and the richest thief has the last laugh.

sheet:
  - listing: Robbing {target}
    items:
      - {for_each: {at: range(size(problems))}, text: "{problems[at]}", struck: at < solved, current: at == solved}
  - {listing: Possible outcomes, items: [{for_each: {option: proposals}, text: "{proposed}"}]}
  - for_each: {seat: "players.filter(one, one == seat) + without(players, seat)"}
    sheet: "{names[seat]}"
    rows:
      Thief: "{get(answers[seat], 'thief', '')}"
      Rank: {me.condition == 'standing': "{me.rank}", else: "{me.rank}, {me.condition}"}
      Cash: {phase != 'splitting': "${thousands(me.cash)}"}
      Stash: {me.stash: "${thousands(me.stash)}"}

tables:
  worse: {standing: [incapacitated, dead], incapacitated: [dead], dead: []}
  injuries:
    incapacitated: {label: incapacitated, weight: 0.7}
    dead: {label: killed, weight: 0.3}
  shares:
    Newbie: 2
    Pro: 3
    Ringleader: 4
  crooks:
    - A getaway driver who has failed the test four times.
    - A locksmith's son who mostly uses a brick.
    - A retired dinner lady whom nobody ever suspects.
    - A stage magician with debts and a live dove.
    - An accountant having a very bad year.
    - Somebody's cousin, here on work experience.
  obstacles:
    - An off-duty police officer has just walked in.
    - The safe is on a time lock.
    - The guard dog is awake.
    - The getaway car is being towed.
    - The person on the night shift went to school with us.
    - There is a camera that was not there yesterday.
  complications:
    - My phone starts ringing, loudly.
    - The lights go out.
    - A rival crew turns up.
    - Something is on fire.
  plans:
    - One of us fakes a heart attack while the rest get on with it.
    - We put on yellow vests and act bored.
    - We rush it, all at once, on three.
    - We set off the sprinklers and use the confusion.
  outcomes:
    - It works, to everyone's surprise.
    - It works, but the alarm goes off.
    - It fails, and we have to use the brick.
    - It works until somebody sneezes.
    - A shelf comes down and settles the matter.
    - We get through, on camera.
  targets: [a racecourse on cup day, the city museum, a riverboat casino, a billionaire's wedding, the mint]
