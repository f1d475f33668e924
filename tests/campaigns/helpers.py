"""Short campaigns, and winning or losing their days."""

import csv
import io

import ludoteca
from ludoteca.campaigns.files import check_campaign
from ludoteca.campaigns.reader import campaign_rules, cards_text

# With 1 Bambino the rival loses to the first blow, and with Materiali that fit no attack it deals none.
PUSHOVER = {"deck": "3 giorgio, 47 ristoro", "rival_bambini": "1", "rival_en": "Giorgio"}
ROWS = [
    {"kind": "campaign", "name_en": "<Camp>", "deck": "tornei"},
    {"kind": "day", "id": "one", "name_en": "One", "prize_1": "2 Tommaso", "prize_2": "Zanzare", **PUSHOVER},
    {"kind": "day", "id": "two", "name_en": "Two", "lost_en": "Never mind.", **PUSHOVER},
]


def as_csv(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, dict.fromkeys(column for row in rows for column in row))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()


def its_cards(game):
    return cards_text(game, campaign_rules(game).cards_file)


def checked(rows, game="oratorio", **options):
    return check_campaign(game, "camp.csv", as_csv(rows), its_cards(game), **options)


async def play_out(table):
    """`normal` plays every seat."""
    match = table.match.copy()
    player = ludoteca.bot("normal", match.game, 0)
    while (seat := match.state.to_move) is not None:
        match.act(seat, "move", match.state.notation(player.choose(match.state.view(seat))))
    await table.advance(table.match, table.revision, match)


async def win(table):
    await table.declare(1, "resign")
