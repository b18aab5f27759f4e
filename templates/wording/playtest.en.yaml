# A playtest's findings: each in brief, as a sentence, and with its remedy.
to-mend: "What needs work"
see-game: "Game {game} is an example of this."
also: "The same goes for {ships:and}."
others: "{count} others"

friends-collide-brief: friendly ships collide
friends-collide: "Friendly ships collide in {share}% of games, most often {ships:and}."
friends-collide-remedy: "Start them farther apart, so that none lies in another’s way, or give them more open water."
never-fights-brief: a ship never fights
never-fights: "{ships:and} takes no part in the fighting in {share}% of games."
never-fights-remedy: Put it nearer the fighting, or leave it out.
often-stuck-brief: a ship gets stuck
often-stuck: "{ships:and} gets stuck in {share}% of games, and can then only turn on the spot."
often-stuck-remedy: Start it farther from the shore and the map’s edge, or close the dead end with shoals.
decided-by-lot-brief: decided by who goes first
decided-by-lot: "In {share}% of the games that have a winner, {ships:and} tie for going first in the last turn, and whichever is picked at random wins the game."
decided-by-lot-remedy: Give the sides different starting positions, or put shoals in their way, so that steering a better course saves a turn.
nothing-to-move-brief: a side never moves
nothing-to-move: "{side} has no ship under way, so its player never moves a piece."
nothing-to-move-remedy: "Give that side at least one ship that is not at anchor."
out-early-brief: a fleet is out early
out-early: "In {share}% of games, a fleet is knocked out before the halfway point. This happens most often to {fleet}."
out-early-remedy: Start it farther from the enemy, give it another ship, or let its player take over one of an ally’s ships.

# The page that `--chart` writes, and the same marks in the app.
kind: Playtest
subtitle: "{games} {games:game|games} between bots ({bots:and}) · about {minutes} minutes a game"
bots-novice: "novices"
bots-captain: "captains"
bots-random: "random play"
typical-game: "A typical game: number {game}"
fighting: Where the fighting takes place
few-attacks: "few attacks"
many-attacks: "many attacks"
no-fighting: No attack was made in any game.
fates: How each ship fares
fates-key: "Percentage of games"
fleets-key: "Average for each fleet’s ships"
fought: "fought"
lost: "surrendered"
wins: Who wins
no-findings: "No problems found in play"
no-findings-told: "Friendly ships seldom collide, no ship is often idle or stuck, a random tie-break seldom decides the game, and players have enough to do."
foot: "Random seed {seed}. {caveat}"
written: "Wrote {file}."
no-game: "{file} was not written, since no game was finished."
no-event-chart: A chart shows one scenario. Add --table and a table’s number.
same-file: The chart and the log must have different file names.
try-chart: To see the games on one page, add --chart and a file name, such as playtest.pdf.

key-start: start
key-end: "track, and last position"
key-turn: "position after the numbered turn"
key-stop: "position after a turn"
key-hit: broadside that hit
key-miss: broadside that missed
key-boarding: boarding attempt
key-collision: collision
key-stuck: stuck
key-lost: surrendered

turn: "Turn {turn}"
story-first-shot: "{ship} opens fire on {other}."
story-fire: "{ship} hits {other}."
story-board: "{ship} succeeds in boarding {other}."
story-collision: "{ship} runs into {other}."
story-lost: "{ship} surrenders."
story-safe: "{ship} reaches its goal."
story-lot: "{ship} wins the tie-break and goes first this turn."
story-won: "Winner: {side}."
story-drawn: The game is drawn.
