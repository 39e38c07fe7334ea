# For a world that has brought none of its own.

women: [Ada, Greta, Ines, Mara, Nadia, Rosa, Vera, Thea, Lena, Hanna, Zora, Edith, Amara, Leila, Mei, Priya]
men: [Anton, Bruno, Felix, Hugo, Ivo, Jonas, Otto, Silas, Viktor, Emil, Idris, Omar, Kenji, Ravi, Mateo, Conrad]
roles: [a guard, a trader, a messenger, a thief, a guide, a clerk]
manners: [blunt and tired, nervous and quick, grand and slow, sly and cheerful, stiff and polite, gruff and unsmiling,
  thin and watchful, loud and red in the face]
favours: [to get a message home, to settle an old debt, to hide until it is over, to take back what was stolen]
places: [a hideout, a crowded market, a locked archive, a watchtower, a passage underground, a lonely crossing]
finds: [a stout rope, a ring of keys, a good lamp, a disguise]
dangers: [a long stretch with no cover, a gap too wide to step over, a steep climb, a very tight squeeze]
conditions: [limping on a twisted ankle, bleeding from a cut hand, aching from cracked ribs, dazed by a blow to the head,
  bruised about the shoulder]
twists: []

# What a culprit leaves behind, and has on one sleeve.
marks: [a smell of cloves, a smear of green paint, a dusting of white powder, a streak of black grease, a wisp of blue fluff]

# How an AI player's deed begins. Whatever follows, it cannot settle the scene.
diversions:
  - I distract {whom} with
  - I draw the eye of {whom} by
  - I cover {lead} with
  - I watch {whom} for
  - I try to unsettle {whom} by
overtures:
  - I vouch for {lead} by
  - I try to put {whom} at ease with
  - I flatter {whom} about
  - I remind {whom} of
  - I watch {whom} for
precautions:
  - I size it up, looking for
  - I warn {lead} about
  - I stand ready with
  - I keep {lead} in good heart with
  - I point out to {lead}
errands:
  - I keep watch for
  - I take a careful look at
  - I quietly get ready
  - I advise {lead} to
  - I lift {lead}'s spirits with
