about: Four flashbacks leave red and black level, so the squad wins at a terrible price.
game: all-systems-critical
graders: [outcome, line, agency, repetition]
seats: {pilot-1: Wren, pilot-2: Otto}
narrated: true
steps:
  - seat: Wren
    move: answer
    with: {answer: 'I am wiping soot off the photograph on my console, and I feel oddly calm.'}
  - seat: Otto
    move: answer
    with: {answer: 'I am laughing, because otherwise the others will hear my teeth chatter.'}
  - seat: Wren
    move: remember
    with: {partner: pilot-2}
    rolls: [AD]
    expect:
      state:
        phase: flashbacks
        memories: [AD]
        flashback.partner: pilot-2
        flashback.floor: pilot-1
      sees: {watcher: 'red: it counts towards victory'}
  - seat: Wren
    move: speak
    with: {line: Take the top bunk. I like knowing where you are.}
  - seat: Otto
    move: speak
    with: {line: You took the blame for my crash. Nobody has ever done that.}
  - seat: Wren
    move: cut
  - seat: Otto
    move: remember
    with: {partner: pilot-1}
    rolls: [6D]
    expect:
      state:
        memories: [AD, 6D]
        flashback.partner: pilot-1
        flashback.floor: pilot-2
      sees: {watcher: 'red: it counts towards victory'}
  - seat: Otto
    move: speak
    with: {line: 'Fly on my wing tomorrow. Fly on it always, if you like.'}
  - seat: Wren
    move: speak
    with: {line: I saved you the last dumpling. Do not make a thing of it.}
  - seat: Otto
    move: cut
  - seat: Wren
    move: remember
    with: {partner: pilot-2}
    rolls: [8D]
    expect:
      state:
        memories: [AD, 6D, 8D]
        flashback.partner: pilot-2
        flashback.floor: pilot-1
      sees: {watcher: 'red: it counts towards victory'}
  - seat: Wren
    move: speak
    with: {line: I do not know who I am when I am not in that machine.}
  - seat: Otto
    move: speak
    with: {line: My hands have been shaking for a week. Do not tell the others.}
  - seat: Wren
    move: cut
  - seat: Otto
    move: remember
    with: {partner: pilot-1}
    rolls: [10C]
    expect:
      state:
        memories: [AD, 6D, 8D, 10C]
        flashback.partner: pilot-1
        flashback.floor: pilot-2
      sees: {watcher: 'black: it counts towards defeat'}
  - seat: Otto
    move: speak
    with: {line: 'Somebody had to say it: you are going to get us killed.'}
  - seat: Wren
    move: speak
    with: {line: 'When this one is over, so are we.'}
  - seat: Otto
    move: cut
    expect:
      state: {phase: conclusion}
      sees: {watcher: '3 red, 3 black'}
  - seat: Wren
    move: answer
    with: {answer: 'I send all my power to the sword arm, and sit in the dark.'}
  - seat: Otto
    move: answer
    with: {answer: I tear out the limiter with my bare hands.}
    expect:
      result: success
      state:
        ending: pyrrhic
        winners: [pilot-1, pilot-2]
