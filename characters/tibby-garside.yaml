name: Tibby Garside
title: Dowser, aged eleven and three quarters
player: Wen
aliases: [Tabitha]
tags: [morning round]
portrait: portraits/tibby.svg
details:
  Age: 11¾
  Supposed to be: At the library
  Rates: 5p a pipe, 10p a spring, keys by arrangement
relationships:
  Olive Garside: Tibby is her great-granddaughter, and has been told that she has the chin
  Queenie Holroyd: Tibby owes her £1.15, all of it in wafers
appearance: |
  Plaits, scabs, and a school satchel holding two bent coat hangers and a receipt book.
backstory: |
  Tibby has always known where water is, the way you know where your feet are. Until this summer it was only good for
  being sick on ferries. Then the standpipes went up, and she found that adults will pay.

  She was the first to go down into [[Nether Sallow]], three days before it was dry enough to be possible, and the first
  to be given a biscuit there. She is not allowed on the round. [[Hester Ackroyd]] has told her so, and has found that
  the only way to be sure that she is not on it is to keep her in sight at all times.

traits:
  Dowser:
    score: +2
    sign: Her plaits lean toward the nearest water
    description: Finds water, and things that have been in it for a long time. Lately that includes people.
  Gets in anywhere:
    score: +1
    sign: Cobweb on one shoulder
features:
  size: -2
  agility: +1
  psychic sensitivity: +3
attributes:
  effort: {score: 6, recovery_hours: 4}
  focus: 6
  power:
    score: 12
    per_use: 3
    sign: Hiccups when she uses it
acquired_traits:
  Old money:
    difficulty: easy
    description: Pounds, shillings and pence. She had been undercharging the village by a factor of 2.4.
