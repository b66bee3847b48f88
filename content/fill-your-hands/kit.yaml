bring:
  - A d{{ die_sizes[0] }}, a d{{ die_sizes[1] }}, a d{{ die_sizes[2] }} and a d{{ die_sizes[3] }}; two sets are better
setup:
  - Read the scenario, and keep the cast cards where only you can see them.
  - Pass the list around. Give each player the sheet and tent that they choose, and a contest card.
  - If a tie names a character whom nobody took, use the player on the left instead.
  - Put the mat, its markers, the dice, the odds card and the safety card in the middle.
  - Turn this page over, and read it aloud.

contents:
  - page: kit/teach.md
  - page: rulebook/06-scenario.md
    note: The scenario. For your eyes only.
  - page: kit/running.md
  - page: rulebook/05-summary.md
    for: table
  - mat: kit/mat.md
    title: Contest mat
    track:
      to: bust_limit
      lanes: [Whoever started it, The other side]
      beyond: Bust!
      marks:
        - {at: targets.difficult, label: Difficult}
        - {at: targets.perilous, label: Perilous}
        - {at: targets.life_or_death, label: Life or death}
        - {at: "bust_limit - die_sizes[0]", icon: "d{{ die_sizes[0] }}-{{ die_sizes[0] }}"}
        - {at: "bust_limit - die_sizes[1]", icon: "d{{ die_sizes[1] }}-{{ die_sizes[1] }}"}
        - {at: "bust_limit - die_sizes[2]", icon: "d{{ die_sizes[2] }}-{{ die_sizes[2] }}"}
        - {at: "bust_limit - die_sizes[3]", icon: "d{{ die_sizes[3] }}-{{ die_sizes[3] }}"}
  - cards: kit/reference.md
    title: Contest cards
    copies: players + 1
  - cards: kit/odds.md
    back: kit/odds-duel.md
    title: Odds card
  - cards: kit/npc.md
    title: The cast
    each: npcs
    size: twelfth
  - tent: GM
    title: Your own tent
  - tokens: Total
    title: Markers for the mat
    icon: hat-cowboy
    copies: 2
