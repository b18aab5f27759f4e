# Libellés des fiches de navire.
captain: Capitaine
name: Nom
fleet: Flotte
start: "Départ <b>{at}</b>, cap <b>{heading}</b>"
stands: "Placée en <b>{at}</b>"
start-blank: Départ
arrives: "Arrivée tour\u00a0{turn}†"
anchored: "Au mouillage†"
anchored-means: Il n’avance ni ne pivote, mais il combat.
battery-means: "Elle ne bouge jamais. Elle tire de tous côtés, n’aborde pas et ne peut être abordée."
costs: PM par pas
arc: "<b>Arc de tir</b>{dagger} des\u00a02\u00a0côtés"
arc-battery: "<b>Pour toucher</b>"
flank: "<b>Abordage</b>{dagger}"
first-score: "<b>{score}</b> à portée\u00a0{range}"
next-score: "<b>{score}</b>\u00a0à\u00a0{range}"
fire: "<b>Tir :</b> 1 dé par PC, puis 1 tour sans tirer (rechargement)."
boarding: "<b>Ou abordez</b>, même en rechargement† : {dice} dés. Sur double {faces[0]} ou double {faces[1]}, l’ennemi tombe à {pc}\u00a0PC."
boarding-alone: "<b>Abordage :</b> lancez {dice} dés. Sur un double {faces[0]} ou un double {faces[1]}, l’ennemi tombe à {pc}\u00a0PC."
no-firing: Ce navire ne tire pas.
no-boarding: Ce navire n’aborde pas.
battery-damage: Chaque touche reçue lui coûte {pc} PC.
die-here: posez un dé
dice: Seuls les dégâts déplacent un dé.†
die: Seuls les dégâts déplacent le dé.†
surrender: "<b>À 0 PM ou 0 PC, le navire se rend.</b>"
battery-surrender: "<b>À 0 PC, la batterie se rend.</b>"
pencil: Rayez une case par point de dégâts.†
ours: "† de nous, pas du club"
