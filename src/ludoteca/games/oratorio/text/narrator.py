"""One sentence for each event. Questions and moves are worded in `prompts.py`."""

from collections.abc import Sequence
from typing import Final

from ludoteca.core.entry import STAND_IN
from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.games.oratorio.engine.view import OratorioView
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.text import prompts
from ludoteca.games.oratorio.text.bonus_text import bonus_sentence
from ludoteca.games.oratorio.text.lasting_text import lasting_sentence, option_sentence
from ludoteca.games.oratorio.text.names import materiali_text
from ludoteca.locale import Translator
from ludoteca.narration import actor_name

# The events whose sentence is always the same but for its gaps.
LINES: Final = {
    "chiuso": Text("Oratorio Chiuso! {name} has no Animatore, and draws a new hand."),
    "turn": Text("Turn {amount}: {name}."),
    "deployed": Text("{name} brings in {card}."),
    "stocked": Text("{name} stocks {card}."),
    "built": Text("{name} builds {card}."),
    "replaced": Text("{card} goes to the Scarti."),
    "themed": Text("{name} gives the Gioco in slot {slot} the Tema {card}."),
    "played": Text("{name} plays {card}."),
    "reacted": Text("{name} answers with {card}."),
    "ability": Text("The ability of {card} ({name}) fires."),
    "paid": Text("{name} pays {materiali}."),
    "readied": Text("{name} readies {materiali}."),
    "turned": Text("{name} must turn {materiali}."),
    "rolled": Text("{name} rolls the die: {amount}."),
    "boosted": Text("The attack grows by {amount}."),
    "reduced": Text("The attack shrinks by {amount}."),
    "cancelled": Text("The attack by {card} is cancelled."),
    "stopped": Text("The attack by {card} comes to nothing."),
    "harmless": Text("The attack by {card} does no damage."),
    "damaged": Text("{card} ({name}) loses {amount} BS and has {bs} left."),
    "healed": Text("{card} ({name}) regains {amount} BS and has {bs}."),
    "knocked_out": Text("K.O.! {card} ({name}) is worn out and goes home."),
    "blocked": Text("{card} ({name}) cannot attack until after their next turn."),
    "returned": Text("{card} ({name}) goes back to hand."),
    "stole_animatore": Text("{card} changes sides and joins {name}."),
    "stole_materiale": Text("{name} steals {card} from the other Magazzino."),
    "discarded": Text("{name} discards {card}."),
    "recovered": Text("{name} takes {card} back from the Scarti."),
    "found_nothing": Text("{name} searches the deck and finds nothing."),
    "price": Text("{name} pays the price that {card} asks."),
    "declined": Text("{name} does not use what {card} offers."),
    "picked": Text("{card} ({name}) is chosen."),
    "cured": Text("{card} ({name}) is rid of all that held them back."),
    "refreshed": Text("{card} ({name}) may attack again."),
    "rested": Text("{card} ({name}) does not attack this turn."),
    "stood": Text("{card} ({name}) holds on with {bs} BS."),
    "countered": Text("{card} ({name}) has no effect."),
    "die_changed": Text("The die counts as {amount}."),
    "discarded_top": Text("{name} discards {card} from the top of the deck."),
    "halved": Text("The attack is halved."),
    "doubled": Text("The attack is doubled."),
    "redirected": Text("{card} ({name}) becomes the target."),
    "destroyed": Text("{card} ({name}) is destroyed."),
    "stole": Text("{name} steals {card}."),
    "revealed": Text("The face-down Gioco of {name} is {card}."),
    "delayed": Text("The Gioco of {name} in slot {amount} must wait."),
    "locked": Text("{name} cannot ready {materiali} next turn."),
    "shuffled": Text("{name} shuffles the deck."),
    "chain_cut": Text("The chain of abilities stops after {amount} steps."),
    "turn_cut": Text("The turn ends after {amount} decisions."),
    "timeout": Text("The time is up for {name}, so a bot decides."),
    "undo": Text("{name} takes back a move."),
    "offer": Text("{name} offers a draw."),
    "accept": Text("{name} accepts the draw."),
    "decline": Text("{name} declines the draw."),
}

# The events whose card only some may know: the sentence for them, and for the others.
SECRET_LINES: Final = {
    "laid": (
        Text("{name} lays {card} face down in slot {slot}."),
        Text("{name} lays a Gioco face down in slot {slot}."),
    ),
    "found": (
        Text("{name} searches the deck and takes {card}."),
        Text("{name} searches the deck and takes a card."),
    ),
    "stole_card": (
        Text("{name} steals {card} from the other hand."),
        Text("{name} steals a card from the other hand."),
    ),
}
MOVED: Final = {
    "hand": Text("{name} takes {card} into hand."),
    "scarti": Text("{card} goes to the Scarti."),
    "deck": Text("{card} is shuffled into the deck."),
    "deck_top": Text("{card} goes on top of the deck."),
    "deck_bottom": Text("{card} goes to the bottom of the deck."),
}


