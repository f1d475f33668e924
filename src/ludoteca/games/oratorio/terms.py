"""The words that stand for the engine's numbers in sheets, notation, views and events."""

from typing import Final

KINDS: Final = ("animatore", "materiale", "gioco", "luogo", "tema", "imprevisto")
CARICHE: Final = ("manovalanza", "responsabile", "boss")
RUOLI: Final = ("accoglienza", "direzione", "iscrizioni", "laboratori", "merenda", "tornei")
MATERIALI: Final = ("sportivo", "ristoro", "creativo", "musicale")
COST_TYPES: Final = (*MATERIALI, "qualsiasi")
PLACES: Final = ("interno", "esterno")

# In the order of the bits of `Card.traits`.
TRAITS: Final = (*KINDS, *CARICHE, *RUOLI, *MATERIALI, *PLACES, "reazione")
# The kind of card that has each trait.
KIND_OF: Final = (
    {kind: kind for kind in KINDS}
    | dict.fromkeys((*CARICHE, *RUOLI), "animatore")
    | dict.fromkeys(MATERIALI, "materiale")
    | dict.fromkeys(PLACES, "luogo")
    | {"reazione": "imprevisto"}
)

PHASES: Final = ("sorteggio", "animatori", "bambini", "pomeriggio", "over")
ZONES: Final = ("play", "hand", "deck", "scarti", "looked_at", "deck_top", "deck_bottom")
QUESTIONS: Final = ("action", "payment", "reaction", "choice")
STAGES: Final = ("paying", "abilities", "giochi", "reazione", "strike", "own_effect", "done")
ENDINGS: Final = ("closed", "stallo", "turn_limit", "resigned", "agreed", "time")


def trait_bit(word: str) -> int:
    return 1 << TRAITS.index(word)
