"""The rules of Spelet om barndomen, for three people around a table."""

from typing import Final

from ludoteca.core.text import Text
from ludoteca.printing.rulebook import Passage, Rulebook, Section

_GOAL: Final = (
    Passage(
        Text(
            "You three are one team. Make all three children safe before the threats run out. "
            "You may not talk about your cards."
        ),
        "B16",
        picture="🤝",
    ),
)

_CARDS: Final = (
    Passage(
        Text("Each round sign is one threat, of that type, that must be eliminated for this child."),
        "B1 B2",
        Text("Child cards"),
    ),
    Passage(
        Text("The corner shows its type: Climate, Disaster or Conflict. The numbers show what it takes."),
        "B3",
        Text("Threat cards"),
    ),
    Passage(
        Text(
            "Pink hearts are Health, orange triangles Safety and blue squares Knowledge. "
            "Count the symbols in the corner to get the value."
        ),
        "B4",
        Text("Resource cards"),
    ),
)

_SET_UP: Final = (
    Passage(Text("Put the three children in the middle, face up."), "B5"),
    Passage(Text("Shuffle the threats and the resources apart, into two face-down piles."), "B5"),
    Passage(Text("Take three resources each, and let no one see them."), "B5"),
    Passage(Text("Agree who is first, second and third. That order holds all game."), "B6"),
)

_ROUND: Final = (
    Passage(
        Text("In turn, lay one card from your hand face up. It is the only clue that you may ever give."),
        "B7",
        Text("Show a card"),
    ),
    Passage(
        Text(
            "Now turn up the top threat. In turn, play your open card, face-down cards from your hand, both "
            "or nothing. Say the category of each face-down card, but never its value. What is played stays."
        ),
        "B6 B8 B9",
        Text("Meet the threat"),
    ),
    Passage(
        Text(
            "Turn up the hidden cards and add them up. If they are enough, the threat is eliminated: tuck it "
            "under a child who needs its type, choosing together if several do. If not, discard it."
        ),
        "B10 B11 B12",
        Text("Count"),
    ),
    Passage(
        Text(
            "Discard the played cards, pick up your open card if it is still there, and draw one resource "
            "each. When the resource pile runs out, shuffle its discard to make a new one."
        ),
        "B14",
        Text("Tidy up"),
    ),
)

_ALONG_THE_WAY: Final = (
    Passage(
        Text(
            "If no child needs an eliminated threat, you may swap it for a discarded one. "
            "Put that one under the threat pile, and you will meet it again."
        ),
        "B13",
        Text("A second chance"),
        "🗂️",
    ),
    Passage(
        Text(
            "When a child has all the threats that the card asks for, turn the card over. "
            "The bonus on its back counts against every threat from then on."
        ),
        "B15",
        Text("Safe!"),
        "⭐",
    ),
    Passage(
        Text("You all win as the third child is turned over. You all lose if the threats are gone first."),
        "B16",
        Text("The end"),
        "🏁",
    ),
)

_RULINGS: Final = (
    Passage(Text("Each category must be reached by itself. Whatever is left over is lost."), "BR1"),
    Passage(
        Text(
            "The bonus is on the child’s card, and anyone may read it. Bonuses start with the next threat, "
            "add up, and can eliminate a threat all alone."
        ),
        "BR2",
    ),
    Passage(Text("You may play a card that does not help. It is used up like any other."), "BR3"),
    Passage(
        Text(
            "You draw one card however many you played, and may hold any number. "
            "With nothing to draw you go without, and with no cards you show none."
        ),
        "BR4",
    ),
    Passage(Text("Make up your mind first, and then lay all your cards at once."), "BR5"),
    Passage(Text("Anyone may look through both discard piles."), "BR6"),
    Passage(Text("An eliminated threat that no child needs leaves the game, swapped or not."), "BR7"),
    Passage(
        Text(
            "To choose together, vote in turn. You may abstain, but someone must vote. "
            "In a tie, the earliest vote decides."
        ),
        "BR8",
    ),
    Passage(Text("The last threat can still win the game, or be swapped for one more round."), "BR9"),
    Passage(Text("If your set has more than three children, draw three at random."), "BR10"),
    Passage(Text("When too few threats are left to win, you may agree to stop. That is a loss."), "BR11"),
    Passage(Text("A bot that stands in for someone neither suggests stopping nor agrees to it."), "BR11"),
)

_HOUSE_RULES: Final = (
    Passage(Text("Draw back up to three cards")),
    Passage(Text("A new first player each round")),
)

_ROUND_IN_SHORT: Final = (
    Passage(Text("One each, face up."), title=Text("Show a card")),
    Passage(
        Text("Turn it up. Play your open card, hidden cards, both or nothing."), title=Text("Meet the threat")
    ),
    Passage(Text("Enough: under a child. Too little: discard it."), title=Text("Count")),
    Passage(Text("Discard what was played. Draw one card each."), title=Text("Tidy up")),
)

_REMINDERS: Final = (
    Passage(Text("No talking about hands or plans."), picture="🤫"),
    Passage(Text("Of a hidden card, say only the category."), picture="🎁"),
    Passage(Text("Add the bonus of every safe child."), picture="⭐"),
)

_QUESTIONS: Final = (
    Section(
        "before",
        Text("Before you play"),
        (
            Passage(Text("What does a child need to grow up well? Name three things.")),
            Passage(Text("Which of them are about health, which about safety, and which about knowledge?")),
        ),
    ),
    Section(
        "game",
        Text("About your game"),
        (
            Passage(Text("How did you help each other without talking?")),
            Passage(Text("When did you let a threat pass to save your cards? How did that feel?")),
            Passage(Text("Where did two tables do differently against the same threat, and why?")),
        ),
    ),
    Section(
        "world",
        Text("About the world"),
        (
            Passage(Text("Pick one threat. What would really help a child who meets it?")),
            Passage(Text("A safe child gives a lasting bonus. What kinds of help last in real life?")),
            Passage(Text("What is simpler in the game than in real life?")),
            Passage(Text("Invent a resource card of your own. What does it show, and whom does it help?")),
        ),
    ),
)

RULEBOOK: Final = Rulebook(
    "Spelet om barndomen",
    Text("Work together, without talking, until three children are safe."),
    players=3,
    sections=(
        Section("goal", Text("The goal"), _GOAL),
        Section("cards", Text("The cards"), _CARDS),
        Section("set-up", Text("Set-up"), _SET_UP, numbered=True),
        Section("round", Text("A round"), _ROUND, numbered=True),
        Section("along-the-way", Text("Along the way"), _ALONG_THE_WAY),
        Section("rulings", Text("Our rulings"), _RULINGS, ours=True),
        Section("house-rules", Text("Our house rules, if you like"), _HOUSE_RULES, ours=True),
    ),
    reference=(
        Section("round", Text("A round"), _ROUND_IN_SHORT, numbered=True),
        Section("reminders", Text("Remember"), _REMINDERS),
    ),
    questions=_QUESTIONS,
)
