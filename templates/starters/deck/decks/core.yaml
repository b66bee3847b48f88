# Draw a Who and a Where, and start a story. Anyone may play a Twist to take it over.
#
# A card needs only a title. Any key of your own, such as "keepsake", prints as a labeled line.
# This file could as well be a CSV file or a spreadsheet, with these keys as its headers.
cards:
  - title: A Retired Giant
    type: who
    text: Smaller than he was, and touchy about it.
    keepsake: One seven-league boot
  - title: The Mayor's Double
    type: who
    text: Hired for a single parade, **eleven years** ago.
    keepsake: The only key to the city
  - title: An Honest Fox
    type: who
    text: Has never told a lie. Has never been believed.
    keepsake: A reference from a hen

  - title: The Last Ferry
    type: where
    text: |                     # a bar keeps the lines below as you type them
      Everyone aboard has:
      - a ticket,
      - a secret,
      - the same hat.
  - title: A Borrowed Castle
    type: where
    text: "The note on the gate says: *back by Tuesday.*"     # quotes, because of the colon
  - title: Under the Bandstand
    type: where
    text: "Dry, dark, and very loud on Sundays. :music:"

  - title: Meanwhile
    type: twist
    count: 2                    # copies to print
    text: Take over the story, somewhere else, at the very same moment.
  - title: Not Quite
    type: twist
    text: Repeat the last sentence with one word changed, and go on from there.
