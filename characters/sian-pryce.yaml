name: Siân Pryce
title: Hydrologist, suspended on full pay
player: Imogen
aliases: [Dr Pryce]
tags: [morning round, water board]
portrait: portraits/sian.svg
languages: [Welsh, English]
details:
  Age: 34
  From: Near Bala
  Employer: "[[The Water Board]], technically"
relationships:
  Gerald Stroud: Siân sent him the true figures, and then sent them again in larger type
  Tibby Garside: Siân is taking lessons from her, and has asked that they be called field trials
appearance: |
  Red hair cut with the kitchen scissors, a peeling nose, and a pencil behind each ear because she forgets the first.
backstory: |
  The Board hired Siân to explain why Sallow Water is falling faster than the sun can account for. She found a loss of
  nine hundred gallons a day, peaking at seven in the morning and four in the afternoon, and doubling on Mondays. It
  took her a month to write down the only thing with that curve: kettles, and a washday.

  Her report was returned with a slip. She kept the Land Rover.

  She does not believe in ghosts, and wishes people would stop using the word for what is plainly a population. She was
  twenty-three when Liverpool drowned the valley next to her own. She marched, and it made no difference, and she took
  up water so as to be in the room next time.

traits:
  Hydrologist:
    score: +2
    sign: Looks under every bridge, even from a train
    description: Where water came from, where it is going, and who is lying about it.
  Keeps a Land Rover alive:
    score: +1
    sign: One stocking, the other being the fan belt
  Reads the small print:
    score: +1
    sign: Turns every paper over before she reads the front
  Chapel lungs:
    score: +1
    sign: Has never needed a loudhailer
features:
  intelligence: +2
  endurance: +1
  psychic sensitivity:
    score: -2
    description: Once ate her sandwiches in the middle of a funeral procession, and noticed a draught.
attributes:
  effort: 12
  focus: {score: 12, recovery_hours: 4}
  power: 0
color_traits:
  Rugby statistics: +1
  Pressing ferns: +1
acquired_traits:
  Dowsing:
    difficulty: hard
    description: Worse than chance so far, which she finds statistically interesting.
