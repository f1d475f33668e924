"""Three simple ways to play Barndomen, which stand in for people.

They share no code with the bots: they import nothing of Ludoteca, and read only a view's JSON.
"""

import itertools
import random

CATEGORIES = ("halsa", "trygghet", "kunskap")
SLIPS = 0.1


def worth(cards, category):
    return sum(card["value"] for card in cards if card["category"] == category)


def cheapest(cards, category, amount):
    """The least that gives the amount, or `None`. Of equal sums, the fewest and earliest cards."""
    mine = [card for card in cards if card["category"] == category]
    ways = (way for size in range(min(len(mine), 5) + 1) for way in itertools.combinations(mine, size))
    enough = (list(way) for way in ways if worth(way, category) >= amount)
    return min(enough, key=lambda way: worth(way, category), default=None)


def all_of(cards, category):
    return [card for card in cards if card["category"] == category]


class Seen:
    """The table as the player to move sees it."""

    def __init__(self, view):
        self.view, self.me = view, view["seats"][view["seat"]]
        # Copies, so that two cards of one kind can be told apart.
        self.hand = [dict(card) for card in view["hand"]]
        order = [(view["first_player"] + place) % 3 for place in range(3)]
        self.later = [view["seats"][seat] for seat in order[order.index(view["seat"]) + 1 :]]
        self.open = [self.me["open"]] if self.me["open"] else []
        self.cards = self.open + self.hand
        self.open_later = [seat["open"] for seat in self.later if seat["open"]]
        self.shown_later = self.open_later + [card for seat in self.later for card in seat["known"]]
        self.hidden = [category for seat in view["seats"] for category in seat["hidden"]]
        self.last_chance = view["threats_to_spare"] <= 0

    def missing(self, category, hidden_as):
        asked = self.view["threat"]["needs"].get(category, 0)
        return asked - self.view["totals"][category] - hidden_as * self.hidden.count(category)

    def out_of_sight(self):
        """What the threat takes beyond the player's own cards and those that later players have shown."""
        cards = self.cards + self.shown_later
        return sum(max(0, self.missing(each, hidden_as=2) - worth(cards, each)) for each in CATEGORIES)

    def towards(self, category, amount):
        way = cheapest(self.cards, category, amount)
        return all_of(self.cards, category) if way is None else way

    def all_that_helps(self):
        return [card for each in CATEGORIES for card in self.towards(each, self.missing(each, hidden_as=1))]

    def is_useless(self):
        kind = self.view["threat"]["type"]
        return not self.view["threat_discard"] and not any(
            one["needs"][kind] for one in self.view["children"]
        )


class Partner:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def whole_move(self, view, legal):
        """In notation, from a view's JSON and the legal moves."""
        seen = Seen(view)
        if view["phase"] == "show":
            return [f"show {self.show(seen)['id']}"]
        if view["phase"] == "place":
            left = {f"place {child['id']}": sum(child["needs"].values()) for child in view["children"]}
            return [min((move for move in legal if move in left), key=left.get)]
        if view["phase"] == "swap":
            needed = {kind for child in view["children"] for kind, count in child["needs"].items() if count}
            ranked = [
                (one["type"] not in needed, sum(one["needs"].values()), one["id"])
                for one in view["threat_discard"]
            ]
            return [f"swap {min(ranked)[2]}"]
        cards = [] if seen.is_useless() else self.play(seen)
        return ["open" if card is seen.me["open"] else f"hide {card['id']}" for card in cards] + ["done"]


class Generous(Partner):
    """Shows its best card. Once it joins in, it gives all that is not sure, whoever comes after it."""

    def show(self, seen):
        return max(seen.hand, key=lambda card: card["value"])

    def play(self, seen):
        hoped_for = 1 if len(seen.later) == 2 else 0
        return seen.all_that_helps() if seen.last_chance or seen.out_of_sight() <= hoped_for else []


class Thrifty(Partner):
    """Shows its smallest card. It joins in only if it can see enough, and leaves all it can to the others."""

    def show(self, seen):
        return min(seen.hand, key=lambda card: card["value"])

    def play(self, seen):
        if seen.last_chance:
            return seen.all_that_helps()
        if seen.out_of_sight():
            return []
        gaps = {each: seen.missing(each, hidden_as=2) - worth(seen.shown_later, each) for each in CATEGORIES}
        return [card for category, gap in gaps.items() for card in seen.towards(category, gap)]


class Follower(Partner):
    """Follows the five lines. One time in ten it shows any card, or plays one card too few or too many."""

    def show(self, seen):
        new = list(seen.hand)
        for card in seen.me["known"]:
            new.remove(card)
        if self.random.random() < SLIPS:
            return self.random.choice(seen.hand)
        return max(new or seen.hand, key=lambda card: card["value"])

    def play(self, seen):
        given = self._by_the_lines(seen)
        if seen.cards and self.random.random() < SLIPS:
            slip = self.random.choice(seen.cards)
            others = [card for card in given if card is not slip]
            return others if len(others) < len(given) else [*given, slip]
        return given

    def _by_the_lines(self, seen):
        given, unseen = [], 0
        for category in CATEGORIES:
            gap = seen.missing(category, hidden_as=1) - worth(seen.open_later, category)
            if category in seen.hidden and not seen.last_chance:
                given += all_of(seen.open, category) if gap > 0 else []
            elif worth(seen.cards, category) >= gap or (seen.last_chance and seen.later):
                given += seen.towards(category, gap)
            else:
                given += all_of(seen.open, category)
                unseen += max(0, seen.missing(category, 1) - worth(seen.open + seen.shown_later, category))
        # The lines leave it open when to start on a threat. This player wants to see enough.
        return [] if unseen else given


PARTNERS = {"generous": Generous, "thrifty": Thrifty, "follower": Follower}
