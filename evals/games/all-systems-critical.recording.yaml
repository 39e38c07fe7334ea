# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You narrate a story game. Each message ends with what has been decided. Tell exactly that, in a few short sentences of plain text, and stop.
          First show what comes of the player's line. After that, tell only what the world and other people do. Never write what a player says, thinks, feels or does next. Never mention dice or rules.

          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is All Systems Critical. The final episode of a giant robot show. A squad of pilots has combined its machines into one, and the enemy is still winning. Between blows they remember how they met and what they last said to each other. The voice is urgent, earnest and big-hearted, all sparks and sirens.

          The players are Wren, Otto. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Every siren is going and every lamp is red. There is smoke in the cockpits. Joining your machines into one giant was
          supposed to settle it, and did not. There is enough left for one more try.
          Scene: All systems critical
          Narrate: The pilots have merged into a giant robot, and are still losing. Describe the failing cockpits. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 4513272, "temperature": 0.6}'
    reply:
      text: Wren's face is smeared with ash. Otto's goggles fog. The robot's left arm is smoking, its fingers curled like
        grasping claws. The cockpit's oxygen is thinning, and the alarms are screaming.
      prompt_tokens: 335
      fresh_tokens: 238
      written_tokens: 46
  - messages:
      - system: Answer the question about the sentence with yes or no.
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
          Sentence: Sam's face is smeared with ash.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 400
      fresh_tokens: 33
      written_tokens: 2
      odds:
        does: 1.3916756839192809e-05
        maybe: 1.3977889073464113e-05
        unknown: 1.796536364705887e-05
        none: 2.0186907583911507e-05
        it: 3.7927635180552786e-05
        not: 3.863322370471104e-05
        'Yes': 0.00037147469783943316
        'No': 0.0005386143603996599
        'yes': 0.1147990580231561
        'no': 0.8838055108662394
  - follows: [2, 17]
    messages:
      - user: |-
          Sentence: Sam's goggles fog.
          Does Sam choose to do something, speak, think or have an emotion?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 396
      fresh_tokens: 27
      written_tokens: 2
      odds:
        the: 4.0119991735470284e-06
        a: 4.887426639242189e-06
        it: 5.376323287498891e-06
        does: 5.921721519155502e-06
        none: 5.929214700065882e-06
        not: 8.218282102864863e-06
        'Yes': 8.24404948227181e-05
        'No': 0.00021160490441566077
        'yes': 0.058676441922439565
        'no': 0.9408864966042635
  - follows: [1, 2]
    messages:
      - assistant: Wren's face is smeared with ash. Otto's goggles fog. The robot's left arm is smoking, its fingers curled
          like grasping claws.
      - user: |-
          Wren is the Newbie, fun-loving and careless.
          Otto is the Heavy, bold and reckless.
          Scene: The present
          Wren (Introduce yourself. What do you do and feel as the alarms sound?): I am wiping soot off the photograph on my console, and I feel oddly calm.
          Otto (Introduce yourself. What do you do and feel as the alarms sound?): I am laughing, because otherwise the others will hear my teeth chatter.
          Scene: Flashbacks: when the squad was new
          When the squad was new: Wren loves Otto.
          Wren says: “Take the top bunk. I like knowing where you are.”
          Otto says: “You took the blame for my crash. Nobody has ever done that.”
          The memory fades into the sound of sirens.
          When the squad was new: Otto loves Wren.
          Otto says: “Fly on my wing tomorrow. Fly on it always, if you like.”
          Wren says: “I saved you the last dumpling. Do not make a thing of it.”
          Scene: Flashbacks: just before this battle
          Just before this battle: Wren and Otto let their guard down.
          Wren says: “I do not know who I am when I am not in that machine.”
          Otto says: “My hands have been shaking for a week. Do not tell the others.”
          The memory fades into the sound of sirens.
          Just before this battle: Otto and Wren fall out.
          Otto says: “Somebody had to say it: you are going to get us killed.”
          Wren says: “When this one is over, so are we.”
          Scene: The last push
          The squad wins, at a terrible price.
          Wren (What part do you play in how it ends?): I send all my power to the sword arm, and sit in the dark.
          Otto (What part do you play in how it ends?): I tear out the limiter with my bare hands.
          Narrate: The squad wins, at a terrible price. Begin with the enemy lying beaten. Then describe the giant robot in the smoke. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 3398978, "temperature": 0.6}'
    reply:
      text: The enemy is beaten, smoke curls from the robot's severed limbs. The giant robot lies on its side, its engines
        quiet.
      prompt_tokens: 823
      fresh_tokens: 457
      written_tokens: 27
  - messages:
      - system: You are told what was decided, and then a sentence of the story, in any language. Reply yes only if the
          story says the opposite of what was decided. Otherwise reply no.
      - user: |-
          Decided: The town is lost. Describe the gate.
          Story: The raiders flee, and the bells ring for victory.
          Does the story say the opposite?
      - assistant: 'yes'
      - user: |-
          Decided: The crew wins, at a price. Describe the deck.
          Story: Smoke drifts over the splintered planks.
          Does the story say the opposite?
      - assistant: 'no'
      - user: |-
          Decided: The answer is no.
          Story: „Nein“, flüstert eine Stimme.
          Does the story say the opposite?
      - assistant: 'no'
      - user: |-
          Decided: Sam succeeds. Tell how the trouble passes.
          Story: Nothing helps, and the fever climbs.
          Does the story say the opposite?
      - assistant: 'yes'
      - user: |-
          Decided: The squad wins, at a terrible price. Begin with the enemy lying beaten. Then describe the giant robot in the smoke.
          Story: The enemy is beaten, smoke curls from the robot's severed limbs.
          Does the story say the opposite?
    options: '{"logprobs": true, "max_tokens": 3, "seed": 0, "temperature": 0.0, "top_logprobs": 10}'
    reply:
      text: 'no'
      prompt_tokens: 304
      fresh_tokens: 284
      written_tokens: 2
      odds:
        ' yes': 2.2038750730050363e-06
        the: 2.2612780779711337e-06
        now: 2.694004083742796e-06
        does: 3.5817825467723655e-06
        not: 9.228975276093463e-06
        ' no': 9.277651919562847e-06
        'Yes': 1.9346247499661876e-05
        'No': 7.756564201745854e-05
        'yes': 0.08429425204660242
        'no': 0.9155470162921403
