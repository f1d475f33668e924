"""An afternoon of Oratorio, for the youth leader."""

from typing import Final

from ludoteca.core.text import Text
from ludoteca.printing.leader_guide import Activity, Grid, LeaderGuide, Timetable
from ludoteca.printing.rulebook import Passage, Section

_PREPARATION: Final = (
    Passage(
        Text(
            "Up to sixteen players, aged about 10 and over by our own estimate. There is reading on the "
            "cards, so give anyone who struggles an older helper. Try the guided game under “Learn to play” "
            "yourself first."
        ),
        title=Text("Who it suits"),
    ),
    Passage(
        Text(
            "One device for every two players is enough. Open the app on each beforehand, and it will then "
            "work offline. They play against bots or two on one device, and pass decks on by link or code. "
            "Keep the tournament on paper: this guide prints with a score sheet."
        ),
        title=Text("If you use the app"),
    ),
    Passage(
        Text(
            "Each player needs a device. Choose “A class or a camp”, and open a Swiss tournament of three "
            "rounds, with short games and a free choice of decks. Players join with the code, and the room "
            "does the pairings and standings."
        ),
        title=Text("If you use a server"),
    ),
    Passage(
        Text(
            "The guide, the cards and the tournament rules are Ludoteca’s, not the publisher’s. The plan has "
            "not been tried with a group, its times rest on games between bots, and no native speaker or "
            "youth worker has reviewed the texts."
        ),
        title=Text("Where this guide comes from"),
    ),
)

_PLAN: Final = (
    Activity(
        10,
        Text("Welcome everyone"),
        Text(
            "In a circle, tell the story: each player runs a summer club, and loses if it runs out of "
            "Bambini. An Animatore who is K.O. is only worn out, and goes home. Agree on fair play."
        ),
    ),
    Activity(
        20,
        Text("Learn the game"),
        Text(
            "In pairs, follow the guided game under “Learn to play”, which takes about seven minutes. Then "
            "play a short game against a bot, deciding the moves together."
        ),
    ),
    Activity(
        20,
        Text("Build the decks"),
        Text(
            "In the “Deck builder”, each player starts from a ready deck, changes five cards and names it. "
            "It must still have 50 cards, and the Materiali to pay for its attacks. Those who share a device "
            "take turns, and anyone who does not finish takes a ready deck."
        ),
    ),
    Activity(
        10,
        Text("Snack break"),
        Text("Put the screens away, and get everyone moving. Meanwhile, prepare the first round."),
    ),
    Activity(
        50,
        Text("Play the tournament"),
        Text(
            "Three rounds of 15 minutes, with time to change seats. No one is knocked out. A short game "
            "takes about ten minutes, and when time is up the club with more Bambini wins. In a room, set "
            "“End time” for each round."
        ),
    ),
    Activity(
        10,
        Text("End well"),
        Text(
            "Applaud the winner, but also the most original deck and those who helped others. Do not read "
            "out the last places. In a circle, each names a good move by an opponent. Then tidy up together, "
            "and let them take their deck’s link home."
        ),
    ),
)

_FAIR_PLAY: Final = (
    Passage(
        Text(
            "Greet each other before a game, and say thank you after it. Names and nicknames make fun of no "
            "one."
        )
    ),
    Passage(Text("Look away while the device is passed over. Those who watch give no tips.")),
    Passage(
        Text(
            "Do not play for time when you are ahead. If in doubt, read the card again, and then the leader "
            "decides."
        )
    ),
    Passage(Text("Luck counts too. Anyone who is upset may take a break, or help to keep the score.")),
)

_FEW_DEVICES: Final = (
    Passage(
        Text(
            "Play in teams of two who take turns to tap, so that one device serves four. Or rotate between "
            "screens and printed decks. Either way, keep the tournament on paper."
        ),
        title=Text("Only a few devices"),
    ),
    Passage(
        Text(
            "Print and cut out the PDFs of the ready decks beforehand. Each table needs two decks (100 cards "
            "on 12 sheets), the markers, the rules and a die. Teach with a game played face up, and in "
            "place of building decks, let them choose one and try it."
        ),
        title=Text("Only paper"),
    ),
    Passage(
        Text(
            "Start with 100 Bambini, and whoever goes first does not attack in their first turn. Counting by "
            "hand takes time, so play two longer rounds in place of three."
        ),
        title=Text("A short game with printed cards"),
    ),
    Passage(
        Text(
            "Draw lots for the first round, then pair those with similar points, without rematches. A win "
            "gives 1 point and a draw half. With an odd number, a different player each round gets 1 point "
            "and a friendly game with you. Equal points share a place."
        ),
        title=Text("A tournament on paper"),
    ),
)

_SCORE_SHEET: Final = Grid(
    "score-sheet",
    Text("Tournament score sheet"),
    Text("For each round, write the opponent and the points."),
    headings=(
        Text("Player or team"),
        Text("Round one"),
        Text("Round two"),
        Text("Round three"),
        Text("Points in all"),
    ),
    blank_rows=16,
)

LEADER_GUIDE: Final = LeaderGuide(
    Text("Youth leader’s guide"),
    Text("An afternoon of two hours: learn the game, build a deck and play a small tournament."),
    sections=(
        Section("preparation", Text("Getting ready for the afternoon"), _PREPARATION),
        Timetable("plan", Text("The afternoon, minute by minute"), _PLAN),
        Section("fair-play", Text("Playing fair"), _FAIR_PLAY),
        Section("few-devices", Text("With few devices, or none"), _FEW_DEVICES),
        _SCORE_SHEET,
    ),
)
