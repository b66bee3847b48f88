# Every number of the rules stands here, once. The book, cards, sheet, odds and kit all take it
# from this file, so change one and they all follow.

knack_points: 4         # shared among a courier's knacks
knack_most: 3
check_dice: 2d6
target: 8               # a check must reach this
gear_bonus: 2
gear_cards: 2           # dealt to each courier
candle: 10              # marks until dawn

# A rule can be a formula. This one takes a courier's own knack.
breath: 2 + legs
