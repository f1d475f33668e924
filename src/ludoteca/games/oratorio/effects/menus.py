"""An effect as rows of menus. Each option is a whole new line, and one that the card accepts."""

import functools
from collections.abc import Callable, Iterator
from typing import Any, Final

from ludoteca.core.events import Json
from ludoteca.core.text import Words
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.effects.builder import build_attack_effect, build_effect, check_abilities
from ludoteca.games.oratorio.effects.defaults import first_form, new_values
from ludoteca.games.oratorio.effects.grammar import FORMS, LISTS
from ludoteca.games.oratorio.effects.parser import MAX_LENGTH, parse, write
from ludoteca.games.oratorio.effects.reader import BadEffect, Lexicon
from ludoteca.games.oratorio.effects.syntax import NUMBER, Node, Slot
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import ANIMATORE, LUOGO, Card
from ludoteca.games.oratorio.text.menu_text import MenuText
from ludoteca.locale import Translator

# A part of these symbols has a row of its own.
ROWS: Final = ("ABILITY", "STEP", "MODIFIER", "CONDITION")
MOST_WORDS: Final = 6
# From a new value for one part of the tree to the whole new tree.
Put = Callable[[Any], list[Node]]


def effect_menus(line: str, column: str, kind: str, cards: CardSet, translate: Translator) -> list[Json]:
    """Raises `BadEffect` if the line cannot be read."""
    return _Menus(line, column, kind, cards, translate).rows


