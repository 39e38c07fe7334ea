# Written by `narrator eval --record`. Never edit a recording.
version: 1
model: SmolLM3-3B
calls:
  - messages:
      - system: |-
          You are the game master of a tabletop story game. You describe the world and play everyone in it except the players.
          Write vivid, concrete prose in the present tense: one sharp detail, something at stake, something to react to.

          The game is The Heffalumps Graveyard. Children on the edge of growing up carry their worn-out toys through a dreamland made of giant old playthings, towards the graveyard where toys rest. The China Doll, a pirate, hunts them for spare parts. A refined black dog, Mr Sausages, keeps the gate. The voice is a wry, warm storybook.

          The player is Sunniva. Always call Sunniva "you".
          Each message ends with "Narrate:" and what has been decided. Tell exactly that, in short sentences of plain text, and stop.
          Describe the world and how it reacts. Never write what a player says, thinks, feels or does next. Never mention dice or rules.
      - user: |-
          Bring your old toy to its resting place, and keep it from the China Doll, who steals spare parts.
          Sunniva (A treasured toy): A Stretch Armstrong, leaking slightly.
          Sunniva says that Noodle is good for reach and resist wounds.
          Sunniva's toy is Noodle. A Stretch Armstrong, leaking slightly.
          Scene: The plastic dinosaur stampede
          Background: Your childhood is nearly over. While you sleep, your spirit walks beside your toy, which is solid and real here, on its
          last journey. The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown
          enormous.
          Narrate: Describe a road through the land of dreams, where children walk beside their worn-out toys. The plastic dinosaur stampede blocks the children's road. The ground rattles, and a bright green herd comes over the hill. Describe how it looks and sounds. At most 60 words.
    options: '{"max_tokens": 140, "seed": 16673132, "temperature": 0.7}'
    reply:
      text: The road winds through the land of dreams, lined with the remnants of childhood playthings. The ground rumbles
        beneath your feet as a massive herd of bright green plastic dinosaurs charges forward, their scaly hides gleaming
        in the dim light. The din of their stomping grows louder, echoing off the hills, as they surge past the road, their
        massive bodies blocking the path. The children step back, their toys clattering against each other as the stampede
        passes, the scent of plastic and dust filling the air.
      prompt_tokens: 427
      fresh_tokens: 358
      written_tokens: 105
  - follows: [1, 3]
    messages:
      - user: |-
          Sunniva: I tie Noodle between two trees and try to trip the dinosaurs up.
          Narrate: Sunniva fails to get past “The plastic dinosaur stampede”, and the China Doll draws nearer. Tell how. At most 30 words.
    options: '{"max_tokens": 84, "seed": 13324326, "temperature": 0.7}'
    reply:
      text: Your Stretch Armstrong, Noodle, is tied between two sturdy trees, but the massive dinosaurs move too quickly,
        their sharp claws catching your makeshift trap. The children retreat, but the China Doll emerges from the shadows,
        her eyes gleaming with a hunger for spare parts, her footsteps echoing through the silence.
      prompt_tokens: 597
      fresh_tokens: 66
      written_tokens: 62
searches:
  - question: the land of dreams
    k: 1
    rules: sha256:9e9be592912b
    found:
      - heading: The land of dreams
        text: |-
          Your childhood is nearly over. While you sleep, your spirit walks beside your toy, which is solid and real here, on its
          last journey. The hills are eiderdown, the sky is a night light, and every game you ever left on the floor has grown
          enormous.
        source: the-heffalumps-graveyard.md
sortings:
  - line: I tie Noodle between two trees and try to trip the dinosaurs up.
    among: ['Yes']
    examples: sha256:5a10638f570f
    shares:
      'Yes': 0.163
  - line: I tie Noodle between two trees and try to trip the dinosaurs up.
    among: ['Yes']
    examples: sha256:0c699e05f09a
    shares:
      'Yes': 0.079
