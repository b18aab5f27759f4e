# The app's pages. The first entries are written in new files.
starter-scenario: |
  format: 1
  title: New scenario
  wind: north
  map:
    columns: 15
    rows: 11
    hex: 40 mm
  fleets:
    - name: France
      ships: []
    - name: Britain
      ships: []
starter-rules: |
  # House rules. What is left empty keeps babord's usual value.
  source:
  ship_types:
  movement:
  to_hit:
  arc:
  boarding_hexes:
new-rules: house-rules
new-scenario: scenario
starter-event: |
  format: 1
  event: New event
  tables: []
new-event: event
new-rule: New rule
new-place: New place
new-battery: Battery
side-names: Allies, Coalition

# Every page
page-language: Language of this page
close: Close
cancel: Cancel
undo: Undo
redo: Redo
starting: Babord is getting under way…
click-kept: "One moment: babord is getting under way, and will then do that."
failed: That did not work, through a fault in babord. Your files are as they were.
offline-disk: babord has stopped, so nothing more can be changed or saved. Start `babord edit` again on this folder, and go on in the tab that it opens.
offline-browser: babord has stopped, so nothing more can be changed. Reload this page to go on.
offline-unsaved: "Some work is not saved. Download it first, to be safe:"
offline-saved: All your work is saved.
storage-refused: This browser refuses to keep your files. They will be gone when you close this page, so download them first.
storage-slow: This browser is slow to open its storage. Your files will appear when it has. Until then, download whatever you make.
storage-full: This browser has no room left. Your latest changes will be gone when you close this page, so download them first.
drop: Drop your files here to open them

# The home screen
tagline: Sea fights under sail, ready to print
start-scenario: New scenario
start-scenario-note: Draw a coast, and place your fleets.
start-random: Random scenario
start-random-note: A fresh one, even in bot games.
start-mat: Blank mat
start-mat-note: An empty sea, with cards to fill in.
library: The library
library-note: "Play one on screen, print it, or change a copy. New to the game? Play the three lessons. Lengths are estimated from bot games."
facts: "{players} {players:player|players} · {minutes} min · {width} × {height} cm"
change-copy: Change a copy
random-note: babord invents scenarios until bot games show one to be even. Give your table’s size if the map must fit it.
random-kind: Kind of action
random-duel: Duel
random-squadron: Squadrons
random-convoy: Convoy
any-wind: any side
table-width: Table’s width, cm
table-height: Table’s depth, cm
invent: Invent one
inventing: Trying scenarios…

