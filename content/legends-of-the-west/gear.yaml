# `key` finds a weapon's number in the rule weapon_bonus; `adds` is an Attribute that its damage also takes.
weapons:
  title: Weapons
  columns:
    Weapon: "**{{ name }}**"
    Ability: "{{ ability }}"
    Damage: "{{ damage }}"
    Range: "{{ range }}"
    Price: "{{ price }}"
  rows:
    - {name: Fists, key: fists, ability: Brawl, adds: bp, damage: "BP {{ signed(weapon_bonus.fists) }}", range: Reach, price: Free}
    - {name: Knife, key: knife, ability: Melee, adds: bp, damage: "BP {{ signed(weapon_bonus.knife) }}", range: Reach, price: $2}
    - {name: Derringer, key: derringer, ability: Shoot, damage: "{{ signed(weapon_bonus.derringer) }}", range: Room, price: $6}
    - {name: Bow, key: bow, ability: Shoot, damage: "{{ signed(weapon_bonus.bow) }}", range: Street, price: $4}
    - {name: Revolver, key: revolver, ability: Shoot, damage: "{{ signed(weapon_bonus.revolver) }}", range: Street, price: $15}
    - {name: Rifle, key: rifle, ability: Shoot, damage: "{{ signed(weapon_bonus.rifle) }}", range: Field, price: $35}
    - {name: Shotgun, key: shotgun, ability: Shoot, damage: "{{ signed(weapon_bonus.shotgun) }}", range: Room, price: $25}
    - {name: Dynamite, key: dynamite, ability: Demolitions, damage: "{{ signed(weapon_bonus.dynamite) }}", range: Room, price: $3}

prices:
  title: What things cost
  columns:
    Goods and services: "{{ name }}"
    Price: "{{ price }}"
  rows:
    - {name: "A drink, a shave or a newspaper", price: 10¢}
    - {name: A hot meal or a bath, price: 25¢}
    - {name: "A bed, or a stall and feed, by the night", price: 50¢}
    - {name: "Rope, lantern, shovel or a box of cartridges", price: $1}
    - {name: A short telegram, price: $1}
    - {name: A week of trail food, price: $2}
    - {name: A doctor's visit, price: $3}
    - {name: "Good boots, hat or coat", price: $5}
    - {name: A day's travel by stage or rail, price: $10}
    - {name: The tools of a trade, price: $15}
    - {name: A cowhand's pay for a month, price: $30}
    - {name: A saddle, price: $30}
    - {name: A mule or a sound horse, price: $60}
    - {name: A wagon, price: $80}
    - {name: The bounty on a stage robber, price: $300}
