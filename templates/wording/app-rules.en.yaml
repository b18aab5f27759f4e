# The app's page for house rules, and a scenario's way to it.
start-rules: House rules
start-rules-note: Enter your club’s own tables.
start-new-rules: Start new house rules
edit-rules: Change these rules
move-rules: Move them to a file, and change them there
rules-unsaved: These house rules have changes that are not saved. Scenarios follow them once they are.
unsaved-message: "{file} has changes that are not saved"
unsaved-hint: This scenario still plays by the saved rules. Click to go and save them.
back-to: "Back to {name}"
save-and-back: "Save, and back to {name}"
how-to-use: To play by these rules, choose this file under “Rules” in a scenario or an event.

guide-title: Your sheet, or our guess
guide: We never had the tables of the club that wrote the game, so we reconstructed them. Go through them with your sheet beside you. Cards, diagrams and bot games will follow.
guide-ours: Still ours, and printed with this dagger.
guide-yours: Yours, and credited to your source.
guide-confirm: Confirms that your sheet says the same.
guide-give-back: Puts our value back, with its dagger.
still-ours: "{count} of {of} {count:is|are} still ours."
none-ours: Every value is yours.
origin-reconstructed: our reconstruction
origin-house: your value
origin-club: from the text of the club that wrote the game
confirm: Confirm
confirm-all: Confirm all as shown
confirm-named: "Confirm: {name}"
give-back: Back to ours
give-back-scores: Back to the club’s
give-back-named: "Put back the usual value: {name}"

source: Source
source-note: Where your values come from. It is printed on the rules pages.
source-hint: For example, Club rules, 2024
ship_types: Ships
ship_types-note: Movement points (PM) and combat points (PC). A merchant does not board.
merchant: Merchant
looks_like: Picture
usual-look: Automatic
type-more: Name, picture, own costs
has-own-costs: Has costs of its own
own-costs-note: This type pays the common costs, but for those that you change here.
type-removed: Taken out of the game
restore-type: Bring it back
new-type: Another type
new-type-hint: Brig
add-type: Add
needs-name: Type the name of the new type first.
long-name: "A type’s name has {limit} characters at most. Shorten it."
type-exists: "The table has “{name}” already."
too-many-types: "There can be {limit} types at most. Remove one first."
movement: Movement costs
movement-note: The PM of one step, by the point of sail before it. To luff is to turn towards the wind; to bear away is to turn from it.
wind-above: ↓ wind
to_hit: Scores to hit
to_hit-note: What a die must show at each range. The usual scores are in the text of the club that wrote the game, so they have no dagger.
range: "Range {range}"
add-range: Add a range
remove-range: Remove the last range
arc: Arc of fire
arc-note: Click the hexes that a broadside reaches, or use the arrows and Space. The other side follows.
boarding_hexes: Boarding hexes
boarding_hexes-note: Click the hexes that a ship can board, or use the arrows and Space. The other side follows.
hex-starboard: "Range {range}, {degrees}° to starboard"
hex-port: "Range {range}, {degrees}° to port"
hex-ahead: "Range {range}, dead ahead"
hex-astern: "Range {range}, dead astern"

rules-pages: Rules pages…
pages-title: The two rules pages
pages-note: Compare them with your sheet. Each kit that plays by these rules has the same pages, drawn in its own wind.
download-pages: Download them (PDF)