# My files
my-files: My files
no-files: Nothing here yet. Start above, copy from the library, or drop a file on this page.
not-a-backup: "This browser keeps your files, but that is not a backup: clearing its data erases them, and Safari may do so by itself after a week without a visit. Download them to keep them safe."
in-folder: "In the folder {folder}"
open-files: Open…
download-all: Download all
download-file: "Download {name}"
copy-file: "Copy {name}"
rename-file: "Rename {name}"
delete-file: "Delete {name}"
rename: Rename
file-name: New name
kind-event: Event
kind-rules: House rules
kind-picture: Picture
to-mend: To mend
copied: "The copy is called {name}."
deleted: "{names:and} {count:is|are} deleted."
delete-title: "Delete {name}?"
used-by: "{files:and} {count:uses|use} {name}, and will not print as before without it."
has-unsaved: "{name} has changes that are not saved."
delete-undo-disk: You can undo this only until babord stops.
delete-undo-browser: You can undo this only until this page is closed or reloaded.
delete-anyway: Delete it
keep-file: Keep it
renamed: "{name} is now called {to}."
renamed-in: "{name} is now called {to}, in {others:and} too."
bad-name: "A file’s name cannot start with a dot, be very long, or hold any of / \\ : * ? \" < > |"
name-taken: "There is already a file called {name}."
name-in-use: "In {file}, “{name}” already means another scenario, which this file would replace. Choose another name."
no-such-file: "{name} is not among your files."
changed-since: "{name} has changed since."
undone: "Undone: {told}"
redone: "Redone: {told}"
not-undone: "{cause} So that step cannot be undone, and your files are as they were."
not-redone: "{cause} So that step cannot be redone, and your files are as they were."
nothing-undone: There is nothing to undo.
nothing-redone: There is nothing to redo.
files-changed: Your files have just changed in another tab, so that was not done.
brought-back: "{names:and} {count:is|are} back."
offer-addition: "Bring back {names:and}"
offer-removal: "Delete {names:and}"
offer-renaming: "Rename {name} to {to}"
link-missing: "{files:and} {count:needs|need} {name}, which is not among your files."
link-library: "{files:and} now {count:plays|play} the library’s {name}."
link-other: "{files:and} now {count:uses|use} {name}."
link-yours: "{file} needs a {name}, and none came with it, so it uses yours."
link-kept: "{files:and} still {count:uses|use} the {name} that you had."
imported: "{count} {count:file|files} added."
imported-as: "{name} is called {new} here, so that it takes no other file’s place."
here-already: "You have {names:and} already."
file-left-out: "{name} is left out: babord cannot open it."
not-downloaded: "{files:and} also {count:needs|need} {name}, which is not in this download."
in-parts: "Your files are in {count} zips. To bring them back, open them all at once."
not-ours: "{name} cannot be opened. babord opens its own .yaml files, PNG or JPEG logos, and zips of those."
too-large: "{name} is over the limit of {limit} MB."
cannot-read: "{name} cannot be read."
bad-zip: "{name} is damaged, locked by a password, or packed in an unusual way."
zip-too-large: "{name} is past the limits: 500 files, 50 MB in all, 1 MB for a scenario and 20 MB for a logo."

# An open file
go-home: Home
save: Save
saved: Saved
kept: Kept in this browser
unsaved: Not saved
rescue: "Download {name}"
unsent-note: "babord stopped before it could make these last changes. Make them again:"
unsent-at: "column {column}, row {row}"
unsent-change: change
unsent-move: move to
unsent-remove: remove
unsent-paint: paint
unsent-paste: paste
unsent-add-ship: add a ship
draft: These changes were never saved. babord has kept them since it last ran.
discard: Forget them
draft-as-file: "This browser had changes to {name} that were never saved. They are now among your files, as {new}."
file-gone: This file was deleted or moved elsewhere. Your work on it here will bring it back.
put-back: Bring it back
deleted-elsewhere: "{name} was deleted elsewhere."
renamed-elsewhere: "This file was renamed elsewhere, and is now called {name}."
reloaded: The file was changed elsewhere, and this is the new version. Undo brings back the old one.
stale: The file had just changed elsewhere, so that was not done. Try again.
gone: That is no longer in the file.
cannot-change: That change cannot be made here. The file is as it was.
outdated: The file has changed since this began.
conflict-title: The file was changed elsewhere
conflict: This file was changed by another program or tab, and you have unsaved changes here. If you keep both, yours go in a new file.
decide: Decide…
keep-both: Keep both
keep-mine: Keep mine
take-disk: Take the other
kept-both: "Your version is now among your files, as {file}. This is the other."
protected-title: This file is write-protected
protected: "{name} is marked read-only, so it has been left as it is."
replace-anyway: Replace it anyway
save-copy: Save a copy
file-text: The file’s text
text-note: What you type here changes the file as you go, and can be undone.
text-only: This file must be mended as text. Once it can be read, a button leads back to its forms.
text-mended: This file can be read again.
to-forms: Back to the forms
not-text: This file cannot be opened, and is left alone.
line: "line {line}"
problems: Problems
problem-count: "{count} {count:thing|things} to look at"
all-clear: No problem. This is ready to print.
no-problem: No problem.
in-other-file: "In {file}: {message}"
needs-valid: Mend the errors first. Click one in the list to go to it.
remove-named: "Remove {name}"

