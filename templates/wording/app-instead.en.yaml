# What the app says in place of these phrases of the terminal, with no seed or option.
terminal.bot-games: "{games} {games:game|games} played."
terminal.verdict-unsure: "Verdict: too few games to tell."
balance.figures: "{shares} of decided games ({games} {games:game|games} in all, {draws} drawn)"
balance.fresh-dice: These figures come from dice that the search never saw.
balance.search-dice: These are the search’s own games, which may flatter a change. Playtest it before you rely on it.
terminal.too-small: That table is too small for this kind of action. Give a larger one, or smaller hexes.
terminal.none-fair: No even scenario was found. Try again, or give a larger table.
terminal.cannot-fit: "“{part}” does not fit on this paper. Choose {fitting}, on which it does, or a narrower margin."
terminal.cannot-fit-any: "“{part}” does not fit on this paper, nor on any other. Choose a narrower margin, or smaller hexes."
balance.other-uneven: "{bots} it is not even: choose those bots, and look again."
reprint.options-kept: "The print options come from {file}."
reprint.options-changed: "{file} was printed with other options. Any sheet that they change counts as changed."
reprint.options-unknown: "{file} does not record its options, since an older babord wrote it. Choose those that you printed with."
reprint.not-given: "No sheet of {file} is among those printed, so all are here. If you did print it, add it too."
terminal.repeated: "{message} (and {count} more like it)"
