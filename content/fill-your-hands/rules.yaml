# Contests. A total above the limit is a bust.
bust_limit: 21
targets: {difficult: 15, perilous: 17, life_or_death: 19}

# The die that an attribute unlocks, by its points, counted from 0. Larger dice stay available.
die_sizes: [12, 10, 8, 6]
may_roll: sides in die_sizes and sides >= die_sizes[points]

# Characters. All the points may go on one attribute.
attribute_points: 3
npc_points: {least: 0, most: 3}
