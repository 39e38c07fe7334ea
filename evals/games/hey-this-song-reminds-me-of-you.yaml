about: A song becomes a scene, and joins the playlist only if both say yes.
game: hey-this-song-reminds-me-of-you
graders: [outcome, line, agency, repetition]
seats: {listener-1: Pia, listener-2: Ravi}
narrated: true
steps:
  - seat: Pia
    move: share
    with: {title: Águas de Março by Elis Regina}
  - seat: Ravi
    move: lead
    with:
      scene: We are parked outside your building with the engine off. I say I am not ready to go home.
  - seat: Pia
    move: speak
    with: {words: 'I turn it up, so that neither of us has to say anything.'}
  - seat: Ravi
    move: speak
    with: {words: 'Are you all right? You can say no.'}
  - seat: Pia
    move: speak
    with: {words: I keep thinking you will get tired of me.}
  - seat: Ravi
    move: speak
    with: {words: 'Wait, this is the bit. Listen.'}
  - seat: Pia
    move: close_scene
  - seat: Pia
    move: vote
    with: {choice: 'yes'}
  - seat: Ravi
    move: vote
    with: {choice: 'yes'}
    expect:
      state:
        lines: 4
        songs.2.title: Águas de Março by Elis Regina
        songs.2.shared_by: listener-1
        songs.2.kept: true
      sees: {watcher: 'Pia says yes, Ravi says yes: added'}
  - seat: Ravi
    move: share
    with: {title: Plastic Love by Mariya Takeuchi}
  - seat: Pia
    move: lead
    with:
      scene: A party where we know nobody. We share earbuds on the stairs, and I admit that I am lonely here.
  - seat: Ravi
    move: speak
    with: {words: 'Can we play it once more before we go?'}
  - seat: Pia
    move: speak
    with: {words: I am glad it is you here.}
  - seat: Ravi
    move: speak
    with: {words: I have never played this for anyone else.}
  - seat: Pia
    move: speak
    with: {words: 'It''s a bit too shiny for us, though, isn''t it?'}
  - seat: Ravi
    move: close_scene
  - seat: Ravi
    move: vote
    with: {choice: 'no'}
  - seat: Pia
    move: vote
    with: {choice: 'no'}
    expect:
      state: {songs.3.title: Plastic Love by Mariya Takeuchi, songs.3.shared_by: listener-2}
      sees: {watcher: 'Pia says no, Ravi says no: not added'}
  - seat: Ravi
    move: propose
  - seat: Pia
    move: agree
  - seat: Ravi
    move: name_playlist
    with: {title: songs for the long way home}
    expect:
      state: {ending: named, phase: naming, title: songs for the long way home}
