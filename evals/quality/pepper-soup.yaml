about: A whole adventure from a player's own premise, with no fixed rolls. Its keepsake is docs/pepper-soup.md.
game: our-bed-is-but-a-mossy-stone
seed: 17
world:
  premise: Mr. Adeyemi keeps trying to cook his late wife's pepper soup and it never comes out right. I want to find her
    lost recipe card and get it somewhere he'll see it before the grandchildren visit on Sunday.
  characters:
    Nutmeg: An inch-tall pantry spirit, shy, with an excellent nose. Carries a bent pin and a coil of teabag string.
  setting: A third-floor flat with noisy radiators and an elderly cat called Bishop. The spider behind the cooker remembers
    everything that has ever fallen down there.
narrated: true
steps:
  - type: I hook my bent pin on a drawer handle, and swing over the puddle on my teabag string.
  - type: I squeeze behind the cooker, and ask the spider whether a card ever fell down here.
  - type: I follow the smell of pepper and old paper through the fluff, to the corner that the spider points at.
  - type: I tickle the cat's ear with my string until he rolls over, then peel the card free and push it onto Mr. Adeyemi's
      slipper.
  - type: I have the spider dangle in front of the cat until he chases it, and prise the card loose with my pin.
  - type: I bang the radiator with my pin until Mr. Adeyemi comes, lifts the cat off the pot, and sees the card.
    expect: {sees: {Nutmeg: 'Achieved: find the lost recipe card'}}
