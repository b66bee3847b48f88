# Worked examples, which a chapter prints with "::example NAME". Their dice are data, so Woodtype
# does the sums, and tells you when a changed rule makes a story untrue.
the-gap:
  title: The gap
  rolls:
    leap: check_dice = 3 2      # the dice, and the faces that they showed
  values:
    legs: 2
    total: leap + legs
  checks:                       # what the story depends on
    - total < target
    - total + gear_bonus >= target
  text: |
    The footbridge is out, and Ansa has Legs {{ legs }}. She takes a run at it and rolls
    {{ faces(leap) }}, for a total of {{ total }}. That is short of {{ target }}, and of the far roof.

    She spends her Stout Umbrella, which makes it {{ total + gear_bonus }}, and hooks a gutter on the
    way down. The umbrella will never close again.
