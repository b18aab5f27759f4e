# Libellés du chevalet, et durée d’une partie.
minutes: "{count} minutes"
invitation: Prenez la barre ! On apprend en jouant.
run-by: "Animation : {club}"
credit: Bâbord toute ! est un jeu du club Jeux d’Histoire du Ponant, à Brest.
timed-by-bots: La durée est estimée d’après des parties entre robots (jouées par ordinateur).
fold: Pliez ici, le dessin vers l’extérieur.
