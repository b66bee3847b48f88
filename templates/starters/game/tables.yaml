# Tables, each under its name. A chapter prints one with "::table NAME", and character.yaml draws
# on them. Any other .yaml file that you add to this folder can hold more.

trades:
  title: What you did before
  roll: d6                      # the rows must cover every result, once
  columns:                      # header: cell
    Trade: "**{{ name }}**"
    What it taught you: "{{ text }}"
  rows:
    - {name: Bell ringer, text: "Towers, ropes, and what each peal means."}
    - {name: Eel catcher, text: "Where the water runs fast, and what lives in it."}
    - {name: Chimney sweep, text: A way into every house that has a fire.}
    - {name: Customs clerk, text: "Seals, stamps, and how to sound official."}
    - {name: Pastry cook, text: "Kitchen doors, and who is awake at four."}
    - {name: Burglar, text: Which windows have never had a working latch.}

districts:
  title: The next district
  roll: 2d6
  columns:
    District: "**{{ name }}**"
    In the way: "{{ text }}"
  rows:
    - {roll: 2-4, name: The Opera, text: A performance. The only dry path is across the stage.}
    - {roll: 5-6, name: Laundry Row, text: "A mile of clotheslines, some of which will bear you."}
    - {roll: 7, name: The Rafts, text: A night market that keeps drifting apart.}
    - {roll: 8-9, name: Toll Gables, text: "A gate, a tariff, and a keeper who loves both."}
    - {roll: 10-12, name: The Old Zoo, text: Nobody ever counted the animals out.}

# A row can be plain text.
given_names:
  rows: [Ansa, Bram, Cosima, Dayo, Edda, Florian, Greer, Hanako, Idris, Juno, Kasimir, Lio]
surnames:
  rows: [Quill, Tidewell, Okoro, Slate, Marchetti, Wick, Ferreira, Lindqvist, Rao, Gable]

# A row with "when" goes only to a character whom it suits.
pitches:
  rows:
    - {when: legs >= 2, name: Has not used a staircase in years.}
    - {when: legs >= 2, name: "Jumps first, and measures on the way down."}
    - {when: nerve >= 2, name: Once made a bailiff sign for his own dismissal.}
    - {when: nerve >= 2, name: Speaks to guard dogs as an equal.}
    - {when: wits >= 2, name: "Knows the city's old map, and the wet one on top of it."}
    - {when: wits >= 2, name: Can read an address that the rain has had first.}
    - "New on the job, in a dead courier's boots."
    - "Never lost a parcel, if you allow for late."
    - Took the night shift to avoid somebody.
wants:
  rows:
    - A room above the high-water mark.
    - To find who keeps writing to your late mother.
    - Your name on the brass plate in the sorting hall.
    - One look at a street with no water in it.
    - To pay off the boat before it sinks.
    - "The record for the harbor run, by a clear minute."
    - To deliver the letter that has been in your coat for a year.
    - A whole night's sleep.
ties:
  rows:
    - pulled you out of the canal, and has never mentioned it.
    - trained you, mostly by shouting.
    - knows which letter you opened.
    - owes you a pair of boots.
    - took the blame for your worst night.
    - grew up on the next roof.
    - beat you to the promotion, and hates it.
    - is the only one who laughs at your jokes.
