# What the app says in place of these phrases of the terminal, with no seed or option.
terminal.bot-games: "{games} {games:game|games} played."
terminal.verdict-unsure: "Verdict: too few games to tell."
balance.figures: "{shares} of the games that had a winner ({games} {games:game|games} in all, {draws} drawn)"
balance.fresh-dice: These figures come from a fresh set of games, separate from those used to find the change.
balance.search-dice: These figures come from the same games that were used to find the change, so it may look better than it is. Playtest the change before you rely on it.
terminal.too-small: That table is too small for this kind of action. Enter a larger table size, or use smaller hexes.
terminal.none-fair: No evenly balanced scenario was found. Try again, or enter a larger table size.
terminal.cannot-fit: "“{part}” does not fit on this paper. It would fit on {fitting}. Choose that paper, or a narrower margin."
terminal.cannot-fit-any: "“{part}” does not fit on this paper, nor on any other. Choose a narrower margin, or smaller hexes."
balance.other-uneven: "{bots}, the scenario is not evenly balanced. Choose those bots, then look for changes again."
reprint.options-kept: "The print options come from {file}."
reprint.options-changed: "{file} was printed with different options. Any sheet affected by the difference will be reprinted."
reprint.options-unknown: "{file} was made by an older version of babord, which did not record the print options. Choose the options that you used when you printed it."
reprint.not-given: "The PDFs that you added contain no sheets from {file}, so all its sheets are in this reprint. If you have already printed that file, add it too."
terminal.repeated: "{message} (and {count} more like it)"
