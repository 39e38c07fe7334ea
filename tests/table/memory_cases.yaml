# Facts to plant early in a long game, written by a model. A fact is `said` by the player or `told` by the narrator.
# `later` refers to it in other words and leaves out `mark`, the words by which it is known in a prompt or a reply.
# Recall was tuned on `development` alone.
development:
  - {said: "I bury my mother's locket under the third apple tree.", later: "I go back to dig up the family necklace. Where did I leave it?", mark: apple tree}
  - {told: "The ferryman gives his name as Osric and spits in the river.", later: "I call out to the man who rows people across, by name.", mark: Osric}
  - {said: "I promise the miller that I will bring back his stolen goose.", later: "What was it I swore to fetch for the man who grinds the flour?", mark: goose}
  - {told: "The password at the east postern is quince.", later: "The sentry at the side door wants the secret word. I give it.", mark: quince}
  - {said: "I name my new mule Biscuit.", later: "I whistle for my pack animal and call her name.", mark: Biscuit}
  - {told: "The abbess is terrified of moths.", later: "I try to recall what frightens the head of the convent.", mark: moths}
  - {said: "I tell the clerk that my name is Lord Pemberly, which is a lie.", later: "Which false identity did I give that official?", mark: Pemberly}
  - {told: "The thief has a tattoo of a seahorse on one wrist.", later: "I check the robber's arm for the inked mark I saw before.", mark: seahorse}
  - {said: "I borrow forty crowns from the pawnbroker.", later: "How big is my debt to the moneylender?", mark: forty}
  - {told: "Only vinegar can cure the marsh fever, says the healer.", later: "The child is sick with the swamp illness. What was the remedy?", mark: vinegar}
  - {said: "I mention that I am allergic to walnuts.", later: "At the feast I avoid the one food that makes me ill.", mark: walnuts}
  - {told: "The smugglers' ship is called the Grey Widow.", later: "I scan the harbour for the contraband runners' vessel.", mark: Grey Widow}
  - {said: "I hide the spare key inside a hollow candlestick.", later: "I am locked out, so I fetch the extra one from its hiding place.", mark: candlestick}
  - {told: "The duke's daughter ran away with a glassblower last spring.", later: "Who was it that the noble girl eloped with?", mark: glassblower}
  - {said: "I lost two fingers of my left hand to frostbite years ago.", later: "She asks how my hand came to be maimed.", mark: frostbite}
  - {told: "The tunnel under the brewery floods at every high tide.", later: "Is the underground passage safe now that the sea is coming in?", mark: brewery}
  - {said: "I agree to meet Tamsin at the windmill on midsummer night.", later: "It is time for our rendezvous. Where is Tamsin waiting?", mark: windmill}
  - {told: "The watch captain takes his bribes in plum brandy.", later: "I want to pay off the chief of the guards with what he likes.", mark: brandy}
  - {said: "I swap my sword for a brass telescope.", later: "What did I get when I traded away my blade?", mark: telescope}
  - {told: "The bell in the drowned chapel rings before someone dies.", later: "I hear tolling from under the lake. What does the omen mean?", mark: someone dies}
published:
  - {said: "I stash the stolen ledger behind a loose brick in the bakery chimney.", later: "Time to retrieve that account book I pinched. Where is it?", mark: chimney}
  - {told: "The innkeeper, a broad woman called Hesper, wipes the counter.", later: "I greet the landlady of the tavern by name.", mark: Hesper}
  - {said: "I swear to the widow that I will find her missing son Corin.", later: "Who was the lost boy I vowed to track down?", mark: Corin}
  - {told: "The vault opens only to the tune of a lullaby.", later: "I stand before the strongroom door. What was supposed to unlock it?", mark: lullaby}
  - {said: "I adopt the stray dog and call him Admiral.", later: "I shout my hound's name so he comes running.", mark: Admiral}
  - {told: "The old troll under the aqueduct cannot resist pickled eggs.", later: "Which snack would tempt that monster by the water channel?", mark: pickled eggs}
  - {said: "I confess that I grew up in a travelling puppet theatre.", later: "The bard asks about my childhood. What do I tell him?", mark: puppet}
  - {told: "The assassin limps, and smells strongly of cloves.", later: "I sniff the air for the hired killer's scent.", mark: cloves}
  - {said: "I bet the jockey seventeen ducats on the grey mare.", later: "How much did I wager on the horse race?", mark: seventeen}
  - {told: "The alchemist warns that the blue powder explodes when it gets wet.", later: "It is starting to rain. Is the chemist's dust in my bag a danger?", mark: explodes}
  - {said: "I admit that I never learned to swim.", later: "The boat capsizes. Can I keep myself afloat?", mark: never learned}
  - {told: "The rebels meet in the cellar of a shop that sells umbrellas.", later: "I head for the insurgents' hideout. Which building is it?", mark: umbrellas}
  - {said: "I sew the ruby into the lining of my hat.", later: "The jeweller wants to see the red gem, so I take it out of hiding.", mark: lining}
  - {told: "The magistrate's twin brother was exiled to the Isle of Karth.", later: "Where was the judge's sibling banished to?", mark: Karth}
  - {said: "I carve a crescent into the oak at the crossroads to mark our way.", later: "I look for the sign I cut in the tree where the roads meet.", mark: crescent}
  - {told: "The ghost of the lighthouse only appears on Thursdays.", later: "Which day should I go to see the spirit at the beacon?", mark: Thursday}
  - {said: "I owe my life to a nun named Sister Oda, who pulled me from a fire.", later: "Who was it that rescued me from the flames?", mark: Oda}
  - {told: "The queen's cook has been putting foxglove in the royal soup.", later: "I warn Her Majesty about the poison in her food. Which is it?", mark: foxglove}
  - {said: "I leave my boots with the cobbler as a pledge, and go on in clogs.", later: "I return to the shoemaker. What have I been wearing on my feet meanwhile?", mark: clogs}
  - {told: "The map shows the treasure beneath a rock shaped like a tortoise.", later: "I search for the landmark that the chart puts over the hoard.", mark: tortoise}
