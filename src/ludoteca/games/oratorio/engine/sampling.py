"""A whole game that fits a view: the unknown cards and the future luck are dealt afresh."""

from ludoteca.core.rng import Rng
from ludoteca.games.oratorio.engine.board import SORTEGGIO
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    EMPTY,
    GIOCO,
    MOST_COPIES,
    owner_of,
    piece_of,
)
from ludoteca.games.oratorio.engine.club import Gioco
from ludoteca.games.oratorio.engine.deck_sampler import DeckSampler
from ludoteca.games.oratorio.engine.effect import ON_EVENT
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
        else:
            for piece in view.tops[seat]:
                player.deck.remove(piece)
        rng.shuffle(player.deck)
        player.deck += view.tops[seat]
    for task in view.board.tasks if view.seat is None else []:
        # A spectator has not seen the hand that a player is picking from.
        if task.looked_at == EMPTY:
            players[task.looked_seat].show(players[task.looked_seat].hand, HAND, False)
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
    for at in range(min(len(reazioni), len(player.deck) - len(view.tops[seat]))):
        player.deck[at] = piece_of(reazioni[at], seat)
    for slot, gioco in enumerate(view.board.clubs[seat].giochi):
        if gioco is not None and player.laid[slot] not in seen:
            pool = _possible_giochi(gioco, cards)
            traps = [card.index for card in answers if card.index in pool] + [
                index for index in pool if cards.cards[index].fires(ON_EVENT)
            ]
            if traps:
                player.laid[slot] = piece_of(rng.pick(traps), seat)
    return position


def with_new_rng(position: Position, rng: Rng) -> Position:
    """The same hands and Giochi, with the decks shuffled and the dice to come unknown."""
    players = [player.copy() for player in position.players]
    for player, club in zip(players, position.board.clubs, strict=True):
        unknown = len(player.deck) - max(club.top_known, club.top_known_to_rival)
        rest = sorted(player.deck[:unknown])
        rng.shuffle(rest)
        player.deck = rest + player.deck[unknown:]
    return Position(position.board.copy(), players, rng, Log(position.board.cards, False))


def _place_the_seen(player: Player, seat: int, view: OratorioView, rng: Rng) -> None:
    """Any two seen cards' places are disjoint or nested, so placing the narrowest first always works."""
    free = [slot for slot, gioco in enumerate(view.board.clubs[seat].giochi) if gioco is not None]
    free += [HAND] * view.hand_sizes[seat]
    for _, seen_card in sorted([(len(places_of(one)), one) for one in player.seen]):
        places = [place for place in free if may_be_at(seen_card, place)]
        place = rng.pick([one for one in places if _suits_its_tema(seen_card, one, seat, view)] or places)
        free.remove(place)
        if place == HAND:
            player.add(piece_in(seen_card))
        else:
            player.laid[place] = piece_in(seen_card)


def _suits_its_tema(seen_card: int, place: int, seat: int, view: OratorioView) -> bool:
    gioco = None if place == HAND else view.board.clubs[seat].giochi[place]
    hosts = None if gioco is None or gioco.tema == EMPTY else view.board.cards.of(gioco.tema).hosts
    return hosts is None or view.board.cards.of(piece_in(seen_card)).is_in(hosts)


def _possible_giochi(gioco: Gioco, cards: CardSet) -> list[int]:
    """One that let an attack pass is none of those that fire at every attack (OR10)."""
    pool = cards.quiet_giochi if gioco.let_an_attack_pass else cards.by_kind[GIOCO]
    hosts = None if gioco.tema == EMPTY else cards.of(gioco.tema).hosts
    return pool if hosts is None else [index for index in pool if cards.cards[index].is_in(hosts)] or pool


def _sample_giochi(player: Player, seat: int, view: OratorioView, sampler: DeckSampler) -> None:
    cards = view.board.cards
    for let_pass in (True, False):
        for slot, gioco in enumerate(view.board.clubs[seat].giochi):
            if gioco is not None and gioco.let_an_attack_pass == let_pass and player.laid[slot] == EMPTY:
                player.laid[slot] = piece_of(sampler.one_of(_possible_giochi(gioco, cards)), seat)


def _sample_hand_and_deck(
    player: Player, seat: int, view: OratorioView, sampler: DeckSampler, rng: Rng
) -> None:
    """After the redraws a hand has an Animatore (O7). Until one has been seen, it is still there."""
    unplayed = view.board.phase != SORTEGGIO and not sampler.has_animatore()
    if unplayed and len(player.hand) < view.hand_sizes[seat]:
        player.add(piece_of(sampler.one_of(view.board.cards.by_kind[ANIMATORE]), seat))
    missing = view.hand_sizes[seat] - len(player.hand)
    unknown = missing + view.deck_sizes[seat] - len(view.tops[seat])
    player.deck = [piece_of(sampler.any_card(), seat) for _ in range(unknown)]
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
        pieces += view.tops[seat] if seat != view.seat else []
    return [piece for piece in pieces if piece != EMPTY]
