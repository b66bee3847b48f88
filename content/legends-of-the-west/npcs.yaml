# In `rolls`, each total is the row's Attribute plus its ranks in the Ability.
npcs:
  title: People and animals
  columns:
    Who: "**{{ name }}**"
    Legend: "{{ legend }}"
    Reaction DR: "{{ defense_base + reaction }}"
    Resilience DR: "{{ defense_base + resilience }}"
    Resolve DR: "{{ defense_base + resolve }}"
    Vitality: "{{ vitality }}"
    Rolls: "{{ rolls }}"
    Damage: "{{ damage }}"
  entry: |
    #### {{ name }}
    *{{ text }}*

    **Legend** {{ legend }} · **Grit** {{ grit if legend > ordinary_legend else 0 }} · **Size** {{ size }} · **Vitality** {{ vitality }}\
    BF {{ signed(bf) }} · BP {{ signed(bp) }} · BR {{ signed(br) }} · MF {{ signed(mf) }} · MP {{ signed(mp) }} · MR {{ signed(mr) }}\
    **Reaction** {{ reaction }} ({{ defense_base + reaction }}) · **Resilience** {{ resilience }} ({{ defense_base + resilience }}) · **Resolve** {{ resolve }} ({{ defense_base + resolve }})\
    **Rolls** {{ rolls }}\
    **Damage** {{ damage }}
  rows:
    - name: Townsperson
      text: Wants no trouble, and saw the whole thing from behind a curtain.
      legend: 0
      size: "{{ sizes.human }}"
      bf: 0
      bp: 0
      br: 0
      mf: 0
      mp: 1
      mr: 0
      rolls: Crafts {{ signed(mp + 2) }}, Notice {{ signed(mf + 1) }}, Persuade {{ signed(mf + 1) }}
      damage: Fists {{ signed(bp + weapon_bonus.fists) }}
    - name: Hothead
      text: Wants to be somebody by sundown. Folds at the sight of real blood.
      legend: 0
      size: "{{ sizes.human }}"
      bf: 1
      bp: 1
      br: 0
      mf: -1
      mp: 0
      mr: -1
      rolls: Shoot {{ signed(bf + 1) }}, Brawl {{ signed(bf + 2) }}, Ride {{ signed(bf + 1) }}
      damage: Revolver {{ signed(weapon_bonus.revolver) }}, Fists {{ signed(bp + weapon_bonus.fists) }}
    - name: Road Agent
      text: Wants pay without pain. Fights from cover and keeps a horse close. Serves for any hired hand.
      legend: 0
      size: "{{ sizes.human }}"
      bf: 1
      bp: 0
      br: 0
      mf: 0
      mp: 0
      mr: 0
      rolls: Shoot {{ signed(bf + 2) }}, Ride {{ signed(bf + 2) }}, Stealth {{ signed(bf + 1) }}
      damage: Revolver {{ signed(weapon_bonus.revolver) }}
    - name: Bruiser
      text: Wants a fair fight, and is hurt if you bring a gun to it.
      legend: 0
      size: "{{ sizes.human }}"
      bf: 0
      bp: 3
      br: 2
      mf: 0
      mp: -1
      mr: 0
      rolls: Brawl {{ signed(bf + 4) }}, Athletics {{ signed(bp + 2) }}, Intimidate {{ signed(mr + 2) }}
      damage: Fists {{ signed(bp + weapon_bonus.fists) }}
    - name: Trooper
      text: Wants to finish the enlistment alive. Obeys a bad order slowly.
      legend: 0
      size: "{{ sizes.human }}"
      bf: 1
      bp: 0
      br: 1
      mf: 0
      mp: 0
      mr: 1
      rolls: Shoot {{ signed(bf + 2) }}, Ride {{ signed(bf + 2) }}, Survival {{ signed(br + 1) }}
      damage: Rifle {{ signed(weapon_bonus.rifle) }}
    - name: Card Sharp
      text: Wants one big night. Has already chosen a window to leave by.
      legend: 1
      size: "{{ sizes.human }}"
      bf: 1
      bp: -1
      br: 0
      mf: 2
      mp: 1
      mr: 0
      rolls: Gambling {{ signed(mf + 4) }}, Persuade {{ signed(mf + 3) }}, Shoot {{ signed(bf + 1) }}
      damage: Derringer {{ signed(weapon_bonus.derringer) }}
    - name: Lawman
      text: Wants a quiet town, and will trade a little justice for it.
      legend: 1
      size: "{{ sizes.human }}"
      bf: 1
      bp: 1
      br: 1
      mf: 1
      mp: 0
      mr: 2
      rolls: Shoot {{ signed(bf + 3) }}, Intimidate {{ signed(mr + 3) }}, Notice {{ signed(mf + 2) }}
      damage: Shotgun {{ signed(weapon_bonus.shotgun) }}
    - name: Tracker
      text: Wants the job done on the agreed terms. Will change sides if lied to.
      legend: 1
      size: "{{ sizes.human }}"
      bf: 1
      bp: 0
      br: 2
      mf: 2
      mp: 0
      mr: 1
      rolls: Survival {{ signed(br + 4) }}, Notice {{ signed(mf + 3) }}, Shoot {{ signed(bf + 3) }}, Stealth {{ signed(bf + 3) }}
      damage: Rifle {{ signed(weapon_bonus.rifle) }}
    - name: Cattle Baron
      text: Wants the whole valley, and believes it is owed. Never does in person what can be hired.
      legend: 2
      size: "{{ sizes.human }}"
      bf: 0
      bp: 0
      br: 1
      mf: 1
      mp: 2
      mr: 3
      rolls: Intimidate {{ signed(mr + 3) }}, Persuade {{ signed(mf + 3) }}, Knowledges {{ signed(mp + 2) }}, Shoot {{ signed(bf + 1) }}
      damage: Revolver {{ signed(weapon_bonus.revolver) }}
    - name: Gunfighter
      text: Wants to know who is better. Keeps one private rule and will lose a fee over it.
      legend: 2
      size: "{{ sizes.human }}"
      bf: 3
      bp: 0
      br: 1
      mf: 1
      mp: 0
      mr: 1
      rolls: Shoot {{ signed(bf + 4) }}, Intimidate {{ signed(mr + 3) }}, Notice {{ signed(mf + 2) }}
      damage: Revolver {{ signed(weapon_bonus.revolver) }}
    - name: Bandit Chief
      text: Wants the ballad to be accurate. Fed and hidden by every poor family in the county.
      legend: 3
      size: "{{ sizes.human }}"
      bf: 2
      bp: 1
      br: 2
      mf: 2
      mp: 1
      mr: 2
      rolls: Shoot {{ signed(bf + 5) }}, Ride {{ signed(bf + 4) }}, Persuade {{ signed(mf + 3) }}, Melee {{ signed(bp + 3) }}
      damage: Rifle {{ signed(weapon_bonus.rifle) }}, Knife {{ signed(bp + weapon_bonus.knife) }}
    - name: Federal Agent
      text: Wants a Legend on the payroll or in a cell, and carries the papers for both.
      legend: 1
      size: "{{ sizes.human }}"
      bf: 1
      bp: 0
      br: 0
      mf: 2
      mp: 2
      mr: 2
      rolls: Notice {{ signed(mf + 4) }}, Knowledges {{ signed(mp + 3) }}, Security {{ signed(bf + 2) }}, Shoot {{ signed(bf + 2) }}
      damage: Derringer {{ signed(weapon_bonus.derringer) }}
    - name: Rattlesnake
      text: Wants to be left alone. Any hit also brings venom, a {{ signed(hazard_bonus.worse) }} hazard against Resilience.
      legend: 0
      size: "{{ sizes.snake }}"
      bf: 2
      bp: -4
      br: 0
      mf: 0
      mp: -4
      mr: 0
      rolls: Brawl {{ signed(bf + 2) }}, Stealth {{ signed(bf + 3) }}
      damage: Bite {{ signed(bp + weapon_bonus.fists) }}
    - name: Dog or Wolf
      text: One pulls you down so that the others can bite.
      legend: 0
      size: "{{ sizes.dog }}"
      bf: 1
      bp: 0
      br: 1
      mf: 2
      mp: -3
      mr: 0
      rolls: Brawl {{ signed(bf + 2) }}, Notice {{ signed(mf + 3) }}, Survival {{ signed(br + 3) }}
      damage: Bite {{ signed(bp + weapon_bonus.knife) }}
    - name: Horse
      text: Covers twice the ground that you do. Keeping a strange one steady under fire is Ride, DR {{ dr.fair }}.
      legend: 0
      size: "{{ sizes.horse }}"
      bf: 0
      bp: 3
      br: 1
      mf: 1
      mp: -4
      mr: -2
      rolls: Athletics {{ signed(bp + 3) }}, Notice {{ signed(mf + 2) }}, Brawl {{ signed(bf + 1) }}
      damage: Kick {{ signed(bp + weapon_bonus.fists) }}
    - name: Grizzly Bear
      text: Wants your food, or you away from the cubs. Charges once as a warning.
      legend: 0
      size: "{{ sizes.bear }}"
      bf: 0
      bp: 5
      br: 3
      mf: 0
      mp: -3
      mr: 2
      rolls: Brawl {{ signed(bf + 4) }}, Athletics {{ signed(bp + 3) }}, Intimidate {{ signed(mr + 4) }}
      damage: Claws {{ signed(bp + weapon_bonus.knife) }}
