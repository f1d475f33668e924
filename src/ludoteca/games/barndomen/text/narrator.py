"""One sentence for each event, question and move."""

from collections.abc import Callable, Sequence

from ludoteca.core.constant_json import ConstantJson
from ludoteca.core.entry import STAND_IN
from ludoteca.core.events import Json
from ludoteca.core.set_caches import set_cache
from ludoteca.games.barndomen.engine.board import OVER, PLACE, PLAY, SHOW
from ludoteca.games.barndomen.engine.cards import NO_CARD
from ludoteca.games.barndomen.engine.view import BarndomenView
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.games.barndomen.text.card_text import CATEGORY_NAMES, TYPE_NAMES, amounts_text
from ludoteca.locale import Translator
from ludoteca.narration import actor_name


@set_cache(96)
def cards_by_id(game: Barndomen, language: str) -> dict[str, Json]:
    return {card_id: ConstantJson(card) for card_id, card in game.card_list(language).items()}


@set_cache(8192)
def _with_numbers(game: Barndomen, card_id: str, _: Translator) -> str:
    card = cards_by_id(game, _.language)[card_id]
    if card["kind"] == "resource":
        return f"{card['name']} ({amounts_text({card['category']: card['value']}, _)})"
    return f"{card['name']} ({_.say(TYPE_NAMES[card['type']])}: {amounts_text(card['needs'], _)})"


