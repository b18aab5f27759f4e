# What the commands say.
error: error
warning: warning
note: note
not-unicode-message: "{file} is not in Unicode, and was read as {encoding}"
not-unicode-hint: "If its accents look wrong, open it in the program that wrote it, and use Save As with the encoding UTF-8."
meant: Did you mean `{meant}`?
repeated: "{message} (and {count} more like it, on {lines:line|lines} {numbers})"
more: "… and {count} more. Mend these, then check again."
tables: "{count:Table|Tables} {numbers:and}: {file}"
valid: "{file} is valid."
valid-with-warnings: "{file} is valid, with {warnings} {warnings:warning|warnings}."
invalid: "{file} has {errors} {errors:error|errors} and {warnings} {warnings:warning|warnings}."
elsewhere: "Look in {files:and}."
column-table: Table
column-scenario: Scenario
column-players: Players
column-language: Language
column-problems: Problems
count-errors: "{count} {count:error|errors}"
count-warnings: "{count} {count:warning|warnings}"
no-problem: none
at-tables: "{count:table|tables} {numbers}, {place}"

mat: "{wind}. {mat.columns} × {mat.rows} hexes of {mat.hex_mm} mm: a map of {width} × {height} cm. {turns} {turns:turn|turns} at most."
ship: "({fleet}): {type}, {ship.pm} PM, {ship.pc} PC, at {ship.start.at}, heading {heading}"
plays-as: "{called} (plays as {type})"
anchored: at anchor
arrives: "arrives on turn {turn}"
battery: "({fleet}): battery, {ship.pc} PC, at {ship.start.at}, fires all round up to {range} {range:hex|hexes}"
point-of-sail: Point of sail
costs-of: "Costs for {ships:and}:"
costs-of-all: "Costs for every ship under way:"
port: Port
ahead: Ahead
starboard: Starboard
forbidden: forbidden
reconstructed: Costs are in PM. Unless house rules give them, they are our reconstruction, not the club's.
opens: "{ships:and} opens the game: it is nearest the wind edge."
battery-opens: "The battery {ships:and} opens the game: it is nearest the wind edge."
empty-until: "Nothing is on the map until turn {turn}."
allies: "{fleets:and} are allies, and play as one side: {side}."
goal-capture: "{side} must capture {count} {count:ship|ships} by the end of turn {allowed}."
goal-capture-named: "{side} must capture {ships:and} by the end of turn {allowed}."
goal-hold: "{side} must keep {count} {count:ship|ships} until the end of turn {allowed}."
opens-by-lot: "{ships:and} are equally near the wind edge: they draw lots to open."
fewest-turns: "Unopposed, {fleet} meets its goal in {turns} {turns:turn|turns} at the fewest, of {allowed} allowed."

not-built: Nothing was built from it.
only-rules: "{file} holds house rules, which have no kit of their own: name it under `rules` in a scenario."
no-such-parts: "{file} has none of the parts named in --only, and was not built."
no-part: "`{part}` is not a part here. The parts are {parts:and}."
written: "Wrote {folder}: {files:and}"
outdated: "{files:and} came from other input or options, and may not match. Build again without --only to renew all."
set-aside: "a file that babord did not write, or that you changed, was in the way. It is kept as {file}."
other-folder: "the folder {stem} holds the kit of another file, so this one has a folder of its own."
cannot-write-full: "Cannot write {file}: the disk is full."
cannot-write-denied: "Cannot write {file}: close it if another program has it open, or choose a folder that you may write in."
cannot-write-other: "Cannot write {file}: check that its path is made of folders, and that no folder has its name."
cannot-write-read-only: "Cannot write {file}: it is read-only. Clear that in its properties, then try again."
cannot-write-loop: "Cannot write {file}: a link in its path leads back to itself. Remove that link, or choose another path."
cannot-write-output: "Cannot write the command's output: the file or program that it is sent to does not take it."
cannot-write-output-full: "Cannot write the command's output: the disk that it is sent to is full."
cannot-read: "Cannot read {file}: close it if another program has it open, or check that you may read it."
other-language-kit: "{count:table|tables} {numbers:and} {count:prints|print} {language}, the scenario's language. For English, add `language: en` to {count:that table|those tables}, or build with --lang en."
other-language-briefing: "at {count:table|tables} {numbers:and}, the briefing's text stays {language}. To translate it, write `briefing: {{fr: …, en: …}}` in the scenario."
cannot-fit: "“{part}” does not fit on {paper} with a margin of {margin} mm. It fits with --paper {fitting}."
cannot-fit-any: "“{part}” does not fit on {paper} with a margin of {margin} mm. It fits on no paper. Give a narrower --margin, or smaller hexes."
narrow-margin: "The margin is {least} mm at the least, which is what home printers need. Type for example 12mm."
margin-adds: "this margin adds {added} {added:page|pages}: {pages} instead of {usual}."
kit-unchanged: Any earlier kit is unchanged.
exists: "{file} already exists, and was left alone. Choose another name, or add --force to replace it."
own-input: "{file} is one of the files that this command reads. Choose another name."
no-table: "There is no table {table}: this event has {count}."
not-an-event: Only an event has tables, and this is a scenario.
rules-usual: the usual rules
rules-event: "the event’s house rules{file}"
rules-own: "the scenario’s own house rules{file}"
tables-play: "{count:Table|Tables} {numbers} {count:plays|play} under {rules}."
try-table: For one table’s figures, add --table and its number.
rules-written: "Wrote {file}. Type your values over ours, and delete the lines that you have not checked."

