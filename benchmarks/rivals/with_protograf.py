"""A like design in protograf, from cards.json to protograf.pdf."""

import json
from pathlib import Path

from protograf import Card, Create, Data, Deck, Save, T, rectangle, text

cards = json.loads(Path("cards.json").read_text())
Create(filename="protograf.pdf", paper="Letter", margin_left=1.2, margin_right=1.2, margin=0.6)
Data(data_list=[list(cards[0]), *(list(card.values()) for card in cards)])
Deck(width=6.35, height=8.89)
Card("*", rectangle(x=0, y=0, width=6.35, height=1.06, fill="#a8281e"))
for field, top, height, size in (
    ("type", 0.3, 0.8, 10),
    ("title", 1.3, 2.0, 15),
    ("text", 3.3, 5.4, 10),
):
    box = {"x": 0.5, "y": top, "width": 5.35, "height": height, "wrap": True, "align": "left"}
    Card("*", text(text=T(f"{{{{ {field} }}}}"), font_size=size, **box))
Save()
