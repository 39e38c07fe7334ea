about: A d10 decides how each dish tastes, and the credits name the best restaurant.
game: diners-drive-ins-and-dice
graders: [outcome, line, agency, repetition]
seats: {chef-1: Juno, chef-2: Tomas, chef-3: Pia}
narrated: true
opening:
  known:
    line: The grader wants an opening scene to take up the last line of the set-up.
steps:
  - seat: Juno
    move: send_scout
    with: {scout: chef-3}
  - seat: Pia
    move: report
    with: {place: 'The Lamp Room: chowder, at the top of a lighthouse with no lift.'}
  - seat: Pia
    move: cast_chef
    with: {chef: chef-2}
  - seat: Tomas
    move: enter
  - seat: Tomas
    move: cook
    with: {step: 'Now the secret spice mix. Turn the camera round, please.'}
  - seat: Juno
    move: interrupt
    with: {words: 'For the folks at home, what exactly is that?'}
  - seat: Tomas
    move: cook
    with: {step: 'A fistful of garlic, and a second fistful to keep it company.'}
  - seat: Juno
    move: catchphrase
  - seat: Tomas
    move: serve
    rolls: [8]
    expect:
      state:
        phase: tasting
        visits.0.scout: chef-3
        visits.0.chef: chef-2
        visits.0.steps: 2
      sees: {watcher: '8 out of 10: delicious'}
  - seat: Juno
    move: react
    with: {reaction: I wave the camera off and keep eating.}
  - seat: Tomas
    move: send_scout
    with: {scout: chef-1}
  - seat: Juno
    move: report
    with: {place: 'The Rinse Cycle, a dumpling bar at the back of a working launderette.'}
  - seat: Juno
    move: cast_chef
    with: {chef: chef-3}
  - seat: Pia
    move: enter
  - seat: Pia
    move: cook
    with: {step: The flames are normal. The flames are mostly normal.}
  - seat: Tomas
    move: nod
  - seat: Pia
    move: serve
    rolls: [8]
    expect:
      state:
        visits.1.scout: chef-1
        visits.1.chef: chef-3
        visits.1.steps: 1
        visits.1.enjoyment: 8
      sees: {watcher: '8 out of 10: delicious'}
  - seat: Tomas
    move: react
    with: {reaction: 'I thump the counter, with sauce to both elbows.'}
  - seat: Pia
    move: send_scout
    with: {scout: chef-2}
  - seat: Tomas
    move: report
    with: {place: 'Platform Nine, a curry house in a railway carriage that sometimes leaves.'}
  - seat: Tomas
    move: cast_chef
    with: {chef: chef-1}
  - seat: Juno
    move: enter
  - seat: Juno
    move: cook
    with: {step: 'For the house special, we start with a pound of butter. That is just for the pan.'}
  - seat: Pia
    move: catchphrase
  - seat: Juno
    move: cook
    with: {step: This has been marinating since my divorce.}
  - seat: Pia
    move: interrupt
    with: {words: 'You know, I invented that technique.'}
  - seat: Juno
    move: serve
    rolls: [4]
    expect:
      state:
        visits.2.scout: chef-2
        visits.2.chef: chef-1
        visits.2.steps: 2
        visits.2.enjoyment: 4
      sees: {watcher: '4 out of 10: poor'}
  - seat: Pia
    move: react
    with: {reaction: I praise the plate. The actual plate.}
  - seat: Juno
    move: send_scout
    with: {scout: chef-3}
  - seat: Pia
    move: report
    with: {place: 'The Deep End, serving tacos in a drained swimming pool.'}
  - seat: Pia
    move: cast_chef
    with: {chef: chef-2}
  - seat: Tomas
    move: enter
  - seat: Tomas
    move: cook
    with: {step: 'We fry it, we let it rest, and then, when it least expects it, we fry it again.'}
  - seat: Juno
    move: nod
  - seat: Tomas
    move: cook
    with: {step: 'Then lime, and a salsa that we keep in the old footbath.'}
  - seat: Juno
    move: nod
  - seat: Tomas
    move: serve
    rolls: [9]
    expect:
      state:
        visits.3.scout: chef-3
        visits.3.chef: chef-2
        visits.3.steps: 2
        visits.3.enjoyment: 9
      sees: {watcher: '9 out of 10: sublime'}
  - seat: Juno
    move: react
    with: {reaction: I take off my microphone. I live here now.}
  - seat: Tomas
    move: send_scout
    with: {scout: chef-3}
  - seat: Pia
    move: report
    with: {place: 'Yolk''s On You, an all-night egg counter under a bowling alley.'}
  - seat: Pia
    move: cast_chef
    with: {chef: chef-1}
  - seat: Juno
    move: enter
  - seat: Juno
    move: cook
    with: {step: 'Nine eggs, cracked by the bowling upstairs.'}
  - seat: Tomas
    move: nod
  - seat: Juno
    move: cook
    with: {step: And we leave it under the lamp until Tuesday.}
  - seat: Tomas
    move: catchphrase
  - seat: Juno
    move: serve
    rolls: [1]
    expect:
      state:
        visits.4.scout: chef-3
        visits.4.chef: chef-1
        visits.4.steps: 2
        visits.4.enjoyment: 1
      sees: {watcher: '1 out of 10: revolting'}
  - seat: Tomas
    move: react
    with: {reaction: 'I smile, and fill my pocket with it.'}
  - seat: Pia
    move: send_scout
    with: {scout: chef-2}
  - seat: Tomas
    move: report
    with: {place: 'Holy Smoke, a barbecue pit run by nuns who have taken a vow of brisket.'}
  - seat: Tomas
    move: cast_chef
    with: {chef: chef-1}
  - seat: Juno
    move: enter
  - seat: Juno
    move: cook
    with: {step: Sister Agnes has sat up with this brisket for nineteen hours.}
  - seat: Pia
    move: catchphrase
  - seat: Juno
    move: cook
    with: {step: 'Now the glaze, and a short prayer.'}
  - seat: Pia
    move: catchphrase
  - seat: Juno
    move: serve
    rolls: [10]
    expect:
      state:
        visits.5.scout: chef-2
        visits.5.chef: chef-1
        visits.5.steps: 2
        visits.5.enjoyment: 10
      sees: {watcher: '10 out of 10: sublime'}
  - seat: Pia
    move: react
    with: {reaction: 'I slide down the fridge, weeping, and propose.'}
  - seat: Juno
    move: name_show
    with: {title: Seconds with Juno}
  - seat: Juno
    move: sign_off
    with: {line: 'This has been Seconds with Juno. Loosen your belts, and good night!'}
  - seat: Tomas
    move: name_show
    with: {title: Tomas Licks the Plate}
  - seat: Tomas
    move: sign_off
    with: {line: 'This has been Tomas Licks the Plate. Loosen your belts, and good night!'}
  - seat: Pia
    move: name_show
    with: {title: Pia Sends It Back}
  - seat: Pia
    move: sign_off
    with: {line: 'This has been Pia Sends It Back. Loosen your belts, and good night!'}
    expect:
      state:
        ending: wrapped
        phase: closing
        signed_off: [chef-1, chef-2, chef-3]
        shows.chef-1: Seconds with Juno
        shows.chef-2: Tomas Licks the Plate
        shows.chef-3: Pia Sends It Back
    known:
      line: The grader does not see that the credits answer a sign-off.
