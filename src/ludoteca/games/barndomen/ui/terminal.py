"""Barndomen's table in the terminal."""

from collections.abc import Iterable, Mapping, Sequence

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.text import Text as Styled

from ludoteca.cli.console import columns
from ludoteca.core.events import Json
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.games.barndomen.text import conventions
from ludoteca.games.barndomen.text.card_text import (
    CATEGORY_COLOURS,
    CATEGORY_NAMES,
    CATEGORY_SYMBOLS,
    TYPE_NAMES,
    amounts_text,
)
from ludoteca.locale import Translator


class TerminalView:
    def __init__(self, game: Barndomen, names: Sequence[str], translate: Translator, brief: bool) -> None:
        self._ = translate
        self._brief = brief
        self._names = names
        self._box = game.card_list(translate.language)

    def draw(self, view: Json) -> RenderableType:
        _ = self._
        title = _("Spelet om barndomen, round {number}", number=view["round"])
        parts = [Rule(Styled(title, "bold")), self._children(view), "", self._piles(view)]
        if view["threat"] is not None:
            parts.append(self._threat(view))
        elif view["phase"] == "show" and view["seat"] is not None and not self._brief:
            # Once a round, in the place that the threat will take.
            parts.append(self._conventions(view))
        parts += ["", self._seats(view)]
        if view["hand"]:
            parts += ["", self._hand(view)]
        if view["hopeless"]:
            parts += [
                "",
                Styled(_("The game can no longer be won. Type offer to stop, or play on."), "yellow"),
            ]
        return Group(*parts)

    def move_so_far(self, view: Json) -> RenderableType:
        _, seat = self._, view["seats"][view["seat"]]
        chosen = [seat["open"], *seat["hidden_cards"]] if seat["open_played"] else seat["hidden_cards"]
        line = Styled.assemble(_("Your move so far:"), " ", _joined(map(self._resource, chosen)))
        return Group("", line, self._progress(view))

    def cards(self, view: Json) -> RenderableType:
        """BR6: the list of cards in the box is open to all."""
        table = columns("", "", "")
        for card in self._box.values():
            if card["kind"] == "resource":
                heading = self._resource(card)
            elif card["kind"] == "threat":
                heading = Styled.assemble(self._threat_name(card), "\n", self._amounts(card["needs"]))
            else:
                heading = Styled(f"{card['name']}\n{amounts_text(card['printed_needs'], self._)}")
            table.add_row(f"{card['copies']}×", heading, Styled(card["text"], "dim"))
        return table

    def _children(self, view: Json) -> RenderableType:
        _ = self._
        table = columns(_("Child"), _("Threats still to beat"), _("Bonus when safe"), _("Threats beaten"))
        for child in view["children"]:
            needs = Styled(_("Safe!"), "bold green") if child["safe"] else amounts_text(child["needs"], _)
            beaten = f"{len(child['under'])}/{sum(child['printed_needs'].values())}"
            bonus = self._amounts(child["bonus"])
            if bonus and not child["safe"]:
                bonus = Styled(f"({bonus.plain})", "dim")
            table.add_row(Styled(child["name"], "bold"), needs, bonus, beaten)
        return table

    def _piles(self, view: Json) -> RenderableType:
        _, table = self._, columns("", "")
        threats = str(view["threats_left"])
        if view["phase"] != "over" and not view["hopeless"]:
            threats = _(
                "{left} (the team can afford to miss {spare})", left=threats, spare=view["threats_to_spare"]
            )
        spent = sorted(view["resource_discard"], key=lambda card: (card["category"], card["value"]))
        for label, content in (
            (_("Threats in the pile"), Styled(threats)),
            (_("At its bottom"), self._threat_names(view["threats_returned"])),
            (_("Discarded threats"), self._threat_names(view["threat_discard"])),
            (_("Threats set aside"), self._threat_names(view["set_aside"])),
            (_("Resources in the pile"), Styled(str(view["resources_left"]))),
            (_("Discarded resources"), _joined(map(_symbols, spent), " ")),
        ):
            if content:
                table.add_row(Styled(label, "dim"), content)
        return table

    def _threat(self, view: Json) -> RenderableType:
        threat = view["threat"]
        body = Group(Styled(threat["text"], "italic"), self._progress(view))
        return Panel(body, title=self._threat_name(threat, "bold"), title_align="left", border_style="red")

    def _conventions(self, view: Json) -> RenderableType:
        say, table = self._.say, columns("", "")
        for number, line in enumerate(conventions.lines(view["rules"]["refill"]), 1):
            table.add_row(str(number), say(line))
        note = Styled(f"{say(conventions.OURS)} {say(conventions.LEVELS)}", "dim")
        return Panel(Group(table, note), title=say(conventions.TITLE), title_align="left", border_style="dim")

    def _progress(self, view: Json) -> Styled:
        """For each category asked: what this seat can count, and how many cards it cannot."""
        _, parts = self._, []
        for category, asked in view["threat"]["needs"].items():
            words = _(
                "{category} {got} of {asked}",
                category=CATEGORY_NAMES[category],
                got=view["totals"][category],
                asked=asked,
            )
            unread = sum(seat["hidden"].count(category) for seat in view["seats"] if not seat["hidden_cards"])
            if unread:
                words += " " + _.ngettext("+ {n} hidden card", "+ {n} hidden cards", unread)
            parts.append(Styled(f"{CATEGORY_SYMBOLS[category]} {words}", CATEGORY_COLOURS[category]))
        return _joined(parts, "   ")

    def _seats(self, view: Json) -> RenderableType:
        _ = self._
        table = columns("", _("Cards held"), _("Card shown"), _("Played hidden"), _("Seen earlier"))
        for number, seat in enumerate(view["seats"]):
            name = self._names[number]
            shown = Styled() if seat["open"] is None else self._resource(seat["open"])
            if seat["open_played"]:
                shown.append(" " + _("(played)"), "bold")
            hidden = [self._resource(card) for card in seat["hidden_cards"]] or [
                Styled(f"{_.say(CATEGORY_NAMES[category])} ?", CATEGORY_COLOURS[category])
                for category in seat["hidden"]
            ]
            table.add_row(
                Styled(_("{name} (you)", name=name) if number == view["seat"] else name, "bold"),
                str(seat["hand_size"]),
                shown,
                _joined(hidden),
                _joined(map(_symbols, seat["known"]), " "),
            )
        return table

    def _hand(self, view: Json) -> RenderableType:
        _ = self._
        table = columns(_("Your hand"), "", "")
        table.columns[0].no_wrap = table.columns[1].no_wrap = True
        for card in view["hand"]:
            text = Styled("" if self._brief else card["text"], "dim")
            table.add_row(card["name"], self._amounts({card["category"]: card["value"]}), text)
        return table

    def _resource(self, card: Json) -> Styled:
        return Styled.assemble(card["name"], " ", _symbols(card))

    def _threat_name(self, card: Json, style: str = "") -> Styled:
        return Styled(f"{card['name']} ({self._.say(TYPE_NAMES[card['type']])})", style)

    def _threat_names(self, cards: Iterable[Json]) -> Styled:
        return _joined(map(self._threat_name, cards))

    def _amounts(self, amounts: Mapping[str, int]) -> Styled:
        return _joined(
            Styled(f"{CATEGORY_SYMBOLS[key]} {amounts_text({key: amount}, self._)}", CATEGORY_COLOURS[key])
            for key, amount in amounts.items()
            if amount
        )


def _symbols(resource: Json) -> Styled:
    """B4: as many symbols as the value, in the category's colour."""
    category = resource["category"]
    return Styled(CATEGORY_SYMBOLS[category] * resource["value"], CATEGORY_COLOURS[category])


def _joined(parts: Iterable[Styled], separator: str = ", ") -> Styled:
    return Styled(separator).join(parts)
