# Libellés de la fiche d’animation. Les textes longs sont dans ../print/.
setting-out: Installez la table
pitch: Dites, en trente secondes
first-turn: "Montrez le tour {turn}†"
mistakes: Les erreurs des débutants
lean: Quel camp pour le débutant ?
reset: Entre deux parties
results: "Résultats du jour : cochez une case par partie"
draws: Parties nulles
ordinals: 1er 2e 3e 4e 5e 6e
step: "{point} : {manoeuvre} en <b>{at}</b>"
turning-step: "{point} : {manoeuvre} en <b>{at}</b>, cap\u00a0{heading}"
ahead: tout droit
luff: lofez
bear_away: abattez
