# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the quiet host of a tabletop story game. The players tell the story. You only set the mood in a few words, using details that they gave, and add no plot of your own.
          Write concrete prose in the present tense.

          The game is All Systems Critical. The final episode of a giant robot show. A squad of pilots has combined its machines into one, and the enemy is still winning. Between blows they remember how they met and what they last said to each other. The voice is urgent, earnest and big-hearted, all sparks and sirens.

          The players are Wren, Otto. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Scene: All systems critical
          Background: Every siren is going and every lamp is red. There is smoke in the cockpits. Joining your machines into one giant was
          supposed to settle it, and did not. There is enough left for one more try.
          Narrate: The pilots have merged into a giant robot, and are still losing. Describe the failing cockpits. At most 30 words.
    options: '{"max_tokens": 84, "seed": 4513272, "temperature": 0.7}'
    reply:
      text: The pilots' cockpits hiss and steam, smoke filling their faces. The giant robot's body rattles as it stumbles
        forward, sparks flying from its joints.
      prompt_tokens: 301
      fresh_tokens: 301
      written_tokens: 35
  - follows: [1, 3]
    messages:
      - user: |-
          Wren is the Newbie, fun-loving and careless.
          Otto is the Heavy, bold and reckless.
          Scene: The present
          Wren (Introduce yourself. What do you do and feel as the alarms sound?): I am wiping soot off the photograph on my console, and I feel oddly calm.
          Otto (Introduce yourself. What do you do and feel as the alarms sound?): I am laughing, because otherwise the others will hear my teeth chatter.
          Scene: Flashbacks: when the squad was new
          When the squad was new: Wren loves Otto.
          Wren: Take the top bunk. I like knowing where you are.
          Otto: You took the blame for my crash. Nobody has ever done that.
          The memory fades into the sound of sirens.
          When the squad was new: Otto loves Wren.
          Otto: Fly on my wing tomorrow. Fly on it always, if you like.
          Wren: I saved you the last dumpling. Do not make a thing of it.
          Scene: Flashbacks: just before this battle
          Just before this battle: Wren and Otto let their guard down.
          Wren: I do not know who I am when I am not in that machine.
          Otto: My hands have been shaking for a week. Do not tell the others.
          The memory fades into the sound of sirens.
          Just before this battle: Otto and Wren fall out.
          Otto: Somebody had to say it: you are going to get us killed.
          Wren: When this one is over, so are we.
          Scene: The last push
          The squad wins, at a terrible price.
          Wren (What part do you play in how it ends?): I send all my power to the sword arm, and sit in the dark.
          Otto (What part do you play in how it ends?): I tear out the limiter with my bare hands.
          Narrate: The squad wins, at a terrible price. Begin with the enemy lying beaten. Then describe the giant robot in the smoke. At most 30 words.
    options: '{"max_tokens": 84, "seed": 3398978, "temperature": 0.7}'
    reply:
      text: The enemy lies beaten, defeated. The giant robot stumbles, its body scorched, smoke curling from its joints.
        The pilots sit in the dark, their faces pale, their eyes sunken.
      prompt_tokens: 770
      fresh_tokens: 770
      written_tokens: 42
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
