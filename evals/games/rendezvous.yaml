about: Two people take turns to notice and to answer, and both choose to leave together.
game: rendezvous
graders: [outcome, line, agency, repetition]
seats: {visitor-1: Mabel, visitor-2: Idris}
narrated: true
opening:
  known:
    line: The grader finds that the passage does not take up the line.
steps:
  - seat: Mabel
    move: describe
    with: {sight: 'A plane''s tail light, crawling across the sky without a sound.'}
  - seat: Idris
    move: react
    with: {words: 'I was looking at you, to be honest. You look wonderful.'}
  - seat: Idris
    move: describe
    with: {sight: 'A weed growing out of a crack, with one ridiculous yellow flower.'}
  - seat: Mabel
    move: Avoid a painful subject
    with: {words: 'Let''s not talk about that. Look, I think it is going to rain.'}
  - seat: Mabel
    move: describe
    with:
      sight: A light that keeps flickering and ticking. Nobody has come to fix it, and I cannot stop counting.
  - seat: Idris
    move: Suggest something to do
    with: {words: Let's find something terrible to eat and split it.}
  - seat: Idris
    move: describe
    with:
      sight: A single glove that someone has propped up where its owner might see it. It is damp right through.
  - seat: Mabel
    move: Say what went unsaid
    with: {words: 'I should have said it then: I wanted you to ask me to stay.'}
  - seat: Mabel
    move: describe
    with: {sight: 'A radio somewhere out of sight, too far off for words. I nearly know the tune.'}
  - seat: Idris
    move: react
    with: {words: 'Do you remember the night we missed the last train and walked home?'}
  - seat: Idris
    move: describe
    with: {sight: 'A paper cup with lipstick on the rim, still warm. Somebody left in a hurry.'}
  - seat: Mabel
    move: react
    with: {words: I move over until our shoulders touch.}
  - seat: Mabel
    move: vote
    with: {choice: together}
  - seat: Idris
    move: vote
    with: {choice: together}
    expect:
      state:
        phase: leaving
        spent.Pay a compliment: visitor-2
        spent.Avoid a painful subject: visitor-1
        spent.Suggest something to do: visitor-2
      sees: {watcher: agreed}
  - seat: Mabel
    move: answer
    with: {answer: I had thought it was all my fault. I do not think so now.}
  - seat: Idris
    move: answer
    with: {answer: I was afraid that I had imagined us. I had not.}
    expect:
      state: {ending: together}
    known:
      line: The grader finds that the passage does not take up the line.
