# In Our Courts, by Alex L: city kids play basketball against demons, with their futures at stake.

roles:
  player: {seats: 3-8}

state:
  answers: {start: {given: {}}}  # By seat: its `team`, then its `trait`.
  demons: {is: turns, start: []}  # Those not yet banished.
  flagrants: {}
  score: {start: {Kids: 0, Demons: 0}}
  ball: {start: {kid: "", helper: "", fouled: false}}

terms:
  roster: answers.given
  own: roster[seat]
  unsigned: players.filter(one, !('trait' in get(roster, one, {})))
  kids: players.filter(one, one in roster && roster[one].team == 'Kids')
  all_demons: players.filter(one, one in roster && roster[one].team == 'Demons')
  room: {Kids: (size(players) + 1) / 2 - size(kids), Demons: size(players) / 2 - size(all_demons)}
  shooter: "ball.helper == '' ? ball.kid : ball.helper"
  stake: "ball.helper == '' ? 2 : 3"

begin:
  - scene: Picking teams

phases:
  picking:
    moves:
      pick_team:
        by: first(unsigned)
        when: "!(seat in roster)"
        label: Which team are you on?
        setup: true
        asks:
          team: {choice: Your team, options: "room.filter(one, room[one] > 0)", weights: {Demons: 0}}
        do:
          - set: {"answers.given[seat]": {team: team}}
          - note: "{names[seat]} joins the {team}."
      sign_up:
        by: first(unsigned)
        when: seat in roster
        label: {seat in kids: "Who is your Kid?", else: "What is your vice?"}
        setup: true
        asks:
          name:
            if: seat in kids
            line: Your Kid's name
            examples: ["{names[seat]}"]
            most: 30
            unlike: name(others(seat))
            refusal: Somebody here has that name already.
          trait:
            line: "{traits[own.team].ask}"
            examples: traits[own.team].examples
            keep: answers.given[seat].trait
        do:
          - if: seat in kids && name != names[seat]
            then: [{note: "{names[seat]} plays {name}."}, {rename: "{name}"}]
          - {say: trait, asked: "{traits[own.team].ask}"}
    until: size(unsigned) == 0
    then:
      - give_turn: {demons: all_demons}
      - {for_each: {one: all_demons}, set: {"flagrants[one]": 0}}
      - scene: First to 21
      - tell: Demons have challenged some city kids to basketball, with their futures as the prize. Describe the court.
        plain: The floodlight buzzes on, and the gate swings shut. The Demons have the ball.
        topic: the court
        sentences: 2

  pressing:
    moves:
      press:
        by: demons.current
        label: Put on the pressure
        help: "Put the Kid in a hard spot in their everyday life, off the court. Your vice: {own.trait}"
        asks:
          kid: {choice: Which Kid, options: kids, weights: "paired([ball.kid], [0])"}
          words: {line: The situation, examples: situations}
        do:
          - {say: words, asked: "What does {names[kid]} face?"}
          - set: {ball: {kid: kid, helper: "", fouled: false}}
          - pass_turn: demons
          - tell: "{names[kid]} faces this: “{words}” Show that moment beyond the fence, and stop before any reply."
            plain: The ball comes to {names[kid]}.
            topic: the court
            sentences: 2
          - go: striving

  striving:
    moves:
      strive:
        by: ball.kid
        label: Go it alone, and shoot
        help: >-
          Tell how you try to get through it. Your talent: {own.trait}
          Then shoot for 2 points, to you or to the Demons.
        says: shots + efforts
        weight: 3
        asks:
          words: {line: Your effort, examples: efforts}
        do: [{say: words}, {go: fouling}]
      pass_ball:
        by: ball.kid
        label: Pass to a friend
        help: "Tell how you try to get through it. Your talent: {own.trait} A friend then shoots for 3, either way."
        says: passes
        weight: 2
        asks:
          words: {line: Your effort, examples: efforts}
          helper: {choice: Pass to, options: "without(kids, seat)", weights: {}, keep: ball.helper}
        do: [{say: words}, {note: "{names[seat]} passes to {names[helper]}."}, {go: helping}]

  helping:
    moves:
      assist:
        by: ball.helper
        label: How do you help?
        help: "Tell how you help {names[ball.kid]}. Your talent: {own.trait}"
        asks:
          words: {line: Your help, examples: assists}
        do: [{say: words}, {go: fouling}]

  fouling:
    begin:
      - note: "{names[shooter]} lines up the shot."
      - open: {fouls: demons.order}
    moves:
      foul:
        by: fouls.waiting
        help: Add a late complication, and the shot moves back. A second Flagrant banishes you.
        says: "['I foul them'] + complications"
        weight: "flagrants[seat] == 0 ? 0.3 : size(demons.order) > 1 ? 0.05 : 0.0"
        asks:
          words: {line: The complication, examples: complications}
        do:
          - say: words
          - note: Foul! {names[seat]} takes a Flagrant, and the shot moves back to the three-point line.
          - set: {ball.fouled: true}
          - add: {"flagrants[seat]": 1}
          - clear: fouls
          - go: shooting
          - if: flagrants[seat] == 2
            then: [{fact: "{names[seat]} is banished from the game."}, {pass_turn: demons, without: seat}]
    window: {label: Let them shoot, kept_in: fouls}

  shooting:
    moves:
      throw:
        by: shooter
        label: Take the shot
        help: A die decides.
        says: [I shoot, I let it fly, roll]
        do:
          - roll: d20
            needs: "ball.fouled ? 14 : 9"
            label: "{names[seat]} shoots"
            result: "{total}, needing {their_total}: {result}"
            results:
              0+: {is: in, outcome: success, do: sink it}
              else: {is: a miss, outcome: failure, do: miss it}
      report:
        by: shooter
        label: Report a real throw
        help: Throw a real ball, or paper at a bin.
        says: [I threw it for real, it landed in the bin, I missed the bin]
        weight: 0
        asks:
          result: {choice: Your throw, options: [It went in, It missed]}
        do:
          - let: {sunk: result == 'It went in'}
          - {show: "{names[seat]} shoots", tokens: "'a real throw'", result: "{lower(result)}", good: sunk}
          - {if: sunk, do: sink it, else: miss it}

