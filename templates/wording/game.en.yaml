# Why the rules refuse something during a game.
over: The game is over.
nothing-to-take-back: There is nothing to take back.
not-its-go: "{ship} cannot act now, because it is another ship’s go."
must-move: "{ship} must first move at least one step."
move-ended: "{ship} has finished its move."
never-moves: "{ship} cannot move or turn."
into-the-wind: "The wind forbids that step: {ship} cannot sail straight into the wind."
against-the-wind: "The wind does not let {ship} take that step."
no-water: "{ship} cannot go there: that hex is land, a shoal, or off the map."
too-few-pm: "That step costs {cost} PM, and {ship} has {pm} left."
no-free-turn: A ship may turn on the spot, to port or starboard, only if it has no legal step at the start of its move.
not-an-enemy: "{target} is not an enemy on the map."
reloading: "{ship} is reloading: it fired last turn, so it cannot fire in this one."
out-of-arc: "{ship} cannot fire on {target}, which is outside its arc of fire."
behind-land: "Land blocks the line of fire from {ship} to {target}."
may-not-board: "{ship} may not board {target}."
not-alongside: "{ship} is not in a position to board {target}."
