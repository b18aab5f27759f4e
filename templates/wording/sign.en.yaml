# Labels on the sign, and how long a game lasts.
minutes: "{count} minutes"
invitation: Take the helm! We teach you as you play.
run-by: "Your hosts: {club}"
credit: Bâbord toute ! is a game by the club Jeux d’Histoire du Ponant, in Brest.
timed-by-bots: The minutes are estimated from bot games.
fold: fold, print outside
