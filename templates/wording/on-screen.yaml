# The problems whose message or hint speaks of lines and keys, and that the app tells with `of-a-field` of on-screen.*.yaml.
message: [bad-value.text, bad-value.corner, bad-value.wind-towards, bad-value.example, bad-value.merge,
  bad-value.format-paper, bad-value.goal-kinds, bad-value.only-reach-capture, bad-value.only-reach-hold,
  bad-value.goal-number, bad-value.ship-types, no-contact.hold]
hint: [unreadable.empty, bad-value.text, bad-value.wind-towards, bad-value.hexes, bad-value.mapping, bad-value.example,
  bad-value.merge, bad-value.format-paper, bad-value.goal-kinds, bad-value.only-reach-capture,
  bad-value.only-reach-hold, bad-value.goal-number, bad-value.offset, bad-value.ship-types, goal-unreachable.anchored,
  goal-unreachable.late, goal-unreachable.captures, goal-unreachable.sheltered, goal-unreachable.hold,
  no-contact.anchored, too-large.values]
