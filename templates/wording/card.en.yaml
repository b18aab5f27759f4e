# Labels on the ship cards.
captain: Captain
name: Name
fleet: Fleet
start: "Start\u00a0<b>{at}</b>, heading\u00a0<b>{heading}</b>"
stands: "Stands on\u00a0<b>{at}</b>"
start-blank: Start
plays-as: "{kind} (plays as {type})"
as-ship_of_the_line: a ship of the line
as-frigate: a frigate
as-cutter: a cutter
as-merchant: a merchant
as-house-type: "the type “{name}”"
arrives: "Arrives on turn\u00a0{turn}"
anchored: "At anchor†"
anchored-means: This ship can neither move nor turn.
battery-means: "<b>A battery</b> never moves, and cannot board or be boarded. Each hit that it takes costs it {pc} PC."
costs: "<b>Cost of a step</b>{dagger} in PM"
arc: "<b>Arc\u00a0of\u00a0fire</b>{dagger} on\u00a0each\u00a0side"
arc-and-flank: "<b>Fire</b> and <b>boarding</b>{dagger} on\u00a0each\u00a0side"
arc-battery: "<b>Fires in any direction</b>{dagger}"
flank: "<b>Boarding</b>{dagger} on\u00a0each\u00a0side"
scores: "A die hits on {scores:and}."
first-score: "<b>{score}</b> at range\u00a0{range}"
next-score: "<b>{score}</b>\u00a0at\u00a0{range}"
fire: "<b>To fire</b>, roll one die for each PC you have left. Then take a <b>reload</b> marker: you cannot fire next turn."
boarding: "<b>To board</b>, roll {dice} dice. With two\u00a0{faces[0]}s or two\u00a0{faces[1]}s, the enemy drops to {pc}\u00a0PC."
enemy-loses: Enemy loses
no-firing: This ship may not fire.
no-boarding: This ship cannot board enemies.
no-fighting: This ship may neither fire nor board.
die-here: place a die
dice: "Lower {count:the|a} die only for damage."
die-and-pencil: For damage, lower the die and cross off boxes.
pencil: Cross off a box for each point of damage.
surrender: At 0 PM or 0 PC, the ship surrenders.
battery-surrender: At 0 PC, the battery surrenders.
# The footnote fits one line, even with all its items.
ours-too: "† Added to the original rules. Also added: {things}."
ours: "Added to the original rules: {things}."
our-battery: the rules for batteries
our-type: its type
our-points: PM and PC values
our-tracks: tracks on the card
our-arrival: late arrival
