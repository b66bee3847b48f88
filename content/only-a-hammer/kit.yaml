bring:
  - About {{ bring.dice_each * players }} small {{ words(die_sides) }}-sided dice
  - "About {{ bring.tokens_each * players }} tokens: washers, beans or pennies"
setup:
  - Pass the list around. Each player takes their Role's sheet and cards, which show a secret Goal, and hides that Goal. Tokens go on the cards, or are marked on the sheet.
  - Give each a tent, a bench card, a bid screen and {{ plural(starting_dice, "die", "dice") }}. Heap the other dice and the tokens in the middle, as the Bank, beside the safety card.
  - Set any unchosen hands aside, for latecomers, and the other Roles, for deaths.
  - Shuffle the other Goals, Traits and Skills together as the Pile, and turn up {{ words(row_size) }} on the mat. Shuffle the Events, and the Scenarios.
  - Turn this page over, and read it aloud.

deck:
  blanks: 9
  reserve:  # a Growth Row, and one new character after a death
    role: hand.roles
    goal: hand.goals + ceil(row_size / 3)
    trait: hand.traits + ceil(row_size / 3)
    skill: hand.skills + ceil(row_size / 3)

contents:
  - page: kit/teach.md
  - page: rulebook/07-summary.md
    for: table
  - mat: Growth Row
    title: Growth Row mat
    spaces:
      - label: Pile
        icon: layer-group
        text: Goals, Traits and Skills, face down. The top card costs **{{ pile_price.face_up }}** face up, or **{{ pile_price.face_down }}** face down.
      - label: Row
        icon: tag
        copies: row_size
        text: Costs **{{ row_price }}**, or **{{ coerce_price }}** if it can Coerce. A die is worth {{ die_points }} and a token {{ token_points }}. Refill at once.
      - label: Discards
        icon: broom
        text: When the Pile runs out, shuffle these to make a new one.
      - label: Events
        icon: bolt
        text: Face down. When nobody acts, draw one.
  - cards: kit/reference.md
    back: kit/odds.md
    title: Bench cards
    copies: players
  - cards: kit/payouts.md
    back: kit/chair.md
    title: Payout card
    note: It travels with the GM marker.
  - cards: kit/death.md
    title: Death card
  - cards: Score pad
    template: kit-score.html
    size: half
  - screen: kit/bidding.md
    title: Bid screens
    size: third
    copies: players
  - tent: GM
    title: GM marker
    icon: hammer
    note: It goes to whoever wins the bid.