class Narrator:
    def __init__(self, game: Oratorio, names: Sequence[str], translate: Translator) -> None:
        self._cards = game.cards
        self._names = names
        self._ = translate

    def question(self, view: OratorioView) -> str:
        return prompts.question(view, self._)

    def move_label(self, view: OratorioView, move: int) -> str:
        return prompts.move_label(view, move, self._)

    def tell(self, event: Json) -> str:
        if event.get("idle"):
            return ""
        cause = self._sentence(event["caused_by"] | {"kind": "ability"}) if "caused_by" in event else ""
        bonuses = bonus_sentence(event["bonuses"], self._cards, self._) if "bonuses" in event else ""
        return " ".join(filter(None, [cause, self._sentence(event), bonuses]))

    def _sentence(self, event: Json) -> str:
        _, kind, gaps = self._, event["kind"], self._gaps(event)
        if kind in LINES:
            return _(LINES[kind].message, **gaps)
        if kind in SECRET_LINES:
            return _(SECRET_LINES[kind]["card" not in event].message, **gaps)
        match kind:
            case "drew" if "cards" in event:
                drawn = ", ".join(map(self._card, event["cards"]))
                return _("{name} draws {drawn}.", drawn=drawn, **gaps)
            case "drew":
                return _.ngettext("{name} draws a card.", "{name} draws {n} cards.", event["amount"], **gaps)
            case "called":
                gaps |= {"call": _("even") if event["call"] == "pari" else _("odd")}
                gaps |= {"starter": self._names[event["starter"]]}
                return _("{name} calls {call}. The die shows {die}, so {starter} starts.", **gaps)
            case "fired" if event["tema"]:
                return _("{name} turns up {card}, with the Tema {tema}.", **gaps)
            case "fired":
                return _("{name} turns up {card}.", **gaps)
            case "attacked" if event["target"] == "gate":
                return _("{card} ({name}) attacks through the open gate.", **gaps)
            case "attacked":
                return _("{card} ({name}) attacks {target_card}.", **gaps)
            case "bambini" if event["change"] > 0:
                return _("{name} gains {change} Bambini and has {total}.", **gaps)
            case "bambini":
                return _("{name} loses {n} Bambini and has {total} left.", n=-event["change"], **gaps)
            case "cost_changed":
                signed = f"{event['amount']:+}"
                return _("Attack costs for {name} change by {n}.", n=signed, **gaps)
            case "bs_changed":
                return _("{card} ({name}) has {n} BS for now, and so {bs}.", **gaps, n=f"{event['amount']:+}")
            case "moved":
                sentence = _(MOVED[event["to"]].message, **{"card": _("a card"), **gaps})
                return sentence[0].upper() + sentence[1:]
            case "looked":
                return self._looking(event, gaps)
            case "chose":
                option = option_sentence(self._cards.by_id[event["card"]], event, event["option"], _)
                return _("{name} chooses: {option}", **gaps | {"option": option})
            case "lasting":
                who = gaps["target_card"]
                effect = lasting_sentence(self._cards.by_id[event["card"]], event, who, _)
                return f"{gaps['card']} ({gaps['name']}): {effect}"
            case "ended":
                return self._ending(event)
        return ""

    def _looking(self, event: Json, gaps: Json) -> str:
        _, gaps = self._, gaps | {"owner": self._names[event["whose"]]}
        if "cards" not in event:
            in_hand = event["at"] == "hand"
            return (
                _("{name} looks at the hand of {owner}.", **gaps)
                if in_hand
                else _("{name} looks at the top of the deck of {owner}.", **gaps)
            )
        gaps["cards"] = ", ".join(map(self._card, event["cards"])) or _("nothing")
        if event["at"] == "hand":
            return (
                _("{name} sees in the hand of {owner}: {cards}.", **gaps)
                if event["seat"] != event["whose"]
                else _("{name} shows from hand: {cards}.", **gaps)
            )
        return _("{name} sees on top of the deck of {owner}: {cards}.", **gaps)

    def _ending(self, event: Json) -> str:
        _, ending, scores = self._, event["ending"], event["scores"]
        if ending == "agreed":
            return _("The players agreed to a draw.")
        if ending == "stallo":
            cause = _("Stallo: turn after turn, no Bambini and no BS changed.")
        elif ending == "time":
            cause = _("The time is up.")
        else:
            cause = _("The game has reached its last turn.")
        if scores[0] == scores[1]:
            if ending == "closed":
                return _("Both clubs emptied at the same moment. It is a draw.")
            return _("{cause} Both clubs have as many Bambini, so it is a draw.", cause=cause)
        won = scores.index(max(scores))
        gaps = {"winner": self._names[won], "loser": self._names[1 - won]}
        if ending == "resigned":
            return _("{loser} surrendered, so {winner} wins.", **gaps)
        if ending == "closed":
            return _("{loser} has no Bambini left and must close the club. {winner} wins!", **gaps)
        gaps |= {"more": event["bambini"][won], "fewer": event["bambini"][1 - won]}
        return _("{cause} {winner} wins with {more} Bambini against {fewer}.", cause=cause, **gaps)

    def _gaps(self, event: Json) -> Json:
        gaps = event | {
            key: self._card(event[key]) for key in ("card", "target_card", "tema") if event.get(key)
        }
        if event["seat"] is not None:
            gaps["name"] = actor_name(self._names[event["seat"]], STAND_IN in event, self._)
        if "materiali" in event:
            gaps["materiali"] = materiali_text(event["materiali"], self._cards.namesakes, self._)
        return gaps

    def _card(self, card_id: str) -> str:
        return self._.say(self._cards.by_id[card_id].name)
