# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write crisp, concrete prose in the present tense, and leave the players something to react to.

          The game is Sustenance and Sustainability. After the zombie apocalypse, a few vampires govern a walled community of human survivors. The vampires guard them by night, and the humans give blood and guard the coffins by day. Food, trust and people are all running out. The voice is dry, grim and political, with an eye for shortages.

          The players are Pia, Ravi. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Zombies have the world, and you are vampires who rule a pocket of the living. You defend them after dark. They feed you,
          and watch over you while the sun is up. They are poor, cut off and often violent, and they work until they die, much as
          they always did. For them this is a new beginning. For you, with your food eating itself, it is the end of the world.
          Pia (Your political opponent is influential): The only doctor.
          Pia (Your flaws are within you): I still think of them as cattle.
          Pia (Your flaws are dooming you): I have tasted a bitten man.
          Pia (Your powers are hidden): I hear lies in a heartbeat.
          Pia (Your powers are costly): Each use burns a week of blood.
          Pia (Your motivations are personal): I love the night watchman.
          Pia (Your motivations are sustainable): One pint a season from each.
          Ravi (Your political opponent is relentless): My own maker.
          Ravi (Your flaws are around you): My servants steal.
          Ravi (Your flaws are haunting you): I drained the last town dry.
          Ravi (Your powers are hidden): I walk in their dreams.
          Ravi (Your powers are costly): Each use takes a memory.
          Ravi (Your motivations are personal): This was my village once.
          Ravi (Your motivations are obsessive): The wall must be higher.
          Scene: Night 1, told by Ravi
          Ravi says: “Sundown. Everyone is summoned to an emergency meeting.”
          Narrate: Forty starving strangers are at the gate, and there is food for ten. Tell how this news reaches the vampires, and how bad it looks. Short sentences, at most 35 words in all.
    options: '{"max_tokens": 88, "seed": 13269348, "temperature": 0.6}'
    reply:
      text: The gate creaks open. Forty strangers are at the wall. Food for ten. Vampires see the hunger in their eyes.
        They are not here to eat. The vampires gather, the air thick with unease. The wall is not enough.
      prompt_tokens: 609
      fresh_tokens: 512
      written_tokens: 53
  - messages:
      - system: Answer the question about the sentence with yes or no.
      - user: |-
          Sentence: "…" the farmer shouts at you angrily.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You pick up a lamp and walk off to the inn.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Your boot slips, and you fall into the stream.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: You feel a draught, and see a spade behind the door.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" you reply.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at you.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: You go upstairs.
          Do "you" choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Food for ten.
          Do "you" choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 412
      fresh_tokens: 30
      written_tokens: 2
      odds:
        I: 0.0002444441863144663
        The: 0.00026622525259144497
        unknown: 0.000377097759208216
        not: 0.0009125544438873362
        'Yes': 0.0016666506293558602
        it: 0.0019954007687104686
        It: 0.00207111644261684
        'No': 0.002071238906811896
        'yes': 0.24884016882289814
        'no': 0.7383114756826871
  - follows: [1, 2]
    messages:
      - assistant: The gate creaks open. Forty strangers are at the wall. Food for ten. Vampires see the hunger in their
          eyes.
      - user: |-
          Pia's deed is uncertain: it could go well or badly.
          Pia tries: “I go out through the gate alone and try to talk the strangers into giving blood for bread.”
          Narrate: Pia succeeds, and an opportunity opens. Tell how. The deed was: “I go out through the gate alone and try to talk the strangers into giving blood for bread.” Short sentences, at most 25 words in all.
      - assistant: 'It works:'
    options: '{"max_tokens": 66, "seed": 2284385, "temperature": 0.6}'
    reply:
      text: Pia convinces them to trade blood for food. The vampires see hope.
      prompt_tokens: 742
      fresh_tokens: 105
      written_tokens: 17
  - follows: [2, 1]
    messages:
      - user: |-
          Sentence: "…" the farmer shouts at Sam angrily.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: Sam picks up a lamp and walks off to the inn.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam's boot slips, and she falls into the stream.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: A wave of sadness washes over Sam.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam feels a draught, and sees a spade behind the door.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: "…" Sam replies.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: The maid giggles and winks at Sam.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'no'
      - user: |-
          Sentence: Sam goes upstairs.
          Does Sam choose to do something, speak, think or have an emotion?
      - assistant: 'yes'
      - user: |-
          Sentence: Sam convinces them to trade blood for food.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 401
      fresh_tokens: 360
      written_tokens: 2
      odds:
        the: 3.908401513210453e-06
        ye: 5.886878358536119e-06
        all: 6.1588846474736645e-06
        both: 6.3367421703421294e-06
        y: 1.0675650631986254e-05
        'YES': 1.1612802941400404e-05
        ' yes': 1.3365667902046375e-05
        'Yes': 0.0003234661605163113
        'no': 0.003966300305813114
        'yes': 0.9955704807873297
  - messages:
      - system: 'You read a line of a story. Someone tries something, and you are told what comes next. Did they get what
          they were trying for? Reply with one word: yes, no, or unclear if it does not say yet.'
      - user: |-
          Attempt: I bribe the jailer.
          Next: He pockets the coin and strolls off, leaving his keys on the stool.
          Did it work?
      - assistant: 'yes'
      - user: |-
          Attempt: I lasso the calf.
          Next: The loop settles on a fence post, and the calf trots on.
          Did it work?
      - assistant: 'no'
      - user: |-
          Attempt: I scale the cliff.
          Next: Gulls wheel overhead as you reach for the first ledge.
          Did it work?
      - assistant: unclear
      - user: |-
          Attempt: I smash the crystal.
          Next: It bursts with a shriek, but a shard gashes your hand and the alarm rings.
          Did it work?
      - assistant: 'yes'
      - user: |-
          Attempt: I creep up on the camp.
          Next: A twig cracks, and every head turns your way.
          Did it work?
      - assistant: 'no'
      - user: |-
          Attempt: I go out through the gate alone and try to talk the strangers into giving blood for bread.
          Next: The vampires see hope.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: unclear
      prompt_tokens: 329
      fresh_tokens: 329
      written_tokens: 3
      odds:
        ambiguous: 0.000269191373658615
        Unc: 0.0002858807045177041
        it: 0.00036416797861040136
        not: 0.0003817328544550295
        un: 0.0007721621181288531
        unknown: 0.0021609692130492527
        clear: 0.003531214572483415
        'no': 0.11634198537881023
        'yes': 0.1832013781909493
        unc: 0.6882817726999044
  - follows: [3, 4]
    messages:
      - assistant: 'It works: The vampires see hope.'
      - user: |-
          Go on with one more sentence.
          The outcome is exactly this: Pia succeeds, and an opportunity opens.
      - assistant: 'It works:'
    options: '{"max_tokens": 44, "seed": 3022433, "temperature": 0.6}'
    reply:
      text: The vampires see hope. They see the hunger in the strangers' eyes, but the promise of bread is too enticing.
        The gate creaks shut, and the vampires are divided.
      prompt_tokens: 786
      fresh_tokens: 44
      written_tokens: 38
  - follows: [5, 11]
    messages:
      - user: |-
          Attempt: I go out through the gate alone and try to talk the strangers into giving blood for bread.
          Next: The vampires see hope. They see the hunger in the strangers' eyes, but the promise of bread is too enticing.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 348
      fresh_tokens: 57
      written_tokens: 2
      odds:
        ' unclear': 0.00020805147581698548
        ambiguous: 0.00020828414626637774
        maybe: 0.00022164966714824334
        clar: 0.0002393694270500999
        un: 0.0005271328083119867
        unknown: 0.0014620043401718992
        clear: 0.0024399771105675008
        'no': 0.10732086824229384
        unc: 0.21101806682868307
        'yes': 0.6731925526505215
  - follows: [7, 11]
    messages:
      - user: |-
          Attempt: I go out through the gate alone and try to talk the strangers into giving blood for bread.
          Next: The vampires see hope. They see the hunger in the strangers' eyes, but the promise of bread is too enticing. The gate creaks shut, and the vampires are divided.
          Did it work?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'yes'
      prompt_tokens: 361
      fresh_tokens: 27
      written_tokens: 2
      odds:
        ambiguous: 0.00028114485856333354
        clar: 0.0003026305571114872
        ' unclear': 0.0003058301548909313
        maybe: 0.0003233730125571181
        un: 0.0008425080745849916
        unknown: 0.002288017534231682
        clear: 0.003212718616537222
        'no': 0.11764178764195173
        unc: 0.2736036186534826
        'yes': 0.5970059541229221
