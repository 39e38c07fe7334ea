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
