# What `babord balance` says.
one-scenario: Balancing takes one scenario, or one table of an event with --table N; not house rules or a folder.
searching: Trying small changes (Ctrl-C gives the best so far)
interrupted: Stopped. What follows is the best so far, on fewer games.

as-it-stands: "As it stands, the decided games are shared like this:"
between-novice: Between novices
between-captain: Between captains
between-random: Between random bots
share: "{side} {share}%"
figures: "{shares} ({games} {games:game|games}, {draws} drawn)"
all-drawn: "no winner in {games} {games:game|games}"

already-even: It is already even. There is nothing to change.
already-even-but: "The wins are already evenly shared, but the scenario needs work."
undecided: Too few games have a winner to tell. Start the fleets nearer, allow more turns, or give one a goal.
evened: "{count:This makes it even.|Any one of these makes it even. The best comes first.}"
evened-for-one: "{count:This makes|Each of these makes} it even {bots} only."
one-sided: "It is not even {bots}."
nearer: Nothing that was tried is shown to be even, but this comes nearer.
nothing-helps: No small change helps enough. Add or remove a ship, change a goal, or give the weaker side to the better player.
stopped: The search had found nothing yet.

change-at: "Start {ship} at {new} instead of {old}, {amount} {amount:hex|hexes} away."
change-heading: "Start {ship} heading {new} instead of {old}."
change-arrives: "Have {ship} arrive on turn {new} instead of {old}."
change-turns: "Play {new} {new:turn|turns} instead of {old}."
change-pc: "Give {ship} {new} PC instead of {old}."
change-pm: "Give {ship} {new} PM instead of {old}."

fresh-dice: These figures come from dice that the search never saw (seed {seed}).
search-dice: These are the search’s own games (seed {seed}), which may flatter a change. Playtest it before you rely on it.
other-uneven: "{bots} it is not even: try --bots {bot}."
often-drawn: Many games are drawn, though. Start the fleets nearer, allow more turns, or give one a goal.
findings-stay: "Evening the wins does not mend the findings above."
not-played: The bots played neither special rules nor your own wording of the victory.

how-to-write: To write a copy with the first suggestion, add -o and a file name.
written: Wrote {file}, with the first suggestion. Check that its briefing still tells the truth.
no-need: "{file} was not written, since the wins are already even."
none-found: "{file} was not written, since no change was found that helps."
stopped-too-soon: "{file} was not written, since the search was stopped before it found a change. Let it run to the end."
needed-file: The scenario needs {file}, which the copy would replace. Choose another name.
edited-meanwhile: "{file} was edited during the search, and was left as it is. Run the command again."
