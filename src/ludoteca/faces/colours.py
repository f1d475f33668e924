"""The cards' colours. The style sheets repeat them, and a test holds the two together."""

from typing import Final

INKS: Final = {
    "ink": "#33273b",
    "soft-ink": "#5c4e64",
    "paper": "#fffaf0",
    "good": "#1d7a46",
    "bad": "#c22f3d",
}
ACCENTS: Final = {"barndomen": "#c9356f", "oratorio": "#c9461a"}

# By a card's kind, or by its Carica, category or type: the frame, and the ground behind the picture.
HUES: Final = {
    "halsa": "#c93a82",
    "trygghet": "#b35a04",
    "kunskap": "#2573c4",
    "threat": "#54466b",
    "klimat": "#2f6b5c",
    "katastrof": "#7a5136",
    "konflikt": "#5c4483",
    "child": "#b8456f",
    "manovalanza": "#1a74b5",
    "responsabile": "#7b4cc2",
    "boss": "#996505",
    "gioco": "#c8441f",
    "luogo": "#2b8548",
    "tema": "#c23a8c",
    "imprevisto": "#3c4470",
    "materiale": "#86603c",
}
TINTS: Final = {
    "halsa": "#fbd3e6",
    "trygghet": "#fde0bb",
    "kunskap": "#cbe3fa",
    "threat": "#d9d2e6",
    "klimat": "#c9e6d8",
    "katastrof": "#ecd9c3",
    "konflikt": "#ddd0f0",
    "child": "#ffe6c9",
    "manovalanza": "#c3e5fb",
    "responsabile": "#dfcffa",
    "boss": "#ffe27a",
    "gioco": "#ffd5c2",
    "luogo": "#c9efc9",
    "tema": "#fbd0ea",
    "imprevisto": "#fff09c",
    "sportivo": "#aee6b0",
    "ristoro": "#ffd08a",
    "creativo": "#f9bcdc",
    "musicale": "#b3d4ff",
    "qualsiasi": "#e4e0e6",
}
