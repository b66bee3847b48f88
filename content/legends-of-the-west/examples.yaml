# Odessa Pike has the same numbers in every example.
creation:
  title: Odessa Pike, stage driver
  values:
    bf: 2
    bp: 0
    br: 1
    mf: 1
    mp: -1
    mr: 0
    legend: starting_legend
    size: sizes.human
    ride: 5
    shoot: 3
    notice: 3
    animal_ken: 2
    brawl: 1
    on_attributes: running(attribute_cost, bf) + running(attribute_cost, br) + running(attribute_cost, mf)
    refund: attribute_refunds[0]
    for_abilities: starting_xp - on_attributes + refund
    on_abilities: >-
      running(ability_cost, ride) + running(ability_cost, shoot) + running(ability_cost, notice)
      + running(ability_cost, animal_ken) + running(ability_cost, brawl)
    left: for_abilities - on_abilities
  checks:
    - left > 0
    - left < running(attribute_cost, 1)
    - refund <= refund_cap
    - mp >= creation_floor
    - max(bf, br, mf) <= creation_cap.attribute
    - ride > creation_cap.ability
    - ride <= creation_cap.key_ability
    - max(shoot, notice, animal_ken, brawl) <= creation_cap.ability
    - resolve < min(reaction, resilience)
    - key_ability_count == 2
    - destiny_trait_count == 2
    - starting_weapons >= 2
    # The quick array, which the same chapter says spends every point.
    - >-
      running(attribute_cost, quick_attributes[0]) + running(attribute_cost, quick_attributes[1])
      + running(attribute_cost, quick_attributes[2]) + running(attribute_cost, quick_attributes[3])
      + running(attribute_cost, quick_attributes[4]) + running(attribute_cost, quick_attributes[5])
      + running(ability_cost, quick_abilities[0]) + running(ability_cost, quick_abilities[1])
      + running(ability_cost, quick_abilities[2]) + running(ability_cost, quick_abilities[3])
      + running(ability_cost, quick_abilities[4]) + running(ability_cost, quick_abilities[5]) == starting_xp
  text: |
    Odessa is a Stage Driver, so her Key Abilities are Ride and Notice.

    Her player buys BF {{ bf }} for {{ running(attribute_cost, bf) }} XP, BR {{ br }} for {{ running(attribute_cost, br) }} and
    MF {{ mf }} for {{ running(attribute_cost, mf) }}, which makes {{ on_attributes }}. Odessa never sat still for school, so
    MP goes to {{ mp }} and refunds {{ refund }}. That leaves {{ for_abilities }} XP for Abilities.

    | Ability | Rank | XP | Total |
    |---|--:|--:|--:|
    | Ride (BF) | {{ ride }} | {{ running(ability_cost, ride) }} | {{ signed(bf + ride) }} |
    | Shoot (BF) | {{ shoot }} | {{ running(ability_cost, shoot) }} | {{ signed(bf + shoot) }} |
    | Notice (MF) | {{ notice }} | {{ running(ability_cost, notice) }} | {{ signed(mf + notice) }} |
    | Animal Ken (MF) | {{ animal_ken }} | {{ running(ability_cost, animal_ken) }} | {{ signed(mf + animal_ken) }} |
    | Brawl (BF) | {{ brawl }} | {{ running(ability_cost, brawl) }} | {{ signed(bf + brawl) }} |

    Ride may start that high because it is a Key Ability. She has spent {{ on_abilities }}, and saves the last {{ left }} XP.

    Her Reaction is {{ reaction }} (DR {{ defense_base + reaction }}), her Resilience {{ resilience }}
    (DR {{ defense_base + resilience }}) and her Resolve {{ resolve }} (DR {{ defense_base + resolve }}), so she is easier to
    talk into things than to shoot. She has Vitality {{ vitality }} and {{ grit }} Grit.

    Her Knack is Born in the Saddle and her Quirk is Horse Comes First. She *will find a lost sister* and *will outrun a
    locomotive.* She takes a shotgun and a revolver, and names the horse Senator.

