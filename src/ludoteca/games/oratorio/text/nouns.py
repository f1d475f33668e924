"""Cards as noun phrases. A gap's name gives its noun's gender: `thing` is a Gioco, a Luogo and the like."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from ludoteca.core.text import Plural, Text, Words
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.effects.syntax import Node
from ludoteca.games.oratorio.engine import groups
from ludoteca.games.oratorio.engine.cards import Card
from ludoteca.games.oratorio.text.names import CARICA_NAMES, PLACE_NAMES, RUOLO_NAMES, materiale_names
from ludoteca.locale import Translator

PLURALS: Final = {
    **{"animatore": "Animatori", "materiale": "Materiali", "gioco": "Giochi", "luogo": "Luoghi"},
    **{"tema": "Temi", "imprevisto": "Imprevisti", "reazione": "Reazioni"},
}
A: Final = {
    "animatore": Text("a {animatore}"),
    "thing": Text("a {thing}"),
    "any_card": Text("a {any_card}"),
    "reazione": Text("a {reazione}"),
}
WITH_TRAIT: Final = {
    "carica": Plural("{carica} {noun}", "{carica} {noun}"),
    "ruolo": Plural("{ruolo} {noun}", "{ruolo} {noun}"),
    "type": Plural("{type} {noun}", "{type} {noun}"),
    "place": Plural("{place} {noun}", "{place} {noun}"),
}
ON_A_SIDE: Final = {
    groups.MINE: Plural("friendly {noun}", "friendly {noun}"),
    groups.THEIRS: Plural("rival {noun}", "rival {noun}"),
}
NAME_ON_A_SIDE: Final = {
    groups.MINE: Text("{name} in your club"),
    groups.THEIRS: Text("{name} in the opponent’s club"),
}
# By side, and whether one is left out.
THE_WHOLE: Final = {
    (groups.MINE, False): Text("your {animatori}"),
    (groups.MINE, True): Text("your other {animatori}"),
    (groups.THEIRS, False): Text("the opponent’s {animatori}"),
    (groups.THEIRS, True): Text("the opponent’s other {animatori}"),
    (groups.BOTH, False): Text("all {animatori} in play"),
    (groups.BOTH, True): Text("all other {animatori} in play"),
}


class Noun(NamedTuple):
    words: str
    # A key of `A`, or "name".
    gender: str


class Nouns:
    def __init__(
        self, namesakes: Mapping[str, Card], named: Mapping[str, Words], translate: Translator
    ) -> None:
        self._ = translate
        self._named = named
        self._traits: Mapping[str, Mapping[str, object]] = {
            "carica": CARICA_NAMES,
            "ruolo": RUOLO_NAMES,
            "type": materiale_names(namesakes),
            "place": PLACE_NAMES,
        }

    def say(self, text: Text, count: int = 1, /, **gaps: object) -> str:
        if isinstance(text, Plural):
            return self._.ngettext(text.message, text.many, count, **gaps)
        return self._(text.message, **gaps)

    def either(self, words: list[str]) -> str:
        _ = self._
        return _("{first} or {last}", first=", ".join(words[:-1]), last=words[-1]) if words[1:] else words[0]

    def term(self, term: str) -> str:
        name = next((names[term] for names in self._traits.values() if term in names), term.capitalize())
        return self._.say(name)

    def terms(self, words: list[str]) -> str:
        return self.either([self.term(term) for term in words])

    def names(self, ids: list[str]) -> str:
        return self.either([self._.say(self._named[card]) for card in ids])

    def noun(self, what: Node | None, count: int = 1) -> Noun:
        """Of a WHAT, with no article."""
        _, name = self._, "any" if what is None else what.form.name
        card = Noun(_.ngettext("card", "cards", count), "any_card")
        if what is None or name == "any":
            return card
        if name == "named":
            names = self.names(what["ids"])
            return Noun(names if count == 1 else _("copies of {name}", name=names), "name")
        words = what["terms"]
        head = words[0] if words[0] in PLURALS else terms.KIND_OF[words[0]]
        gender = head if head in A else "thing"
        if name == "any_of":
            return Noun(self._any_of(words, count), gender)
        base = (
            card
            if words[0] in terms.KINDS
            else Noun(_kind(terms.KIND_OF[words[0]], count), _gender(words[0]))
        )
        return Noun(_("non-{trait} {noun}", trait=self.terms(words), noun=base.words), base.gender)

    def _any_of(self, words: list[str], count: int) -> str:
        nouns = [_kind(term, count) for term in words if term in PLURALS]
        for sort, names in self._traits.items():
            if traits := [term for term in words if term in names]:
                noun = _kind(terms.KIND_OF[traits[0]], count)
                nouns.append(self.say(WITH_TRAIT[sort], count, noun=noun, **{sort: self.terms(traits)}))
        return self.either(nouns)

    def some(self, noun: Noun, number: int | str) -> str:
        """With its article or its number. The noun must be in the plural unless that is 1."""
        if number != 1:
            return f"{number} {noun.words}"
        return noun.words if noun.gender == "name" else self.say(A[noun.gender], **{noun.gender: noun.words})

    def each(self, noun: Noun) -> str:
        _ = self._
        return (
            _("each copy of {name}", name=noun.words)
            if noun.gender == "name"
            else _("each {noun}", noun=noun.words)
        )

    def in_state(self, words: str, state: Node | None, count: int = 1) -> str:
        if state is None:
            return words
        assert state.form.text is not None
        return self.say(
            state.form.text, count, noun=words, n=state["n"], types=self.terms(state["types"] or [""])
        )

    def who(self, node: Node, as_plural: bool = False) -> str:
        """One at a time, so that a singular verb fits. With `as_plural`, see `is_plural`."""
        _ = self._
        if node.form.text is not None:
            return _.say(node.form.text)
        aim, side, other = node.form.meaning
        if as_plural and aim == groups.ALL:
            whole = self.say(THE_WHOLE[side, other], animatori=self.animatore(node, 2, groups.BOTH))
            return self._narrowed(whole, node, 2)
        size = node["size"] or 1
        noun = self.animatore(node, size, side)
        if aim == groups.ALL and side == groups.BOTH:
            noun = _("{noun} in play", noun=noun)
        noun = self._narrowed(noun, node, size)
        if size > 1:
            return f"{size} {noun}" if as_plural else _("each of {n} {animatori}", n=size, animatori=noun)
        if aim == groups.ALL:
            return _("each other {animatore}", animatore=noun) if other else _("each {noun}", noun=noun)
        one = _("another {animatore}", animatore=noun) if other else _("a {animatore}", animatore=noun)
        if aim == groups.AT_RANDOM:
            return _("{who} at random", who=one)
        return _("{who} of the opponent’s choice", who=one) if aim == groups.PICKED_BY_OPPONENT else one

    def animatore(self, node: Node, count: int, side: int) -> str:
        traits = node["traits"]
        words = self.noun(traits, count).words if traits and traits["terms"] else _kind("animatore", count)
        return self.say(ON_A_SIDE[side], count, noun=words) if side in ON_A_SIDE else words

    def counted_animatori(self, node: Node, count: int) -> str:
        _, (_aim, side, other) = self._, node.form.meaning
        noun = self._narrowed(_("{noun} in play", noun=self.animatore(node, count, side)), node, count)
        return _.ngettext("other {noun}", "other {noun}", count, noun=noun) if other else noun

    def _narrowed(self, words: str, node: Node, count: int) -> str:
        _ = self._
        if node["traits"] and node["traits"]["ids"]:
            words = _("{noun} called {name}", noun=words, name=self.names(node["traits"]["ids"]))
        return self.in_state(words, node["state"], count)

    def thing(self, node: Node) -> str:
        aim, side, _other = node.form.meaning
        size = node["size"] or 1
        noun = self.noun(node["what"], size)
        if side in ON_A_SIDE:
            is_named = noun.gender == "name"
            words = self.say(
                (NAME_ON_A_SIDE if is_named else ON_A_SIDE)[side], size, noun=noun.words, name=noun.words
            )
            noun = Noun(words, noun.gender)
        return self.each(noun) if aim == groups.ALL else self.some(noun, size)


def is_plural(who: Node) -> bool:
    return who.form.meaning.aim == groups.ALL or who["size"] is not None


def _kind(kind: str, count: int) -> str:
    return kind.capitalize() if count == 1 else PLURALS[kind]


def _gender(trait: str) -> str:
    return "animatore" if terms.KIND_OF[trait] == "animatore" else "thing"
