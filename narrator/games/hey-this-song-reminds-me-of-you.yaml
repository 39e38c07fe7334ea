# Hey, this song reminds me of you, by Lyric Fontanilla: two lives, told as a playlist.

roles:
  listener: {seats: 2}

state:
  turns: {is: turns}
  songs: []  # Every song shared so far, on the playlist or not.
  lines: 0
  title: ""

terms:
  song: songs[size(songs) - 1]
  playlist: songs.filter(one, one.kept).map(one, one.title)
  unheard: unused(records, songs.map(one, one.title))
  scenes_played: "size(songs) - (phase == 'leading' ? 3 : 2)"

phases:
  meeting:
    moves:
      share_first:
        by: turns.current
        when: size(songs) < 2
        label: Share a first song
        setup: true
        asks:
          title: {line: Title and artist, examples: unheard, most: 120, unlike: playlist, refusal: "{repeated}"}
        do:
          - add: {songs: {title: title, shared_by: seat, kept: true}}
          - {say: title, asked: A first song}
          - pass_turn: turns
    questions:
      when: size(songs) == 2
      setup: true
      ask:
        who: {ask: "Going by these two songs, who are you?", examples: selves}
    then:
      - tell: Describe the hush just before a song begins, as two people sit down to listen.
        plain: A new playlist, two songs long, with no name yet.
        topic: listening together
        sentences: 2

  sharing:
    moves:
      share:
        by: turns.current
        label: Share a song
        help: Name a song that makes you think of them. Title and artist only, no lyrics.
        asks:
          title: {line: Title and artist, examples: unheard, most: 120, unlike: playlist, refusal: "{repeated}"}
        do:
          - add: {songs: {title: title, shared_by: seat, kept: false}}
          - scene: "{title}"
          - say: {text: "Listen to this one. It makes me think of you: {title}"}
          - pass_turn: turns
          - go: leading

  leading:
    moves:
      lead:
        by: turns.current
        label: Set the scene
        help: When and where did you two hear {song.title} with your guard down?
        asks:
          scene: {line: The scene, examples: scenes, most: 1000}
        do: [{say: scene}, {clear: [lines, told]}, {pass_turn: turns}, {go: talking}]

  talking:
    moves:
      speak:
        by: turns.current
        label: What do you say to {name(others(seat))}?
        help: The song is playing. Talk in your own words, with no lyrics.
        asks:
          words: {line: What you say or do, examples: remarks}
        do: [{say: words}, {add: {lines: 1}}, {pass_turn: turns}]
      close_scene:
        when: lines >= 2
        label: End the scene
        says: [end the scene, the song ends, let's vote on it]
        due: false
        weight: "lines >= 4 ? 3 : 0"
        final: true
        do: [{note: The song ends.}, {go: voting}]

  voting:
    vote:
      ask: Does {song.title} go on the playlist?
      options: ["yes", "no"]
      weights: {"yes": 4}
      shown: false
    then:
      - set: {"songs[size(songs) - 1].kept": winner == 'yes'}
      - show: "{song.title}"
        tokens: values(votes)
        result: "{join(votes.map(one, names[one] + ' says ' + votes[one]))}: {song.kept ? 'added' : 'not added'}"
        good: song.kept
      - if: unanimous || size(playlist) == 0
        do: swap over
        else:
          - give_turn: {turns: "first(votes.filter(one, votes[one] == 'no'))"}
          - go: removing

  removing:
    moves:
      remove:
        by: turns.current
        label: Take a song off the playlist
        asks:
          title: {choice: Song, options: playlist, weights: {}}
        do:
          - {for_each: {at: range(size(songs))}, if: "songs[at].title == title", set: {"songs[at].kept": false}}
          - note: "{names[seat]} takes {title} off the playlist."
          - swap over

  naming:
    moves:
      name_playlist:
        by: turns.current
        label: Name the playlist
        final: true
        asks:
          title: {line: Its name, examples: titles, most: 80, keep: title}
        do:
          - {say: title, asked: The playlist's name}
          - note: {playlist: "{title}: {join(playlist, '; ')}.", else: "{title}: no songs at all."}
          - tell: Describe the quiet after the last song of a playlist called “{title}”.
            plain: The last song fades, and nobody moves to turn it off.
            sentences: 2
          - end: named

agreement:
  when: phase in ['sharing', 'leading'] && scenes_played > 0
  propose: Our story is told
  says: [let's name the playlist, I think that's their story, let's end it here]
  weight: "phase == 'sharing' && scenes_played >= 4 ? 1 : 0"
  kept_in: told
  then:
    - give_turn: {turns: first(others(seat))}  # Back to whoever proposed it.
    - go: naming

procedures:
  swap over: [{give_turn: {turns: first(others(song.shared_by))}}, {go: sharing}]

endings:
  named: The playlist has a name, and the story is told.

sheet:
  - {sheet: "{names[one]}", for_each: {one: answers}, rows: {Who: "{get(answers[one], 'who', '')}"}}
  - listing: Now playing
    if: phase in ['leading', 'talking', 'voting']
    look: playlist
    items: [{text: "{song.title}", current: true}]
  - listing: {title: "{title}", else: Untitled playlist}
    look: playlist
    even_empty: true
    items:
      - {for_each: {one: songs}, if: one.kept, text: "{one.title}", detail: "from {names[one.shared_by]}"}

tables:
  repeated: That one is on the playlist already. Share another.
  records:  # None is over six words, so that an AI seat is asked for a title and not a sentence.
    - Fast Car by Tracy Chapman
    - Dreams by Fleetwood Mac
    - Pink Moon by Nick Drake
    - Heroes by David Bowie
    - River by Joni Mitchell
    - Dancing On My Own by Robyn
    - Lovely Day by Bill Withers
    - Fade Into You by Mazzy Star
    - Feeling Good by Nina Simone
    - Cloudbusting by Kate Bush
    - Pink + White by Frank Ocean
    - Heaven by Talking Heads
    - Two Slow Dancers by Mitski
    - Plastic Love by Mariya Takeuchi
    - Águas de Março by Elis Regina
    - By Your Side by Sade
  selves:
    - A night-shift baker who sings only when the mixers are loud enough.
    - Someone who has moved house nine times and never unpacked the records.
    - A student who makes jokes at the exact moment things get serious.
    - The one who stayed in our home town, and says that it was a choice.
  scenes:
    - We are parked outside your building with the engine off. I say I am not ready to go home.
    - Three in the morning, on the phone, pressing play on the count of three. I have been crying.
    - A party where we know nobody. We share earbuds on the stairs, and I admit that I am lonely here.
    - Years later, on the floor among packed boxes. The speaker is the last thing plugged in.
    - The last bus, the back seat, rain. I have a letter in my pocket that I am scared to open.
    - A launderette on a Sunday. It comes on the radio just as I start to apologise.
  remarks:
    - I have never played this for anyone else.
    - Wait, this is the bit. Listen.
    - Are you all right? You can say no.
    - I keep thinking you will get tired of me.
    - I turn it up, so that neither of us has to say anything.
    - I am glad it is you here.
    - Can we play it once more before we go?
  titles:
    - songs for the long way home
    - do not shuffle
    - what I meant to say
    - us, roughly
