attributes:
  title: The six Attributes
  columns:
    Attribute: "**{{ short }}** {{ name }}"
    Measures: "{{ text }}"
  rows:
    - {key: bf, short: BF, name: Body Finesse, facet: Body, text: "Quick hands, a true aim, sure feet"}
    - {key: bp, short: BP, name: Body Power, facet: Body, text: "What you can lift and how hard you hit"}
    - {key: br, short: BR, name: Body Resistance, facet: Body, text: "Stamina, and a stomach for venom and fever"}
    - {key: mf, short: MF, name: Mind Finesse, facet: Mind, text: "Wit, alertness, the right word in time"}
    - {key: mp, short: MP, name: Mind Power, facet: Mind, text: "Reasoning, schooling, know-how"}
    - {key: mr, short: MR, name: Mind Resistance, facet: Mind, text: "Willpower, and a grip on your own sanity"}

abilities:
  title: Abilities
  columns:
    Ability: "**{{ name }}**"
    Key: "{{ short }}"
    Use it to: "{{ text }}"
  rows:
    - {name: Acrobatics, attribute: bf, short: BF, text: "Keep your feet on a boxcar roof, land a fall, wriggle out of a rope."}
    - {name: Animal Ken, attribute: mf, short: MF, text: "Calm, train or herd a beast, and tell what it will do next."}
    - {name: Athletics, attribute: bp, short: BP, text: "Run, climb, swim, throw, or heave a wagon off a friend."}
    - {name: Brawl, attribute: bf, short: BF, text: "Punch, kick, trip and wrestle."}
    - {name: Crafts, attribute: mp, short: MP, text: "Build, mend or forge anything from a horseshoe to a land deed."}
    - {name: Demolitions, attribute: mp, short: MP, text: "Set a charge, time a fuse, or make one safe."}
    - {name: Gambling, attribute: mf, short: MF, text: "Play the odds, bluff, cheat, and catch a cheat."}
    - {name: Intimidate, attribute: mr, short: MR, text: "Stare someone down, or hold a mob at the jailhouse door."}
    - {name: Knowledges, attribute: mp, short: MP, text: "Recall law, languages, ores, scripture or old stories."}
    - {name: Medicine, attribute: mp, short: MP, text: "Dig out a bullet, break a fever, name a cause of death."}
    - {name: Melee, attribute: bp, short: BP, text: "Fight with a knife, a saber or a pick handle."}
    - {name: Notice, attribute: mf, short: MF, text: "Search a room, spot an ambush, hear the lie in a story."}
    - {name: Persuade, attribute: mf, short: MF, text: "Charm, bargain, preach, plead or fib."}
    - {name: Ride, attribute: bf, short: BF, text: "Race, jump, rope from the saddle, or drive a team."}
    - {name: Security, attribute: bf, short: BF, text: "Open locks, safes and handcuffs, or rig them to stay shut."}
    - {name: Shoot, attribute: bf, short: BF, text: "Hit what you aim at with any gun or bow."}
    - {name: Stealth, attribute: bf, short: BF, text: "Hide, creep, tail someone, lift a wallet."}
    - {name: Survival, attribute: br, short: BR, text: "Follow tracks, find water, and get through the night."}

