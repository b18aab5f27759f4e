# Labels on the host’s sheet. Longer prose is in ../print/.
setting-out: Set out the table
pitch: Say, in thirty seconds
first-turn: "Show turn {turn}†"
mistakes: What beginners get wrong
lean: Which side for the newcomer?
reset: Between two games
results: "The day’s results: tick a box for each game"
draws: Draws
ordinals: 1st 2nd 3rd 4th 5th 6th
step: "{point}: {manoeuvre} to <b>{at}</b>"
turning-step: "{point}: {manoeuvre} to <b>{at}</b>, heading\u00a0{heading}"
ahead: straight on
luff: luff
bear_away: bear away
