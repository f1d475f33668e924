"""A whole game that fits a view: the unknown cards and the future luck are dealt afresh."""

from ludoteca.core.rng import Rng
from ludoteca.games.oratorio.engine.board import SORTEGGIO
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    EMPTY,
    GIOCO,
    MOST_COPIES,
    owner_of,
    piece_of,
)
from ludoteca.games.oratorio.engine.position import Duel
from ludoteca.games.oratorio.engine.deck_sampler import DeckGuess
from ludoteca.games.oratorio.engine.player import Holding
from ludoteca.games.oratorio.engine.log import Log
from ludoteca.games.oratorio.engine.seen_cards import HAND, may_be_at, piece_in, places_of
from ludoteca.games.oratorio.engine.view import OratorioView


def sample(view: OratorioView, luck: Rng) -> Duel:
    holdings = [known.copy() for known in view.known]
    for seat, holding in enumerate(holdings):
        if seat != view.seat:
            owned = [piece >> 1 for piece in _located_pieces(view) if owner_of(piece) == seat]
            guess = DeckGuess(view.board.cards, owned, luck)
            _place_the_seen(holding, seat, view, luck)
            _guess_giochi(holding, seat, view, guess)
            _guess_hand_and_deck(holding, seat, view, guess, luck)
        luck.shuffle(holding.deck)
    return Duel(view.board.copy(), holdings, luck, Log(view.board.cards, False))


def wary_sample(view: OratorioView, luck: Rng) -> Duel:
    """A sample in which the other club's unseen cards are Reazioni and self-firing Giochi, if they can be."""
    duel, cards, seat = sample(view, luck), view.board.cards, 1 - view.board.to_move
    holding = duel.holdings[seat]
    seen = [piece_in(one) for one in holding.seen]
    shown = [piece >> 1 for piece in _located_pieces(view) if owner_of(piece) == seat]
    answers = [
        card for card in cards.cards if card.answers_attacks() and shown.count(card.index) < MOST_COPIES
    ]
    reazioni = [card.index for card in answers if card.is_reazione()]
    for at, piece in enumerate(holding.hand):
        if reazioni and piece not in seen:
            holding.hand[at] = piece_of(reazioni.pop(luck.below(len(reazioni))), seat)
    holding.hand.sort()
    # The rest are in the deck, where a search can find them.
    for at in range(min(len(reazioni), len(holding.deck))):
        holding.deck[at] = piece_of(reazioni[at], seat)
    for slot, gioco in enumerate(view.board.clubs[seat].giochi):
        if gioco is not None and holding.laid[slot] not in seen:
            pool = cards.quiet_giochi if gioco.let_an_attack_pass else cards.by_kind[GIOCO]
            traps = [card.index for card in answers if card.index in pool]
            if traps:
                holding.laid[slot] = piece_of(luck.pick(traps), seat)
    return duel


def with_new_luck(duel: Duel, luck: Rng) -> Duel:
    """The same hands and Giochi, with the decks shuffled and the dice to come unknown."""
    holdings = [holding.copy() for holding in duel.holdings]
    for holding in holdings:
        holding.deck.sort()
        luck.shuffle(holding.deck)
    return Duel(duel.board.copy(), holdings, luck, Log(duel.board.cards, False))


def _place_the_seen(holding: Holding, seat: int, view: OratorioView, luck: Rng) -> None:
    """Two sightings' places are apart or one within the other, so the narrowest first always works out."""
    free = [slot for slot, gioco in enumerate(view.board.clubs[seat].giochi) if gioco is not None]
    free += [HAND] * view.hand_sizes[seat]
    for _, sighting in sorted([(len(places_of(one)), one) for one in holding.seen]):
        place = luck.pick([place for place in free if may_be_at(sighting, place)])
        free.remove(place)
        if place == HAND:
            holding.add(piece_in(sighting))
        else:
            holding.laid[place] = piece_in(sighting)


def _guess_giochi(holding: Holding, seat: int, view: OratorioView, guess: DeckGuess) -> None:
    """One that let an attack pass is none of those that fire at every attack (OR10)."""
    cards = view.board.cards
    for let_pass in (True, False):
        for slot, gioco in enumerate(view.board.clubs[seat].giochi):
            if gioco is not None and gioco.let_an_attack_pass == let_pass and holding.laid[slot] == EMPTY:
                pool = cards.quiet_giochi if let_pass else cards.by_kind[GIOCO]
                holding.laid[slot] = piece_of(guess.one_of(pool), seat)


def _guess_hand_and_deck(
    holding: Holding, seat: int, view: OratorioView, guess: DeckGuess, luck: Rng
) -> None:
    """After the redraws a hand has an Animatore (O7). Until one has been seen, it is still there."""
    unplayed = view.board.phase != SORTEGGIO and not guess.has_animatore()
    if unplayed and len(holding.hand) < view.hand_sizes[seat]:
        holding.add(piece_of(guess.one_of(view.board.cards.by_kind[ANIMATORE]), seat))
    missing = view.hand_sizes[seat] - len(holding.hand)
    holding.deck = [piece_of(guess.any_card(), seat) for _ in range(missing + view.deck_sizes[seat])]
    luck.shuffle(holding.deck)
    for _ in range(missing):
        holding.add(holding.deck.pop())


def _located_pieces(view: OratorioView) -> list[int]:
    pieces: list[int] = []
    for seat, club in enumerate(view.board.clubs):
        pieces += club.scarti + club.magazzino + club.luoghi
        pieces += [animatore.piece for animatore in club.in_play()]
        pieces += [gioco.tema for gioco in club.giochi if gioco is not None]
        known = view.known[seat]
        pieces += known.hand + known.laid if seat == view.seat else [piece_in(one) for one in known.seen]
    return [piece for piece in pieces if piece != EMPTY]