class Narrator:
    def __init__(self, game: Barndomen, names: Sequence[str], translate: Translator) -> None:
        self._ = translate
        self._game = game
        self._names = names
        self._cards = cards_by_id(game, translate.language)

    def tell(self, event: Json) -> str:
        teller: Callable[[Json], str] | None = getattr(self, f"_tell_{event['kind']}", None)
        return "" if teller is None else teller(event)

    def question(self, view: BarndomenView) -> str:
        _, board = self._, view.board
        if board.phase == OVER:
            return _("The game is over.")
        if board.phase == SHOW:
            return _("Choose a card to lay face up. The threat is turned up after that.")
        threat = board.cards.threats[board.threat].face.name
        if board.phase == PLAY:
            return _("Choose which cards to play against {threat}, or pass.", threat=threat)
        if board.phase == PLACE:
            return _("Which child should {threat} go under?", threat=threat)
        return _("No child needs {threat}. Should a discarded threat come back instead?", threat=threat)

    def move_label(self, view: BarndomenView, move: int) -> str:
        _ = self._
        verb, _space, card = view.notation(move).partition(" ")
        mover = view.seats[view.board.mover]
        if verb == "show":
            return _("Show {card}", card=self.card(card))
        if verb == "hide":
            return _("Play {card} hidden", card=self.card(card))
        if verb == "open" and mover.open != NO_CARD:
            return _(
                "Play the open card, {card}", card=self.card(view.board.cards.resources[mover.open].face.id)
            )
        if verb == "done":
            return _("Finish the move") if mover.open_played or mover.hidden_categories else _("Play nothing")
        if verb == "place":
            return _("Put it under {child}", child=self._name(card))
        if verb == "swap":
            return _("Bring back {threat}", threat=self.card(card))
        if verb == "keep":
            return _("Bring nothing back")
        return _("Abstain") if verb == "abstain" else verb

    def _tell_children(self, event: Json) -> str:
        _ = self._
        return _("The children are {children}.", children=", ".join(map(self._name, event["children"])))

    def _tell_dealt(self, event: Json) -> str:
        _ = self._
        if "cards" not in event:
            return ""
        return _("{name} starts with {cards}.", name=self._who(event), cards=self._list(event["cards"]))

    def _tell_round(self, event: Json) -> str:
        _ = self._
        return _("Round {number} begins.", number=event["round"])

    def _tell_showed(self, event: Json) -> str:
        _ = self._
        if event["card"] is None:
            return _("{name} has no card to show.", name=self._who(event))
        return _("{name} shows {card}.", name=self._who(event), card=self.card(event["card"]))

    def _tell_threat(self, event: Json) -> str:
        _ = self._
        return _("The threat is {threat}.", threat=self.card(event["card"]))

    def _tell_committed(self, event: Json) -> str:
        _, name = self._, self._who(event)
        if "cards" in event:
            hidden = self._list(event["cards"])
        else:
            hidden = ", ".join(_.say(CATEGORY_NAMES[category]) for category in event["hidden"])
        if event["open"] is None:
            if not hidden:
                return _("{name} plays nothing.", name=name)
            return _("{name} plays hidden: {hidden}.", name=name, hidden=hidden)
        card = self.card(event["open"])
        if not hidden:
            return _("{name} plays the open card, {card}.", name=name, card=card)
        return _(
            "{name} plays the open card, {card}, and hidden: {hidden}.", name=name, card=card, hidden=hidden
        )

    def _tell_revealed(self, event: Json) -> str:
        _ = self._
        return _("{name} turns up {cards}.", name=self._who(event), cards=self._list(event["cards"]))

    def _tell_eliminated(self, event: Json) -> str:
        _ = self._
        result = _(
            "{threat} is eliminated: {score}.", threat=self._name(event["card"]), score=self._score(event)
        )
        return self._after_bonuses(event, result)

    def _tell_missed(self, event: Json) -> str:
        _, threat = self._, self._name(event["card"])
        result = _(
            "It is not enough: {score}. {threat} is discarded.", threat=threat, score=self._score(event)
        )
        return self._after_bonuses(event, result)

    def _after_bonuses(self, event: Json, result: str) -> str:
        _, children = self._, [self._cards[child] for child in event.get("bonuses", ())]
        told = [
            _("{child}’s bonus adds {bonus}.", child=child["name"], bonus=amounts_text(child["bonus"], _))
            for child in children
        ]
        return " ".join([*told, result])

    def _tell_voted(self, event: Json) -> str:
        """Bots abstain in every vote, which deserves no line."""
        _, name = self._, self._who(event)
        if event["vote"] == "place":
            return _("{name} chooses {child}.", name=name, child=self._name(event["card"]))
        if event["vote"] == "swap":
            return _("{name} chooses to bring back {threat}.", name=name, threat=self._name(event["card"]))
        if event["vote"] == "keep":
            return _("{name} chooses to bring nothing back.", name=name)
        return ""

    def _tell_placed(self, event: Json) -> str:
        _ = self._
        return _(
            "{threat} goes under {child}.", threat=self._name(event["card"]), child=self._name(event["child"])
        )

    def _tell_safe(self, event: Json) -> str:
        _, child = self._, self._cards[event["child"]]
        bonus = amounts_text(child["bonus"], _)
        if not bonus:
            return _("{child} is safe!", child=child["name"])
        return _(
            "{child} is safe! From now on the team has a bonus: {bonus}.", child=child["name"], bonus=bonus
        )

    def _tell_set_aside(self, event: Json) -> str:
        _ = self._
        return _("No child needs {threat}, so it is set aside.", threat=self._name(event["card"]))

    def _tell_returned(self, event: Json) -> str:
        _ = self._
        return _(
            "{threat} goes from the discard to the bottom of the pile.", threat=self._name(event["card"])
        )

    def _tell_hopeless(self, event: Json) -> str:
        _ = self._
        return _("Too few threats are left to make every child safe. The team may stop or play on.")

    def _tell_reshuffled(self, event: Json) -> str:
        _ = self._
        return _("The resource discard is shuffled into a new pile.")

    def _tell_drew(self, event: Json) -> str:
        """Everyone draws each round, so only one's own card deserves a line."""
        _ = self._
        if "card" not in event:
            return ""
        return _("{name} draws the resource {card}.", name=self._who(event), card=self.card(event["card"]))

    def _tell_timeout(self, event: Json) -> str:
        _ = self._
        return _("The time is up for {name}, so a bot decides.", name=self._who(event))

    def _tell_offer(self, event: Json) -> str:
        _ = self._
        return _("{name} suggests stopping here.", name=self._who(event))

    def _tell_accept(self, event: Json) -> str:
        _ = self._
        return _("{name} agrees to stop.", name=self._who(event))

    def _tell_decline(self, event: Json) -> str:
        _ = self._
        return _("{name} would rather not stop.", name=self._who(event))

    def _tell_ended(self, event: Json) -> str:
        _ = self._
        if event["ending"] == "safe":
            return _("All three children are safe. The team wins!")
        if event["ending"] == "threats_out":
            return _("The threats ran out before every child was safe. The team loses.")
        if event["ending"] == "time":
            return _("The time ran out before every child was safe.")
        if event["ending"] == "resigned":
            return _("{name} gave up, so the team loses.", name=self._names[event["by"]])
        return _("The game could no longer be won, and the team agreed to stop.")

    def _who(self, event: Json) -> str:
        return actor_name(self._names[event["seat"]], STAND_IN in event, self._)

    def _name(self, card_id: str) -> str:
        return str(self._cards[card_id]["name"])

    def card(self, card_id: str) -> str:
        """A resource or a threat, with its numbers."""
        return _with_numbers(self._game, card_id, self._)

    def _list(self, card_ids: Sequence[str]) -> str:
        return ", ".join(map(self.card, card_ids))

    def _score(self, event: Json) -> str:
        _ = self._
        return ", ".join(
            _(
                "{category} {got} of {asked}",
                category=CATEGORY_NAMES[key],
                got=event["totals"][key],
                asked=asked,
            )
            for key, asked in self._cards[event["card"]]["needs"].items()
        )
