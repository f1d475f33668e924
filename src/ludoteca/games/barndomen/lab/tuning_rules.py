"""Which of Barndomen's numbers `lab tune` may change."""

from ludoteca.games.barndomen.terms import CATEGORY_IDS, TYPE_IDS
from ludoteca.lab.tuning.tuning_rules import TuningRules


class BarndomenTuningRules(TuningRules):
    game = "barndomen"
    # Copies are left alone, so that the box keeps its size.
    columns = ("value", *CATEGORY_IDS, *TYPE_IDS, "bonus_amount")
