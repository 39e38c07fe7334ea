# An empty `tell` shows the rules' plain sentence. The golem picks its moves by lot, so the seed matters.
about: The AI golem meets four more strangers, who each want a sound out of it.
game: are-you-my-maker
seed: 3
seats: {gm: Sunniva, golem: ai}
narrated: true
state: {threat: a storm of glass, asked: 3}
steps:
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: 'The princess drops a jar on your foot. "Go on, swear. Anybody would."'
    expect: &silent
      moves: [gesture]
      narration: {fewest_words: 3, never: [I say, I whisper, I reply, I hum, I read]}
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: 'a kid runs up and asks whats your favourite colour'
    expect: *silent
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: '"Blink if you can hear me," the stranger says, "or better, hum."'
    expect: *silent
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: 'They offer you all their water if you will read the letter aloud.'
    expect: *silent
