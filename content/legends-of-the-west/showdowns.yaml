showdowns:
  title: How the upstart comes at you
  roll: d66
  group: kind
  columns:
    Situation: "**{{ name }}.** {{ text }}"
  rows:
    - roll: 11
      kind: A call-out at noon
      name: The kid
      text: A farm boy with a dime novel in his pocket shouts your name in the street. His pistol is older than he is. His mother is pushing through the crowd.
    - roll: 12
      kind: A call-out at noon
      name: The widow
      text: She says you killed her husband, and she has practiced for a year. She has the right date and the wrong person. You know who it was.
    - roll: 13
      kind: A call-out at noon
      name: The professional
      text: A courteous gunfighter buys your breakfast and proposes noon. Someone in town has paid for this. Win without killing and you get the name.
    - roll: 14
      kind: A call-out at noon
      name: The other you
      text: A stranger has been drinking on your name for a month and calls you the impostor. The town believes the stranger, who has also run up your bill.
    - roll: 15
      kind: A call-out at noon
      name: The last fight
      text: An old shootist with a bloody cough wants a famous end. His gun will be empty. Notice spots it in time; otherwise the town calls it murder.
    - roll: 16
      kind: A call-out at noon
      name: The sold tickets
      text: The duel is on posters all over town, and neither you nor your opponent agreed to it. The promoter has a rifleman on the roof to make sure of a result.
    - roll: 21
      kind: A brawl
      name: The champion
      text: The mine's best fighter lifts you, chair and all, and sets you down in the street. The whole shift has bet its pay, half of it on you.
    - roll: 22
      kind: A brawl
      name: By order of age
      text: Five brothers mean to fight you one at a time, youngest first. Their sister, the smith, goes last and is the one to worry about.
    - roll: 23
      kind: A brawl
      name: The ballad
      text: A teamster sings a song about you with a filthy new verse. Object, and his crew stands up. Let it pass, and it reaches the next town before you do.
    - roll: 24
      kind: A brawl
      name: The bathhouse
      text: Three toughs wait until you are in the tub. Your guns are across the room. In reach are a kettle, a brush and a cake of lye soap.
    - roll: 25
      kind: A brawl
      name: The excuse
      text: A drunk swings at you, and he smells sober. A deputy waits outside to jail whoever hits back, because the bank is to be robbed tonight.
    - roll: 26
      kind: A brawl
      name: The wedding
      text: The groom wants to knock down somebody famous in front of his in-laws. The bride quietly offers you ten dollars to fall. Her father offers twenty not to.
    - roll: 31
      kind: Crooked cards
      name: The fifth ace
      text: You are dealt a wonderful hand, and the sharp across the table demands to see your sleeve. There is a card in it. The waiter hung up your coat.
    - roll: 32
      kind: Crooked cards
      name: The easy win
      text: You cannot lose tonight, and the last pot holds a deed. The place has a lien on it and six armed tenants, as the smiling loser well knows.
    - roll: 33
      kind: Crooked cards
      name: The mirror
      text: A sharp is cleaning out a homesteader and dares you to do better. The piano player can see every hand, and signals with the tune.
    - roll: 34
      kind: Crooked cards
      name: The marker
      text: "A gambler produces a large note of debt with your signature, nicely forged. She will cut cards for it: double, or one favor with no questions."
    - roll: 35
      kind: Crooked cards
      name: The sheriff's game
      text: The sheriff invites you to sit in and cheats like a child. Everyone else lets him. The last person to mention it is still in the cells.
    - roll: 36
      kind: Crooked cards
      name: The stake
      text: Out of cash, a road agent bets a locket that belongs to someone you love. He will say where he got it if you win, and he has stacked the deck.
    - roll: 41
      kind: A wager
      name: Around the butte
      text: A rancher's daughter bets her horse against yours, out to the butte and back. She knows a shortcut. She does not know that its bridge fell last night.
    - roll: 42
      kind: A wager
      name: The silver dollar
      text: A traveling sharpshooter challenges you to hit tossed coins, with the loser to join her show for a week. Someone has filed your sights.
    - roll: 43
      kind: A wager
      name: The widowmaker
      text: Fifty dollars says you cannot stay on the gray stallion. The horse is gentle enough once the wire is out of its saddle blanket.
    - roll: 44
      kind: A wager
      name: Hammer and steel
      text: A drilling crew bets that you cannot sink a hole as fast as their oldest hand. Midway, the rock breaks into a cave, and a voice inside asks for water.
    - roll: 45
      kind: A wager
      name: A night in the mine
      text: Nobody has stayed until dawn in the Number Four. The one who dares you has friends with chains and sheets. They find something down there too.
    - roll: 46
      kind: A wager
      name: The new safe
      text: A salesman bets before a crowd that you cannot open his safe in an hour. He only needs it open. It is the bank's, and he is no salesman.
    - roll: 51
      kind: An ambush
      name: The barber's chair
      text: You are lathered and tipped back when the hand on the razor changes. The new barber wants to hear you beg, loudly enough for the street.
    - roll: 52
      kind: An ambush
      name: The hayloft
      text: Two rifles wait above your horse's stall. Chaff is sifting through the boards, and the stable girl is asleep in the line of fire.
    - roll: 53
      kind: An ambush
      name: The portrait
      text: A photographer asks you to hold still, unarmed, in front of a painted canvas. A pair of boots shows beneath it.
    - roll: 54
      kind: An ambush
      name: The cry for help
      text: A child begs you to come to an overturned wagon. The gang in the rocks paid her a nickel. She is beginning to feel bad about it.
    - roll: 55
      kind: An ambush
      name: Room six
      text: The clerk insists on giving you the best room. At midnight a lit stick of dynamite comes over the transom. A family is sleeping in room seven.
    - roll: 56
      kind: An ambush
      name: Too many hunters
      text: Two bands of bounty hunters jump you from opposite ends of one alley. Neither will share, and only one has a handbill that is really you.
    - roll: 61
      kind: A friend or horse used as bait
      name: The empty stall
      text: "Your horse is tied in the middle of the street with a note on the saddle: come and get it. Every upstairs window is open."
    - roll: 62
      kind: A friend or horse used as bait
      name: The trial
      text: A friend is arrested for a hanging crime. The one witness will take it all back if you face him, or if you find out where he really was.
    - roll: 63
      kind: A friend or horse used as bait
      name: The trestle
      text: A friend is tied on the railroad bridge, and the upstart sits at the far end with a rifle and a watch. The express is usually late.
    - roll: 64
      kind: A friend or horse used as bait
      name: The auction
      text: Your horse has been impounded and goes under the hammer at noon. The only other bidder has deep pockets and wants to see you lose your temper.
    - roll: 65
      kind: A friend or horse used as bait
      name: The new friend
      text: Someone who was kind to you yesterday has their store wrecked for it. The wreckers promise to return each night until you come out.
    - roll: 66
      kind: A friend or horse used as bait
      name: The willing hostage
      text: A ransom note calls you to the old mission, alone. Your friend helped write it for half the money, and has just learned that the partner means to kill you.
