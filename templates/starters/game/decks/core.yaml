# One deck a file. It could as well be a CSV file or a spreadsheet, with these keys as its headers.
# A card needs only a title. Any key of your own, such as "cost", prints as a labeled line.
cards:
  - title: Stout Umbrella
    type: gear
    count: 3
    text: Spend it for **{{ signed(gear_bonus) }}** when you fall, hook on or fend off.
  - title: Coil of Line
    type: gear
    count: 3
    text: Spend it for **{{ signed(gear_bonus) }}** when you climb, haul or tie.
  - title: Official Stamp
    type: gear
    count: 3
    text: Spend it for **{{ signed(gear_bonus) }}** when you give an order or tell a lie.
  - title: Hot Pie
    type: gear
    count: 3
    text: Spend it for **{{ signed(gear_bonus) }}** when you win over a person or a beast.
  - title: Tide Table
    type: gear
    count: 3
    text: Spend it for **{{ signed(gear_bonus) }}** when you swim, steer or pick your moment.
  - title: Dark Lantern
    type: gear
    count: 3
    text: Spend it for **{{ signed(gear_bonus) }}** when you search, signal or sneak.

  - title: Loose Slates
    type: trouble
    text: The roof leaves without you. Lose a Breath, or drop a Gear card.
  - title: Fog
    type: trouble
    text: You have passed this chimney before. Burn a mark, unless someone passes a **Wits** check.
  - title: The Watch
    type: trouble
    text: Two constables in a punt would like to see inside that parcel.
  - title: Spring Tide
    type: trouble
    text: The way ahead is under water. Swim with **Legs**, or burn a mark going around.
  - title: A Rival Firm
    type: trouble
    text: Somebody in a smarter uniform has the parcel, and a head start.
  - title: Geese
    type: trouble
    text: There are forty, and this is their roof. Face them with **Nerve**, or all lose a Breath.
  - title: Wet Ink
    type: trouble
    text: The address has run. Someone nearby could tell you the way, for a favor.
  - title: It Moves
    type: trouble
    text: Whatever is in the parcel has woken up. Say what it sounds like.
  - title: An Old Friend
    type: trouble
    text: Someone from your old trade needs help, right now. Burn a mark, or say why you don't.