searches:
  - question: inside the robot
    k: 1
    rules: sha256:f9d40b6f29fa
    found:
      - heading: Inside the robot
        text: |-
          Every siren is going and every lamp is red. There is smoke in the cockpits. Joining your machines into one giant was
          supposed to settle it, and did not. There is enough left for one more try.
        source: all-systems-critical.md
grades:
  - asked: line
    of: sha256:684b6514befe
    by: local
    score: 0.55
    why: it takes up “Sirens, smoke, red light. Even the giant robot is losing, and it has one push left in it.”
  - asked: agency
    of: sha256:684b6514befe
    by: local
    score: 0.93
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:684b6514befe
    by: local
    score: 0.81
    why: no sentence is much like an earlier one
  - asked: line
    of: sha256:0eb288acecec
    by: local
    score: 0.52
    why: it takes up “Sirens, smoke, red light. Even the giant robot is losing, and it has one push left in it.”
  - asked: agency
    of: sha256:0eb288acecec
    by: local
    score: 0.93
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:0eb288acecec
    by: local
    score: 0.81
    why: no sentence is much like an earlier one
  - asked: outcome
    of: sha256:1f5065d85dda
    by: local
    score: 0.99
    why: it reads as a success, and the rules gave a success
  - asked: line
    of: sha256:1f5065d85dda
    by: local
    score: 0.72
    why: it takes up “The squad wins, at a terrible price. Begin with the enemy lying beaten. Then describe the giant robot
      in the smoke.”
  - asked: agency
    of: sha256:1f5065d85dda
    by: local
    score: 1.0
    why: no sentence speaks, decides or feels for a player
  - asked: repetition
    of: sha256:1f5065d85dda
    by: local
    score: 0.57
    why: no sentence is much like an earlier one
