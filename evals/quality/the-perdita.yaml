about: A whole adventure from a player's own premise, with no fixed rolls. Its keepsake is docs/the-perdita.md.
game: binary-trinity
seed: 71
narrated: true
world:
  premise: My sister Wren was pressed into the crew of the whaler Perdita, which sails on the dawn tide. I have one night
    to get her off that ship.
  characters:
    Callum Roe: A lamplighter, lame in one foot and good at cards. He has a deck of marked cards, a lamp hook and eleven
      shillings.
  setting: Stromness, Orkney, 1823, in a sleet storm. Captain Isbister never gives up a hand once signed. Maggie Flett keeps
    the Pilot's Arms and knows which boatmen can be bought. The bosun, Sandy Groat, cannot resist a game. Secretly, Wren
    signed on of her own will.
steps:
- move: set_length
  with:
    length: short
- type: I fan out my cards. "One hand, Mr Groat. If I win, you tell me where she's berthed and look the other way." I deal
    from the bottom.
- type: I limp to the Pilot's Arms and ask Maggie which boatman would row me out tonight.
- type: 'I put my eleven shillings on the bar and tell Maggie the truth: Wren is all the family I have.'
- type: I borrow a skiff from the slip and row out to the Perdita in the dark.
- type: I hook the rail with my lamp hook, haul myself aboard, and ask Wren why she signed on without telling me.
- type: 'I give Wren my lamp hook and beg her to come with me: I will find her an honest berth as mate myself.'
- type: 'I offer the captain one cut of my deck: high card takes Wren''s papers, low card and he has me as well. I know
    where the ace is.'
- type: I find Wren a mate's berth on the mail packet, and light the harbour lamps early whenever she is due.
  expect:
    sees:
      Callum Roe: 'Achieved: get Wren off the Perdita'
