# Chances, worked out exactly. "woodtype odds" shows them, and a chapter prints one with
# "::odds NAME". Besides "roll" there are "opposed", "push" and "race".
check:
  title: Your chance to pass a check
  for:                          # a cell for each combination of these
    gear:
      cases:
        bare: {label: Bare hands, let: {bonus: 0}}
        spent: {label: With Gear, let: {bonus: gear_bonus}}
    knack: {from: 0, to: knack_most, head: Knack}
  roll: {dice: check_dice, plus: knack + bonus, at_least: target}
  says: >-
    With no knack for the job, you pass {{ percent(chance.bare[0]) }} of the time. A Gear card makes
    that {{ percent(chance.spent[0]) }}.