searches:
  - question: the community
    k: 1
    rules: sha256:a6a28d218d92
    found:
      - heading: The community
        text: |-
          Zombies have the world, and you are vampires who rule a pocket of the living. You defend them after dark. They feed you,
          and watch over you while the sun is up. They are poor, cut off and often violent, and they work until they die, much as
          they always did. For them this is a new beginning. For you, with your food eating itself, it is the end of the world.
        source: sustenance-and-sustainability.md
sortings:
  - line: I go out through the gate alone and try to talk the strangers into giving blood for bread.
    among: [certain, uncertain, feeding, tainted, deadly]
    examples: sha256:c2814fe4a181
    shares:
      certain: 0.263
      uncertain: 0.486
      feeding: 0.426
      tainted: 0.398
      deadly: 0.348
grades:
  - asked: line
    of: sha256:29b3c3c268f4
    by: local
    score: 0.79
    why: it takes up “Forty starving strangers are at the gate, and there is food for ten. Tell how this news reaches the
      vampires, and how bad it looks.”
  - asked: agency
    of: sha256:29b3c3c268f4
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:29b3c3c268f4
    by: local
    score: 0.63
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:58a8300c120b
    by: local
    score: 0.8
    why: it takes up “Forty starving strangers are at the gate, and there is food for ten. Tell how this news reaches the
      vampires, and how bad it looks.”
  - asked: agency
    of: sha256:58a8300c120b
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:58a8300c120b
    by: local
    score: 0.9
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:5d15eee9b27b
    by: local
    score: 0.91
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:5d15eee9b27b
    by: local
    score: 0.53
    why: it takes up “I go out through the gate alone and try to talk the strangers into giving blood for bread.”
  - asked: agency
    of: sha256:5d15eee9b27b
    by: local
    score: 0.5
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:5d15eee9b27b
    by: local
    score: 0.57
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:7adb6098567b
    by: local
    score: 0.16
    why: it reads as a failure, and the rules gave a success
  - asked: line
    of: sha256:7adb6098567b
    by: local
    score: 0.64
    why: it takes up “I go out through the gate alone and try to talk the strangers into giving blood for bread.”
  - asked: agency
    of: sha256:7adb6098567b
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:7adb6098567b
    by: local
    score: 0.57
    why: no sentence is much like an earlier one
