runaway-stage:
  title: The runaway stage!
  rolls:
    gallop: d12 = 9
    shortcut: d10 = 5
    leap: d8 = 4
  values:
    brains: 1
    brawn: 2
    midway: gallop + shortcut
    total: midway + leap
  checks:
    - brains + brawn == attribute_points
    - may_roll(sides=12, points=brawn)
    - may_roll(sides=10, points=brains)
    - may_roll(sides=8, points=brawn)
    - midway < targets.perilous
    - total >= targets.perilous
    - total <= bust_limit
  text: |
    Josefa (BRAINS {{ brains }}, BRAWN {{ brawn }}) wants to stop a driverless stagecoach. "Perilous, so {{ targets.perilous }}," says the GM. "Fail, and it goes in the river with your leg in the traces."

    She rides flat out. That is BRAWN, and with room to spare she picks the d12 and rolls {{ faces(gallop) }}. She cuts across the bend where the team must slow. That is BRAINS, and her d10 shows {{ faces(shortcut) }}, making {{ midway }}. Not enough! She leaps for the lead horse. BRAWN again, and now she wants her d8. It shows {{ faces(leap) }}, making **{{ total }}**. The coach stops with one wheel over the water.

fifth-ace:
  title: The fifth ace!
  rolls:
    sneer: d12 = 8
    count: d12 = 10
    appeal: d10 = 7
    smile: d8 = 6
    weep: d6 = 4
    draw: d10 = 7
  values:
    charm: 2
    gun: 1
    sharp_charm: 3
    sharp_midway: sneer + appeal
    eli_midway: count + smile
    sharp_total: sharp_midway + weep
    eli_total: eli_midway + draw
  checks:
    - charm + gun == attribute_points
    - sharp_charm <= npc_points.most
    - may_roll(sides=12, points=0)
    - may_roll(sides=10, points=sharp_charm)
    - may_roll(sides=6, points=sharp_charm)
    - may_roll(sides=8, points=charm)
    - may_roll(sides=10, points=gun)
    - sharp_total <= bust_limit
    - eli_midway < sharp_total
    - eli_total > bust_limit
  text: |
    A cardsharp (CHARM {{ sharp_charm }}) calls Eli (CHARM {{ charm }}, GUN {{ gun }}) a cheat. Eli wants the pot. The price is being run out of town.

    The sharp started it, and sneers. His d12 shows {{ faces(sneer) }}. Eli counts the aces aloud (BRAINS, d12) for {{ faces(count) }}. The sharp appeals to the room (d10) for {{ faces(appeal) }}, making {{ sharp_midway }}. Eli smiles and turns out his sleeves (CHARM, d8) for {{ faces(smile) }}, making {{ eli_midway }}. The sharp weeps for his mother (d6) for {{ faces(weep) }}, making {{ sharp_total }}.

    Eli is behind and out of patience. He reaches for his Colt. "Draw, and the price is jail," warns the GM. He draws! That is GUN, and the d10 shows {{ faces(draw) }}, making **{{ eli_total }}, a bust**. He shoots down the chandelier, and the sheriff is under it.

jailhouse-door:
  title: Out of the calaboose!
  rolls:
    grab: d12 = 11
    trip: d12 = 4
    hug: d8 = 7
    taunt: d12 = 8
    heave: d8 = 3
    promise: d8 = 3
  values:
    brawn: 2
    charm: 2
    jailer_brawn: 2
    jailer_total: grab + hug
    second: trip + taunt
    third: second + heave
    total: third + promise
  checks:
    - max(brawn, charm) <= attribute_points
    - jailer_brawn <= npc_points.most
    - may_roll(sides=12, points=0)
    - may_roll(sides=8, points=jailer_brawn)
    - may_roll(sides=8, points=brawn)
    - may_roll(sides=8, points=charm)
    - jailer_total <= bust_limit
    - third < jailer_total
    - total == jailer_total
  text: |
    The jailer (BRAWN {{ jailer_brawn }}) catches Josefa unlocking Eli's cell. They want out. The price is a cell for two.

    He grabs her collar (d12) for {{ faces(grab) }}. She kicks a bucket under his feet (BRAINS, d12) for {{ faces(trip) }}. He plants himself in the doorway (d8) for {{ faces(hug) }}, making {{ jailer_total }}. Eli yells "Fire!" (CHARM, d12) for {{ faces(taunt) }}, and the allies have {{ second }}. The jailer stays, so they roll on alone.

    Josefa rams him with the cot (BRAWN, d8) for {{ faces(heave) }}, making {{ third }}. Eli offers to tell everyone that there were ten of them (CHARM, d8) for {{ faces(promise) }}, making **{{ total }}**. Josefa is due, so the choice is hers. She stays, and the tie goes to the players. "Make it twelve," says the jailer, and lies down.
