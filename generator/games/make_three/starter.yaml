# What `dossier init` and `dossier new` write for Make Three. Each part is a Jinja template, with << >> round values.

house_rules: |
  points: 12
  # Add your own. A feature that is not listed here is an error.
  features: [size, agility, endurance, nerve, perception, intelligence, psychic sensitivity]
  max_recovery_hours: 16
  require_signs: false

# Three traits are free. Features take up to 3 of the points past an average human's 9, and attributes share the rest.
sheet: |
  {% set points = house_rules.points if budget is none else budget %}
  {% set spare = [points - 9, 0] | max %}
  {% set offered = house_rules.features | default(["agility", "perception"]) | select | list %}
  {% set names = ((["agility", "perception"] | select("in", offered) | list + offered) | unique | list)[:2] %}
  {% set scores = ([2, 1] if spare > 2 else [1, 1][:spare])[:names | length] %}
  {% set left = points - scores | sum %}
  # You have << points >> points, and this sheet spends them all. "dossier check --ledger" shows how.

  # One to five traits: the main one at +2, the rest at +1. Three are free; each one more costs 1, each fewer refunds 1.
  # A sign is how a stranger could guess the trait. << "Every trait needs one." if house_rules.require_signs else "It is optional." >>
  traits:
    Traveler:
      score: +2
      sign: Boots mended in three different styles
    Storyteller:
      score: +1
      sign: Waits for quiet, and gets it
    Cook:
      score: +1
      sign: Small burns on both wrists

  # From -3 to +3. Each costs its score, so a penalty refunds. One that you leave out is 0.
  {% if house_rules.features | default([]) %}
  # Choose from: << offered | join(", ") | wordwrap(100, wrapstring="\n# ") >>.
  {% endif %}
  {% if scores %}
  features:
  {% for score in scores %}
    << names[loop.index0] | yaml >>: +<< score >>
  {% endfor %}
  {% else %}
  # features:
  #   << names | first | default("size") | yaml >>: +1
  {% endif %}

  # 0, 3, 6, 9 and so on, at 1 point for each 3. An average human has 9.
  # To spend more at once or recover sooner, for 1 point a step: {score: 9, per_use: 2, recovery_hours: 4}
  attributes:
    effort: << (left + 2) // 3 * 3 >>
    focus: << (left + 1) // 3 * 3 >>
    power: << left // 3 * 3 >>

  # Life beyond adventuring. Up to five at +1 cost 1 point; one at +2 and up to eight at +1 cost 2.
  # color_traits:
  #   Whistling: +1

  # Free, but only the GM grants them, in play.
  # acquired_traits:
  #   Fencing: {difficulty: hard}

awards: |
  acquired:
    << name | yaml >>: {Fencing: hard}
  boosts:
    << name | yaml >>: {Fencing: 2}