grit:
  title: The washed-out road
  rolls:
    first: action_dice = 1 2 2
    second: action_dice = 6 4 3
  values:
    legend: starting_legend
    ride: 7
    first_total: first + ride + grit_bonus
    second_total: second + ride + grit_bonus
    left: grit - grit_cost.bonus - grit_cost.reroll
  checks:
    - first_total < dr.daunting
    - degrees(margin=first_total - dr.daunting) == 1
    - second_total >= dr.daunting
    - degrees(margin=second_total - dr.daunting) == 1
    - not alike(first)
    - not alike(second)
    - left >= 0
  text: |
    Half the cliff road has gone into the river, and there are riders behind the coach. The Judge calls for Ride at
    DR {{ dr.daunting }}: fail, and they lose a wheel. Odessa has Ride {{ signed(ride) }} and {{ grit }} Grit. She spends
    {{ grit_cost.bonus }} for {{ signed(grit_bonus) }} and rolls {{ faces(first) }}, for a total of {{ first_total }}.

    That is {{ dr.daunting - first_total }} short, a failure with one Degree. She could accept it and collect
    {{ grit_gain.failure_degree }} Grit. She thinks of the passengers and pays {{ grit_cost.reroll }} to re-roll, keeping her
    {{ signed(grit_bonus) }}.

    Now it is {{ faces(second) }}, for {{ second_total }}: a success with one Degree. The coach gets across, and for the Degree
    the Judge drops the rest of the road behind it. Odessa has {{ left }} Grit left.

fight:
  title: Trouble at the relay station
  rolls:
    wild_shot: action_dice = 4 3 2
    his_shot: action_dice = 6 5 4
    his_dice: damage_dice = 5 3 2
    her_shot: action_dice = 6 5 2
    her_dice: damage_dice = 6 4 4
  values:
    her_shoot: 5
    her_reaction: reaction(bf=2, mf=1)
    her_vitality: vitality(size=sizes.human, br=1)
    his_shoot: 3
    his_reaction: reaction(bf=1, mf=0)
    his_vitality: vitality(size=sizes.human, br=0)
    her_dr: defense_base + her_reaction
    his_dr: defense_base + his_reaction
    wild_total: wild_shot + her_shoot
    his_total: his_shot + his_shoot
    his_damage: his_dice + weapon_bonus.revolver + damage_per_degree
    her_wounds: wounds_dealt(over=his_damage - her_vitality)
    her_total: her_shot + her_shoot + her_wounds * wound_penalty
    her_damage: her_dice + weapon_bonus.shotgun + damage_per_degree
    his_wounds: wounds_dealt(over=her_damage - his_vitality)
  checks:
    - her_reaction >= his_reaction
    - wild_total < his_dr + cover
    - degrees(margin=wild_total - his_dr - cover) == 0
    - his_total >= her_dr
    - degrees(margin=his_total - her_dr) == 1
    - her_wounds == 2
    - her_wounds < helpless_wounds
    - her_total >= his_dr
    - degrees(margin=her_total - his_dr) == 1
    - his_wounds > 1
    - his_wounds == helpless_wounds - 1
    - not (alike(wild_shot) or alike(his_shot) or alike(her_shot))
  text: |
    A road agent is crouched behind the water trough. Odessa's Reaction is {{ her_reaction }} and his is {{ his_reaction }}, so
    she goes first. His defense is {{ his_dr }}, and cover makes it {{ his_dr + cover }}. She rolls {{ faces(wild_shot) }} and adds
    {{ her_shoot }} for Shoot: {{ wild_total }}. She has missed by less than a Degree, and earns no Grit.

    He fires back at her defense of {{ her_dr }}, with {{ faces(his_shot) }} + {{ his_shoot }}. That is {{ his_total }}, a hit with
    one Degree. His damage is {{ faces(his_dice) }} + {{ weapon_bonus.revolver }} for the revolver + {{ damage_per_degree }} for the
    Degree, or {{ his_damage }}. Her Vitality is {{ her_vitality }}. She takes one Wound because he reached it, and a second because
    he is {{ his_damage - her_vitality }} over.

    Next round she moves around the trough, so he has no cover. She rolls {{ faces(her_shot) }} + {{ her_shoot }}, with
    {{ signed(her_wounds * wound_penalty) }} for her Wounds: {{ her_total }}, a hit with one Degree. The shotgun does
    {{ faces(her_dice) }} + {{ weapon_bonus.shotgun }} + {{ damage_per_degree }}, or {{ her_damage }}, against
    Vitality {{ his_vitality }}. That is {{ words(his_wounds) }} Wounds. One more would leave him helpless, and he asks whether it is too late
    to surrender.

