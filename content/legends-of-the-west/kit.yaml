bring:
  - "{{ action_dice_count * (players + 1) }} {{ words(action_die_sides) }}-sided dice: {{ words(action_dice_count) }} each"
  - A d{{ legend_die_sides }} or two, as Legend Dice
  - A coin, to mark the day
setup:
  - Read the scenario. Stand the screen in front of it, with the roster beside it.
  - Spread out the wanted posters, and pass the list around. Give each player the sheet and tent that they choose, and a rules card.
  - If a tie names a character whom nobody took, use the player on the left instead.
  - Give each player {{ grit(legend=starting_legend) }} Grit and {{ destiny_points(legend=starting_legend) }} Destiny. Put the safety card in the middle.
  - Turn this page over, and read it aloud.

contents:
  - page: kit/teach.md
  - page: rulebook/11-scenario.md
    note: The scenario. For your eyes only.
  - page: kit/roster.md
    note: Numbers for everyone in the scenario.
  - page: kit/showdowns.md
    note: For when the days-in-town roll calls for one.
  - page: rulebook/10-summary.md
    for: table
  - screen: kit/screen.md
  - mat: kit/town.md
    size: third
    track:
      from: 1
      to: 7
      odds:
        - table: showdown-on-that-day
          label: New
          where: {legend: starting_legend, reputation: starting_reputation}
        - table: showdown-on-that-day
          label: Wanted
          where: {legend: starting_legend, reputation: wanted_at}
  - cards: kit/reference.md
    back: kit/odds.md
    title: Rules cards
    copies: players
  - cards: Wanted posters
    each: characters
    template: kit-wanted.html
  - tokens: Grit
    title: Grit tokens
    icon: hand-fist
    note: Keep the extras for your own people.
    copies: grit(legend=starting_legend) * (players + 1)
  - tokens: Destiny
    title: Destiny tokens
    icon: star
    copies: destiny_points(legend=starting_legend) * (players + 1)
