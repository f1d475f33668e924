"""The summer and the missions."""

import random
from collections import Counter

import pytest

from ludoteca.campaigns.files import check_campaign
from ludoteca.campaigns.reader import built_in_campaign, campaign_rules
from ludoteca.card_sets.check import check_file
from ludoteca.core.registry import GAMES
from ludoteca.core.text import LANGUAGES
from ludoteca.faces.pictures import check_picture
from ludoteca.games.oratorio.decks import problems
from ludoteca.locale import translator
from tests.campaigns.helpers import its_cards


@pytest.mark.parametrize("game", GAMES)
def test_it_is_sound_and_in_every_language(game):
    rules, campaign = campaign_rules(game), built_in_campaign(game)
    found = check_campaign(game, "it.csv", rules.file.read_bytes(), its_cards(game), check_picture)
    assert found.problems + found.notes + check_file(game, rules.cards_file).problems == []
    for day in campaign.days:
        own = (day.rival, day.hello, day.lost) if campaign.deck else (day.twist,)
        assert day.picture
        for words in (day.name, day.text, day.won, day.chapter.name, *own):
            assert all(words.by_language[language] for language in LANGUAGES)


def test_each_week_of_the_summer_brings_in_one_more_kind_of_card():
    summer, first_seen = built_in_campaign("oratorio"), {}
    faces, weeks = summer.faces(translator("en")), list(dict.fromkeys(day.chapter for day in summer.days))
    for day in summer.days:
        for cards in (summer.deck, day.setup.deck, *day.prizes):
            for card in cards:
                first_seen.setdefault(faces[card]["kind"], weeks.index(day.chapter) + 1)
    assert first_seen == {"animatore": 1, "materiale": 1, "gioco": 2, "luogo": 3, "imprevisto": 4, "tema": 5}


def test_nobody_in_the_first_week_is_attacked_before_their_first_turn():
    days = built_in_campaign("oratorio").days
    week = [day for day in days if day.chapter is days[0].chapter]
    assert [day.house_rules["first_turn_attack"] for day in week] == [False] * 4


@pytest.mark.parametrize("seed", range(3))
def test_prizes_keep_the_deck_legal_and_bring_only_what_was_won(seed):
    summer, luck = built_in_campaign("oratorio"), random.Random(seed)
    deck, owned = summer.deck, Counter(summer.deck) + Counter(summer.rules.free_cards(summer.cards))
    for day in summer.days[:-1]:
        owned.update(prize := luck.choice(day.prizes))
        deck = summer.with_prize(deck, prize)
        assert problems(deck, summer.cards) == []
        assert Counter(deck) <= owned
        assert prize.keys() <= deck.keys()


def test_each_mission_has_children_and_threats_of_its_own():
    missions = [day.setup for day in built_in_campaign("barndomen").days]
    cards = Counter(card for each in missions for card in (*each.children, *each.threats))
    assert (len(missions), max(cards.values())) == (12, 1)
