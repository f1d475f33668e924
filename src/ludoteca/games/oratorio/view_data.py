"""A view as plain JSON data. Slots count from 1, as in the notation."""

from typing import TYPE_CHECKING

from ludoteca.core.constant_json import ConstantJson
from ludoteca.core.events import Json
from ludoteca.core.set_caches import set_cache
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.engine import groups, materiali, moves
from ludoteca.games.oratorio.engine.abilities import is_used_up
from ludoteca.games.oratorio.engine.board import CHOICE, OVER
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    EMPTY,
    GIOCO,
    IMPREVISTO,
    LUOGO,
    MATERIALE,
    Card,
    owner_of,
)
from ludoteca.games.oratorio.engine.club import Animatore, Club, Gioco, slot_of
from ludoteca.games.oratorio.engine.effect import NOT_BEGUN
from ludoteca.games.oratorio.engine.lasting import Status
from ludoteca.games.oratorio.engine.modifiers import bonus_of
from ludoteca.games.oratorio.engine.pending import PAYING, Attack, Task
from ludoteca.games.oratorio.engine.seen_cards import HAND, piece_in, places_of
from ludoteca.games.oratorio.engine.targets import has_an_attack_left
from ludoteca.games.oratorio.engine.turn import LAST_TURN
from ludoteca.games.oratorio.engine.unmet_bonuses import has_unmet_bonus

if TYPE_CHECKING:
    from ludoteca.games.oratorio.engine.card_set import CardSet
    from ludoteca.games.oratorio.engine.view import OratorioView


def describe_card(card: Card, language: str) -> Json:
    data: Json = {"id": card.id, "name": card.name.get(language), "kind": terms.KINDS[card.kind]}
    data["picture"] = card.picture
    if card.kind == ANIMATORE:
        data |= {"bs": card.bs, "carica": terms.CARICHE[card.carica], "ruolo": terms.RUOLI[card.ruolo]}
        data["attack"] = {
            "name": card.attack_name.get(language),
            "cost": describe_bag(card.cost),
            "damage": card.damage,
            "per_pip": card.damage_per_pip,
        }
    elif card.kind == MATERIALE:
        data["type"] = terms.MATERIALI[card.type]
    elif card.kind == LUOGO:
        data["place"] = terms.PLACES[card.type]
    elif card.kind == GIOCO:
        data["self_firing"] = card.fires_by_itself()
    elif card.kind == IMPREVISTO:
        data["reazione"] = card.answers_attacks()
    return data


def describe_bag(bag: int) -> dict[str, int]:
    counts = {name: materiali.count(bag, kind) for kind, name in enumerate(terms.COST_TYPES)}
    return {name: count for name, count in counts.items() if count}


def describe(view: "OratorioView", language: str, shared: bool) -> Json:
    cards = view.board.cards
    return _Describer(
        view, language, _shared_pieces(cards, language) if shared else _Pieces(cards, language)
    ).whole()


def _holders(club: Club) -> dict[int | str, tuple[int, int]]:
    """The piece and the ref of each Animatore by its slot, and of each Luogo by its place."""
    holders: dict[int | str, tuple[int, int]] = {
        one.slot() + 1: (one.piece, one.ref) for one in club.in_play()
    }
    luoghi = zip(terms.PLACES, club.luoghi, strict=True)
    return holders | {place: (piece, EMPTY) for place, piece in luoghi if piece != EMPTY}


class _Pieces(dict[int, Json | None]):
    """Each piece's card, described when it is first asked for."""

    def __init__(self, cards: "CardSet", language: str) -> None:
        super().__init__({EMPTY: None})
        self._cards = cards
        self._language = language

    def __missing__(self, piece: int) -> Json:
        return describe_card(self._cards.of(piece), self._language) | {"owner": owner_of(piece)}


class _KeptPieces(_Pieces):
    def __missing__(self, piece: int) -> Json:
        described = self[piece] = ConstantJson(super().__missing__(piece))
        return described


_shared_pieces = set_cache(48)(_KeptPieces)


