# Why the rules refuse something during a game.
over: The game is over.
nothing-to-take-back: There is nothing to take back.
not-its-go: "{ship} is not the one to play now."
must-move: "{ship} must move first, if only one step."
move-ended: "The move of {ship} has ended."
never-moves: "{ship} neither moves nor turns."
into-the-wind: "The wind forbids that step: {ship} cannot sail straight into the wind."
against-the-wind: "The wind does not let {ship} take that step."
no-water: "{ship} cannot go there: it is land, a shoal, or off the map."
too-few-pm: "That step costs {cost} PM, and {ship} has {pm} left."
no-free-turn: Only a ship that starts its move with no step open turns where it lies, to port or to starboard.
not-an-enemy: "{target} is not an enemy on the map."
reloading: "{ship} is reloading: it fired last turn, so it cannot fire in this one."
out-of-arc: "{target} is not in the arc of fire of {ship}."
behind-land: "Land blocks the fire of {ship} on {target}."
may-not-board: "{ship} may not board {target}."
not-alongside: "{target} is not in a hex that {ship} can board."
