"""The rules of Oratorio, for two people across a table."""

from typing import Final

from ludoteca.core.text import Text, joined
from ludoteca.games.oratorio.text.names import KIND_PICTURES, PHASE_NAMES
from ludoteca.printing.rulebook import Passage, Rulebook, Section

_GOAL: Final = (
    Passage(
        Text(
            "You each run a summer club full of Bambini. "
            "The club that runs out of Bambini closes, and the other one wins."
        ),
        "O1",
        picture="🧒",
    ),
    Passage(
        Text("If no Bambini and no BS change for several turns, it is a Stallo, and the fuller club wins."),
        "O22",
        picture="⏳",
    ),
    Passage(Text("You may also give up, or offer a draw."), "O23", picture="🤝"),
)


def _kind(kind: str, text: Text | str, tells: str) -> Passage:
    return Passage(text, tells, kind.capitalize(), KIND_PICTURES[kind])


_CARDS: Final = (
    _kind(
        "animatore",
        Text(
            "A youth leader. The circle is its BS, its energy. Under the name are its rank and its job, and "
            "then its attack: cost, name and damage. A Passiva is an ability that works by itself."
        ),
        "O14",
    ),
    _kind(
        "materiale",
        Text("Supplies, which pay for attacks. There are four types. A question mark in a cost takes any."),
        "O13",
    ),
    _kind(
        "gioco",
        Text(
            "Lay it face down, and activate it in a later turn. "
            "Some fire by themselves when you are attacked."
        ),
        "O17",
    ),
    _kind(
        "tema",
        Text("Makes a Gioco stronger. The Gioco must have lain for a turn, and then waits one more."),
        "O19",
    ),
    _kind(
        "luogo",
        joined(
            Text("Helps for as long as it stays. You have room for one indoors and one outdoors."),
            Text("A new one replaces the old."),
        ),
        "O18",
    ),
    _kind(
        "imprevisto",
        Text("Works once, and you may play one a turn. A Reazione is played when you are attacked."),
        "O20",
    ),
)

_SET_UP: Final = (
    Passage(
        Text(
            "Take a deck of 50 cards each. It may have three of a card, or any number of a Materiale, "
            "and at most six Team leaders and two Bosses."
        ),
        "O3",
    ),
    Passage(Text("Put a marker on 250 on your Bambini track, and leave room for your club."), "O1 O5"),
    Passage(Text("Shuffle, and draw six cards. Call even or odd on a die to see who starts."), "O6"),
    Passage(
        Text(
            "No Animatore in your hand? Say “Oratorio Chiuso”, shuffle it back and draw a new hand. "
            "Your opponent gets one more card."
        ),
        "O7",
    ),
)

_TURN: Final = (
    Passage(
        Text(
            "Draw a card, and straighten your turned Materiali. You hold at most 12 cards. "
            "With an empty deck you just play on."
        ),
        "O8 O21",
        PHASE_NAMES["apertura"],
    ),
    Passage(
        Text("Put Animatori from your hand into your free slots, as many as you like."),
        "O9",
        PHASE_NAMES["animatori"],
    ),
    Passage(
        Text("Put up to two Materiali from your hand into the Magazzino, your storeroom."),
        "O10",
        PHASE_NAMES["bambini"],
    ),
    Passage(
        Text(
            "In any order: attack, build Luoghi, lay Giochi, attach Temi, "
            "activate Giochi from earlier turns, and play one Imprevisto."
        ),
        "O11",
        PHASE_NAMES["pomeriggio"],
    ),
    Passage(Text("It is your opponent’s turn."), "O12", PHASE_NAMES["saluti"]),
)

_ATTACKING: Final = (
    Passage(
        Text(
            "Each Animatore may attack once a turn, also in the turn it arrives. Turn the Materiali in its "
            "cost sideways, and pick a rival Animatore. That one loses the damage from its BS."
        ),
        "O13 O15",
        picture="⚡",
    ),
    Passage(
        Text(
            "At 0 BS an Animatore is K.O. and goes to the Scarti, the discard pile. Its club loses "
            "10 Bambini for a Helper, 20 for a Team leader and 40 for a Boss."
        ),
        "O2 O16",
        picture="💤",
    ),
    Passage(
        Text("A club with no Animatore has an open gate. Attacks then take Bambini straight away."),
        "O2 O15",
        picture="🚪",
    ),
)

_ATTACK_IN_ORDER: Final = (
    Passage(Text("Pick the attacker and the target, and pay."), "OR8"),
    Passage(Text("Abilities for attacking and for being attacked."), "OR8"),
    Passage(Text("The defender’s self-firing Giochi, oldest first."), "OR8"),
    Passage(Text("The defender may play a Reazione."), "OR8"),
    Passage(Text("The damage, and any K.O."), "OR8"),
    Passage(Text("The attack’s own effect."), "OR8"),
)
_ATTACK_ORDER: Final = Section(
    "attack-order", Text("Our order of an attack"), _ATTACK_IN_ORDER, numbered=True, ours=True
)