# The map and its tools
map: Map
no-map: The map will appear once its wind and size are in order.
tools: Tools
tool-select: Select
tool-battery: Battery
tool-goal: Goal
tool-land: Land
tool-shoals: Shoals
tool-sea: Sea
tool-place: Place name
for-fleet: Fleet to add ships and goals to
zoom-in: Zoom in
zoom-out: Zoom out
hint-select: Drag a ship to move it, and click one of its arrows to turn it.
hint-ship: "Click a hex to add this ship to {fleet}."
hint-battery: "Click a land hex to give {fleet} a battery there."
hint-place: Click the hex where the name is to be written.
hint-land: Click or drag to paint land.
hint-shoals: Click or drag to paint shoals.
hint-sea: Click or drag to erase land, shoals and painted goals.
hint-goal: "Click or drag to paint the goal of {fleet}. Start on a goal hex to rub out."
hint-touch: Tap a hex to paint it. To paint several, hold a moment, then drag.
keys: Arrows move the cursor · Enter uses the tool · Shift+arrows move the ship · R turns it · Delete removes it
headings-turned: "The hexes have turned, so these ships took the nearest legal heading: {ships:and}."
coast-joined: "To keep the coast in one piece, babord filled in {hexes:and}."
coast-changed: "A passage has opened or closed as the hexes turned: look over the coast, or undo."
resized: "The table now holds {columns} columns and {rows} rows."
trim: Remove all that is painted off the map

# A scenario’s forms
tab-story: Scenario
tab-map: Map
tab-fleets: Fleets
tab-balance: Balance
story: The story
title: Title
briefing: Briefing
briefing-hint: Optional. Each line is a paragraph.
game: The game
turns: Turns
players: Players
language: Main language
rules: Rules
usual-rules: The usual rules
inline-rules: This scenario has house rules of its own, in its file’s text.
victory: How to win
victory-hint: Optional. babord words it from the goals.
special_rules: Special rules
special-rule: "Rule {number}"
special-rules-note: They are printed as typed. Bots ignore them.
add-rule: Add a rule
club: The club
club-note: Optional. Your club is shown on signs, maps’ borders and take-home games, but not on the rules.
club-name: Club’s name
club-contact: When and where to find it
club-link: Link, also printed as a QR code
odd-link: "This link looks incomplete, so its QR code may lead nowhere. Example: https://www.example.org"
club-logo: Logo
no-logo: None
add-logo: Add a picture…
wind: Wind from
north: the north
east: the east
south: the south
west: the west
columns: Columns
rows: Rows
hex: Hex, mm
size: Or fill a table of this size
finished: "Finished map: {width} × {height} cm, on {sheets} {sheets:sheet|sheets} of {paper}."
places: Place names
places-note: They are lettered on the map, and have no effect on play.
add-place: Add a place
too-many-places: "A map can have {limit} places at most."

# Fleets
fleet: Fleet
name: Name
colour: Colour
ally: Side
side: Name of the side
no-ally: On its own
allied-with: "Allied with {fleet}"
add-fleet: Add a fleet
too-many-fleets: "A scenario can have {limit} fleets at most."
no-ships: No ship yet.
add-ship: Add a ship
too-many-ships: "A scenario can have {limit} ships and batteries at most."
goal: Goal
goal-none: Beat the enemy
goal-north: Reach the north edge
goal-east: Reach the east edge
goal-south: Reach the south edge
goal-west: Reach the west edge
goal-hexes: Reach painted hexes
goal-capture: Capture ships
goal-hold: Hold out to the end
count: How many ships
goal-ships: Ships that count (with none ticked, any of this fleet)
goal-prizes: Or these very ones
fewest-turns: "Fewest turns, unopposed: {turns}."
goal-lost-ships: "{ships:and} {count:was|were} in the goal of {fleet}. Look over that goal, or undo."
goal-gained-ships: "The goal of {fleet} now means {ships:and}."
goal-shared: "{fleet} now shares the goal of {ally}."
goal-unshared: "{fleet} no longer shares the goal of {ally}, and must now beat the enemy."
goal-replaced: "The goal of {fleet} is now to reach the painted hexes. Undo brings back the old one."
blue: blue
red: red
green: green
yellow: yellow
purple: purple
orange: orange
black: black
white: white
other-colour: this shade

