# What `dossier init` and `dossier new` write for Five by Five. Each part is a Jinja template, with << >> round values.

house_rules: |
  starting_xp: 0
  double_zero: fumble  # or success
  gear: true  # false if you play without weapons and armor

sheet: |
  # Five traits, scored 6, 5, 4, 3 and 2. XP buys new ones, and raises them through 8, 10, 12, 15 and 20.
  {% set xp = house_rules.starting_xp if budget is none else budget %}
  {% if xp %}
  # You start with << xp >> XP, to spend or to save. "dossier check --ledger" shows what it could buy.
  {% endif %}
  traits:
    Traveler:
      score: 6
      sign: Boots mended in three different styles  # optional: how a stranger could guess the trait
    Storyteller: 5
    Cook: 4
    Quick on their feet: 3
    Card player: 2

  # The one flaw that gets you into trouble. It has no score.
  trouble: Has to know what is behind the door

  # xp: 0  # all that you have earned in play, spent or not; leave it out if the GM's log awards XP
  # karma: 0
  # strikes: [Twisted ankle]
  {% if house_rules.gear %}

  # Free. Light, medium and heavy give 1, 2 and 3 re-rolls a game session.
  # weapons:
  #   Walking stick: light
  # armor:
  #   Thick coat: light
  {% endif %}

awards: |
  xp:
    << name | yaml >>: 1
