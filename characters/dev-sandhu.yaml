# A new Make Three character: three traits, a few features, and average attributes.
name: Dev Sandhu
title: Relief postman, two weeks only
player: Callum
aliases: [Devinder]
tags: [morning round, post office]
portrait: portraits/dev.svg
languages: [English, Punjabi]
details:
  Age: 22
  From: Bradford
  Weeks into his fortnight: Seven
relationships:
  Second Class: Dev has been bitten by better dogs, and tells him so
  Olive Garside: Dev reads her letters aloud to her, and does the voices
appearance: |
  Long, neat and anxious, with a saffron turban and the only pressed uniform in the district. His bicycle clips stay on
  indoors, in case.
backstory: |
  Dev was sent to cover a hernia. He was promised a quiet round with nice views, and he has a place at pharmacy college
  in September that his mother mentions to bus conductors.

  He is frightened of [[Nether Sallow]] and says so every morning, clearly, at the top of the ramp. Then he goes down,
  because his grandfather waited two years after Partition for a letter saying who was alive, and Dev has seen the
  envelope. It has been opened so often that it feels like cloth.

traits:
  Postman:
    score: +2
    sign: Left shoulder an inch lower than the right
    description: Finds the door, reads the handwriting, judges the dog.
  Everybody's nephew:
    score: +1
    sign: Leaves every house holding something wrapped in a napkin
  Spin bowler:
    score: +1
    sign: Cannot hold an apple still
features:
  agility: +1
  endurance: +1
  charm: +2
  nerve: -1
attributes:
  effort: 9
  focus: 9
  power: 9
