# Labels on the printed parts. Longer prose is in ../print/.
and: and
or: or

ship_of_the_line: Ship of the line
frigate: Frigate
cutter: Cutter
merchant: Merchant

in_irons: in irons
close_hauled: close-hauled
broad_reach: broad reach
running: running
ahead: straight on
luff: luff
bear_away: bear away

wind: Wind
wind-edge: Wind edge
wind-from-north: North wind
wind-from-east: East wind
wind-from-south: South wind
wind-from-west: West wind
edge-north: the north edge
edge-east: the east edge
edge-south: the south edge
edge-west: the west edge
north: North
marked-hexes: one of its marked hexes
turn-track: "Turns: {turns}"
turn-track-tens: "{turns} turns. After 10, tick a + box and go back to 1."
blank-title: Open sea

ruler: This ruler must measure 100 mm. If not, print again at actual size (100%).
sheet: "Sheet {number} of {count}"
neighbours: Neighbours
joining: Joining the sheets

placing-side: facing a side
placing-corner: facing a corner
sector-bow: ahead
sector-sides: to the side
sector-stern: astern
sector-all-round: in any direction
hits: "{count} {count:hit|hits}"
after-collision: After a collision
after-hits: "After {count} {count:hit|hits}"
total-hits: Hits
enemy-points: "Enemy {points}"
place-1: 1st
place-2: 2nd
place-3: 3rd
place-4: 4th
range: Range
to-hit: A die hits on
damage: Damage dealt
does-not-board: does not board

start: Start
at-anchor: at anchor
arrives: "arrives on turn\u00a0{turn}"
players: "{count} {count:player|players}"
turns: "{count} {count:turn|turns}"
heading: Heading
table-ship_types: ship types
table-movement: movement costs
table-to_hit: scores to hit
table-arc: arc of fire
table-boarding_hexes: boarding hexes

briefing: Briefing
rules: Rules
cards: Ship cards
counters: Counters
map: Map
map-tiles: Map in sheets
guide: Joining the map
host: Host’s sheet
aid: Picture aid
sign: Sign
cloth: Plan and pieces for a mat
take-home: Game to take home
kit: Kit
checklist: Checklist
paper: Paper
card: Card
handouts: Rules to give away
table: Table
tables: "{count:Table|Tables} {numbers}"
in-fr: in French
in-en: in English
