# The title and the look. Every other file is optional: Woodtype builds the parts that it finds.
format: 1
title: The Night Post
tagline: One parcel, one candle, and the tide coming in
blurb: >-
  The streets have been under water for sixty years, and the mail still goes out. Carry one parcel
  across the rooftops before your candle burns down. Try not to wonder why it is ticking.
gm: Postmaster                  # what the game calls its GM
players: {min: 2, max: 5}       # how many get a character
facts:                          # the first three go on the cover
  Players: 2 to 5, and a Postmaster
  Time: About 90 minutes
  Dice: Two six-sided dice
credits: Made with Woodtype, from its starter game. Put your own name here.

# paper: a4                     # Letter, unless you say so here or with --paper
look:
  accent: "#1d5c7a"             # the one ink besides black
  # poster: [First, Second]     # the title's lines on the cover
  # fonts: {text: fonts/Mine.ttf}

card_types:                     # an icon is any solid one of Font Awesome 6 Free
  gear: {label: Gear, icon: toolbox, back: Gear}
  trouble: {label: Trouble, icon: bolt, color: black, back: Trouble}