knacks:
  title: Knacks
  columns:
    Knack: "**{{ name }}**"
    It applies when: "{{ text }}"
  entry: "**{{ name }}.** {{ text }}"
  rows:
    - {name: Bedside Manner, text: You tend someone who is hurt and frightened., suits: [Medicine, Persuade]}
    - {name: Born in the Saddle, text: You try something foolish at a full gallop., suits: [Ride, Animal Ken]}
    - {name: Bottomless Memory, text: "You call up a face, a page or a number seen once.", suits: [Knowledges, Notice, Gambling]}
    - {name: Cat-Footed, text: One creak or one slip would finish you., suits: [Stealth, Acrobatics]}
    - {name: Cold Eye, text: You face someone down without raising your voice., suits: [Intimidate, Shoot]}
    - {name: Dead Reckoning, text: You find the way with no trail and no map., suits: [Survival, Ride]}
    - {name: Ear for Tumblers, text: A lock or a safe is said to be unbeatable., suits: [Security, Crafts]}
    - {name: Fast Hands, text: You take the first shot or cut of a fight., suits: [Shoot, Melee]}
    - {name: Good with Strays, text: An animal is too scared or too mean for anyone else., suits: [Animal Ken, Ride]}
    - {name: Hard to Bury, text: "You make a Death Roll, or go on without food or sleep.", suits: [Survival, Brawl, Athletics]}
    - {name: Head for Heights, text: There is a long drop under you., suits: [Acrobatics, Athletics]}
    - {name: Honest Face, text: You ask a stranger to take your word., suits: [Persuade, Gambling]}
    - {name: Last One Standing, text: You fight hand to hand against greater numbers., suits: [Brawl, Melee]}
    - {name: Light Sleeper, text: Danger comes in the dark., suits: [Notice, Survival]}
    - {name: Long Shot, text: Your target is far off and you have time to breathe., suits: [Shoot, Notice], when: '"Rifle" in background.weapons'}
    - {name: Make Do, text: You work with the wrong tools., suits: [Crafts, Medicine, Security]}
    - {name: Many Tongues, text: You deal with people in their own language., suits: [Persuade, Knowledges]}
    - {name: Nobody in Particular, text: You pass through a crowd or a door as if you belonged., suits: [Stealth, Security]}
    - {name: Nose for Powder, text: A blast must break one thing and spare another., suits: [Demolitions, Crafts]}
    - {name: Ox-Strong, text: "Something must be lifted, held shut or broken.", suits: [Athletics, Melee, Brawl]}
    - {name: Poker Face, text: You bluff with more at stake than you can afford., suits: [Gambling, Intimidate]}
    - {name: Reads Sign, text: You work out what happened from the marks it left., suits: [Survival, Notice]}
    - {name: Steady Fingers, text: You do delicate work under fire., suits: [Medicine, Demolitions, Security]}
    - {name: Voice Like a Bell, text: You have a whole crowd to move., suits: [Persuade, Intimidate]}