class _Describer:
    def __init__(self, view: "OratorioView", language: str, pieces: _Pieces) -> None:
        self.card = pieces.__getitem__
        self.view = view
        self.board = view.board
        self.language = language

    def whole(self) -> Json:
        view, board = self.view, self.board
        own = None if view.seat is None else view.known[view.seat]
        over = board.phase == OVER
        return {
            "game": "oratorio",
            "seat": view.seat,
            "to_move": view.to_move,
            "legal_moves": view.legal_moves(),
            "asking": None if over else terms.QUESTIONS[board.asking],
            "turn": board.turn,
            "active": board.active,
            "first_player": board.first_player if board.turn else None,
            "phase": terms.PHASES[board.phase],
            "hand": self.cards(own.hand if own else []),
            "deck": self.cards(own.deck if own else []),
            "seats": [self.club(seat, club) for seat, club in enumerate(board.clubs)],
            "attack": None if board.attack is None else self.attack(board.attack),
            "choice": self.choice(board.tasks[-1]) if board.asking == CHOICE else None,
            "pending": [self.task(task) for task in reversed(board.tasks)],
            "stocked": board.stocked,
            "built": [place for at, place in enumerate(terms.PLACES) if board.places_built >> at & 1],
            "played": self.cards(board.played),
            "decisions": board.decisions,
            "chain_steps": board.chain_steps,
            "quiet_turns": max(0, board.turns_without_change() - 1),
            "last_change_turn": board.last_change_turn,
            "rules": {
                name: getattr(board.rules, name) for name in ("bambini", "stallo", "first_turn_attack")
            },
            "ending": terms.ENDINGS[board.ending] if over else None,
            "scores": board.scores() if over else None,
        }

    def cards(self, pieces: list[int]) -> list[Json | None]:
        return list(map(self.card, pieces))

    def club(self, seat: int, club: Club) -> Json:
        known = self.view.known[seat]
        return {
            "bambini": club.bambini,
            "hand_size": self.view.hand_sizes[seat],
            "deck_size": self.view.deck_sizes[seat],
            "scarti": self.cards(club.scarti),
            "animatori": [None if one is None else self.animatore(one) for one in club.animatori],
            "magazzino": self.magazzino(club),
            "luoghi": dict(zip(terms.PLACES, self.cards(club.luoghi), strict=True)),
            "giochi": [
                None if gioco is None else self.gioco(gioco, piece, club)
                for gioco, piece in zip(club.giochi, known.laid, strict=True)
            ],
            "seen_in_hand": [self.card(piece_in(one)) for one in known.seen if places_of(one) == [HAND]],
            "seen_in_hand_or_laid": [self.seen_card(one) for one in known.seen if places_of(one) != [HAND]],
            "cost_change": club.cost_change,
            "imprevisto_played": 0 < club.last_imprevisto_turn == self.board.turn,
            "deck_top": self.cards(self.view.tops[seat][::-1]),
            "locked": describe_bag(club.locked),
            "lasting": [self.status(one) for one in self.board.statuses if self.is_on_club(one, seat)],
            "used": self.used(seat, club) if self.board.cards.is_extended else [],
            "unmet_bonuses": self.unmet_bonuses(seat, club),
        }

    def is_on_club(self, status: Status, seat: int) -> bool:
        if self.board.step_under_way(status.task).modifier is None:
            return status.task.seat == seat
        return status.target == EMPTY and bonus_of(status, seat, self.board) is not None

    def is_on_animatore(self, status: Status, animatore: Animatore) -> bool:
        bonus = bonus_of(status, animatore.seat(), self.board)
        is_a_boon = bonus is not None and bonus.modifier.group.aim != groups.NOBODY
        return bonus is not None and is_a_boon and bonus.is_on(animatore, self.board)

    def status(self, status: Status) -> Json:
        task = status.task
        written = self.board.step_under_way(task).syntax
        return {
            "type": (written["boon"] or written["rule"] or written).form.name,
            "amount": status.plus,
            "since": status.since,
            "through": status.through if status.through <= LAST_TURN else None,
            "seat": task.seat,
            "card": self.card(task.piece),
            "ability": task.ability,
            "step": task.step,
        }

    def used(self, seat: int, club: Club) -> list[int | str]:
        """The slots and the places whose cards have used up an ability that has a limit."""
        return [
            holder
            for holder, (piece, ref) in _holders(club).items()
            if any(
                is_used_up(self.board, Task(seat, piece, index, ref), ability)
                for index, ability in enumerate(self.board.cards.of(piece).abilities)
            )
        ]

    def unmet_bonuses(self, seat: int, club: Club) -> list[int | str]:
        """The slots, the places and the Temi, as in "tema 2", with a bonus that does not count now."""
        temi = {f"tema {slot}": (one.tema, EMPTY) for slot, one in enumerate(club.giochi, 1) if one}
        return [
            holder
            for holder, (piece, ref) in [*_holders(club).items(), *temi.items()]
            if piece != EMPTY and has_unmet_bonus(self.board, self.view.sizes(), seat, piece, ref)
        ]

    def seen_card(self, seen_card: int) -> Json:
        places = ["hand" if place == HAND else place + 1 for place in places_of(seen_card)]
        return (self.card(piece_in(seen_card)) or {}) | {"places": places}

    def animatore(self, animatore: Animatore) -> Json:
        blocked = animatore.blocked_through >= max(1, self.board.turn)
        attacked = 0 < animatore.rests_through == self.board.turn
        return {
            "card": self.card(animatore.piece),
            "bs": animatore.bs,
            "full_bs": self.board.full_bs(animatore),
            "attacked": attacked,
            "attacks_again": attacked and has_an_attack_left(animatore, self.board, self.view.sizes()),
            "has_stood": animatore.has_stood,
            "lasting": [
                self.status(one) for one in self.board.statuses if self.is_on_animatore(one, animatore)
            ],
            "blocked": blocked,
            "blocked_through": animatore.blocked_through if blocked else None,
        }

    def gioco(self, gioco: Gioco, piece: int, club: Club) -> Json:
        return {
            "card": self.card(gioco.face if piece == EMPTY else piece),
            "revealed": gioco.face != EMPTY,
            "tema": self.card(gioco.tema),
            "let_an_attack_pass": gioco.let_an_attack_pass,
            "live": self.board.turn > gioco.waits_through,
            "order": sum(other is not None and other.arrival <= gioco.arrival for other in club.giochi),
        }

    def magazzino(self, club: Club) -> list[Json]:
        """Materiali of one type are alike, so the first of each type are shown as the ready ones."""
        ready = [materiali.count(club.ready, kind) for kind in range(materiali.TYPES)]
        shown = []
        for piece in club.magazzino:
            kind = self.board.cards.of(piece).type
            shown.append({"card": self.card(piece), "ready": ready[kind] > 0})
            ready[kind] -= 1
        return shown

    def attack(self, attack: Attack) -> Json:
        return {
            "attacker": self.slot(attack.attacker),
            "attacker_card": self.card(attack.attacker_piece),
            "target": "gate" if attack.target == EMPTY else self.slot(attack.target),
            "target_card": self.card(attack.target_piece),
            "stage": terms.STAGES[attack.stage],
            "ways_to_pay": [describe_bag(way) for way in attack.ways_to_pay if attack.stage == PAYING],
            "boost": attack.boost,
            "reduction": attack.reduction,
            "cancelled": attack.cancelled,
            "doublings": attack.doublings,
            "halvings": attack.halvings,
        }

    def slot(self, ref: int) -> int | None:
        return None if self.board.find(ref) is None else slot_of(ref) + 1

    def task(self, task: Task) -> Json:
        return {
            "seat": task.seat,
            "card": self.card(task.piece),
            "slot": self.slot(task.source),
            "tema": self.card(task.tema),
            "ability": task.ability,
            "steps_begun": task.rolled
            + (0 if task.step == NOT_BEGUN else self.board.step_under_way(task).written),
        }

    def choice(self, task: Task) -> Json:
        step = self.board.step_under_way(task)
        card_moves = range(moves.FIRST_CARD_MOVE, self.board.cards.first_extra_move)
        offered = [moves.card_of(move) for move in self.view.legal_moves() if move in card_moves]
        return {
            "source": self.card(task.piece),
            "step": step.verb.name,
            "amount": task.amount,
            "picks": task.picks,
            "from_a_pile": self.board.asking_verb().offers_cards(step),
            "cards": [describe_card(self.board.cards.cards[index], self.language) for index in offered],
        }
