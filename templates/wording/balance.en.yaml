# What `babord balance` says.
one-scenario: You can balance one scenario, or one table of an event (with --table N). You cannot balance house rules or a folder.
searching: Trying small changes (press Ctrl-C to stop and see the best one so far)
interrupted: Stopped. Here is the best result so far, based on fewer games than usual.

as-it-stands: "As the scenario stands, the wins are shared like this (not counting draws):"
between-novice: Between novices
between-captain: Between captains
between-random: Between random bots
share: "{side} {share}%"
figures: "{shares} ({games} {games:game|games}, {draws} drawn)"
all-drawn: "no winner in {games} {games:game|games}"

already-even: The scenario is already evenly balanced. There is nothing to change.
already-even-but: "The wins are already evenly shared, but the scenario needs work."
undecided: Too few games had a winner to judge the balance. Start the fleets closer together, allow more turns, or give one fleet a goal.
evened: "{count:This change balances the scenario.|Any one of these changes balances the scenario. The best is listed first.}"
evened-for-one: "{count:This change balances|Each of these changes balances} the scenario, but only {bots}."
one-sided: "The scenario is not evenly balanced {bots}."
nearer: None of the changes tried clearly balances the scenario, but this brings it closer.
nothing-helps: No small change helps enough. Add or remove a ship, change a goal, or give the weaker side to the better player.
stopped: The search had found nothing yet.

change-at: "Start {ship} at {new} instead of {old} (a shift of {amount} {amount:hex|hexes})."
change-heading: "Start {ship} heading {new} instead of {old}."
change-arrives: "Have {ship} arrive on turn {new} instead of {old}."
change-turns: "Play {new} {new:turn|turns} instead of {old}."
change-pc: "Give {ship} {new} PC instead of {old}."
change-pm: "Give {ship} {new} PM instead of {old}."

fresh-dice: These figures come from a fresh set of games, separate from those used to find the change (random seed {seed}).
search-dice: These figures come from the same games that were used to find the change (random seed {seed}), so it may look better than it is. Playtest the change before you rely on it.
other-uneven: "{bots}, the scenario is not evenly balanced. Try again with --bots {bot}."
often-drawn: Many games are drawn, though. Start the fleets closer together, allow more turns, or give one fleet a goal.
findings-stay: "Balancing the wins does not fix the problems listed above."
not-played: The bots ignored any special rules, and any victory conditions that you wrote yourself.

how-to-write: To save a copy of the scenario with the first suggestion applied, add -o and a file name.
written: Wrote {file} with the first suggestion applied. Check that its briefing is still accurate.
no-need: "{file} was not written, since the wins are already even."
none-found: "{file} was not written, since no change was found that helps."
stopped-too-soon: "{file} was not written, since the search was stopped before it found a change. Let it run to the end."
needed-file: The copy would overwrite {file}, which the scenario needs. Choose another name for the copy.
edited-meanwhile: "{file} was edited during the search, and was left as it is. Run the command again."