_RULINGS: Final = (
    Passage(
        Text("Only attacks cost anything, and the Magazzino holds any number. A deck needs an Animatore."),
        "OR1 OR2",
        "Materiali",
    ),
    Passage(
        Text(
            "A hand that is shuffled back stays secret. Draw the extra cards once both have an Animatore. "
            "The first turn has a draw and attacks like any other."
        ),
        "OR3 OR4",
        Text("The start"),
    ),
    Passage(
        Text("You never go back a step, so an Animatore or a Materiale drawn in the afternoon must wait."),
        "OR5",
        Text("Your turn"),
    ),
    Passage(
        Text("With a full hand you neither draw nor steal. Shuffle your deck after searching it."),
        "OR6",
        Text("Your hand"),
    ),
    Passage(
        Text(
            "Bambini may rise past 250, but BS never past the printed number. "
            "Damage stays from turn to turn, and what goes beyond a K.O. is lost."
        ),
        "OR7",
        Text("Amounts"),
    ),
    Passage(
        Text(
            "An attack stops if it is cancelled, or if its attacker or target leaves before the damage. "
            "It is still paid for and used up, and Giochi that have not fired stay hidden."
        ),
        "OR8",
        Text("Stopped attacks"),
    ),
    Passage(
        Text("You may play one in each of your opponent’s turns. Nothing answers it."), "OR9", "Reazione"
    ),
    Passage(
        Text(
            "One that fires by itself is live once the turn in which it was laid or got a Tema is over. "
            "It must then fire if its condition holds, and you cannot activate it yourself."
        ),
        "OR10",
        "Giochi",
    ),
    Passage(
        Text("A Gioco takes one Tema, face up. It fires once, and both go to the Scarti."), "OR11", "Temi"
    ),
    Passage(
        Text("Damage from a Gioco or an Imprevisto is no attack: nothing answers it, and it passes no gate."),
        "OR12",
        Text("Other damage"),
    ),
    Passage(
        Text(
            "A Luogo helps only you. Build at most one of each kind in a turn. "
            "Where cards both add and double, add first."
        ),
        "OR13",
        "Luoghi",
    ),
    Passage(
        Text(
            "A blocked Animatore cannot attack until its club’s next turn is over, but finishes an attack "
            "that it has begun. You cannot withdraw an Animatore."
        ),
        "OR14",
        Text("Blocks"),
    ),
    Passage(
        Text(
            "Steal from a hand without looking. A stolen Materiale arrives turned. You pay for a stolen "
            "Animatore’s K.O. Used cards go to their first owner’s Scarti, which both may read."
        ),
        "OR15",
        Text("Stealing"),
    ),
    Passage(
        Text(
            "Do as much of an effect as you can. A card in hand can be played only if its condition holds. "
            "If abilities fire together, the player whose turn it is goes first, from the left."
        ),
        "OR16",
        Text("Effects"),
    ),
    Passage(
        Text(
            "A Stallo takes ten turns, five each, and equal Bambini is a draw. "
            "A club closes the moment that it is empty. If both do at once, that is a draw too."
        ),
        "OR17 OR18",
        Text("The end"),
    ),
    Passage(
        Text("A bot that stands in for someone neither offers nor accepts a draw."), "OR19", Text("Draws")
    ),
    Passage(
        Text("Where a card says otherwise than a rule, the card is right. Losing extra BS is never a K.O."),
        "OR20 OR21",
        Text("Cards first"),
    ),
)

_TURN_IN_SHORT: Final = (
    Passage(Text("Draw a card. Straighten your Materiali."), title=PHASE_NAMES["apertura"]),
    Passage(Text("Fill your free slots."), title=PHASE_NAMES["animatori"]),
    Passage(Text("Up to two Materiali."), title=PHASE_NAMES["bambini"]),
    Passage(Text("Attacks, Luoghi, Giochi, Temi and one Imprevisto."), title=PHASE_NAMES["pomeriggio"]),
    Passage("", title=PHASE_NAMES["saluti"]),
)

RULEBOOK: Final = Rulebook(
    "Oratorio",
    Text("Run the best summer club in town, and empty your rival’s."),
    players=2,
    sections=(
        Section("goal", Text("The goal"), _GOAL),
        Section("cards", Text("The cards"), _CARDS),
        Section("set-up", Text("Set-up"), _SET_UP, numbered=True),
        Section("turn", Text("Your turn"), _TURN, numbered=True),
        Section("attacking", Text("How to attack"), _ATTACKING),
        _ATTACK_ORDER,
        Section("rulings", Text("Our rulings"), _RULINGS, ours=True),
    ),
    reference=(
        Section("turn", Text("Your turn"), _TURN_IN_SHORT, numbered=True),
        _ATTACK_ORDER,
    ),
)
