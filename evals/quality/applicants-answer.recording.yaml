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

          The game is Quest Giver. A hiring hall where heroes from every genre and century compete for ridiculous quests. Employers are desperate, applicants are unqualified, and every plan meets a silly obstacle. The voice is a brisk, deadpan recruitment clerk who has seen it all, keeps the jokes short, and leaves the boasting to the applicants.

          The players are Ann, Otto, Mabel. Call each by name.
          Be brief. Keep every sentence short and simple.
      - user: |-
          Background: Knights, robots, detectives and stranger things share one bench under a board of curling job cards. There is a ticket
          machine, a dying fern and a rack for wet swords. Nobody checks references.
          Narrate: A hiring hall opens for heroes of every age and genre. Describe the absurd queue outside. Short sentences, at most 25 words in all.
    options: '{"max_tokens": 66, "seed": 8086071, "temperature": 0.6}'
    reply:
      text: Knights, robots, and detectives queue under a board of curling job cards, their wet swords dripping on the bench.
        The ticket machine hisses, and a dying fern leans toward the rack. A brisk voice greets them, "Next!"
      prompt_tokens: 324
      fresh_tokens: 178
      written_tokens: 51
  - messages:
      - system: |-
          You play one character in a tabletop story game, beside other players. Stay in character, be concrete, and build on what the others have said. Never tell what another player's character does, or whether your own attempt works.

          The game is Quest Giver. A hiring hall where heroes from every genre and century compete for ridiculous quests. Employers are desperate, applicants are unqualified, and every plan meets a silly obstacle. The voice is a brisk, deadpan recruitment clerk who has seen it all, keeps the jokes short, and leaves the boasting to the applicants.

          At the table: Ann, Otto, Mabel.
          You are shown the story so far, and then asked for one thing. Give only that, briefly, in plain text.
      - user: |-
          The host: Knights, robots, and detectives queue under a board of curling job cards, their wet swords dripping on the bench. The ticket machine hisses, and a dying fern leans toward the rack. A brisk voice greets them, "Next!"
          Scene: Ann is hiring
          Ann (The quest): Get my deposit back from a lich.

          You are Otto, bold and blunt, and out for glory.
          Only you know: Applicants: Otto (A very ambitious houseplant)
          Only you know: You are dealt: A very ambitious houseplant
          You are: A very ambitious houseplant. Win this job: Get my deposit back from a lich.
          In a different story, someone wrote: Hire the others if you like. I charge double for rescues.
          Now this story. Ann has just said: “Get my deposit back from a lich.”
          Make your case: What you say
          Write something new, as Otto, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 38023, "temperature": 0.8}'
    reply:
      text: I've got a green thumb for trouble. I'll infiltrate the lich's lair, steal the deposit, and return it to you.
        You can trust a houseplant like me. Now, where do I start?
      prompt_tokens: 380
      fresh_tokens: 360
      written_tokens: 47
  - follows: [2, 1]
    messages:
      - user: |-
          The host: Knights, robots, and detectives queue under a board of curling job cards, their wet swords dripping on the bench. The ticket machine hisses, and a dying fern leans toward the rack. A brisk voice greets them, "Next!"
          Scene: Ann is hiring
          Ann (The quest): Get my deposit back from a lich.
          Otto steps forward: A very ambitious houseplant
          Otto: I've got a green thumb for trouble. I'll infiltrate the lich's lair, steal the deposit, and return it to you.

          You are Mabel, careful and precise, and set on getting everyone home.
          Only you know: Applicants: Otto (A very ambitious houseplant); Mabel (A Victorian lady balloonist)
          Only you know: You are dealt: A Victorian lady balloonist
          You are: A Victorian lady balloonist. Win this job: Get my deposit back from a lich.
          In a different story, someone wrote: I work for biscuits, and I bring my own rope.
          Now this story. Make your case: What you say
          Write something new, as Mabel, in at most 25 words.
    options: '{"max_tokens": 90, "seed": 4896297, "temperature": 0.8}'
    reply:
      text: I'm a seasoned balloonist, with a keen eye for detail and a penchant for precision. I'll gather intel on the
        lich's lair and utilize my balloon's stealth capabilities to retrieve the deposit without interference.
      prompt_tokens: 420
      fresh_tokens: 176
      written_tokens: 45
  - follows: [3, 1]
    messages:
      - user: |-
          The host: Knights, robots, and detectives queue under a board of curling job cards, their wet swords dripping on the bench. The ticket machine hisses, and a dying fern leans toward the rack. A brisk voice greets them, "Next!"
          Scene: Ann is hiring
          Ann (The quest): Get my deposit back from a lich.
          Otto steps forward: A very ambitious houseplant
          Otto: I've got a green thumb for trouble. I'll infiltrate the lich's lair, steal the deposit, and return it to you.
          Mabel steps forward: A Victorian lady balloonist
          Mabel: I'm a seasoned balloonist, with a keen eye for detail and a penchant for precision. I'll gather intel on the lich's lair and utilize my balloon's stealth capabilities to retrieve the deposit without interference.
          Ann: How are you with bees?

          You are Otto, bold and blunt, and out for glory.
          Only you know: You are dealt: A very ambitious houseplant
          You are: A very ambitious houseplant. Win this job: Get my deposit back from a lich.
          Ann asks: “How are you with bees?”
          Answer that very question, with something that you have not said yet. Write only the words that you say aloud, at most 20.
    options: '{"max_tokens": 90, "seed": 6291553, "temperature": 0.8}'
    reply:
      text: '"Bees? I''ve got the right tools for the job."'
      prompt_tokens: 452
      fresh_tokens: 164
      written_tokens: 15
  - follows: [4, 1]
    messages:
      - user: |-
          The host: Knights, robots, and detectives queue under a board of curling job cards, their wet swords dripping on the bench. The ticket machine hisses, and a dying fern leans toward the rack. A brisk voice greets them, "Next!"
          Scene: Ann is hiring
          Ann (The quest): Get my deposit back from a lich.
          Otto steps forward: A very ambitious houseplant
          Otto: I've got a green thumb for trouble. I'll infiltrate the lich's lair, steal the deposit, and return it to you.
          Mabel steps forward: A Victorian lady balloonist
          Mabel: I'm a seasoned balloonist, with a keen eye for detail and a penchant for precision. I'll gather intel on the lich's lair and utilize my balloon's stealth capabilities to retrieve the deposit without interference.
          Ann: How are you with bees?
          Otto: Bees? I've got the right tools for the job.

          You are Mabel, careful and precise, and set on getting everyone home.
          Only you know: You are dealt: A Victorian lady balloonist
          You are: A Victorian lady balloonist. Win this job: Get my deposit back from a lich.
          Ann asks: “How are you with bees?”
          Answer that very question, with something that you have not said yet. Write only the words that you say aloud, at most 20.
    options: '{"max_tokens": 90, "seed": 5227177, "temperature": 0.8}'
    reply:
      text: '"Very well, I''ve studied the behavior of many insects, and while I''m not averse to buzzing, I must confess
        I''ve never had to negotiate with a swarm."'
      prompt_tokens: 471
      fresh_tokens: 117
      written_tokens: 37
  - follows: [5, 1]
    messages:
      - user: |-
          The host: Knights, robots, and detectives queue under a board of curling job cards, their wet swords dripping on the bench. The ticket machine hisses, and a dying fern leans toward the rack. A brisk voice greets them, "Next!"
          Scene: Ann is hiring
          Ann (The quest): Get my deposit back from a lich.
          Otto steps forward: A very ambitious houseplant
          Otto: I've got a green thumb for trouble. I'll infiltrate the lich's lair, steal the deposit, and return it to you.
          Mabel steps forward: A Victorian lady balloonist
          Mabel: I'm a seasoned balloonist, with a keen eye for detail and a penchant for precision. I'll gather intel on the lich's lair and utilize my balloon's stealth capabilities to retrieve the deposit without interference.
          Ann: How are you with bees?
          Otto: Bees? I've got the right tools for the job.
          Mabel: Very well, I've studied the behavior of many insects, and while I'm not averse to buzzing, I must confess I've never had to negotiate with a swarm.

          You are Mabel, careful and precise, and set on getting everyone home.
          Ann says to you: “Mabel, what do you eat for breakfast?”
          Answer Ann directly, in your own manner. Write only the words that you say aloud, at most 20.
    options: '{"max_tokens": 90, "seed": 4037004, "temperature": 0.8}'
    reply:
      text: I usually have a cup of tea with honeycomb toast, thank you for asking, Ann.
      prompt_tokens: 474
      fresh_tokens: 104
      written_tokens: 20
searches:
  - question: the hiring hall
    k: 1
    rules: sha256:b753a8828d26
    found:
      - heading: The hiring hall
        text: |-
          Knights, robots, detectives and stranger things share one bench under a board of curling job cards. There is a ticket
          machine, a dying fern and a rack for wet swords. Nobody checks references.
        source: quest-giver.md