procedures:
  sink it:
    - let: {team: "'Kids'", points: "ball.fouled ? stake + 1 : stake"}
    - let: {told: {text: "The ball drops in, and {names[ball.kid]} gets through it."}}
    - keep score
  miss it:
    - let: {team: "'Demons'", points: "ball.fouled ? 0 : stake"}
    - let: {told: {text: "The shot misses, and it goes badly for {names[ball.kid]}."}}
    - keep score
  keep score:
    - add: {"score[team]": points}
    - note:
        points: The {team} score {points}. Kids {score.Kids}, Demons {score.Demons}.
        else: Nobody scores. Kids {score.Kids}, Demons {score.Demons}.
    - tell: "{told} Tell how {names[ball.kid]}'s trouble turns out, by what other people do."
      plain: "{told}"
      outcome: {team == 'Kids': success, else: failure}
      sentences: 2
    - {if: max(score) < 21, go: pressing}
  see the dawn:
    - let: {told: "score.Demons >= 21 ? dawns.lost : dawns.won"}
    - {tell: "{told} Describe the empty court at dawn.", plain: "{told}", topic: the court, sentences: 2}

endings:
  kids:
    line: The Kids reach 21, and their futures are their own.
    when: score.Kids >= 21
    winners: kids
    do: see the dawn
  demons:
    line: The Demons reach 21.
    when: score.Demons >= 21
    winners: all_demons
    do: see the dawn
  banished:
    line: Every Demon is banished, and the court belongs to the Kids.
    when: phase != 'picking' && size(demons.order) == 0
    winners: kids
    do: see the dawn

sheet:
  - {track: "{team}", for_each: {team: score}, value: "min(score[team], 21)", most: 21}
  - sheet:
      one in kids: "{names[one]}, Kid"
      get(flagrants, one, 0) == 2: "{names[one]}, banished"
      else: "{names[one]}, Demon"
    for_each: {one: "without(players, unsigned)"}
    rows:
      "{one in kids ? 'Talent' : 'Vice'}": "{roster[one].trait}"
      Flagrants: {one in all_demons: "{get(flagrants, one, 0)}"}

upgrades:
  # Choosing between a shot and a pass was a phase of its own.
  - {when: old.phase == 'deciding', set: {phase: "'striving'"}}

tables:
  traits:
    Kids:
      ask: What is your talent?
      examples:
        - I can fix anything with a motor in it.
        - I write verses that make a whole bus go quiet.
        - I do sums faster than the till.
        - I can talk anybody out of a fight.
        - I draw faces so true that people look twice.
    Demons:
      ask: What is your vice?
      examples:
        - Greed. I always know a quicker way to get paid.
        - Wrath. I remember every slight for you.
        - Despair. I only ask why you bother.
        - Pride. I tell you that you need nobody.
        - Envy. I show you what the others were given.
  situations:
    - The rent is three weeks late, and a man on the corner will pay you just to carry a bag.
    - Your scholarship interview is at four, and nobody has come to collect your little brother.
    - Your best friend has hidden something stolen in your locker, and the head is opening them all.
    - Someone has shamed your family online, and the whole school is waiting to see you swing.
    - You are offered full-time work, starting on the morning of your exams.
    - A teacher says that your best work is too good to be yours.
  efforts:
    - I take a breath and tell the truth, even though my voice shakes.
    - I use the one thing I am good at, and stay up all night to make it work.
    - I knock on every door in the block until someone listens.
    - I say no, and keep my hands in my pockets.
  assists:
    - I turn up without being asked, and stand right beside them.
    - I call in a favour from my aunt, who knows everybody.
    - I cover for them, so that they have one clear hour.
  complications:
    - Just then your phone dies, and the last bus pulls away.
    - A patrol car slows down beside you.
    - The one adult who believed you changes their mind.
  shots: [I shoot, I take the shot, I go for it myself, jump shot, I drive to the hoop, layup]
  passes:
    - I pass
    - I need help
    - catch!
    - I pass the ball to her
    - I throw it to my teammate
    - I dish it to him
  dawns:
    won: The demons are gone, and the kids walk home free.
    lost: The demons have won the kids' futures.
