# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is Sustenance and Sustainability. After the zombie apocalypse, a few vampires govern a walled community of human survivors. The vampires guard them by night, and the humans give blood and guard the coffins by day. Food, trust and people are all running out. The voice is dry, grim and political, with an eye for shortages.

          The players are Pia, Ravi. Call each by name.
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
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
          Ravi: Sundown. Everyone is summoned to an emergency meeting.
          Background: Zombies have the world, and you are vampires who rule a pocket of the living. You defend them after dark. They feed you,
          and watch over you while the sun is up. They are poor, cut off and often violent, and they work until they die, much as
          they always did. For them this is a new beginning. For you, with your food eating itself, it is the end of the world.
          Narrate: Forty starving strangers are at the gate, and there is food for ten. Tell how this news reaches the vampires, and how bad it looks. At most 45 words.
    options: '{"max_tokens": 112, "seed": 13269348, "temperature": 0.7}'
    reply:
      text: The gates of our stronghold are stormed by forty skeletal figures. Their howls echo across the barren fields
        where crops once grew. The refugees have brought with them tales of famine and pestilence, and the vampires gather
        to hear the news. Blood is scarce, and the walls will not hold for long. The night watchman looks gaunt and worn,
        his eyes sunken as he speaks of the hunger gnawing at the hearts of the people. The vampires exchange nervous glances,
        their fangs glinting in the flickering torchlight. The
      finish: length
      prompt_tokens: 576
      fresh_tokens: 507
      written_tokens: 112
  - follows: [1, 2]
    messages:
      - assistant: The gates of our stronghold are stormed by forty skeletal figures. Their howls echo across the barren
          fields where crops once grew. The refugees have brought with them tales of famine and pestilence, and the vampires
          gather to hear the news. Blood is scarce, and the walls will not hold for long. The night watchman looks gaunt
          and worn, his eyes sunken as he speaks of the hunger gnawing at the hearts of the people.
      - user: |-
          Pia: I go out through the gate alone and try to talk the strangers into giving blood for bread.
          Pia's deed is uncertain: it could go well or badly.
          Narrate: Pia succeeds, and an opportunity opens. Tell how. The deed was: “I go out through the gate alone and try to talk the strangers into giving blood for bread.” At most 30 words.
    options: '{"max_tokens": 84, "seed": 2284385, "temperature": 0.7}'
    reply:
      text: Pia's voice rises above the howls, and the strangers, sensing her desperation, relent. With a single, bold gesture,
        she severs the jugular of the first man, offering the crimson offering to the starving crowd. The night watchman's
        eyes narrow, his face a mask of grim determination. The crowd, stirred, begins to murmur, and Pia's gamble seems
        to have paid off.
      finish: length
      prompt_tokens: 762
      fresh_tokens: 95
      written_tokens: 84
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
