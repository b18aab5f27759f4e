# Labels on the ship cards.
captain: Captain
name: Name
fleet: Fleet
start: "Start <b>{at}</b>, heading <b>{heading}</b>"
stands: "Stands on <b>{at}</b>"
start-blank: Start
arrives: "Arrives turn\u00a0{turn}†"
anchored: "At anchor†"
anchored-means: It never moves or turns, but it fights.
battery-means: "It never moves. It fires in every direction, and neither boards nor is boarded."
costs: PM for one step
arc: "<b>Arc of fire</b>{dagger} on\u00a0each\u00a0side"
arc-battery: "<b>To hit</b>"
flank: "<b>Boarding</b>{dagger}"
first-score: "<b>{score}</b> at range\u00a0{range}"
next-score: "<b>{score}</b>\u00a0at\u00a0{range}"
fire: "<b>Fire</b> 1 die per PC, then no firing next turn (reloading)."
boarding: "<b>Or board</b>, even reloading:† roll {dice} dice. A pair of {faces[0]}s or a pair of {faces[1]}s drops the enemy to {pc}\u00a0PC."
boarding-alone: "<b>Board:</b> roll {dice} dice. A pair of {faces[0]}s or a pair of {faces[1]}s drops the enemy to {pc}\u00a0PC."
no-firing: This ship may not fire.
no-boarding: This ship may not board.
battery-damage: Each hit taken costs it {pc} PC.
die-here: lay a die here
dice: Only damage moves the dice.†
die: Only damage moves the die.†
surrender: "<b>At 0 PM or 0 PC, the ship surrenders.</b>"
battery-surrender: "<b>At 0 PC, the battery surrenders.</b>"
pencil: Cross off a box for each point of damage.†
ours: "† ours, not the club’s"
