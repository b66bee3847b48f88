bring:
  - "{{ attribute_points * (players + 1) }} {{ words(die_sides) }}-sided dice: {{ words(attribute_points) }} for each player, and the rest spare"
setup:
  - Read the scenario. Keep it, The West's page and the Trouble table on your side.
  - Pass the list around. Give each player the sheet and tent that they choose, and a rules card.
  - If a tie names a Plainsman whom nobody took, use the player on the left instead.
  - Put the spare dice, the Trouble tokens and the safety card in the middle.
  - Turn this page over, and read it aloud.

contents:
  - page: kit/teach.md
  - page: rulebook/05-scenario.md
    note: The scenario. For your eyes only.
  - page: kit/country.md
  - page: kit/west.md
  - page: kit/trouble.md
  - page: rulebook/04-summary.md
    for: table
  - cards: kit/reference.md
    back: kit/odds.md
    title: Rules cards
    copies: players
  - tent: The West
    title: Your own tent
  - tokens: Trouble
    title: Trouble tokens
    icon: skull
    copies: 8 + 4 * players
