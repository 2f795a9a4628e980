name: Second Class
role: npc
title: A dog
tags: [post office]
portrait: ../portraits/second-class.svg
details:
  Breed: Several
  Arrives: Eventually
backstory: |
  Walked up out of the reservoir on the first day of the round, shook himself for eleven minutes, and has been damp ever
  since. He is the only inhabitant of [[Nether Sallow]] who can cross the waterline. [[Siân Pryce]] has three theories
  about this. [[Albert Tunney]] says that he never did know when he wasn't allowed somewhere.

  Sleeps on the parcel scales at [[The Sorting Office]], where he weighs nothing.
gm_notes: |
  Nobody was ever going to serve a notice on a dog, so he is not waiting for one. It is the best clue that they have,
  and they keep giving it biscuits.