# Rows from a spreadsheet. Each column-… lists headings that are understood beside the keys and the forms’ labels.
paste: Paste from a spreadsheet
paste-title: "Ships for {fleet}"
paste-note: "One ship to a row, with or without headings: its name, then any of type, guns, hex, heading, PM, PC and fleet. You see the ships before they are added."
paste-rows: Rows
paste-example: "Victory; 100 guns\nEuryalus; frigate; C5; SE"
paste-columns: What each column means
paste-column: "Column {number}"
paste-guns: Guns
paste-rate: Rate
paste-mixed: Varies by row
paste-unused: Leave out
paste-ships: "{count} {count:ship|ships} will be added"
paste-new-fleet: "(new)"
paste-plays-as: "(plays as {type})"
paste-not-understood: not understood
paste-add: Add these ships
pasted: "{count} {count:ship|ships} added."
placed: "{count} {count:has|have} no hex in the rows, and {count:is|are} placed for you."
untyped: "{count} {count:has|have} no type in the rows, so one is chosen for you."
unnamed: "{count} {count:has|have} no name in the rows, so one is chosen for you."
left-out: "Left out: {cells:and}."
no-rows: No ship was found there. Each row needs at least a name.
no-room: The map has no room for all those ships. Make it larger first.
column-name: ship, ships, ship name, ship’s name, name of ship, vessel, vessels
column-type: kind, class, ship type
column-guns: guns, gun, cannon, cannons, armament
column-rate: rate, rating
column-at: hex, position
column-fleet: fleet, nation, nationality, country, navy, squadron, division
row-total: total, totals
row-of: of, the

# A ship or a battery
ship: Ship
battery: Battery
type: Type
game-types: The game’s types
real-kinds: Real kinds
guns: "{guns} guns"
at: Hex
heading: Heading
pm: PM
pc: PC
points-note: "PM: movement points. PC: combat points."
pc-note: "PC: combat points."
arrives: Arrives on turn
anchored: At anchor
remove-ship: Remove this ship
remove-battery: Remove this battery
point: Point of sail
port: Port
ahead: Ahead
starboard: Starboard
forbidden: forbidden
legend-reach: PM to get there
legend-arc: score to hit there
reconstructed: † Unless house rules give them, costs and arcs are our reconstruction, not those of the club that wrote the game.

# The playtest
playtest: Playtest
playtest-note: "Bots play the scenario many times, to show whether it is even, how long it lasts, and what happens."
balance: Make it even
balance-note: The same bots try small changes, such as a ship one hex further, or one PC more. It may take a few minutes.
find-changes: Look for changes
balancing: Trying small changes. Cancel keeps the best so far.
best-so-far: "The best so far, which is provisional:"
balance-stopped: Stopped early, so this rests on fewer games, and is provisional.
apply: Apply
applied: The change is made, and Undo takes it back. Check that the briefing still tells the truth.
applied-early: The change is made, and Undo takes it back. It is provisional, since the search had not ended. Play the games again, and check that the briefing still tells the truth.
bots: Bots
bot-random: Playing at random
bot-novice: Novices
bot-captain: Captains
play: Play the games
playing: "{games} of {of} bot games"
show-game: "Show it on the map"
on-the-map: "On the map"
show-fighting: "Where the fighting falls, over all the games"
few-attacks: "few attacks"
many-attacks: "many attacks"
typical-tracks: "The tracks of a typical game, number {game}"
game-tracks: "The tracks of game {game}"
show-typical: "Back to the typical game"

# Printing
print: Print…
paper: Paper
kit-language: Language
ink: Ink
ink-colour: Colour
ink-low: Low ink
margin: Margin
margin-usual: Usual
double-sided: Double-sided
download-pdf: Download the kit (PDF)
download-zip: Each part on its own (ZIP)
sheet-count: "{count} {count:sheet|sheets}."
actual-size: Print at actual size (100%), never “fit to page”.
preview: The pages
more-pages: "and {count} more"
drawing: Drawing the pages…
building: Making the file…
