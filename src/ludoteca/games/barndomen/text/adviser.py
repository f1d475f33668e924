"""What a move gains and what it costs, from the sums that the player can do too."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ludoteca.core.events import Json
from ludoteca.games.barndomen.bots.conventions import is_worth_beating
from ludoteca.games.barndomen.engine.view import BarndomenView
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.games.barndomen.text.card_text import CATEGORY_NAMES, TYPE_NAMES, amounts_text
from ludoteca.games.barndomen.text.narrator import Narrator, cards_by_id
from ludoteca.locale import Translator


class Adviser:
    def __init__(self, game: Barndomen, view: BarndomenView, translate: Translator) -> None:
        self._ = translate
        self._view = view
        self._plain = view.to_dict(translate.language, shared=True)
        self._me: Json = self._plain["seats"][self._plain["seat"]]
        self._cards = cards_by_id(game, translate.language)
        self._narrator = Narrator(game, [], translate)

    def label(self, steps: Sequence[int]) -> str:
        _, played = self._, [self._view.notation(step).split() for step in steps]
        hidden = ", ".join(self._narrator.card(words[1]) for words in played if words[0] == "hide")
        if ["open"] not in played:
            if hidden:
                return _("Play {card} hidden", card=hidden)
            return self._narrator.move_label(self._view, steps[0])
        card = self._narrator.card(self._me["open"]["id"])
        if not hidden:
            return _("Play the open card, {card}", card=card)
        return _("Play the open card, {card}, and hidden: {hidden}", card=card, hidden=hidden)

    def reason(self, steps: Sequence[int]) -> str:
        return f"{self.gain(steps)} {self._cost(steps)}".rstrip()

    def gain(self, steps: Sequence[int]) -> str:
        _, played = self._, [self._view.notation(step).split() for step in steps]
        match played[0]:
            case ["show", card]:
                return self._for_showing(self._cards[card])
            case ["place", child]:
                return self._for_placing(next(one for one in self._plain["children"] if one["id"] == child))
            case ["swap", threat]:
                return self._for_bringing_back(self._cards[threat])
            case ["keep"]:
                return _("Then the pile stays as it is, with no old threat to pay for again.")
            case ["abstain"]:
                return _("Then the other players’ votes decide.")
        cards = self._cards_in(played)
        return self._for_playing(_worth(cards)) if cards else self._for_passing()

    def _cost(self, steps: Sequence[int]) -> str:
        _, played = self._, [self._view.notation(step).split() for step in steps]
        match played[0]:
            case ["show", _card]:
                return _("It costs nothing: you get the card back unless you play it.")
            case ["place", chosen]:
                kind, children = self._plain["threat"]["type"], self._plain["children"]
                waiting = ", ".join(
                    one["name"] for one in children if one["needs"][kind] and one["id"] != chosen
                )
                return _("Still waiting for a threat of this type: {children}.", children=waiting)
            case ["swap", threat]:
                needs = Counter(self._cards[threat]["needs"]) - Counter(self._plain["bonus"])
                if not needs:
                    return _("The bonuses alone will eliminate it.")
                return _("But the team must pay for it when it comes: {needs}.", needs=self._amounts(needs))
            case ["keep"]:
                return _("But you give up a second chance at a missed threat.")
            case ["abstain"]:
                return ""
        cards = self._cards_in(played)
        return self._cost_of_playing(cards) if cards else self._cost_of_passing()

    def _cards_in(self, played: list[list[str]]) -> list[Json]:
        cards = [self._cards[words[1]] for words in played if words[0] == "hide"]
        return cards + ([self._me["open"]] if ["open"] in played else [])

    def _cost_of_playing(self, cards: list[Json]) -> str:
        _, held = self._, len(self._plain["hand"]) + bool(self._me["open"] and not self._me["open_played"])
        cost = _.ngettext(
            "It uses up {n} card, and you keep {left}.",
            "It uses up {n} cards, and you keep {left}.",
            len(cards),
            left=held - len(cards),
        )
        if not self._missing() - _worth(cards) - self._face_down():
            return cost
        return cost + " " + _("You lose what you play even if it is not enough.")

    def _cost_of_passing(self) -> str:
        _, spare = self._, self._plain["threats_to_spare"]
        if not self._missing() - self._face_down() or spare < 0:
            return ""
        if not is_worth_beating(self._view):
            return _("Eliminating it would gain nothing, so passing costs nothing.")
        if spare == 0:
            return _("But if this threat gets away, the game is lost.")
        return _("But if this threat gets away, the team can miss only {n} more.", n=spare - 1)

    def _for_showing(self, card: Json) -> str:
        _, plain, category = self._, self._plain, card["category"]
        gone = [*plain["threat_discard"], *plain["set_aside"]]
        gone += [threat for child in plain["children"] for threat in child["under"]]
        asking = sum(each["copies"] for each in self._cards.values() if category in each.get("needs", ()))
        asking -= sum(category in threat["needs"] for threat in gone)
        amount = self._amounts(_worth([card]))
        if all(card["value"] >= other["value"] for other in plain["hand"]):
            shown = _("You have no stronger card, and the others can count on its {amount}.", amount=amount)
        else:
            shown = _("The others see that they can count on your {amount}.", amount=amount)
        if asking * 2 < plain["threats_left"] or plain["threats_left"] < 2:
            return shown
        gaps = {"n": asking, "all": plain["threats_left"], "category": CATEGORY_NAMES[category]}
        return shown + " " + _("{category} is needed against {n} of the {all} threats left.", **gaps)

    def _for_playing(self, given: Counter[str]) -> str:
        _, missing = self._, self._missing() - given
        hopeless = not self._still_to_play() and missing - self._face_down(at_most=True)
        if self._plain["rules"]["refill"] and (hopeless or not given & self._missing()):
            return _("These cards do not help now, but you draw new ones in their place.")
        gaps = {"given": self._amounts(given), "missing": self._amounts(missing)}
        if not missing:
            return _("With your {given} the team has enough to eliminate the threat.", **gaps)
        if not missing - self._face_down():
            return _("Your {given} is enough, since each hidden card is worth at least 1.", **gaps)
        if not missing - self._open_cards_to_come():
            return _("You give {given}. The open cards after you can give the rest: {missing}.", **gaps)
        if any(seat["hand_size"] or seat["open"] for seat in self._still_to_play()):
            return _("You give {given}. That leaves {missing} for the others to find.", **gaps)
        if not missing - self._face_down(at_most=True):
            return _("You give {given}. The hidden cards may well hold the rest: {missing}.", **gaps)
        return _("You give {given}, though the threat also takes {missing}.", **gaps)

    def _for_passing(self) -> str:
        _, plain, missing = self._, self._plain, self._missing()
        mine = _worth([*plain["hand"], *filter(None, [self._me["open"]])])
        gaps = {"missing": self._amounts(missing)}
        if not missing:
            return _("The team already has enough. Save your cards for the next threat.")
        if not missing - self._face_down():
            return _("Each hidden card is worth at least 1, so the team has enough. Save your cards.")
        if not missing & mine:
            return _("None of your cards gives what is missing: {missing}.", **gaps)
        if not self._still_to_play() and missing - mine - self._face_down(at_most=True):
            return _("Even with all your cards it would not be enough. Save them for the next threat.")
        if not any(child["needs"][plain["threat"]["type"]] for child in plain["children"]):
            return _("No child needs this threat. Save your cards for one that they need.")
        if not missing - self._open_cards_to_come():
            return _("The open cards after you can give what is missing: {missing}. Save yours.", **gaps)
        if not missing - self._face_down(at_most=True):
            return _("The hidden cards may well hold what is missing: {missing}. Save yours.", **gaps)
        return _("This threat costs a lot: it still takes {missing}. Save your cards.", **gaps)

    def _for_placing(self, child: Json) -> str:
        _, left = self._, sum(child["needs"].values()) - 1
        gaps = {"child": child["name"], "bonus": amounts_text(child["bonus"], _)}
        if not left:
            return _("This makes {child} safe, and the team gets a bonus: {bonus}.", **gaps)
        return _.ngettext(
            "Then {child} needs {n} more threat to be safe and give the bonus {bonus}.",
            "Then {child} needs {n} more threats to be safe and give the bonus {bonus}.",
            left,
            **gaps,
        )

    def _for_bringing_back(self, threat: Json) -> str:
        _, kind = self._, threat["type"]
        needed = sum(child["needs"][kind] for child in self._plain["children"])
        if not needed:
            return _("The pile gets one card more, so the game can last one round longer.")
        return _(
            "The children still need {n} of the type {type}, so it is worth another try.",
            n=needed,
            type=TYPE_NAMES[kind],
        )

    def _missing(self) -> Counter[str]:
        """What the threat takes beyond the bonuses and the cards in sight."""
        return Counter(self._plain["threat"]["needs"]) - Counter(self._plain["totals"])

    def _face_down(self, at_most: bool = False) -> Counter[str]:
        """The least that the others' hidden cards are worth, or the most."""
        highest = max(card.get("value", 0) for card in self._cards.values())
        unseen = [
            kind for seat in self._plain["seats"] if not seat["hidden_cards"] for kind in seat["hidden"]
        ]
        return Counter(unseen * (highest if at_most else 1))

    def _still_to_play(self) -> list[Json]:
        seats, first = self._plain["seats"], self._plain["first_player"]
        in_order: list[Json] = seats[first:] + seats[:first]
        return in_order[(self._plain["seat"] - first) % len(seats) + 1 :]

    def _open_cards_to_come(self) -> Counter[str]:
        return _worth(seat["open"] for seat in self._still_to_play() if seat["open"])

    def _amounts(self, amounts: Counter[str]) -> str:
        return amounts_text({category: amounts[category] for category in CATEGORY_NAMES}, self._)


def _worth(cards: Iterable[Json]) -> Counter[str]:
    return Counter(card["category"] for card in cards for _point in range(card["value"]))
