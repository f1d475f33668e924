"""Oratorio's table in the terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.text import Text as Styled

from ludoteca.cli.console import columns
from ludoteca.core.events import Json
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.text import names as words
from ludoteca.games.oratorio.text.lasting_text import sign
from ludoteca.games.oratorio.text.rules_text import attack_text, damage_text, effect_text
from ludoteca.locale import Translator

SCARTI_SHOWN: Final = 3
NOTHING: Final = "–"


class TerminalView:
    def __init__(self, game: Oratorio, names: Sequence[str], translate: Translator, brief: bool) -> None:
        self._ = translate
        self._brief = brief
        self._names = names
        self._set = game.cards
        self._cards = game.cards.by_id
        self._namesakes = game.cards.namesakes

    def draw(self, view: Json) -> RenderableType:
        """The viewer's own club is the lower one, as at a table."""
        near = 1 if view["seat"] is None else view["seat"]
        parts = [Rule(Styled(self._title(view), "bold")), self._club(view, 1 - near), self._club(view, near)]
        if view["hand"]:
            parts.append(self._card_table(self._("Your hand"), view["hand"]))
        return Group(*parts, *(Styled(notice, "yellow") for notice in self._notices(view)))

    def move_so_far(self, view: Json) -> RenderableType:
        return self.draw(view)

    def cards(self, view: Json) -> RenderableType:
        _ = self._
        zones = [(_("Your hand"), view["hand"]), (_("Your deck, in no order"), view["deck"])]
        for name, club in zip(self._names, view["seats"], strict=True):
            laid = [gioco[part] for gioco in filter(None, club["giochi"]) for part in ("card", "tema")]
            in_play = [
                *(one["card"] for one in filter(None, club["animatori"])),
                *club["luoghi"].values(),
                *laid,
            ]
            zones.append((_("{name}: in play", name=name), list(filter(None, in_play))))
            zones.append((f"{name}: Scarti", club["scarti"]))
        if view["choice"] is not None:
            zones.append((_("To choose from"), view["choice"]["cards"]))
        return Group(*(Group("", self._card_table(title, cards)) for title, cards in zones if cards))

    def _title(self, view: Json) -> str:
        _, phase = self._, words.PHASE_NAMES[view["phase"]]
        if view["turn"] == 0 or view["phase"] == "over":
            return f"Oratorio · {_.say(phase)}"
        name = self._names[view["active"]]
        return _("Oratorio, turn {number} · {name} · {phase}", number=view["turn"], name=name, phase=phase)

    def _club(self, view: Json, seat: int) -> RenderableType:
        _, club, is_own = self._, view["seats"][seat], seat == view["seat"]
        name = _("{name} (you)", name=self._names[seat]) if is_own else self._names[seat]
        sizes = _("{hand} in hand, {deck} in deck", hand=club["hand_size"], deck=club["deck_size"])
        zones = columns("", "")
        zones.columns[0].no_wrap = True
        for label, lines in (
            (
                "Animatori",
                list(self._animatori(club, view["turn"])) or [Styled(_("None: the gate is open"), "yellow")],
            ),
            ("Magazzino", [Styled(self._magazzino(club))]),
            ("Luoghi", list(self._luoghi(club))),
            ("Giochi", list(self._giochi(club))),
            ("Scarti", [Styled(_scarti(club["scarti"]))]),
        ):
            zones.add_row(Styled(label, "dim"), Styled("\n").join(lines) or NOTHING)
        if not is_own and (seen := club["seen_in_hand"] + club["seen_in_hand_or_laid"]):
            zones.add_row(Styled(_("Seen earlier"), "dim"), ", ".join(card["name"] for card in seen))
        if club["deck_top"]:
            zones.add_row(
                Styled(_("Top of the deck"), "dim"),
                Styled(", ".join(card["name"] for card in club["deck_top"])),
            )
        if lasting := self._lasting(club, view["turn"], False):
            zones.add_row(Styled(_("Lasting effects"), "dim"), Styled("\n".join(lasting), "yellow"))
        if club["cost_change"]:
            zones.add_row(Styled(_("Attack costs"), "dim"), f"{club['cost_change']:+}")
        title = Styled.assemble((f"{name} · {club['bambini']} Bambini", "bold"), f" · {sizes}")
        return Panel(zones, title=title, title_align="left", border_style="green" if is_own else "magenta")

    def _animatori(self, club: Json, turn: int) -> Iterator[Styled]:
        _ = self._
        for slot, animatore in enumerate(club["animatori"], 1):
            if animatore is not None:
                card = animatore["card"]
                notes = [f"{animatore['bs']}/{animatore['full_bs']} BS", self._summary(card)]
                notes += [_("is blocked")] if animatore["blocked"] else []
                notes += [_("has attacked")] if animatore["attacked"] else []
                notes += self._unmet(club, slot)
                yield Styled.assemble(f"{slot} ", self._with_text(card, " · ".join(notes)))
                yield from (Styled(f"  {text}", "yellow") for text in self._lasting(animatore, turn, True))

    def _luoghi(self, club: Json) -> Iterator[Styled]:
        for place, card in club["luoghi"].items():
            if card:
                yield self._with_text(card, " · ".join([self._kind(card), *self._unmet(club, place)]))

    def _unmet(self, club: Json, holder: int | str) -> list[str]:
        _ = self._
        return [_("Bonus not active yet")] if holder in club["unmet_bonuses"] else []

    def _lasting(self, holder: Json, turn: int, on_a_card: bool) -> list[str]:
        return [sign(one, self._set, turn, on_a_card, self._).text for one in holder["lasting"]]

    def _magazzino(self, club: Json) -> str:
        _, names = self._, words.materiale_names(self._namesakes)
        stocked = Counter(item["card"]["type"] for item in club["magazzino"])
        ready = Counter(item["card"]["type"] for item in club["magazzino"] if item["ready"])
        return ", ".join(
            _("{type} {ready}/{all} ready", type=names[kind], ready=ready[kind], all=count)
            for kind, count in stocked.items()
        )

    def _giochi(self, club: Json) -> Iterator[Styled]:
        _ = self._
        for slot, gioco in enumerate(club["giochi"], 1):
            if gioco is None:
                continue
            note = "" if gioco["live"] else _("waits a turn")
            if gioco["card"] is None:
                yield Styled.assemble(f"{slot} ", _("A face-down card"), f" · {note}" if note else "")
            else:
                yield Styled.assemble(f"{slot} ", self._with_text(gioco["card"], note))
            if gioco["tema"] is not None:
                notes = ["Tema", *self._unmet(club, f"tema {slot}")]
                yield Styled.assemble("  + ", self._with_text(gioco["tema"], " · ".join(notes)))

    def _notices(self, view: Json) -> Iterator[str]:
        _, attack = self._, view["attack"]
        if attack is not None:
            attacker = attack["attacker_card"]
            target = _("the open gate") if attack["target"] == "gate" else attack["target_card"]["name"]
            yield _(
                "Attack under way: {card} against {target}. {attack}",
                card=attacker["name"],
                target=target,
                attack=self._attack(attacker),
            )
        left = view["rules"]["stallo"] - view["quiet_turns"]
        # From halfway there, as on the page.
        if view["phase"] != "over" and left <= view["quiet_turns"]:
            yield _.ngettext(
                "Stallo in {n} turn, unless Bambini or BS change.",
                "Stallo in {n} turns, unless Bambini or BS change.",
                left,
            )

    def _card_table(self, title: str, cards: Sequence[Json]) -> RenderableType:
        by_id = {card["id"]: card for card in cards}
        table = columns("", "")
        for card_id, count in Counter(card["id"] for card in cards).items():
            card = by_id[card_id]
            kind = (
                f"Animatore · {card['bs']} BS · {self._summary(card)}" if "bs" in card else self._kind(card)
            )
            table.add_row(f"{count}×", self._with_text(card, kind))
        return Group(Styled(title, "dim"), table)

    def _summary(self, animatore: Json) -> str:
        """A brief board has no line for the attack, so its numbers take the place of Carica and Ruolo."""
        if not self._brief:
            return self._kind(animatore)
        _, printed = self._, self._cards[animatore["id"]]
        cost = words.materiali_text(animatore["attack"]["cost"], self._namesakes, _)
        return _("{damage} damage for {cost}", damage=damage_text(printed, _), cost=cost)

    def _kind(self, card: Json) -> str:
        """An Animatore's Carica and Ruolo, or else the kind of card."""
        _, kind = self._, card["kind"]
        if kind == "animatore":
            return f"{_.say(words.CARICA_NAMES[card['carica']])}, {_.say(words.RUOLO_NAMES[card['ruolo']])}"
        gloss = words.PLACE_NAMES[card["place"]] if kind == "luogo" else words.KIND_GLOSSES[kind]
        name = words.KIND_NAMES[kind]
        return name if _.say(gloss).casefold() == kind else f"{name} ({_.say(gloss)})"

    def _with_text(self, card: Json, note: str) -> Styled:
        heading = Styled.assemble((card["name"], "bold"), f" · {note}" if note else "")
        if self._brief:
            return heading
        _, printed = self._, self._cards[card["id"]]
        texts = [self._attack(card) if "attack" in card else "", effect_text(printed, _)]
        texts += [f"{_('Only on paper:')} {_.say(printed.free_text)}"] if str(printed.free_text) else []
        return Styled("\n").join([heading, *(Styled(f"  {text}", "dim") for text in texts if text)])

    def _attack(self, card: Json) -> str:
        _, printed = self._, self._cards[card["id"]]
        line = _(
            "{attack} ({cost}): {damage} damage.",
            attack=card["attack"]["name"],
            cost=words.materiali_text(card["attack"]["cost"], self._namesakes, _),
            damage=damage_text(printed, _),
        )
        return f"{line} {attack_text(printed, _)}".rstrip()


def _scarti(cards: Sequence[Json]) -> str:
    """The count and the topmost cards. The `cards` command lists them all."""
    top = ", ".join(card["name"] for card in reversed(cards[-SCARTI_SHOWN:]))
    return f"{len(cards)}: {top}{', …' if len(cards) > SCARTI_SHOWN else ''}" if cards else ""
