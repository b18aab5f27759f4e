# Pourquoi les règles refusent quelque chose en cours de partie.
over: La partie est finie.
nothing-to-take-back: Il n’y a rien à reprendre.
not-its-go: "Ce n’est pas à {ship} de jouer."
must-move: "{ship} doit d’abord avancer, ne fût-ce que d’un pas."
move-ended: "Le mouvement de {ship} est terminé."
never-moves: "{ship} ne peut ni avancer ni virer."
into-the-wind: "Le vent interdit ce pas : {ship} ne peut pas avancer droit dans le vent."
against-the-wind: "Le vent interdit ce pas à {ship}."
no-water: "{ship} ne peut pas y aller : c’est la terre, un haut-fond, ou hors de la carte."
too-few-pm: "Ce pas coûte {cost} PM, et il en reste {pm} à {ship}."
no-free-turn: Seul un navire qui n’a aucun premier pas possible pivote sur place, à bâbord ou à tribord.
not-an-enemy: "{target} n’est pas un ennemi présent sur la carte."
reloading: "{ship} recharge : après un tir, on ne tire pas au tour suivant."
out-of-arc: "{target} n’est pas dans l’arc de tir de {ship}."
behind-land: "La terre masque {target} aux canons de {ship}."
may-not-board: "{ship} n’a pas le droit d’aborder {target}."
not-alongside: "{target} n’est pas sur une case que {ship} peut aborder."