quirks:
  title: Quirks
  columns:
    Quirk: "**{{ name }}**"
    The trouble: "{{ text }}"
  entry: "**{{ name }}.** {{ text }}"
  rows:
    - {name: Bad Penny, text: Someone you hoped never to see again keeps turning up., suits: [Stealth, Gambling, Ride]}
    - {name: Big Talker, text: "You promise first and measure the job afterward.", suits: [Persuade, Shoot, Athletics]}
    - {name: Can't Pass a Bet, text: Any wager will do., suits: [Gambling, Ride]}
    - {name: Corrects People, text: Even armed people., suits: [Knowledges, Medicine]}
    - {name: Deaf on One Side, text: You miss warnings and mishear terms., suits: [Demolitions, Crafts, Shoot]}
    - {name: Deep in Debt, text: The note has been sold to somebody worse., suits: [Gambling, Crafts, Persuade]}
    - {name: Good as Your Word, text: "You keep a promise, even one got by a trick.", suits: [Intimidate, Shoot, Ride]}
    - {name: Holds a Grudge, text: An old score comes before today's business., suits: [Melee, Intimidate, Survival]}
    - {name: Horse Comes First, text: "You will not leave, lame or trade an animal.", suits: [Animal Ken, Ride]}
    - {name: Hot-Tempered, text: You answer an insult before it is finished., suits: [Brawl, Melee]}
    - {name: Light-Fingered, text: Small things follow you out of rooms., suits: [Stealth, Security]}
    - {name: Must Know, text: A shut door or a sealed letter is more than you can stand., suits: [Notice, Security, Knowledges]}
    - {name: Never Backs Down, text: You do not leave while anyone is watching., suits: [Intimidate, Brawl, Shoot]}
    - {name: No Good Indoors, text: Towns make you rude and restless., suits: [Survival, Animal Ken]}
    - {name: Old Wound, text: It stiffens at the worst times., suits: [Melee, Ride, Athletics]}
    - {name: Overdoes It, text: "If a little would serve, you use the lot.", suits: [Demolitions, Athletics]}
    - {name: Plain Spoken, text: You cannot tell even a polite lie., suits: [Crafts, Survival, Medicine]}
    - {name: Reads Omens, text: One owl can change your whole plan., suits: [Survival, Gambling, Demolitions]}
    - {name: Show-Off, text: The safe way has no audience., suits: [Acrobatics, Shoot, Ride]}
    - {name: Soft Touch, text: You believe every hard-luck story., suits: [Medicine, Animal Ken, Persuade]}
    - {name: Somebody's Double, text: You have the face of a person with enemies., suits: [Stealth, Acrobatics, Brawl]}
    - {name: Tinkerer, text: You take things apart that were working., suits: [Crafts, Security, Demolitions]}
    - {name: Trusts Nobody, text: "You check on your friends, and they find out.", suits: [Notice, Stealth]}
    - {name: Writes Home, text: Your letters say where you are and what you plan., suits: [Knowledges, Persuade, Notice]}

# One for each card of a deck with its jokers.
destinies:
  title: Cut the deck for a Destiny
  group: pile
  columns:
    Card: "{{ card }}"
    Destiny Trait: "{{ name }}"
  rows:
    - {pile: "Spades: blood and reckoning", card: A, name: Will meet someone faster, suits: [Shoot]}
    - {pile: "Spades: blood and reckoning", card: 2, name: Will die with boots on, suits: [Brawl, Melee, Shoot]}
    - {pile: "Spades: blood and reckoning", card: 3, name: Will face an old teacher, suits: [Shoot, Melee, Gambling]}
    - {pile: "Spades: blood and reckoning", card: 4, name: Will hold a door against twenty, suits: [Melee, Brawl, Athletics]}
    - {pile: "Spades: blood and reckoning", card: 5, name: Will cheat the gallows twice, suits: [Security, Stealth, Acrobatics]}
    - {pile: "Spades: blood and reckoning", card: 6, name: Will bring in the one who got away, suits: [Survival, Notice, Shoot]}
    - {pile: "Spades: blood and reckoning", card: 7, name: Will spare the wrong enemy, suits: [Medicine, Melee, Shoot]}
    - {pile: "Spades: blood and reckoning", card: 8, name: Will put down the gun for good, suits: [Shoot, Intimidate]}
    - {pile: "Spades: blood and reckoning", card: 9, name: Will burn down a rich man's house, suits: [Demolitions, Stealth]}
    - {pile: "Spades: blood and reckoning", card: 10, name: Will take a bullet for a stranger, suits: [Athletics, Brawl, Medicine]}
    - {pile: "Spades: blood and reckoning", card: J, name: Will learn who gave the order, suits: [Notice, Intimidate, Knowledges]}
    - {pile: "Spades: blood and reckoning", card: Q, name: Will end a feud, suits: [Persuade, Intimidate]}
    - {pile: "Spades: blood and reckoning", card: K, name: Will be the last one off the bridge, suits: [Demolitions, Melee, Ride]}
    - {pile: "Hearts: kin and company", card: A, name: Will find a lost sister, suits: [Survival, Notice, Ride]}
    - {pile: "Hearts: kin and company", card: 2, name: Will raise an enemy's child, suits: [Medicine, Animal Ken, Shoot]}
    - {pile: "Hearts: kin and company", card: 3, name: Will go home and not be known, suits: [Stealth, Ride, Survival]}
    - {pile: "Hearts: kin and company", card: 4, name: Will marry into trouble, suits: [Persuade, Gambling]}
    - {pile: "Hearts: kin and company", card: 5, name: Will be sold out by a friend, suits: [Security, Stealth, Gambling]}
    - {pile: "Hearts: kin and company", card: 6, name: Will keep a deathbed promise, suits: [Medicine, Ride]}
    - {pile: "Hearts: kin and company", card: 7, name: Will be saved by an animal, suits: [Animal Ken, Ride]}
    - {pile: "Hearts: kin and company", card: 8, name: Will lead strangers to safety, suits: [Survival, Athletics, Animal Ken]}
    - {pile: "Hearts: kin and company", card: 9, name: Will clear the family name, suits: [Knowledges, Notice, Persuade]}
    - {pile: "Hearts: kin and company", card: 10, name: Will see stolen land given back, suits: [Knowledges, Intimidate, Survival]}
    - {pile: "Hearts: kin and company", card: J, name: Will teach someone better, suits: [Crafts, Brawl, Acrobatics]}
    - {pile: "Hearts: kin and company", card: Q, name: Will stay when the fever comes, suits: [Medicine, Knowledges]}
    - {pile: "Hearts: kin and company", card: K, name: Will carry a friend over the mountains, suits: [Athletics, Survival]}
    - {pile: "Diamonds: fortune and ruin", card: A, name: Will strike it rich and lose it, suits: [Demolitions, Gambling]}
    - {pile: "Diamonds: fortune and ruin", card: 2, name: Will stake everything on one card, suits: [Gambling]}
    - {pile: "Diamonds: fortune and ruin", card: 3, name: Will open the vault that can't be opened, suits: [Security, Demolitions]}
    - {pile: "Diamonds: fortune and ruin", card: 4, name: Will ruin a railroad, suits: [Demolitions, Knowledges, Security]}
    - {pile: "Diamonds: fortune and ruin", card: 5, name: Will own the finest horse alive, suits: [Animal Ken, Ride]}
    - {pile: "Diamonds: fortune and ruin", card: 6, name: Will find water in dry country, suits: [Survival, Crafts]}
    - {pile: "Diamonds: fortune and ruin", card: 7, name: Will give away a fortune, suits: [Gambling, Medicine, Stealth]}
    - {pile: "Diamonds: fortune and ruin", card: 8, name: Will build something that lasts, suits: [Crafts, Athletics]}
    - {pile: "Diamonds: fortune and ruin", card: 9, name: Will inherit a war, suits: [Intimidate, Melee, Knowledges]}
    - {pile: "Diamonds: fortune and ruin", card: 10, name: Will steal the same thing twice, suits: [Stealth, Security, Acrobatics]}
    - {pile: "Diamonds: fortune and ruin", card: J, name: Will pay every debt, suits: [Crafts, Gambling, Brawl]}
    - {pile: "Diamonds: fortune and ruin", card: Q, name: Will win a town in a bet, suits: [Gambling, Persuade]}
    - {pile: "Diamonds: fortune and ruin", card: K, name: Will see the Pacific, suits: [Ride, Survival, Athletics]}
    - {pile: "Clubs: fame and office", card: A, name: Will wear a star unwillingly, suits: [Shoot, Intimidate, Brawl]}
    - {pile: "Clubs: fame and office", card: 2, name: Will be the villain of a ballad, suits: [Stealth, Shoot, Security]}
    - {pile: "Clubs: fame and office", card: 3, name: Will have a town for a namesake, suits: [Crafts, Persuade]}
    - {pile: "Clubs: fame and office", card: 4, name: Will stand alone before a mob, suits: [Intimidate, Persuade]}
    - {pile: "Clubs: fame and office", card: 5, name: Will outrun a locomotive, suits: [Ride, Athletics]}
    - {pile: "Clubs: fame and office", card: 6, name: Will read a premature obituary, suits: [Acrobatics, Survival, Demolitions]}
    - {pile: "Clubs: fame and office", card: 7, name: Will print the truth and pay for it, suits: [Knowledges, Notice]}
    - {pile: "Clubs: fame and office", card: 8, name: Will refuse a president, suits: [Intimidate, Knowledges]}
    - {pile: "Clubs: fame and office", card: 9, name: Will be famous for another's deed, suits: [Persuade, Gambling, Stealth]}
    - {pile: "Clubs: fame and office", card: 10, name: Will fell a champion, suits: [Brawl, Melee, Athletics]}
    - {pile: "Clubs: fame and office", card: J, name: Will cross where no one has crossed, suits: [Acrobatics, Athletics, Survival]}
    - {pile: "Clubs: fame and office", card: Q, name: Will sit as judge over a friend, suits: [Knowledges, Persuade, Notice]}
    - {pile: "Clubs: fame and office", card: K, name: Will ride what can't be ridden, suits: [Ride, Animal Ken, Acrobatics]}
    - {pile: "Jokers: the uncanny", card: Red, name: Will hear from the dead, suits: [Medicine, Notice, Knowledges]}
    - {pile: "Jokers: the uncanny", card: Black, name: Will owe the Devil a favor, suits: [Gambling, Shoot, Crafts]}
