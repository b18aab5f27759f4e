# Labels on the sign, and how long a game lasts.
minutes: "{count} minutes"
invitation: Take the helm! We will teach you as you play.
run-by: "Your hosts: {club}"
credit: Bâbord toute ! is a game by the club Jeux d’Histoire du Ponant, in Brest.
timed-by-bots: The playing time is estimated from games between bots (computer players).
fold: Fold here, with the picture outside.
