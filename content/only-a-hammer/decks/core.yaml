title: Core Deck
cards:
  # Roles
  - type: role
    title: Understudy
    text: You know every habit, every duty and every allergy of someone far more important. For years they have enjoyed perfect health. Today they are late.
  - type: role
    title: Former Legend
    text: People still tell the story of what you did. In their version you are taller and it was on purpose. Now they would like to see it again.
  - type: role
    title: Inspector
    text: Somebody sent you to find out whether everything here is in order. Nothing, anywhere, has ever been in order. You live in hope and keep a list.
  - type: role
    title: Spare Heir
    text: Sixth in line to something enormous, you were raised to wave and keep out of the way. Lately the other five have been having dreadful luck.
  - type: role
    title: Cook
    text: Heroes come and go, and all of them want seconds. You have fed both sides of every quarrel, and no plotter has ever stopped talking because the soup came in.
  - type: role
    title: Wrong Person
    text: They were expecting an expert, and you walked in. You meant to clear it up at once, but they all looked so relieved, and then there was lunch.
  - type: role
    title: Retired Villain
    text: The schemes are over and the henchmen have good references. It is a peaceful life. If you still notice how easily this place could be taken, that is only habit.
  - type: role
    title: Bodyguard
    text: Eleven years without a scratch on the client. Then you looked away for one moment, at something that was honestly very interesting. You are available immediately.
  - type: role
    title: Local Guide
    text: Born here, raised here, banned from parts of it. You can show visitors the safe way, the quick way, or the way that goes past your cousin's business.
  - type: role
    title: Debt Collector
    text: Everybody owes somebody, and it is your job to drop by and mention it. Patient, soft-spoken, never known to forget a face. That one, for instance.
  - type: role
    title: Grown-Up Prodigy
    text: At seven you were the most promising mind of your generation. You have kept all the prizes and most of the tone of voice. Any day now, the great work.
  - type: role
    title: Envoy
    text: You speak with the full authority of a small, proud, distant place. It has sent no instructions for nine years, so you have begun to improvise its policy.
  - type: role
    title: Hanger-On
    text: No one recalls inviting you. Each of the others assumes that you came with somebody else, and by now you are practically a founding member.
  - type: role
    title: True Believer
    text: The movement once had thousands. Then came the split, the scandal and the day the world failed to end. That leaves you, and a great many spare chairs.
  - type: role
    title: Biographer
    text: Greatness needs a witness, so you are following one of these people around until it happens. The early chapters are thin. A tragedy would help enormously.
  - type: role
    title: Visiting Aunt
    text: It was to be a short stay. Tyrants sit up straight when you enter. Somebody here is family, is too thin, and has not explained these friends.
  - type: role
    title: Quack
    text: Many of your patients have gone on to live. You sell one remedy under five names, and the awkward thing is that last week it really cured somebody.
  - type: role
    title: Officially Dead
    text: There was a mix-up, then a very moving service. Your debts are canceled, your sweetheart has married, and you are in two minds about correcting the record.

  # Goals
  - type: goal
    title: Clear Your Name
    text: They say you did it. Get somebody who believed that to declare, before witnesses, that you did not.
    question: What are you accused of, and which small part of it is true?
  - type: goal
    title: Play Cupid
    text: Two characters here are perfect for each other and too dim to see it. Engineer a declaration, and make sure the answer is yes.
    question: Which pair argues too much for it to mean nothing?
  - type: goal
    title: Be Rescued
    text: Just once, you want to be the one worth going back for. Get into real danger, and have a companion give up something to pull you out.
    question: Who left you behind last time?
  - type: goal
    title: Put It Back
    text: You took something, and it has brought nothing but grief. Return it to its place, with an accomplice, before the owner catches on.
    question: Why is it so hard to hide?
  - type: goal
    title: Found a Movement
    text: Win three followers for your big idea. They count once they have done something inconvenient in its name.
    question: What is the idea, in five words or fewer?
  - type: goal
    title: Train a Successor
    text: You cannot keep this up forever. Teach a companion what you do, then stand back while they do it for real.
    question: Which scar goes with the first lesson?
  - type: goal
    title: Throw the Party
    text: There will be a celebration, whatever else is going on. It needs food, a speech and every player's character in attendance.
    question: Which anniversary has everyone else forgotten?
  - type: goal
    title: Get Thrown Out
    text: You are forbidden to quit, so they will have to expel you. Make it official, and have a friend plead in vain for you to stay.
    question: What do you belong to, and why are they so forgiving?
  - type: goal
    title: Find Your Family
    text: A lost relative is closer than anyone suspects. Produce the proof, and be embraced in public.
    question: What odd mark or habit runs in the blood?
  - type: goal
    title: End the Feud
    text: Bring two sworn enemies to sit down, eat together and get up again with everybody still alive.
    question: What does each side think started it?
  - type: goal
    title: Make the Delivery
    text: One parcel, to be placed in the right hands, unopened. You will need help finding those hands. It has started to leak.
    question: Who is it for, and what were you told never to do to it?
  - type: goal
    title: Be Forgiven
    text: Confess the whole thing to the person you wronged, and hear them say that it is all right. Sarcasm does not count.
    question: What did you do, and whom have they been blaming?
  - type: goal
    title: Leave Your Name on It
    text: Get a place, a dish, a maneuver or a disease named after you. Two other characters must use the name unprompted.
    question: Which would you like best, and which would you settle for?
  - type: goal
    title: Face the Fear
    text: One ordinary thing terrifies you. Admit it to a companion, then go through with it while they are depending on you.
    question: "Heights, geese, singing in public: which is yours?"
  - type: goal
    title: Vanish
    text: Convince those who are looking for you that you are gone for good. At least one companion has to lie to their faces.
    question: Are they after you out of hatred or, worse, love?
  - type: goal
    title: Prove the Theory
    text: They laughed. Stage a demonstration, with a volunteer, that makes your loudest doubter go very quiet.
    question: What do you claim that any child knows to be nonsense?
  - type: goal
    title: Redeem the Worst
    text: Pick the nastiest piece of work in the story and coax one truly unselfish act out of them. Bribes and threats spoil it.
    question: Who once took the same trouble over you?
  - type: goal
    title: Trade Up
    text: Begin with the junk you are carrying. Make three swaps with three different characters, and end up with a thing they all want.
    question: What worthless object do you start with?
  - type: goal
    title: Take Charge
    text: This group has a leader, and through some oversight it is not you. Give that companion an order, with the rest looking on, and be obeyed.
    question: Which of their decisions can you not get over?
    rival: yes
  - type: goal
    title: Pin the Blame
    text: Something is going to go badly wrong. When it does, see that a companion is accused, disbelieved and made to pay for it.
    question: Who has the right sort of face for it?
    rival: yes
  - type: goal
    title: Steal the Keepsake
    text: A companion treasures a small possession. Get it away from them, and still have it after they have come looking.
    question: How do you figure that it is rightfully yours?
    rival: yes
  - type: goal
    title: Break Up the Act
    text: Two of your companions trust each other. Arrange for one to refuse the other help at the moment it is needed.
    question: Which of them do you want all to yourself?
    rival: yes
  - type: goal
    title: Unmask the Fraud
    text: Not everyone in this party is what they claim. Catch a companion in a lie about their past and turn the group against them.
    question: What tiny detail first gave them away?
    rival: yes
  - type: goal
    title: Win the Rematch
    text: A companion beat you once and does not even remember. Goad them into a second contest, and crush them.
    question: At what have you been practicing every day since?
    rival: yes
  - type: goal
    title: Hog the Credit
    text: Let a companion do the brave, clever, difficult thing. Then be the one who is publicly thanked for it.
    question: Whose admiration are you really after?
    rival: yes
  - type: goal
    title: Serve Two Masters
    text: The other side has made you an offer. Hand them something that a companion told you in confidence, and collect your reward.
    question: What was your price, and why so low?
    rival: yes
  - type: goal
    title: Send Them Home
    text: This is no place for a person like that. Talk, trick or frighten a companion into abandoning their errand. They will thank you someday.
    question: Whom did you promise to keep safe?
    rival: yes

  # Traits
  - type: trait
    title: Honest to a Fault
    text: Every question gets a full answer, followed by any corrections that occur to you later.
    trouble: Guards, enemies and people with new haircuts also ask questions.
    coerce_dice: 2
    coerce_action: say what they really think
  - type: trait
    title: Reckless
    text: Planning is what other people do while you are already halfway across.
    trouble: The rope you jumped with was tied to somebody.
  - type: trait
    title: Cowardly
    text: There are three exits. You counted on the way in, and have been standing in the best one ever since.
    trouble: Running blind, you tend to arrive first at something worse.
    coerce_dice: 2
    coerce_action: turn tail and run
  - type: trait
    title: Nosy
    text: A closed door is a personal remark. You listen, you peek, you ask what that cost.
    trouble: Now you know, and they know that you know.
    coerce_dice: 1
    coerce_action: show what they are carrying
  - type: trait
    title: Softhearted
    text: Anything that limps, whimpers or has a sad story can have half your dinner.
    trouble: It follows you. It grows. Its mother is looking for it.
    coerce_dice: 2
    coerce_action: spare someone who does not deserve it
  - type: trait
    title: Vain
    text: Disaster is no reason to let yourself go. You meet every crisis from your good side.
    trouble: No disguise can be allowed to hide that face.
  - type: trait
    title: Stubborn
    text: You made up your mind years ago and have seen no reason to go back in.
    trouble: It is clearly the wrong road now, so you walk faster.
  - type: trait
    title: Ruled by Omens
    text: Left foot first, never in threes, and spit if anybody says it is going well.
    trouble: The only way out is extremely unlucky.
    coerce_dice: 1
    coerce_action: turn back because of an omen
  - type: trait
    title: Always Hungry
    text: Great events are remembered by what was served. Are they going to finish that?
    trouble: That was the bait, the evidence or the offering.
  - type: trait
    title: Name-Dropper
    text: As you were saying only last week to somebody very high up, you hate to boast.
    trouble: Here comes your dear close friend, who has never seen you before.
  - type: trait
    title: Sticky Fingers
    text: Small objects come home with you. It is less a crime than a kind of gravity.
    trouble: Everyone is being searched, and even you wonder what will turn up.
  - type: trait
    title: Competitive
    text: Walking is a race. Grief is a contest. You slept better than anyone here.
    trouble: The words "I bet you can't" will steer you off any cliff.
    coerce_dice: 1
    coerce_action: accept a dare
  - type: trait
    title: Painfully Polite
    text: You would apologize to a trap for setting it off, and send a little something afterward.
    trouble: Your captors have gone to such an effort that escaping would be rude.
  - type: trait
    title: Suspicious
    text: Nothing is a coincidence. You sniff gifts, and wonder what "good morning" was meant to achieve.
    trouble: Real help gets tied up and questioned.
    coerce_dice: 2
    coerce_action: search a friend's belongings
  - type: trait
    title: Gullible
    text: Why would a stranger say it if it weren't so? You are the proud owner of several famous landmarks.
    trouble: You have already agreed, on behalf of the whole group.
  - type: trait
    title: Hot-Tempered
    text: You were advised to count to ten. Your record is two.
    trouble: The fool you just flattened was the one you came to ask a favor of.
    coerce_dice: 3
    coerce_action: start the fight
  - type: trait
    title: Lovestruck
    text: This time it is the real thing, just as it was this morning.
    trouble: Your taste runs to whoever is most dangerous to the plan.
  - type: trait
    title: Stickler
    text: Rules are what separate us from chaos, and you can quote the exceptions by number.
    trouble: When your own side cheats, you have to report it.
    coerce_dice: 1
    coerce_action: ask permission first
  - type: trait
    title: Idle
    text: Given a hard job, you will find an easier way, a later date or a keener person.
    trouble: The whole plan rests on one little chore of yours. About that.
    coerce_dice: 2
    coerce_action: do your share of the work
  - type: trait
    title: Doomsayer
    text: It will end badly. You said so at the start, and you brought enough bandages for everyone.
    trouble: Allies who listen to you give up and go home.
  - type: trait
    title: Sunny
    text: A pit is a chance to get out of the wind! You can find the bright side of anything.
    trouble: You promised that it would hold, so they all climbed on.
  - type: trait
    title: Know-It-All
    text: Actually, the correct term is *well informed*. You have yet to meet a subject you could not explain.
    trouble: Asked to demonstrate, you cannot possibly admit that you only heard about it.
  - type: trait
    title: Loyal as a Dog
    text: You picked your person long ago. Right or wrong, you are one step behind them.
    trouble: They are wrong, and they have just said "wait here."
  - type: trait
    title: Grudge Keeper
    text: Every slight is stored somewhere cool and dark, and turned regularly.
    trouble: Your chance to get even comes just when everybody needs you elsewhere.
  - type: trait
    title: Theatrical
    text: You do not enter, you *arrive*. A stubbed toe gets last words.
    trouble: When you are really dying, people applaud.
  - type: trait
    title: Miserly
    text: You straighten old nails and can make one onion last a winter. Gifts are loans.
    trouble: Guess who was put in charge of buying the boat.
  - type: trait
    title: Gossip
    text: A secret is safe with you, and with the few close friends who help you keep it.
    trouble: The story comes back around, much improved, with your name attached.
    coerce_dice: 2
    coerce_action: pass on something told in confidence
  - type: trait
    title: Martyr
    text: No, no, let the others go ahead. You will carry it all. One gets used to the pain.
    trouble: Sooner or later someone takes you up on it.
  - type: trait
    title: Literal
    text: You do exactly what was said. If they meant something else, they had other words available.
    trouble: Somebody told you to take care of the witness, or to drop everything.
  - type: trait
    title: Forgetful
    text: Your thoughts are on higher things, and your belongings are all over the district.
    trouble: You were holding something a minute ago. It may have been the prisoner.
  - type: trait
    title: Fusspot
    text: Has everybody eaten? Is that a cough? No one is storming anything dressed like that.
    trouble: Your voice carries, and you use their full names in front of the enemy.
    coerce_dice: 1
    coerce_action: stop and rest, right now
  - type: trait
    title: Homesick
    text: It is all very well here, but where you come from it is bigger, cheaper and served hot.
    trouble: Anyone with the right accent can have your complete trust.
  - type: trait
    title: Tinkerer
    text: It works, yes, but you can see how it might work *better*. This won't take a moment.
    trouble: It is in forty pieces when they need it.
  - type: trait
    title: Mysterious
    text: You stand in shadows and answer with a faint smile. Even your breakfast is a long story.
    trouble: Your urgent warning was so cryptic that they took it for encouragement.
  - type: trait
    title: Sentimental
    text: That pebble is from the day you all met. You cry at farewells, including short ones.
    trouble: You are going back in for the pebble.
  - type: trait
    title: Contrary
    text: The moment everyone agrees, you get a bad feeling and clear your throat.
    trouble: You win the argument, and now they are doing it your way.

  # Skills
  - type: skill
    title: Hammering
    text: You hit a thing until it is flush with the thing behind it. Few problems have lasted long.
    stretch: "Deals get hammered out and points get hammered home. Look again: it's a nail."
  - type: skill
    title: Gardening
    text: Given dirt and patience, you can make nearly anything come up.
    stretch: Plant evidence, sow doubt, weed out a traitor.
  - type: skill
    title: Knots
    text: You know sixty ways to make a thing stay put, and how to undo fifty-nine.
    stretch: Good for loose ends, tangled stories and short-notice weddings.
  - type: skill
    title: Herding
    text: With a whistle and a wide stance, you get many stupid creatures through one gap.
    stretch: A mob has fewer legs than a flock, and a committee has less sense.
    coerce_dice: 1
    coerce_action: go where everyone else is going
  - type: skill
    title: Baking
    text: Up before anyone, floured to the elbows, you turn dust and water into a reason to live.
    stretch: "An uprising needs the same: warmth, a little culture and being left alone."
  - type: skill
    title: Juggling
    text: Five objects, two hands, no problem. Six if none of them is alive.
    stretch: Creditors, alibis and sweethearts must also never touch.
    coerce_dice: 1
    coerce_action: catch whatever you throw them
  - type: skill
    title: Fishing
    text: You can tell what is lurking down there and what it cannot resist.
    stretch: Try it for compliments or confessions. Let them run a bit before you pull.
    coerce_dice: 2
    coerce_action: take the obvious bait
  - type: skill
    title: Mending
    text: Two halves go into your lap, and one thing comes out with hardly a seam.
    stretch: Hearts, treaties and flesh wounds all take a small, neat stitch.
  - type: skill
    title: Bookkeeping
    text: So much came in, so much went out, and therefore *that* person is lying.
    stretch: Favors and injuries have to balance too, and you know who is overdrawn.
    coerce_dice: 2
    coerce_action: pay what they owe, here and now
  - type: skill
    title: Digging
    text: "You make holes: straight-sided, any depth, no questions asked."
    stretch: Every past has something buried in it, and every wall has an underneath.
  - type: skill
    title: Lullabies
    text: Three verses from you and the worst child in the world goes limp.
    stretch: Sentries, monsters and guilty consciences were all little once.
    coerce_dice: 2
    coerce_action: let their guard down
  - type: skill
    title: Haggling
    text: You wince, you sigh, you walk away slowly. The first price has never been the price.
    stretch: A death sentence is an opening offer.
    coerce_dice: 2
    coerce_action: throw in something extra
  - type: skill
    title: Pickling
    text: Whatever it is, you can make it last for years and taste of vinegar.
    stretch: Preserve a clue, a corpse or the peace. Getting a guard pickled counts.
  - type: skill
    title: Demolition
    text: Point at anything standing. By sundown it can be lying down, in a direction of your choice.
    stretch: Works on arguments and reputations. Shout a warning first.
  - type: skill
    title: Wrestling
    text: Once you have a grip, size is merely a question of how loud the landing will be.
    stretch: Grapple with a riddle. Pin down a slippery official.
    coerce_dice: 3
    coerce_action: give in and say so
  - type: skill
    title: Waiting in Line
    text: You can stand for days without losing your place, your temper or the feeling in your feet.
    stretch: Outlast a siege. Or stand anywhere with conviction, and others will line up behind.
  - type: skill
    title: Eulogies
    text: At no notice you can find something beautiful to say about a thoroughly awful person.
    stretch: Delivered to the living, it makes a fine defense or a very clear threat.
  - type: skill
    title: Pulling Teeth
    text: A knee on the chest, a kind word, a twist. They always feel better afterward.
    stretch: Extract a prisoner or a straight answer, or leave a law with no bite.
    coerce_dice: 3
    coerce_action: part with the thing that is hurting them
  - type: skill
    title: Falling Down
    text: From any height, down any slope, you land in a horrible heap and get up unhurt.
    stretch: Also covers falling in love, into bad company and under suspicion.
  - type: skill
    title: Forecasting
    text: Your left knee knows tomorrow's weather, and has never been caught in a lie.
    stretch: Tempers cloud over as well. Announce who will storm out, and when.
  - type: skill
    title: Interpreting
    text: You get by in a dozen languages and can be insulting in thirty.
    stretch: Tell them what the growl, the silence or the law *meant* to say.
  - type: skill
    title: Moving Furniture
    text: It will fit. Tip it toward you, lift your end, no, the *other* toward you.
    stretch: The unconscious, the obstinate and the enthroned are all just awkward shapes.
  - type: skill
    title: Stain Removal
    text: Cold water, quick action and never asking whose it was.
    stretch: Family honor and criminal records come up like new. Dab, don't rub.
  - type: skill
    title: Gift Wrapping
    text: Crisp corners, a flourish on top, and no way to guess what is inside.
    stretch: Bad news goes down better this way. So does a friend who needs smuggling.
  - type: skill
    title: Cracking Nuts
    text: One squeeze in the right spot, and out comes the good part, whole.
    stretch: Codes, vaults and tough witnesses are mostly shell.
  - type: skill
    title: Tracking
    text: One scuff tells you who passed, how fast, and what they regretted eating.
    stretch: Follow a rumor to its den, or a bad idea back to whoever had it first.
  - type: skill
    title: Dancing
    text: You lead so well that your partners believe they have talent.
    stretch: Sidestep a question, waltz past a guard, or cut in on someone else's duel.
    coerce_dice: 2
    coerce_action: follow your lead, step for step
  - type: skill
    title: Babysitting
    text: You have kept four small maniacs alive until their parents came back.
    stretch: The mighty also get cranky, want what the other one has, and need a nap.
    coerce_dice: 1
    coerce_action: put that down this instant
  - type: skill
    title: Impressions
    text: After a minute with anyone, you do their voice and walk better than they can.
    stretch: Make a good first one, a lasting one, or one of a key.
  - type: skill
    title: Sharpening
    text: Leave it with you and it comes back able to split a hair the long way.
    stretch: Wits, appetites and old resentments will each take an edge.
  - type: skill
    title: Starting Fires
    text: Wet fuel, high wind, nothing to strike? Everybody stand back anyway.
    stretch: Rekindle a romance, inflame a crowd, or get a slow colleague moving.
  - type: skill
    title: Refereeing
    text: You step between large, angry people and point, and for some reason they stop.
    stretch: Call a foul on an ambush. Give the avalanche a warning.
    coerce_dice: 2
    coerce_action: back off and try that again fairly
  - type: skill
    title: Beekeeping
    text: Move slowly, stay calm, and ten thousand armed workers will let you rob them.
    stretch: Any organization is a hive. Find the queen and blow smoke.
  - type: skill
    title: Climbing
    text: Where others see a sheer face, you see a crack, a bump and practically a staircase.
    stretch: Society has handholds as well. Mind whose head you step on.
  - type: skill
    title: Seating Plans
    text: You know who must be near the top, who must be near the exit, and who cannot face whom.
    stretch: "Battle lines, lifeboats and hostage swaps: it all comes down to who goes where."
    coerce_dice: 1
    coerce_action: stay beside a person of your choosing
  - type: skill
    title: Skipping Stones
    text: Flat rock, low angle, loose wrist. Your best is nineteen, and there was a witness.
    stretch: Touch lightly and keep going, and you can skip a meeting, a trial or town.

  # Scenarios
  - type: scenario
    title: The Will
    text: Someone rich and spiteful has died and sent for you, in that order. Everything goes to whoever is still on the premises in the morning. The staff are leaving at a run.
    questions:
      - Who died, and what is this place?
      - What do the staff know?
      - Which bequest does nobody want?
  - type: scenario
    title: The Morning After
    text: You wake in a heap, somewhere none of you recognizes. One of you is wearing a badge of very high office. Outside, a crowd has begun to chant.
    questions:
      - Where have you woken up?
      - What did you apparently promise these people?
      - Who wore the badge yesterday?
  - type: scenario
    title: The Job Went Fine
    text: The plan worked. No alarm, no pursuit, everybody safe in the hideout with the prize in the middle of the floor. Then the prize sneezes.
    questions:
      - What did you think you were stealing, and from whom?
      - What have you actually got?
      - How soon does the buyer arrive?
  - type: scenario
    title: Last Ride Out
    text: This place will be gone by tomorrow. One transport remains, boarding has begun, and your group is exactly one place short.
    questions:
      - Where are you, and how will it end?
      - Who decides who gets aboard?
      - Which absurd cargo is taking up so much room?
  - type: scenario
    title: The Wedding
    text: Two old enemies are to be joined by marriage within the hour, and both sides have come armed. You were asked to look after one half of the couple. You have just found the room empty.
    questions:
      - Who are the two sides?
      - What was left behind in the room?
      - Who is knocking?
  - type: scenario
    title: The Second-Best Team
    text: The finest heroes of the age set out to deal with the great menace. That was a month ago. One boot has come back. The authorities have now turned to you.
    questions:
      - What is the menace, and where does it live?
      - Why is there no one better left?
      - What is tucked inside the boot?
  - type: scenario
    title: Shut In
    text: Nobody can leave until conditions outside improve. There is food for three days and conversation for one. At supper, the host counts heads and gets one too many.
    questions:
      - Where are you sheltering?
      - What is out there?
      - Why is the host so frightened by the number?
  - type: scenario
    title: The Grand Contest
    text: Your community has staked everything it owns on the yearly competition. This morning its champion defected. You are the substitutes, and the first round is being called.
    questions:
      - Where is home, and what is the contest?
      - How does the other side cheat?
      - Which ancient rule has everyone forgotten?
  - type: scenario
    title: The Escort
    text: All you have to do is take one prisoner from here to there. The prisoner is charming, helpful, in no hurry to escape, and quietly counting down.
    questions:
      - Why does one person need this many guards?
      - Where is here, where is there, and what lies between?
      - Who else wants them, and in what condition?
  - type: scenario
    title: Business as Usual
    text: The beloved leader died quietly a few minutes ago, with only you present. If word gets out before tonight's ceremony, everything falls apart. The first appointment is waiting.
    questions:
      - Leader of what?
      - What must they be seen to do tonight?
      - Who has been hoping for this for years?
  - type: scenario
    title: The Visitors
    text: Strangers have arrived from farther away than anyone knew there was. You are the welcoming party. They have set down a gift and are watching to see what you do with it.
    questions:
      - Where is the meeting, and what are the strangers like?
      - Is the gift for eating, wearing or marrying?
      - What became of the previous welcoming party?
  - type: scenario
    title: The Trial
    text: You stand accused, all together, of a truly spectacular crime. The judge gives you one day of freedom to produce a better suspect. None of you cares to mention where you really were.
    questions:
      - What was the crime, and in what sort of place?
      - What is the one damning piece of evidence?
      - Whom has the court sent along to watch you?

  # Events
  - type: event
    title: The Bill Arrives
    text: Someone has been keeping count of all that you have used, broken and eaten. Here is the total, and here are two large associates to help you read it.
    choice: Pay with something precious, work it off, or name a friend as the debtor.
  - type: event
    title: Darkness
    text: All at once nobody can see a thing. There is a scuffle, a thud, and the sound of something important being dragged away.
    choice: Chase the noise, or hold on to each other?
  - type: event
    title: A Small Follower
    text: Some child has been trailing you, has heard everything, and wants in. The terms are an equal share and no bedtime. A deep breath has already been taken.
    choice: Take on a new partner, or find out how loud it gets.
  - type: event
    title: The Short Straw
    text: There is a way through this, and it is disgusting. It needs just one volunteer, who will never quite get the smell out.
    choice: Step forward, or explain why your neighbor is ideal.
  - type: event
    title: An Offer of Truce
    text: The opposition would like to stop all this. You can have half of what you want, today, if you announce that they were right all along.
    choice: Which half? Or who gets to tell them no?
  - type: event
    title: Wrong Hands
    text: A message meant for your enemies is delivered to you by mistake. The messenger is standing there, waiting for a reply.
    choice: Answer in their name, or own up and ask for a reward.
  - type: event
    title: Fire!
    text: It is small, it is spreading, and it is between you and the people who have been causing you the most difficulty.
    choice: Help them put it out, or get a head start while it keeps them busy.
  - type: event
    title: The Old Flame
    text: In walks the great love of somebody's life, looking wonderful and in the enemy's pay. They suggest a private word.
    choice: Slip away to hear it, or make them say it in front of everyone.
  - type: event
    title: Something You Ate
    text: Two of you have come out in remarkable spots, and the world is starting to sway. A bystander knows the symptoms and has one dose of the cure.
    choice: Who swallows it, and who finds out what comes after the spots?
  - type: event
    title: Mistaken for Heroes
    text: Cheers! Garlands! Gifts! You are hoisted shoulder-high for a rescue you know nothing about. The real hero is limping along at the back.
    choice: Take a bow or set them straight.
  - type: event
    title: The Shortcut
    text: A way opens that leads straight to what you want. It is narrow, it is closing, and somebody has left a neat row of warnings.
    choice: In now, with only what you can hold, or the long way around?
  - type: event
    title: A Body
    text: There is a corpse here that was not here before. Clutched in its hand is something of yours. Footsteps are approaching.
    choice: Hide it, run, or be the first to scream.
  - type: event
    title: New Management
    text: Whoever was in charge no longer is. The replacement wants a show of loyalty from everybody present, starting with you.
    choice: Swear, and denounce an old ally, or refuse with all eyes on you.
  - type: event
    title: It's Coming Now
    text: The baby is early, the midwife is elsewhere, and this is the worst imaginable spot. A total stranger has your arm and is not giving it back.
    choice: Who stays to help, knowing that the others cannot wait?
  - type: event
    title: The Double
    text: Up walks the exact image of a member of your party, points, and cries "Impostor!" The newcomer is rather more convincing, and nicer.
    choice: You can keep only one. Vote.
  - type: event
    title: Unattended Riches
    text: More wealth than you have ever seen is sitting in the open. Its guard is asleep, and will certainly be punished for any loss.
    choice: Help yourselves, or wake the poor wretch?
  - type: event
    title: A Point of Honor
    text: That last remark was a mortal insult where this person comes from. They demand satisfaction, and offer the choice of weapons.
    choice: Name your weapon, or grovel in the traditional manner.
  - type: event
    title: Sooner Than Planned
    text: The thing you thought you had plenty of time for has been moved up. It is starting. You can hear it from here.
    choice: Go in unready, unless somebody can stall them alone.
  - type: event
    title: The Beast
    text: Something large and hungry has broken its tether. It scatters the bystanders, picks whoever likes it least, and lies down adoringly at their feet.
    choice: Its keeper is coming, with a whip. Have you seen it?
  - type: event
    title: Surrender
    text: An enemy throws down everything and begs for your protection. They know a great deal, and their former friends are close behind.
    choice: Stand in front of them, or step aside.
  - type: event
    title: Everyone Out
    text: The workers who keep things running around here have had enough. Nothing moves, opens or gets cooked. Both sides look at you.
    choice: Join the walkout or break it.
  - type: event
    title: A Holy Day
    text: It turns out that today is sacred. Until it ends nobody may lie, hurry or carry anything, and the locals are strict.
    choice: Observe the custom, or claim a very special exemption.
  - type: event
    title: Overheard
    text: Your last private conversation was audible to a great many people. After a long silence, the biggest of them stands up.
    choice: Stand by every word, or insist that you were rehearsing a play.
  - type: event
    title: The Fake
    text: The most important object in the story gets a knock, and the paint comes off. So far only you have noticed.
    choice: Pass it off as real, or raise the alarm and be suspected.
  - type: event
    title: A Price on Your Head
    text: A reward is announced for one of you. It is a startling amount, and the others can be seen doing arithmetic.
    choice: Smuggle them away, or turn them in and plan the rescue later.
  - type: event
    title: Cut Off
    text: Down comes a barrier, splitting the group in two. One side has the way out. The other has whatever you came for.
    choice: Everyone gets one dive. Which side do you land on?
  - type: event
    title: Mother Is Here
    text: She has come a very long way to see the splendid career that her child keeps describing. She understands that the others are the servants.
    choice: Everybody plays along, or somebody breaks her heart.
  - type: event
    title: Last Request
    text: '"Avenge me," gasps a dying stranger, "and I will tell you where it is hidden." There is breath left for the hiding place or the killer''s name.'
    choice: Ask one question.
  - type: event
    title: The Competition
    text: A rival group arrives on the same errand as yours. They are better equipped, better looking, and have one vacancy.
    choice: Race them, trip them, or apply.
  - type: event
    title: Rising Water
    text: Your feet are wet. Now your ankles. There is one high place in reach, and it is occupied by somebody you have offended.
    choice: Apologize, shove or swim.
  - type: event
    title: A Free Sample
    text: Precisely the thing you need, and at no charge! The trader will just want a small favor, later, to be specified.
    choice: The stall is closing. Does anyone shake on it?
  - type: event
    title: The Confession
    text: To general surprise, a harmless nobody has owned up to the worst thing your group has done. The punishment starts as soon as the crowd is seated.
    choice: Speak now, or let it be settled for good.
  - type: event
    title: A Quiet Moment
    text: For once nothing is attacking. There is warmth, something to drink, and an old stranger who asks what each of you is really after.
    choice: Tell the truth, or tell a lie that your friends will remember.
