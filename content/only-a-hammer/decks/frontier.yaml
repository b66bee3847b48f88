title: Frontier
mark: hat-cowboy
cards:
  # Roles
  - type: role
    title: Acting Sheriff
    text: The real one handed you the star and said he would be back in ten minutes. That was April. You have since made four arrests and one fairly good law.
  - type: role
    title: New Teacher
    text: You came two thousand miles to a school that proved to be a stake in the ground. Having faced thirty children in a tent, you find outlaws restful.
  - type: role
    title: Old Vaquero
    text: Your family was working this range before it changed countries. You have taught three generations of newcomers which end of a cow gets up first.
  - type: role
    title: Mail-Order Spouse
    text: Fourteen months of beautiful letters brought you here with one trunk. Nobody met the train, and everyone you ask about that name takes off their hat.
  - type: role
    title: Newspaper Editor
    text: Owner, reporter and delivery service of the only paper in the territory. You have four pages to fill by Friday, and a shortage of the letter *e*.
  - type: role
    title: Homesteader
    text: You left Tennessee with a mule and the first contract you ever got to sign for yourself. Five years on the land makes it yours. There are nine days to go.

  # Goals
  - type: goal
    title: Bring the Railroad
    text: The line will go through here or through those snakes in the next town. Get the route settled your way, with a companion's name on the deal.
    question: Whose front parlor will the tracks have to cross?
  - type: goal
    title: Hang Up the Gun
    text: Settle one deadly quarrel without drawing, then give your weapon to somebody you trust never to hand it back.
    question: Who is riding this way to try your reputation?
  - type: goal
    title: Get the Land Back
    text: Your people held it long before the county drew a map. Win a witness, face the present occupant, and have the claim admitted in writing.
    question: By what name did your grandmother know the place?
  - type: goal
    title: Open a Fine Hotel
    text: Secure a building, a partner and one paying guest who stays the whole night. A roof would be a bonus.
    question: What luxury have you hauled all this way for the lobby?
  - type: goal
    title: Star in a Dime Novel
    text: A writer from back East is hunting for a hero. Pull off one exploit fit for the cover, with a companion cast as your sidekick.
    question: What nickname are you trying to make stick?
  - type: goal
    title: Find That Horse
    text: The best friend you ever had was stolen from outside a barbershop. Raise a posse of two or more and ride home on him.
    question: How will you know him, and what if he is happier now?
  - type: goal
    title: Collect the Bounty
    text: Add a beard, and one of your companions is the face on the poster. Deliver them to the law, breathing.
    question: How have you already spent the reward?
    rival: yes
  - type: goal
    title: Jump the Claim
    text: A companion has the papers to a patch of worthless rock. You have seen the assay. Come away with their signature.
    question: If not gold, what is down there?
    rival: yes
  - type: goal
    title: Run for Mayor
    text: Force an election, provoke a companion into standing against you, and win. The cemetery may vote.
    question: What is your one campaign promise?
    rival: yes

  # Traits
  - type: trait
    title: Laconic
    text: Yep. Pressed for the whole story, you have been known to add, "Mostly."
    trouble: Nobody *asked* whether the bridge was out.
  - type: trait
    title: Gold Fever
    text: You cannot cross a creek without squatting in it. The big strike is always one ridge over.
    trouble: Anything that glints is worth the group's last mule.
    coerce_dice: 2
    coerce_action: stake all they have on a rumor
  - type: trait
    title: Greenhorn
    text: Your hat is spotless, and you have read several books about this place.
    trouble: The guidebook says that the rattle means it is friendly.
  - type: trait
    title: Temperance Crusader
    text: You have seen what whiskey does to a family, and what a hatchet does to a barrel.
    trouble: Every useful conversation out here takes place in a saloon.
    coerce_dice: 1
    coerce_action: swear off their favorite vice
  - type: trait
    title: Tall-Tale Teller
    text: You once knew a winter so cold that the words froze, and nobody heard the news till May.
    trouble: The town has a grizzly problem, and remembers how you handled the last six.
  - type: trait
    title: Itchy Trigger Finger
    text: You sleep with one eye open and have shot three coat racks in self-defense.
    trouble: Just as the peace is being signed, somebody pops a cork.
    coerce_dice: 3
    coerce_action: put their hands up and keep them there
  - type: trait
    title: Saddle-Bound
    text: Anywhere worth going can be reached on horseback, including upstairs.
    trouble: Your horse is not welcome, and you will not stay where she is insulted.
  - type: trait
    title: Town Booster
    text: Six shacks today, the Paris of the Plains tomorrow! You carry a map of the opera district.
    trouble: The people who bought lots have come to see them.
  - type: trait
    title: Drifter
    text: Two nights in one bed feels like a marriage. You keep your boots pointed at the door.
    trouble: Every town has somebody who is still holding supper for you.
  - type: trait
    title: Code of the West
    text: Never shoot a back, cheat a widow or touch another person's hat. You add clauses as needed.
    trouble: Fair warning must be given, even from a perfect hiding place.
  - type: trait
    title: Card Fiend
    text: "Faro, monte, or which fly leaves the sugar first: you are in. You have studied those flies."
    trouble: What you lost last night was not strictly yours.
    coerce_dice: 1
    coerce_action: settle it on a cut of the deck
  - type: trait
    title: Fresh Out of Prison
    text: Twelve years in the territorial pen. You still wait beside doors for someone to open them.
    trouble: The old gang wants a reunion, and has already picked the bank.

  # Skills
  - type: skill
    title: Roping
    text: If it has a corner, a horn or a neck, you can have it on the ground from thirty feet.
    stretch: Volunteers and investors are roped in much the same way.
    coerce_dice: 2
    coerce_action: join a scheme they have just refused
  - type: skill
    title: Quick Draw
    text: People who blink have to ask what happened.
    stretch: Nothing says it has to be a gun. Draw a conclusion, a crowd or a bath.
  - type: skill
    title: Branding
    text: One hot iron, one moment, and all argument over who owns what is at an end.
    stretch: Call a man a coward so it sticks, or give the gang a name that sells.
  - type: skill
    title: Telegraphy
    text: FORTY WORDS A MINUTE STOP CAN READ IT BY EAR STOP CANNOT STOP
    stretch: Blink it, knock it through a cell wall, or cut a long speech down to ten words.
  - type: skill
    title: Dowsing
    text: Walk about with a forked stick until it dips. You are right more often than the geologist.
    stretch: With a different twig it finds money, Methodists or the back way out.
  - type: skill
    title: Bronc Busting
    text: Get on, get thrown, get on again, until the horse has a change of heart.
    stretch: A runaway train or a bucking jury can be ridden to a standstill.
    coerce_dice: 3
    coerce_action: carry you wherever you point
  - type: skill
    title: Mule Skinning
    text: Twenty animals, one rein, and language that can blister a wagon at fifty yards.
    stretch: Judges, rusted hinges and bank clerks respond to the same vocabulary.
    coerce_dice: 1
    coerce_action: get moving, this minute
  - type: skill
    title: Saloon Piano
    text: You know two hundred tunes and can play them all while ducking.
    stretch: Change the tempo and the brawl changes with it. Stop dead, and every head turns.
  - type: skill
    title: Panning
    text: Swirl a ton of mud, gently, and keep the one speck that matters.
    stretch: Sift the town's gossip, or give the new opera the review it deserves.
  - type: skill
    title: Fencing
    text: Posts, wire and a mile a day. You have ended more open range than Congress.
    stretch: Swordplay and selling stolen goods go by the same name, so how hard can they be?
  - type: skill
    title: Undertaking
    text: You can measure a customer from across the street, and you make them look better than they did.
    stretch: Anyone can leave town in a box. Air holes are extra.
    coerce_dice: 2
    coerce_action: lie still and play dead
  - type: skill
    title: Tent Preaching
    text: After an hour of you on a stump, hardened sinners ask where to put their valuables.
    stretch: Convert a posse, a bad debt, or a barn into a fort.

  # Scenarios
  - type: scenario
    title: End of Track
    text: The graders from Guangdong and the tracklayers from Cork have compared pay and quit together. The company president comes tomorrow to drive the last spike. You are a mile short.
    questions:
      - Where did the wages go?
      - What do the crews want besides money?
      - Who else is riding on the president's train?
  - type: scenario
    title: Dry Year
    text: The creek quit in June. One well still gives, and its owner has just doubled the price. Today a rainmaker rolls in, takes the town's last dollar, and drops dead.
    questions:
      - Who owns the well, and who guards it?
      - What is in the rainmaker's wagon?
      - Why did the creek really stop?
  - type: scenario
    title: The Long Drive
    text: Two thousand head, six hundred miles, and the trail boss has run off with the payroll. Ahead, the Cherokee Nation's toll collector is waiting at the ford with a receipt book.
    questions:
      - Whose herd is it, and when is it due?
      - What do you have in place of money?
      - What is odd about some of these brands?
  - type: scenario
    title: Stage to Mercy
    text: Knee to knee since Tuesday, you reach the relay station to find the horses gone and supper still hot. The driver looks in the strongbox, turns gray and walks off into the desert.
    questions:
      - What did the driver see?
      - Where is the family that runs the station?
      - Whose dust is that on the horizon?
  - type: scenario
    title: The County Seat
    text: Two towns claim the courthouse, and the governor will recognize whichever has it on Monday. It is Saturday night. The building is on rollers, and you have forty oxen.
    questions:
      - What makes the other town so hateful?
      - What lies across the seven miles between?
      - Who is still inside?

  # Events
  - type: event
    title: Stampede
    text: "The coffee shivers in the pot. Then you hear them: every steer in the county, headed for the one place you cannot afford to lose."
    choice: Ride out and turn the leaders, or save what you can carry.
  - type: event
    title: The Circuit Judge
    text: The law is here for one hour, with a toothache, and will not be back till spring. All disputes are to be settled at once, without appeal.
    choice: Bring your case half ready, or lie low while others bring theirs.
  - type: event
    title: Blue Norther
    text: The sky turns the color of a gun barrel and the water bucket freezes. Somewhere out in it, a voice is calling for help.
    choice: Tie on a line and go out, or bar the door.
  - type: event
    title: Strike!
    text: A boy gallops by, yelling about color in the creek. Within a minute every guard, clerk and doctor has left with a shovel.
    choice: Join the rush, or make use of an empty town?
  - type: event
    title: Hands Up
    text: Masked riders want your valuables. It is clearly their first time, and one of them has just called another "Pa."
    choice: Pay them, fight them, or show them how it is done.
  - type: event
    title: Sweating Dynamite
    text: That crate has made a comfortable seat for the last hour. Now somebody reads the stencil on the side. It is old, it is warm, and it has begun to drip.
    choice: Carry it away on tiptoe, or everybody runs but the sitter.
  - type: event
    title: The Cavalry, Late
    text: A troop arrives to rescue you from last week's emergency. The lieutenant has orders to come back with a culprit, and with your horses.
    choice: Give him somebody, or send him off on a false trail.
  - type: event
    title: Run on the Bank
    text: Word is out that the vault holds nothing but washers. The banker, one step ahead of the depositors, thrusts a heavy bag at you.
    choice: Hold it for a share, or open it in the street.
  - type: event
    title: The Photographer
    text: '"Nobody move!" This picture will hang in every parlor back East, and needs half a minute. Behind the camera, someone is stealing your wagon.'
    choice: Hold still and be famous, or give chase and be a blur.
  - type: event
    title: Grasshoppers
    text: A glittering cloud comes down and starts on the crops, the harness and the wash. You have one tarpaulin.
    choice: Cover your own supplies, or the neighbors' seed corn?
