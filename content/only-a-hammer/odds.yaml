bid:
  title: Your chance to win a bid
  for:
    mine: {from: 1, to: 6, head: Your dice}
    theirs: {from: 1, to: 6, head: Your rival's dice}
  opposed:
    mine: {dice: "dice(mine, die_sides)"}
    theirs: {dice: "dice(theirs, die_sides)"}
    ties: again
  says: >-
    Against one rival who bids two dice, a third die takes your chance from {{ percent(chance[2][2]) }} to
    {{ percent(chance[3][2]) }}, and a fourth to {{ percent(chance[4][2]) }}. Win, and you pay them all.