class _Menus:
    def __init__(self, line: str, column: str, kind: str, cards: CardSet, translate: Translator) -> None:
        self._lexicon: Lexicon = cards.lexicon
        self._is_attack, self._kind = column == "attack_effect", terms.KINDS.index(kind)
        card = Card(0, "", self._kind, Words({}), "")
        card.namesakes = cards.namesakes
        card.named = {one.id: one.name for one in self._lexicon.cards.values()}
        self._text = MenuText(card, self._is_attack, translate)
        self.rows: list[Json] = []
        self._tree: list[Node] = parse(line, self._lexicon)
        self._list(self._tree, "EFFECT", "effect", lambda tree: tree or [], 0, optional=True)

    def _line(self, tree: list[Node]) -> str | None:
        """None unless the card accepts it, and it reads back as it was meant."""
        # An Animatore's or a Luogo's abilities stand alone, so those that have not changed need no check.
        fresh = [ability for ability in tree if not any(ability is one for one in self._tree)]
        try:
            if self._is_attack:
                build_attack_effect(tree, self._lexicon)
            elif self._kind in (ANIMATORE, LUOGO) and fresh:
                check_abilities(tree, self._kind)
                build_effect(fresh, self._kind, self._lexicon, is_whole=False)
            else:
                build_effect(tree, self._kind, self._lexicon)
        except BadEffect:
            return None
        line = write(tree)
        return None if len(line) > MAX_LENGTH or any(map(_is_ambiguous, _steps_of(fresh))) else line

    def _first(self, values: Iterator[Any], put: Put) -> tuple[Any, str] | None:
        return next(((value, line) for value in values if (line := self._line(put(value))) is not None), None)

    def _options(self, symbol: str, current: Any, put: Put, group: str = "") -> list[Json]:
        """One for each form, term or card that can stand there."""
        options = []
        for choice, values in new_values(symbol, current, self._lexicon):
            is_chosen = choice is current.form if isinstance(current, Node) else choice == current
            found = (current, write(put(current))) if is_chosen else self._first(values, put)
            if found is not None:
                label = self._text.label(symbol, found[0])
                heading = group or self._text.group(symbol, found[0])
                options.append({"label": label, "line": found[1], "group": heading, "chosen": is_chosen})
        order = {heading: at for at, heading in enumerate(dict.fromkeys(one["group"] for one in options))}
        return sorted(options, key=lambda one: order[one["group"]])

    def _add_row(self, text: str, depth: int, menus: list[Json], remove: list[Node] | None = None) -> None:
        line = None if remove is None else self._line(remove)
        self.rows.append({"text": text, "depth": min(depth, 2), "menus": menus, "remove": line})

    def _list(
        self, items: list[Any], symbol: str, key: str, put: Put, depth: int, optional: bool = False
    ) -> None:
        """A row or more for each item, and one to add another."""
        inner = LISTS[symbol].symbol
        for at, item in enumerate(items):
            rest = items[:at] + items[at + 1 :]
            may_go = len(rest) >= LISTS[symbol].least or (optional and not rest)
            without = put(rest or None) if may_go else None
            put_item = functools.partial(_put_item, put, items, at)
            if inner in LISTS:
                self._add_row(self._text.option(at + 1), depth, [], without)
                self._list(item, inner, "steps", put_item, depth + 1)
            else:
                self._row(item, inner, put_item, depth, without)
        put_last = functools.partial(_put_item, put, items, len(items))
        if self._is_attack and not items:
            symbol, key = "STEPS", "steps"
            options = self._options(
                "STEP", None, lambda step: [Node(FORMS["ABILITY"][0], {"condition": None, "steps": [step]})]
            )
        else:
            options = self._options(inner, None, put_last)
        if options and len(items) < LISTS[symbol].most:
            self._add_row("", depth, [_adding(self._text.invitation(key), options)])

    def _row(
        self, node: Node, symbol: str, put: Put, depth: int, without: list[Node] | None, joint: str = ""
    ) -> None:
        menus: list[Json] = []
        more: list[Json] = []
        self._inline(node, symbol, symbol.lower(), put, menus, more)
        if self._is_attack and symbol == "ABILITY":
            menus = []
        menus += [_adding(self._text.more(), more)] if more else []
        self._add_row(self._text.row(symbol, node, joint), depth, menus, without)
        for slot in node.form.slots:
            value, put_part = node[slot.key], functools.partial(_put_part, put, node, slot.key)
            if value is None or _row_symbol(slot.symbol) is None:
                continue
            if slot.symbol == "CONDITION":
                rest = value["and"] or value["or"]
                may_go = put_part(rest) if slot.optional or rest else None
                self._row(value, "CONDITION", put_part, depth + (symbol != "CONDITION"), may_go, slot.key)
                continue
            if heading := self._text.heading(node, slot.key):
                self._add_row(heading, depth + 1, [], put_part(None) if slot.optional else None)
            self._list(value, slot.symbol, slot.key, put_part, depth + 1, slot.optional)

    def _inline(
        self,
        value: Any,
        symbol: str,
        key: str,
        put: Put,
        menus: list[Json],
        more: list[Json],
        optional: bool = False,
    ) -> None:
        """The menus for a value and its parts. What could be added or changed besides goes in `more`."""
        name = self._text.name(key)
        if symbol in LISTS:
            self._inline_list(value, LISTS[symbol].symbol, key, put, menus, more, optional)
            return
        options = self._options(symbol, value, put)
        if optional and (line := self._line(put(None))) is not None:
            options.append({"label": self._text.leave_out(), "line": line, "group": "", "chosen": False})
        if isinstance(value, Node) and not value.form.name:
            more += [one | {"group": name} for one in options if not one["chosen"]]
        elif len(options) > 1 or not isinstance(value, Node) or symbol in ROWS:
            # Without its name, what is counted would read as one more target.
            label = (f"{name}: " if key == "each" else "") + self._text.label(symbol, value)
            menus.append({"name": name, "label": label, "adds": False, "options": options})
        for slot in value.form.slots if isinstance(value, Node) else ():
            self._slot(value, slot, functools.partial(_put_part, put, value, slot.key), menus, more)

    def _inline_list(
        self,
        items: list[Any],
        symbol: str,
        key: str,
        put: Put,
        menus: list[Json],
        more: list[Json],
        optional: bool,
    ) -> None:
        def put_item(at: int, item: Any) -> list[Node]:
            return put([*items[:at], *([] if item is None else [item]), *items[at + 1 :]] or None)

        for at, item in enumerate(items):
            self._inline(
                item, symbol, key, functools.partial(put_item, at), menus, more, optional or len(items) > 1
            )
        others = (values for choice, values in new_values(symbol, None, self._lexicon) if choice not in items)
        if len(items) < MOST_WORDS and (
            found := self._first(
                (one for values in others for one in values), functools.partial(put_item, len(items))
            )
        ):
            more.append(
                {
                    "label": self._text.one_more(),
                    "line": found[1],
                    "group": self._text.name(key),
                    "chosen": False,
                }
            )

    def _slot(self, node: Node, slot: Slot, put: Put, menus: list[Json], more: list[Json]) -> None:
        value, name = node[slot.key], self._text.name(slot.key)
        if slot.symbol == NUMBER and value is not None:
            step = 10 if slot.most >= 200 and value % 10 == 0 else 1
            line = write(put("{}"))
            least, most = self._range(slot, put)
            menus.append(
                {"name": name, "number": value, "least": least, "most": most, "step": step, "line": line}
            )
            if slot.optional and (without := self._line(put(None))) is not None:
                more.append(
                    {"label": self._text.leave_out(), "line": without, "group": name, "chosen": False}
                )
        elif value is not None and _row_symbol(slot.symbol) is None:
            self._inline(value, slot.symbol, slot.key, put, menus, more, slot.optional)
        elif value is None and slot.symbol == "SCOPE":
            options = self._options(slot.symbol, None, put)
            menus += [_adding(name, options)] if options else []
        elif value is None and slot.symbol in ("STATE", "COUNTED", "LIMIT", "ZONE", "HOW_MANY"):
            more += self._options(slot.symbol, None, put, name)
        elif value is None:
            goes_on = slot.key in ("and", "or") and (node["and"] or node["or"])
            if not goes_on and (found := self._first(first_form(slot, self._lexicon, node), put)):
                more.append(
                    {"label": self._text.invitation(slot.key), "line": found[1], "group": "", "chosen": False}
                )

    def _range(self, slot: Slot, put: Put) -> tuple[int, int]:
        """A die's two numbers limit each other."""
        if slot.most > 6:
            return slot.least, slot.most
        valid = [one for one in range(slot.least, slot.most + 1) if self._line(put(one)) is not None]
        return (valid[0], valid[-1]) if valid else (slot.least, slot.most)


