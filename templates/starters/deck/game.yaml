# The title and the look. Add a rulebook folder later, and this becomes a whole game.
format: 1
title: Tall Tales
# paper: a4                     # Letter, unless you say so here or with --paper
look:
  accent: "#8a3b12"

card_types:                     # an icon is any solid one of Font Awesome 6 Free
  who: {label: Who, icon: user, back: Who}
  where: {label: Where, icon: map, color: "#1f4e79", back: Where}
  twist: {label: Twist, icon: shuffle, color: black, back: Twist}
