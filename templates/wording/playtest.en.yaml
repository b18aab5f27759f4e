# A playtest's findings: each in brief, as a sentence, and with its remedy.
to-mend: "What needs work"
see-game: "Game {game} shows it."
also: "The same goes for {ships:and}."
others: "{count} others"

friends-collide-brief: friends collide
friends-collide: "Friendly ships collide in {share}% of games, most often {ships:and}."
friends-collide-remedy: "Start them farther apart, so that none lies in another’s way, or give them more open water."
never-fights-brief: one never fights
never-fights: "{ships:and} takes no part in the fighting in {share}% of games."
never-fights-remedy: Put it nearer the fighting, or leave it out.
often-stuck-brief: a ship gets stuck
often-stuck: "{ships:and} is stuck in {share}% of games, and can only turn where it lies."
often-stuck-remedy: Start it farther from the shore and the map’s edge, or close the dead end with shoals.
decided-by-lot-brief: decided by lot
decided-by-lot: "In {share}% of the games that have a winner, {ships:and} draw lots to open the last turn, and whoever wins the lot wins the game."
decided-by-lot-remedy: Give the sides different starts, or put shoals in their way, so that a better course gains a turn.
nothing-to-move-brief: a side never moves
nothing-to-move: "{side} has no ship under way, so its player never moves a piece."
nothing-to-move-remedy: "Give that side at least one ship that is not at anchor."
out-early-brief: a fleet is out early
out-early: "In {share}% of games, a fleet has nothing left before half the game is played: most often {fleet}."
out-early-remedy: Start it farther from the enemy, give it another ship, or let its player take over an ally’s.

# The page that `--chart` writes, and the same marks in the app.
kind: Playtest
subtitle: "{games} {games:game|games} between bots ({bots:and}) · about {minutes} minutes a game"
bots-novice: "novices"
bots-captain: "captains"
bots-random: "random play"
typical-game: "A typical game: number {game}"
fighting: Where the fighting falls
few-attacks: "few attacks"
many-attacks: "many attacks"
no-fighting: No attack was made in any game.
fates: How each ship fares
fates-key: "In what share of games"
fleets-key: "A fleet’s ships, on average"
fought: "fought"
lost: "surrendered"
wins: Who wins
no-findings: "No flaw in how the games go"
no-findings-told: "Friendly ships seldom collide, no ship is often idle or stuck, drawing lots seldom settles the game, and players have enough to do."
foot: "Seed {seed}. {caveat}"
written: "Wrote {file}."
no-game: "{file} was not written, since no game was finished."
no-event-chart: A chart shows one scenario. Add --table and a table’s number.
same-file: The chart and the log need a file each.
try-chart: To see the games on one page, add --chart and a name, such as playtest.pdf.

key-start: start
key-end: "track, and last position"
key-turn: "position after that turn"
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
story-lot: "{ship} opens the turn by lot."
story-won: "Winner: {side}."
story-drawn: The game is drawn.
