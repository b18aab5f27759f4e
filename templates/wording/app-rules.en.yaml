# The app's page for house rules, and a scenario's way to it.
start-rules: House rules
start-rules-note: Enter your club’s own tables.
start-new-rules: Start new house rules
edit-rules: Change these rules
move-rules: Move these rules to a file to edit them
rules-unsaved: These house rules have changes that are not saved. Scenarios will use the changes once you save them.
unsaved-message: "{file} has changes that are not saved"
unsaved-hint: This scenario still plays by the saved rules. Click to go and save them.
back-to: "Back to {name}"
save-and-back: "Save, and back to {name}"
how-to-use: To play by these rules, choose this file under “Rules” in a scenario or an event.

guide-title: Check our guesses against your rules sheet
guide: We have never had the rules tables from the club that wrote the game, so we reconstructed them. Go through them with your own rules sheet beside you. The cards, diagrams and bot games will use the values that you enter.
guide-ours: This value is still our reconstruction, and is printed with a dagger (†).
guide-yours: This value is yours, and is credited to the source that you name.
guide-confirm: Confirms that your rules sheet gives the same value.
guide-give-back: Restores our reconstructed value, marked with a dagger (†).
still-ours: "{count} of the {of} values {count:is|are} still our reconstruction."
none-ours: You have entered or confirmed every value.
origin-reconstructed: our reconstruction
origin-house: your value
origin-club: from the original club’s rules
confirm: Confirm
confirm-all: Confirm all as shown
confirm-named: "Confirm: {name}"
give-back: Restore our value
give-back-scores: Restore original scores
give-back-named: "Put back the usual value: {name}"

source: Source
source-note: Where your values come from. It is printed on the rules pages.
source-hint: For example, Club rules, 2024
ship_types: Ships
ship_types-note: Movement points (PM) and combat points (PC). A merchant ship cannot board other ships.
merchant: Merchant
looks_like: Picture
usual-look: Automatic
type-more: Name, picture, movement costs
has-own-costs: Has its own movement costs
own-costs-note: This type uses the same movement costs as other ships, except for any that you change here.
type-removed: Taken out of the game
restore-type: Bring it back
new-type: Another type
new-type-hint: Brig
add-type: Add
needs-name: Type the name of the new type first.
long-name: "A type’s name has {limit} characters at most. Shorten it."
type-exists: "There is already a type called “{name}”."
too-many-types: "There can be {limit} types at most. Remove one first."
movement: Movement costs
movement-note: The cost of a step in PM depends on the ship’s point of sail before it takes that step. To luff is to turn towards the wind; to bear away is to turn from it.
wind-above: ↓ wind
to_hit: Scores to hit
to_hit-note: This is the score needed on a die to hit at each range. The usual scores come from the original club’s rules, so they are not marked with a dagger (†).
range: "Range {range}"
add-range: Add a range
remove-range: Remove the last range
arc: Arc of fire
arc-note: Click the hexes that a broadside reaches, or use the arrow keys and the space bar. The other side of the ship changes to match.
boarding_hexes: Boarding hexes
boarding_hexes-note: Click the hexes in which an enemy can be boarded, or use the arrow keys and the space bar. The other side of the ship changes to match.
hex-starboard: "Range {range}, {degrees}° to starboard"
hex-port: "Range {range}, {degrees}° to port"
hex-ahead: "Range {range}, dead ahead"
hex-astern: "Range {range}, dead astern"

rules-pages: Rules pages…
pages-title: The two rules pages
pages-note: Compare these pages with your own rules sheet. Every kit that uses these rules includes the same pages, with the diagrams drawn for that kit’s wind direction.
download-pages: Download them (PDF)
