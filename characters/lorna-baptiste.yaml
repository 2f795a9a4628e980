# A new Five by Five character: one trait at each score from 6 down to 2, and a Trouble.
name: Lorna Baptiste
game: five-by-five
title: The constable sent to put a stop to it
player: Ellis
aliases: [WPC 340]
tags: [evening round]
portrait: portraits/lorna.svg
languages: [English, Kwéyòl]
details:
  Age: 26
  From: Huddersfield, by way of Dominica
  Notebook: Her fourth since July
relationships:
  Albert Tunney: Lorna took his statement, and had to dry it on a radiator
appearance: |
  Stands as if for a photograph of how to stand. Has not undone her top button at any point in the drought.
backstory: |
  Lorna came top of her intake and has spent five years being given lost children and the teapot. [[The Water Board]]
  complained of trespassers, nobody else wanted to stand on a dam in that heat, and so she got her first case.

  She solved it in an evening. Then she went back to the station and looked for the file on sixty-three people who went
  missing in one night in 1935, and found that there has never been one. She has opened it. Until somebody senior reads
  her reports, which may be years, she regards the evening round as house-to-house enquiries.

traits:
  Notices things:
    score: 6
    sign: Looks at your shoes first
  The voice of the law: 5
  County hurdler: 4
  First aid: 3
  Shorthand: 2
trouble: Writes everything down, accurately
weapons:
  Rubber torch: light
