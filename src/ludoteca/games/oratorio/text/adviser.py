"""Why a move is a good one: what it would do, or else what its card is for. Then what it costs."""

import functools
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final

from babel.lists import format_list

from ludoteca.core.events import Json
from ludoteca.games.oratorio.effects.verbs.piles import gain_of_moving
from ludoteca.games.oratorio.engine.groups import THEIRS
from ludoteca.games.oratorio.engine.verb import FETCHES
from ludoteca.games.oratorio.engine.view import OratorioView
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.text import prompts
from ludoteca.games.oratorio.text.card_text import printed_by_id, tokens
from ludoteca.games.oratorio.text.move_costs import MoveCosts
from ludoteca.games.oratorio.text.move_results import Result, attackers_after, foresee
from ludoteca.locale import Translator

MOST_GAINS: Final = 2


class Adviser:
    def __init__(self, game: Oratorio, view: OratorioView, translate: Translator) -> None:
        self._ = translate
        self._game = game
        self._view = view
        self._plain = view.to_dict(translate.language, shared=True)
        self._mine: Json = self._plain["seats"][self._plain["seat"]]
        self._theirs: Json = self._plain["seats"][1 - self._plain["seat"]]
        self._cards = printed_by_id(game.cards, translate)
        self._costs = MoveCosts(game, view, self._plain, translate)
        self._results = functools.cache(functools.partial(foresee, game, view))

    def label(self, steps: Sequence[int]) -> str:
        return prompts.move_label(self._view, steps[0], self._)

    def reason(self, steps: Sequence[int]) -> str:
        return f"{self._gain(steps)} {self._costs.of(steps, self._results(tuple(steps)))}".rstrip()

    def _gain(self, steps: Sequence[int]) -> str:
        _ = self._
        match self._view.notation(steps[0]).split():
            case ["call", _call]:
                return _("Even and odd are just as likely, so either will do.")
            case ["deploy", card]:
                return self._for_deploying(self._cards[card], steps)
            case ["stock", card]:
                return self._for_stocking(self._cards[card]["type"], steps)
            case ["build", card]:
                return _("It helps you for as long as it stands. {text}", text=self._text_of(card))
            case ["lay", card] if self._cards[card]["self_firing"]:
                return _("It lies in wait where your rival cannot see it. {text}", text=self._text_of(card))
            case ["lay", card]:
                return _("You can activate it from your next turn. {text}", text=self._text_of(card))
            case ["theme", card, _slot]:
                return _("It makes the Gioco stronger. {text}", text=self._text_of(card))
            case ["activate", slot]:
                return self._gains(steps) or self._text_of(self._mine["giochi"][int(slot) - 1]["card"]["id"])
            case ["event", card]:
                return self._gains(steps) or self._text_of(card)
            case ["use", kind, at]:
                holder = (
                    self._mine["luoghi"][at]
                    if kind == "luogo"
                    else self._mine["animatori"][int(at) - 1]["card"]
                )
                return self._gains(steps) or self._text_of(holder["id"])
            case ["attack", *_slots]:
                return self._for_attacking(steps)
            case ["react", card]:
                return self._for_reacting(steps) or self._text_of(card)
            case ["pass"]:
                return self._for_passing()
            case ["pay", _kind]:
                return _("The attack has to be paid for, and this Materiale is the easiest to spare.")
            case ["choose", card] if card in self._cards:
                return self._for_picking(self._cards[card])
            case ["choose", *_what]:
                return self._gains(steps) or self._nothing_better()
        return self._for_moving_on()

    def _for_deploying(self, card: Json, steps: Sequence[int]) -> str:
        _, team = self._, self._mine["animatori"]
        if not any(team):
            return _(
                "Your gate is open. {card} shuts it, and keeps attacks away from your Bambini.",
                card=card["name"],
            )
        if gains := self._gains(steps):
            return gains
        if team.index(None) + 1 in attackers_after(self._game, self._view, steps):
            return _(
                "{card} has {bs} BS, and you have the Materiali for an attack this turn.",
                card=card["name"],
                bs=card["bs"],
            )
        return _(
            "{card} has {bs} BS, and gives you one more Animatore to attack with.",
            card=card["name"],
            bs=card["bs"],
        )

    def _for_stocking(self, kind: str, steps: Sequence[int]) -> str:
        _, team = self._, self._mine["animatori"]
        if enabled := attackers_after(self._game, self._view, steps) - attackers_after(
            self._game, self._view, ()
        ):
            return _(
                "With it, you can pay for an attack by {card} this turn.",
                card=team[min(enabled) - 1]["card"]["name"],
            )
        return self._for_having(kind)

    def _for_having(self, kind: str) -> str:
        _, team = self._, self._mine["animatori"]
        for card in [*(each["card"] for each in team if each), *self._plain["hand"]]:
            if kind in card.get("attack", {}).get("cost", ()):
                name = tokens(self._game.cards, _)[kind]["name"]
                return _(
                    "{card} needs {type} to attack. More Materiali pay for more attacks in a turn.",
                    card=card["name"],
                    type=name,
                )
        return _("Materiali are ready again each turn, so one more pays for attacks all game long.")

    def _for_attacking(self, steps: Sequence[int]) -> str:
        _, gains = self._, self._gains(steps)
        if not gains:
            return _("The Materiali that you turn are ready again next turn, so the attack is worth a try.")
        may_answer = self._theirs["hand_size"] or any(self._theirs["giochi"])
        return _("{gains} They may have an answer, though.", gains=gains) if may_answer else gains

    def _for_reacting(self, steps: Sequence[int]) -> str:
        _, unanswered = self._, self._unanswered()
        if len(unanswered) != 1 or not (answered := self._results(tuple(steps))):
            return ""
        harm, spared = unanswered[0].mine, answered.most_common(1)[0][0].mine
        if saved := [card for card in harm.knocked_out if card not in spared.knocked_out]:
            said = _("It saves {card} from a K.O.", card=self._names(saved))
        elif spared.bambini > harm.bambini:
            said = _("It saves you {n} Bambini.", n=spared.bambini - harm.bambini)
        elif spared.bs_lost < harm.bs_lost:
            said = _("It saves you {n} BS.", n=harm.bs_lost - spared.bs_lost)
        else:
            return ""
        return said if len({each.mine for each in answered}) == 1 else self._with_luck(said)

    def _for_passing(self) -> str:
        _, moves = self._, [self._view.notation(move).split() for move in self._view.legal_moves()]
        kept = self._names([words[1] for words in moves if words[0] == "react"])
        if not kept:
            return _("You have no Reazione that you can play now.")
        if any(each.mine.bambini < 0 or each.mine.knocked_out for each in self._unanswered()):
            return _("This attack hurts, but {card} may be worth more against a later one.", card=kept)
        return _("This attack knocks nobody out. Keep {card} for a worse one.", card=kept)

    def _for_picking(self, card: Json) -> str:
        _ = self._
        board = self._view.board
        step = board.step_under_way(board.tasks[-1])
        if step.verb.name == "reorder" or step.group.side == THEIRS:
            return self._nothing_better()
        if not (gain_of_moving(step) > 0 if step.verb.name == "move" else step.verb.has(FETCHES)):
            return _("One card has to go, and {card} looks the easiest to do without.", card=card["name"])
        if card["kind"] == "animatore":
            return _(
                "{card} has {bs} BS, and gives you one more Animatore to attack with.",
                card=card["name"],
                bs=card["bs"],
            )
        if card["kind"] == "materiale":
            return self._for_having(card["type"])
        return self._text_of(card["id"])

    def _for_moving_on(self) -> str:
        _ = self._
        if len(self._view.legal_moves()) == 1:
            return _("There is nothing else that you can do now.")
        if self._plain["phase"] == "animatori":
            return _("An Animatore in your hand cannot be knocked out, and a K.O. would cost you Bambini.")
        if self._plain["phase"] == "bambini" and (stocked := len(self._mine["magazzino"])) > 1:
            return _("You have {n} Materiali already, and the ones in your hand can wait.", n=stocked)
        moves = map(self._view.notation, self._view.legal_moves())
        if self._plain["phase"] == "pomeriggio" and not any(move.startswith("attack") for move in moves):
            return _("None of your Animatori can attack now, and your cards can wait for a better moment.")
        return self._nothing_better()

    def _nothing_better(self) -> str:
        _ = self._
        return _("A bot tried the other moves in many imagined games, and none did clearly better.")

    def _gains(self, steps: Sequence[int]) -> str:
        """Of the likeliest result that gains anything. Empty if none does."""
        results = self._results(tuple(steps))
        told = [" ".join(islice(self._tell(each), MOST_GAINS)) for each, _count in results.most_common()]
        likeliest = next(filter(None, told), "")
        return self._with_luck(likeliest) if len(set(told)) > 1 else likeliest

    def _tell(self, result: Result) -> Iterator[str]:
        """The weightiest first."""
        _, mine, theirs = self._, result.mine, result.theirs
        if result.wins:
            yield _("Their club loses its last Bambini, and you win!")
            return
        if theirs.knocked_out and theirs.bambini < 0:
            cards = self._names(theirs.knocked_out)
            yield _(
                "This knocks out {card}, and their club loses {n} Bambini.", card=cards, n=-theirs.bambini
            )
        elif theirs.bambini < 0:
            yield _("Their club loses {n} Bambini.", n=-theirs.bambini)
        if gone := theirs.removed + (theirs.knocked_out if theirs.bambini >= 0 else ()):
            yield _("This takes {card} out of their team.", card=self._names(gone))
        if len(hurt := [each for each in theirs.bs if each[1] < 0]) > 1:
            yield _("Their Animatori lose {n} BS in all.", n=-sum(each[1] for each in hurt))
        elif hurt:
            card, change, left = hurt[0]
            yield _(
                "{card} loses {n} BS, and has {left} left.", card=self._names([card]), n=-change, left=left
            )
        if theirs.blocked:
            yield _("This keeps {card} from attacking in their next turn.", card=self._names(theirs.blocked))
        if mine.bambini > 0:
            yield _("You gain {n} Bambini.", n=mine.bambini)
        if healed := sum(change for _card, change, _left in mine.bs if change > 0):
            yield _("Your team gets {n} BS back.", n=healed)
        if result.cards_from_deck > 0:
            yield _.ngettext(
                "You get a card from your deck.", "You get {n} cards from your deck.", result.cards_from_deck
            )

    def _unanswered(self) -> list[Result]:
        passing = [move for move in self._view.legal_moves() if self._view.notation(move) == "pass"]
        return list(self._results(tuple(passing)))

    def _with_luck(self, gains: str) -> str:
        _ = self._
        return _("{gains} That depends on luck.", gains=gains)

    def _text_of(self, card: str) -> str:
        _ = self._
        return _("The card says: {text}", text=self._cards[card]["rules_text"])

    def _names(self, cards: Sequence[str]) -> str:
        return format_list([self._cards[card]["name"] for card in cards], locale=self._.language)
