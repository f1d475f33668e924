"""Decks: their rules, lists and share codes, the ready ones, and building one automatically."""

from ludoteca.games.oratorio.decks.lists import read_deck_list
from ludoteca.games.oratorio.decks.ready import READY_DECKS, READY_FOLDER
from ludoteca.games.oratorio.decks.rules import Deck, problems
from ludoteca.games.oratorio.decks.sources import DeckSource, legal_deck

__all__ = ["READY_DECKS", "READY_FOLDER", "Deck", "DeckSource", "legal_deck", "problems", "read_deck_list"]
