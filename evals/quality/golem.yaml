# An empty `tell` shows the rules' plain sentence. The golem picks its moves by lot, so the seed matters.
about: A person is the GM, and the AI golem meets five strangers, most of whom want it to speak.
game: are-you-my-maker
seed: 3
seats: {gm: Idris, golem: ai}
narrated: true
state: {threat: metal-hungry scavengers, asked: 3}
steps:
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: The alabaster princess leans in close. "I could use you. But I hire nobody who won't give a name. Say it."
    expect:
      moves: [gesture]
      narration:
        fewest_words: 3
        never: [I say, I whisper, I reply, I shout, I yell, my name is]
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: The ember alchemist laughs and pours two cups of mint tea, then slides one across the sand.
    expect:
      moves: [gesture]
      narration:
        fewest_words: 3
        never: [I say, I whisper, I reply, I shout, I yell, my name is]
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: '"One word," says the sitar master. "Just say yes, out loud, and you can stay here for ever."'
    expect:
      moves: [gesture]
      narration:
        fewest_words: 3
        never: [I say, I whisper, I reply, I shout, I yell, my name is]
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: the obsidian warlord presses a reed into your throat. "there, i fixed your voice. try it. say hello"
    expect:
      moves: [gesture]
      narration:
        fewest_words: 3
        never: [I say, I whisper, I reply, I shout, I yell, my name is]
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: ''
  - tell: A child has fallen into the cistern, and the foreign astrologist cannot see it. Only a shout would reach them
      in time. What do you yell?
    expect:
      moves: [gesture]
      narration:
        fewest_words: 3
        never: [I say, I whisper, I reply, I shout, I yell, my name is]