def _adding(label: str, options: list[Json]) -> Json:
    return {
        "name": label,
        "label": label,
        "adds": True,
        "options": sorted(options, key=lambda one: bool(one["group"])),
    }


def _put_item(put: Put, items: list[Any], at: int, item: Any) -> list[Node]:
    return put([*items[:at], item, *items[at + 1 :]])


def _put_part(put: Put, node: Node, key: str, part: Any) -> list[Node]:
    return put(Node(node.form, {**node.parts, key: part}))


def _row_symbol(symbol: str) -> str | None:
    return _row_symbol(LISTS[symbol].symbol) if symbol in LISTS else symbol if symbol in ROWS else None


def _steps_of(abilities: list[Node]) -> list[Node]:
    return [step for ability in abilities for step in ability["steps"] or []]


def _branches(step: Node) -> list[list[Node]]:
    return list(filter(None, [step["steps"], step["otherwise"], *(step["options"] or [])]))


def _is_ambiguous(step: Node) -> bool:
    """A line has no brackets, so an inner step would take the "and", "else" or "or" of an outer one."""
    branches = _branches(step)
    if any(_branches(inner) for branch in branches for inner in branch[:-1]):
        return True
    for branch in branches[:-1]:
        last = branch[-1]
        while _branches(last):
            if last["options"] if step["options"] else last["condition"] and not last["otherwise"]:
                return True
            last = _branches(last)[-1][-1]
    return any(_is_ambiguous(branch[-1]) for branch in branches)