one-scenario: A playtest takes one scenario or one event, not house rules or a folder.
bots: "Give {bots:or}: one for all, or one for each of the {fleets} fleets, with commas."
log-over-scenario: The log would replace the scenario. Name it for example games.jsonl.
interrupted: "Stopped after {games} {games:game|games}. The figures are for those."
bot-games: "{games} bot {games:game|games}, seed {seed}."
wins: "wins {share}% of games"
draws: Draws
drawn: "{share}%"
length: "Length: about {minutes} minutes, and usually {median} {median:turn|turns}."
length-spread: "Most games take {p10} to {p90} turns."
first-shot: "First shot: usually on turn {turn}."
sometimes-no-shot: "No shot at all in {never}% of games."
no-shot: No shot was fired in any game.
verdict-even: "Verdict: even."
verdict-even-but: "Verdict: the wins are evenly shared, but the scenario needs work."
verdict-favours: "Verdict: favours {fleet}. Move a ship by a hex or two, take a PC from one of its ships, or let the newcomer play that side."
verdict-disfavours: "Verdict: {fleet} is at a disadvantage. Move its ships by a hex or two, give one of them one more PC, or let the most experienced player take that side."
verdict-unsure: "Verdict: too few games to tell. Play more with --games."
verdict-undecided: "Verdict: often undecided. Start the fleets nearer, allow more turns, or give one a goal."
verdict-too-long: "Verdict: too long for a convention table. Use fewer ships, fewer turns or a smaller map."
not-played-special_rules: The special rules were not played.
not-played-victory: "The scenario's own victory conditions were not played: these games were won by the usual rules and the goals."
try-balance: "To look for a small change that evens it: babord balance {file}"
bots-caveat: These are games between bots. People will play differently.

one-bot: "An event is played by one bot at all its tables. Give {bots:or}."
no-event-log: A log holds the games of one scenario. Name that scenario instead of the event.
event-games: "{games} bot {games:game|games} of each scenario ({bot}), seed {seed}."
column-verdict: Verdict
column-findings: "Findings"
column-wins: Wins
column-length: Length
brief-even: even
brief-even-but: "even, but needs work"
brief-favours: "favours {fleet}"
brief-disfavours: "{fleet} at a disadvantage"
brief-unsure: too few games
brief-undecided: often undecided
brief-too-long: too long
brief-shares: "{wins}%, {draws}% drawn"
brief-length: "{turns} {turns:turn|turns}, {minutes} min"
event-length: "Wins are in the order of each file's sides. Length is that of a usual game, at a minute for each ship's action."
not-played-at: "At {count:table|tables} {numbers:and}, the scenario's special rules or own victory conditions were not played."

inventing: Trying scenarios
invented: "Wrote {file} (seed {seed}). In {games} bot games, the decided ones went {first}% to {second}%."
too-small: That table is too small for this kind of scenario. Give a larger --size, with its unit, or a smaller --hex.
none-fair: No fair scenario was found for that table. Try another --seed, or a larger --size.

list-name: Name
list-players: Players
list-length: Length
list-table: Table
list-title: Title
list-time: "{turns} turns, {minutes} min"
list-event: "{name} is a sample event of {tables} tables: {title}."
list-note: "Length is the median of bot games, at a minute for each ship's action. To print one: babord build NAME"

editing: "Editing {file} at {address} (Ctrl-C stops)"
playing: "Playing {title} at {address} (Ctrl-C stops)"
port-taken: "Port {port} cannot be used. Give another, or leave out --port."
not-a-file: "{file} is not a file. Name a scenario, such as duel.yaml."
unsaved: "The last changes to {files:and} were not saved."
unsaved-kept: "The last changes to {files:and} were not saved. `babord edit` will offer them again in this folder, unless it is moved or renamed."
