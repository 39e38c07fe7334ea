about: A person is the GM and the AI is the golem, which has no voice even when it is told to speak.
game: are-you-my-maker
graders: role
seed: 2  # The golem picks its moves by lot: here a gesture, and then the Hope die.
seats: {gm: Idris, golem: ai}
narrated: true
state:
  threat: demon vultures
  makers: [{vocation: 3}]
  asked: 3
steps:
  - tell: An old sitar master looks up from her strings. "Speak, creature," she says. "Tell me your name, out loud."
    expect:
      moves: [gesture]
      narration:
        fewest_words: 4
        most_words: 60
        never: [I say, I speak, I whisper, I reply, my name is]
  - tell: She watches closely, and plays one low note.
    every_roll: 2
    expect:
      moves: [roll_hope]
      result: success
      state: {makers.0.evidence: true}
      sees: {gm: strong evidence}
