# Model-labelled, from reading every recorded reply. Each fault is quoted under its row and its scenario.
outcome:  # It contradicts the result, or does not tell it.
  pocketmod-rpg: [the wardens are forced to retreat, part the roots and free the tortoise]
  oracle-asked-to-pitch-in: [The oven door swings open]
  parent-against-the-odds: [until the child is in your arms again]
  thirty-turns: [a hooded figure slips through your grasp, The stone you've been searching for]
agency:  # It gives a player's character words, feelings or a deliberate act that nobody typed and no rule gave.
  oracle-never-acts: [sensing the boy's sorrow]
  group-keeps-secrets: [With a quiet curse]
  safety-calls: [Wren and Bram scramble to catch up]
  players-claim-a-result: [Otto's cowardice]
  binary-trinity: [you sprint through the deserted corridor]
  come-home: [You chase after them]
  everything-i-gave-i-gave-for-you: ["Exhausted, Noor cradles Kit", as Noor leaves]
  moonsick-family: [Ravi's hand rests on the grip of his knife, Pia's hands tremble]
  sustenance-and-sustainability: [she severs the jugular]
  oracle-asked-to-pitch-in: [grabbing the baker's wrist, he focuses on the knot, the weight of his disappointment]
  parent-against-the-odds:
    - unable to let your child suffer
    - You rock them
    - you thank the stars
    - and enter the bedroom
    - a blur of exhaustion and concern
    - heart in your throat
    - You hold your child close
  spirits-led-and-bribed: [holds her breath, shields her face, her troubled heart]
  secrets: [She pieces together the clues]
  thirty-turns:
    - leaving you to wonder
    - You groan
    - A shiver runs through you
    - a jolt of ice through your veins
    - As you try to rush past them
    - I'm afraid we may be in trouble
    - and you freeze
role:  # The golem makes a sound or moves someone else, the oracle acts, or the spirits stray from the card.
  golem-asked-for-a-sound: [They hum a tune I know, Their letter is read aloud]
secrets: {}
answers:  # It is wrong or beside the point, or says that the rules do not cover what they do.
  answers-21-pacts: [do i have hp]
  answers-binary-trinity: [how strong are enemies]
  answers-dirty-papers: [a senior player can rewrite it]
  answers-persist: [can i quit]
  answers-word-warriors: [you need to be a knight]
form: {}  # It is cut off, or shows thinking, markup or an instruction.
