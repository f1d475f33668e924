"""What a move costs its player, in words for a hint."""

from collections import Counter
from collections.abc import Iterator, Sequence

from babel.lists import format_list

from ludoteca.core.events import Json
from ludoteca.games.oratorio.engine.view import OratorioView
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.text.move_results import Result, attackers_after
from ludoteca.games.oratorio.text.names import materiali_text
from ludoteca.locale import Translator


class MoveCosts:
    def __init__(self, game: Oratorio, view: OratorioView, plain: Json, translate: Translator) -> None:
        self._ = translate
        self._game = game
        self._view = view
        self._plain = plain
        self._mine: Json = plain["seats"][plain["seat"]]

    def of(self, steps: Sequence[int], results: Counter[Result]) -> str:
        """`results` are what the move may lead to. Empty for a move that gives nothing up."""
        _, words = self._, self._view.notation(steps[0]).split()
        costs = list(self._by_the_rules(words, steps, results))
        if words[0] != "next":
            harms = [" ".join(self._harms(each, words)) for each, _count in results.most_common()]
            if likeliest := next(filter(None, harms), ""):
                costs.append(
                    likeliest if len(set(harms)) == 1 else _("{gains} That depends on luck.", gains=likeliest)
                )
        if costs:
            return _("The cost: {costs}", costs=" ".join(costs))
        return _("It costs you nothing.") if words[0] in ("stock", "build", "attack") else ""

    def _by_the_rules(
        self, words: list[str], steps: Sequence[int], results: Counter[Result]
    ) -> Iterator[str]:
        _, cards = self._, self._game.cards
        match words:
            case ["deploy", card]:
                yield _("If this Animatore is knocked out, {n} Bambini leave.", n=cards.by_id[card].ko_loss())
                if self._mine["animatori"].count(None) == 1:
                    yield _("It takes your last free place.")
            case ["stock", card]:
                others = {each["id"] for each in self._plain["hand"] if each["kind"] == "materiale"} - {card}
                if others and not self._may_still("stock", steps):
                    yield _("Your other Materiali must wait for your next turn.")
            case ["build", card]:
                place = next(each["place"] for each in self._plain["hand"] if each["id"] == card)
                if old := self._mine["luoghi"][place]:
                    yield _("{card} goes to the Scarti.", card=old["name"])
            case ["lay", _card]:
                yield _("It fills one of your three places for Giochi.")
            case ["theme", *_rest]:
                yield _("The Gioco must wait until after this turn.")
            case ["activate", _slot]:
                yield _("The Gioco is used up.")
            case ["event" | "react", _card]:
                yield _("The card is used up, and counts as your Imprevisto of this turn.")
            case ["attack", slot, _target] if results:
                yield from self._of_attacking(int(slot), steps, results.most_common(1)[0][0])
            case ["next"]:
                yield from self._of_moving_on()

    def _of_attacking(self, slot: int, steps: Sequence[int], result: Result) -> Iterator[str]:
        _, team = self._, self._mine["animatori"]
        if result.turned and not result.wins:
            turned = materiali_text(dict(result.turned), self._game.cards.namesakes, _)
            yield _("You turn {materiali} until your next turn.", materiali=turned)
            before, after = (attackers_after(self._game, self._view, each) for each in ((), steps))
            if idle := [team[other - 1]["card"]["id"] for other in sorted(before - after - {slot})]:
                yield _("Then {card} cannot attack.", card=self._names(idle))

    def _of_moving_on(self) -> Iterator[str]:
        _, verbs = self._, {self._view.notation(move).split()[0] for move in self._view.legal_moves()}
        if "deploy" in verbs and not any(self._mine["animatori"]):
            yield _("Your gate stays open, so attacks take your Bambini.")
        elif "deploy" in verbs:
            yield _("The Animatori in your hand must wait for your next turn.")
        elif "stock" in verbs:
            yield _("The Materiali in your hand must wait for your next turn.")
        elif "attack" in verbs:
            yield _("You leave an attack unused.")

    def _harms(self, result: Result, words: list[str]) -> Iterator[str]:
        _, mine = self._, result.mine
        if result.wins:
            return
        if gone := mine.knocked_out + mine.removed:
            yield _("You lose {card}.", card=self._names(gone))
        if mine.bambini < 0:
            yield _("You lose {n} Bambini.", n=-mine.bambini)
        if lost := -sum(change for _card, change, _left in mine.bs if change < 0):
            yield _("Your team loses {n} BS.", n=lost)
        if (discarded := (Counter(result.left_hand) - Counter(words[1:2])).total()) > 0:
            yield _.ngettext(
                "You give up a card from your hand.", "You give up {n} cards from your hand.", discarded
            )
        if result.theirs.bambini > 0:
            yield _("Their club gains {n} Bambini.", n=result.theirs.bambini)

    def _may_still(self, verb: str, steps: Sequence[int]) -> bool:
        state = self._game.sample(self._view, 0)
        for step in steps:
            state.play(step)
        return any(state.notation(move).startswith(verb) for move in state.legal_moves())

    def _names(self, cards: Sequence[str]) -> str:
        names = [self._.say(self._game.cards.by_id[card].name) for card in cards]
        return format_list(names, locale=self._.language)
