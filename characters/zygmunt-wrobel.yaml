name: Zygmunt Wróbel
game: five-by-five
title: Salvage diver, retired twice
player: Priya
aliases: [Ziggy]
tags: [evening round]
portrait: portraits/zygmunt.svg
languages: [Polish, English, Rope signals]
details:
  Age: 58
  Born: Gdynia
  Delivers to: Mill Lane and all else still under water
relationships:
  Queenie Holroyd: Zygmunt trusts her with his air hose, which is as near as he has come to proposing
  Aubrey Nettle: Zygmunt plays chess with him on Fridays; neither has mentioned God
appearance: |
  Built like a bollard, with a white moustache and a red wool cap. He moves slowly on land, as though it might stir up.
backstory: |
  Zygmunt left Gdynia on a destroyer in August 1939, for what he was told would be a few weeks. He spent the war, and
  twenty years after it, fetching things up from the bottom of other people's harbours. He retired to New Sallow
  because it was as far as he could get from the sea, and noticed the reservoir too late.

  A third of [[Nether Sallow]] is still under water, and its people are as entitled to their post as anyone. He takes it
  down in pickle jars. He is the only member of the round who has never asked the villagers why they did not leave, or
  why they keep the place just as it was. He still has the key to a flat on Świętojańska Street.

traits:
  Salvage diver:
    score: 8
    sign: Breathes as if each one were being counted
    description: Cold, dark, deep and tangled are all the same to him.
  Can mend it:
    score: 6
    sign: Pockets clink
  Patient as a heron: 4
  Fairground wrestler: 3
  Pickles things: 2
  Bell-ringer:
    score: 2
    description: Learned at [[St Wendreda's]], from the bottom up.
trouble:
  name: Goes back for whatever was left behind
  sign: Counts heads at every gate, then counts again
  description: A glove, a dog, a stranger. It makes no difference how fast the water is rising.
xp: 12
karma: 2
strikes: [Ears still ringing]
weapons:
  Boathook: medium
armor:
  Standard diving dress:
    score: heavy
    description: Brass, twill and lead, thirteen stone of it. He calls it *ciocia*, auntie.
