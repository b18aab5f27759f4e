# The app's event page, and its reprints.
start-event: New event
start-event-note: Several tables, as one print job.
sample-event: A sample event, with signs, handouts and a club’s logo. Change a copy to make your own.
event-facts: "{count} {count:table|tables} · {players} {players:player|players}"
back-to-event: Event

the-event: The event
event-inline-rules: This event has house rules of its own, in its file’s text.
plays-under: "At “{event}”, this scenario plays under {rules}. This page follows them."
table-rules: "Plays under {rules}"
event-rules: The event’s rules
rules-from-event: Make rules for this scenario, starting from the event’s
giveaways: To give away
give-handouts: Rules sheets
give-handouts-note: for visitors to keep
give-take_home: Take-home games
give-take_home-note: a whole game on one sheet
not-a-picture: "{name} is not a picture that this browser can read. Give a PNG, a JPEG or an SVG."

# Tables
no-tables: No table yet
add-table: Add a table
add-table-note: From the library, or from your files.
too-many-tables: "An event can have {limit} tables at most."
table: Table
table-named: "Table {number}"
table-facts: "{players} {players:player|players} · {width} × {height} cm"
from-library: from the library
table-name: Table’s name (optional)
copies: Copies
scenario-language: "{language} (default)"
own-mat: Brings its own mat
open-scenario: Change the scenario
other-scenario: Play another…
plays-a-copy: "One of your files has that scenario’s name, so the table plays a copy of the library’s: {name}."
move-up: "Move up {name}"
move-down: "Move down {name}"
table-unsaved: This scenario has unsaved changes, which will not be printed
save-hint: Save it, and the event will follow.
save-scenario: Save it
playtest-tables: Playtest the tables

# Printing
print-shop: A print shop prints the maps
download-event: Download all (ZIP)
sheets: "{count} {count:sheet|sheets}"
sheets-both-sides: "{count} {count:sheet|sheets}, on both sides"
optional: Optional
stock-checklist: The checklist
stock-checklist-note: "Start here: what to print, and what to bring."
stock-paper: "{paper} paper"
stock-paper-note: Each table’s pages in turn, then the rules sheets.
stock-card-stock: "{paper} card"
stock-card-stock-note: Ship cards, counters and signs, to cut out.
stock-take-home: Take-home games
stock-take-home-note: On plain paper.
stock-large-format: Maps in one piece
stock-large-format-note: "For a print shop: say that they are in RGB. The checklist gives their sizes."

# Reprints
reprint: Reprint…
reprint-some: Reprint only some sheets…
reprint-title: "Reprint: {title}"
reprint-file: reprint
reprint-changed: What has changed
reprint-changed-event: Give all the PDFs that you printed, or their zip, and any earlier reprint.
reprint-changed-scenario: Give the PDF that you printed, or its zip, and any earlier reprint.
add-printed: Add printed PDFs…
reprint-lost: What was lost
any-table: No table
any-ship: No ship
whole-table: The whole table
as-printed: As it was printed
reprint-what: Drop here the PDFs that you printed, or choose what was lost.
reprint-nothing: Nothing has changed, so there is nothing to reprint.
download-reprint: Download (PDF)
reprint-map: For a print shop (RGB)
printed-gone: "{name} must be read again. Take it off the list, and add it once more."
reprint-keep: Keep this file, to give with the others next time.
reprint-pages: Pages
reprint-table: Table
reprint-part: Part
reprint-replaces: Replaces
reprint-stock: Print on
