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
from ludoteca.games.oratorio.engine.deck_sampler import DeckSampler
from ludoteca.games.oratorio.engine.log import Log
from ludoteca.games.oratorio.engine.player import Player
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.seen_cards import HAND, may_be_at, piece_in, places_of
from ludoteca.games.oratorio.engine.view import OratorioView


def sample(view: OratorioView, rng: Rng) -> Position:
    players = [known.copy() for known in view.known]
    for seat, player in enumerate(players):
        if seat != view.seat:
            owned = [piece >> 1 for piece in _located_pieces(view) if owner_of(piece) == seat]
            sampler = DeckSampler(view.board.cards, owned, rng)
            _place_the_seen(player, seat, view, rng)
            _sample_giochi(player, seat, view, sampler)
            _sample_hand_and_deck(player, seat, view, sampler, rng)
        rng.shuffle(player.deck)
    return Position(view.board.copy(), players, rng, Log(view.board.cards, False))


def cautious_sample(view: OratorioView, rng: Rng) -> Position:
    """A sample in which the other club's unseen cards are Reazioni and self-firing Giochi, if they can be."""
    position, cards, seat = sample(view, rng), view.board.cards, 1 - view.board.to_move
    player = position.players[seat]
    seen = [piece_in(one) for one in player.seen]
    shown = [piece >> 1 for piece in _located_pieces(view) if owner_of(piece) == seat]
    answers = [
        card for card in cards.cards if card.answers_attacks() and shown.count(card.index) < MOST_COPIES
    ]
    reazioni = [card.index for card in answers if card.is_reazione()]
    for at, piece in enumerate(player.hand):
        if reazioni and piece not in seen:
            player.hand[at] = piece_of(reazioni.pop(rng.below(len(reazioni))), seat)
    player.hand.sort()
    # The rest are in the deck, where a search can find them.
    for at in range(min(len(reazioni), len(player.deck))):
        player.deck[at] = piece_of(reazioni[at], seat)
    for slot, gioco in enumerate(view.board.clubs[seat].giochi):
        if gioco is not None and player.laid[slot] not in seen:
            pool = cards.quiet_giochi if gioco.let_an_attack_pass else cards.by_kind[GIOCO]
            traps = [card.index for card in answers if card.index in pool]
            if traps:
                player.laid[slot] = piece_of(rng.pick(traps), seat)
    return position


def with_new_rng(position: Position, rng: Rng) -> Position:
    """The same hands and Giochi, with the decks shuffled and the dice to come unknown."""
    players = [player.copy() for player in position.players]
    for player in players:
        player.deck.sort()
        rng.shuffle(player.deck)
    return Position(position.board.copy(), players, rng, Log(position.board.cards, False))


def _place_the_seen(player: Player, seat: int, view: OratorioView, rng: Rng) -> None:
    """Any two seen cards' places are disjoint or nested, so placing the narrowest first always works."""
    free = [slot for slot, gioco in enumerate(view.board.clubs[seat].giochi) if gioco is not None]
    free += [HAND] * view.hand_sizes[seat]
    for _, seen_card in sorted([(len(places_of(one)), one) for one in player.seen]):
        place = rng.pick([place for place in free if may_be_at(seen_card, place)])
        free.remove(place)
        if place == HAND:
            player.add(piece_in(seen_card))
        else:
            player.laid[place] = piece_in(seen_card)


def _sample_giochi(player: Player, seat: int, view: OratorioView, sampler: DeckSampler) -> None:
    """One that let an attack pass is none of those that fire at every attack (OR10)."""
    cards = view.board.cards
    for let_pass in (True, False):
        for slot, gioco in enumerate(view.board.clubs[seat].giochi):
            if gioco is not None and gioco.let_an_attack_pass == let_pass and player.laid[slot] == EMPTY:
                pool = cards.quiet_giochi if let_pass else cards.by_kind[GIOCO]
                player.laid[slot] = piece_of(sampler.one_of(pool), seat)


def _sample_hand_and_deck(
    player: Player, seat: int, view: OratorioView, sampler: DeckSampler, rng: Rng
) -> None:
    """After the redraws a hand has an Animatore (O7). Until one has been seen, it is still there."""
    unplayed = view.board.phase != SORTEGGIO and not sampler.has_animatore()
    if unplayed and len(player.hand) < view.hand_sizes[seat]:
        player.add(piece_of(sampler.one_of(view.board.cards.by_kind[ANIMATORE]), seat))
    missing = view.hand_sizes[seat] - len(player.hand)
    player.deck = [piece_of(sampler.any_card(), seat) for _ in range(missing + view.deck_sizes[seat])]
    rng.shuffle(player.deck)
    for _ in range(missing):
        player.add(player.deck.pop())


def _located_pieces(view: OratorioView) -> list[int]:
    pieces: list[int] = []
    for seat, club in enumerate(view.board.clubs):
        pieces += club.scarti + club.magazzino + club.luoghi
        pieces += [animatore.piece for animatore in club.in_play()]
        pieces += [gioco.tema for gioco in club.giochi if gioco is not None]
        known = view.known[seat]
        pieces += known.hand + known.laid if seat == view.seat else [piece_in(one) for one in known.seen]
    return [piece for piece in pieces if piece != EMPTY]
