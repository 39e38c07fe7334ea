about: A whole adventure from a player's own premise, with no fixed rolls. Its keepsake is docs/the-duel.md.
game: binary-trinity
seed: 302
world:
  premise: In the canal city of Verrasine, a retired fencing mistress learns that her last pupil is to hang for killing
    a magistrate's son in an unlawful duel. She has until the end of Carnival to prove that someone else struck the blow.
  characters:
    Maestra Ilaria Contarno: Sixty-one years old, proud, and concealing a tremor in her sword hand. She carries a plain
      practice rapier and the key to her shuttered school.
  setting: 'Swashbuckling and intrigue, without magic. The pupil, Benedetto, is held in the Salt Tower and refuses to say
    a word in his own defence. Magistrate Orsolo has never been known to take a bribe. A secret, which Ilaria does not know
    at the start: the killer is Benedetto''s sister Fiammetta, who learned to fence by watching the lessons through a skylight.'
narrated: true
steps:
  - move: set_length
    with:
      length: short
  - type: I remind Fiammetta that her brother has only days to live, and beg her to take me to where the duel was fought.
    expect: {sees: {Maestra Ilaria Contarno: Follow the trail to the Salt Tower}}
  - type: I walk to the Salt Tower.
  - type: I toss Benedetto my practice rapier, and goad him into a lunge, to see whether he could have made that thrust.
  - type: I let Benedetto see my hand shake, and beg him to tell me who he is protecting.
  - type: I let myself into my old school with my key, and search the roof round the skylight.
    expect: {sees: {Maestra Ilaria Contarno: Free Fiammetta}}
  - type: I trip the first captor with my cloak, kick his sword over to Fiammetta, and watch how she uses it.
  - type: I hurry to the city gates with Fiammetta, masked like any other reveller.
  - type: I hand Fiammetta the sword, and ask her to show the magistrate the thrust that she learned through my skylight.
    expect: {sees: {Maestra Ilaria Contarno: "Achieved: prove that someone else"}}
  - move: answer
    with:
      answer: I reopen my school, and take Fiammetta as a pupil by the front door.
    expect: {state: {ending: triumph}, narration: {contains: Fiammetta}}
