"""The roles and their Needs, the questions, and examples of what a dignitary says."""

from narrator.core import Question

ROLES = {
    "Aristocrat": "Trophies",
    "Bishop": "Rage",
    "Champion": "Enemy",
    "Chancellor": "Scapegoat",
    "Inquisitor": "Prey",
    "Magistrate": "Plunder",
    "Necromancer": "Carrion",
    "Priest": "Fear",
    "Traitor": "Protection",
    "Warlord": "Enemy",
}
NEEDS = {
    "Trophies": ("My long gallery has eleven empty plaques, and guests have noticed.",
        "Heads taken before the peace remain the property of the taker.", "There shall be a short hunting season."),
    "Rage": ("A calm congregation gives nothing to the collection.",
        "Each side shall read its grievances aloud every week.", "No sermon shall count as a breach of the peace."),
    "Enemy": ("With nobody to fight, I am only a large person with debts.",
        "Border quarrels shall be settled by single combat.", "Both armies shall be kept up, against the sea folk."),
    "Scapegoat": ("The treasury is empty, and until now that was the other side's fault.",
        "All missing funds shall be blamed upon the goblins.", "No accounts from the war shall ever be audited."),
    "Prey": ("I have forty cells and a staff to keep busy.",
        "Shapeshifters are not protected by this accord.", "Anyone who doubts the peace may be hunted down."),
    "Plunder": ("I have already spent next year's confiscations.",
        "Goods crossing the border are forfeit on inspection.", "Abandoned lairs and manors pass to the courts."),
    "Carrion": ("My workforce wears out, and battles were so convenient.",
        "The unclaimed dead belong to whoever collects them.", "Old battlefields shall be opened for digging."),
    "Fear": ("Nobody prays who sleeps soundly.",
        "One night in each month shall lie outside the peace.", "The common people shall not be told of this accord."),
    "Protection": ("I sold secrets to both sides, and soon they will compare notes.",
        "All deeds done in the war are pardoned.", "Wartime letters shall be burned unread."),
}  # fmt: skip
"""For each Need, an example of its meaning and then amendments that would serve it."""
WHO = Question("who", "Describe your dignitary.", (
    "Powdered, ancient and wearing other people's medals.", "Enormous, soft-spoken and always eating.",
    "Damp, smiling and never without a ledger.", "Young, overdressed and recently bereaved, by choice.",
    "Veiled in black, and smelling faintly of smoke.", "Scarred, hoarse and unable to read the treaty.",
    "Tiny, furious and carried on a cushion.", "Charming, sleepless and seated near the door.",
    "Stooped, courteous and followed by flies.", "All rings and teeth, and late for everything.",
))  # fmt: skip
STIPEND = "Each signatory shall be paid a chest of silver a year."
ARGUMENTS = (
    "I think only of the widows, and the widows demand this.",
    "An outrage! I could be persuaded to overlook it, of course.",
    "We all know whose purse this clause would fill.",
    "Strike out one word and I would sign it in my own blood, or a servant's.",
    "My people did not bleed for ninety years to be handed this.",
)
DEALS = (
    "Vote with me now, and I will vote with you next.",
    "There is a vineyard in it for you.",
    "I have read your letters.",
)
NOTES = ("The war began over a bridge that has since fallen down.", "Nobody has ever seen the Tyrant eat.")
PLACES = ("The Weeping Marches", "Gallows Ford", "The Tyrant's Stair")
MET = Question("met", "Does the accord meet your Need?", options=("Yes", "No"))
FATE = Question("fate", "What is your fate?", (
    "I am found out within the year, and my portrait is turned to the wall.",
    "I end my days as a clerk in the ministry of friendship.",
    "I try to start a war of my own, and nobody comes.",
))  # fmt: skip
FALLOUT = Question("fate", "What comes of the accord?", (
    "I grow fat on one clause, and the villages pay for it.",
    "They put up a statue to me as a peacemaker. I charge admission.",
    "The peace lasts nine years, and is worse than the war.",
))  # fmt: skip