death:
  title: Not today
  rolls:
    last_chance: action_dice = 5 4 3
  values:
    br: 1
    before: 4
    taken: 3
    wounds: before + taken
    held: 2
    total: last_chance + grit_bonus
  checks:
    - before < helpless_wounds
    - wounds > helpless_wounds
    - wounds < dead_wounds
    - held == grit_cost.ignore_wounds + grit_cost.bonus
    - total == death_dr
    - last_chance + wounds * wound_penalty < death_dr
    - not alike(last_chance)
  text: |
    On a worse day, Odessa already has {{ words(before) }} Wounds when a rifle deals her {{ words(taken) }} more. Her Destiny is
    spent, and she has {{ held }} Grit. With BR {{ br }}, her Death Roll is against DR {{ death_dr }}, at
    {{ signed(wounds * wound_penalty) }}.

    She pays {{ grit_cost.ignore_wounds }} Grit to ignore her Wounds and {{ grit_cost.bonus }} for {{ signed(grit_bonus) }}, then rolls
    {{ faces(last_chance) }}. That makes {{ total }}, exactly enough. Without the Grit it would have
    been {{ last_chance + wounds * wound_penalty }}. She lies helpless in the road with {{ words(wounds) }} Wounds, alive.

showdown:
  title: Two days in Corliss
  rolls:
    monday: dice(action_dice_count - wanted_legend_dice, action_die_sides) = 3 2
    monday_legend: legend_die = 7
    tuesday: dice(action_dice_count - wanted_legend_dice, action_die_sides) = 1 2
    tuesday_legend: legend_die = 12
    again: legend_die = 3
    challenge: 2d6 = 6 1
  values:
    legend: 2
    reputation: -3
    monday_total: monday + monday_legend + showdown_day_bonus
    tuesday_total: tuesday + tuesday_legend + again + 2 * showdown_day_bonus
  checks:
    - reputation <= wanted_at
    - reputation >= reputation_range.least
    - wanted_legend_dice == 1
    - monday_legend < legend_die_sides
    - monday_total == showdown_dr
    - tuesday_legend == legend_die_sides
    - again < legend_die_sides
    - tuesday_total > showdown_dr
    - showdowns[30].name == "The empty stall"
  text: |
    A year on, Odessa has Legend {{ legend }} and, after a misunderstanding with a railroad, Reputation {{ reputation }}. Her
    Showdown DR is {{ showdown_dr }}. She is Wanted, so the Judge swaps in a Legend Die.

    On the day she rides in, the Judge rolls {{ faces(monday) }} and {{ monday_legend + 0 }} on the Legend Die, and adds
    {{ showdown_day_bonus }} for the day. That is {{ monday_total }}, which only ties. People stare, and nothing more.

    Next morning it is {{ faces(tuesday) }} and {{ tuesday_legend + 0 }}, so the Legend Die rolls again and adds {{ again + 0 }}. With
    {{ 2 * showdown_day_bonus }} for the days, that is {{ tuesday_total }}. The Judge rolls {{ faces(challenge) }} on the Showdown table.
    Odessa finds Senator tied in the middle of the street, with a note on the saddle.
