# Libellés des fiches de navire.
captain: Capitaine
name: Nom
fleet: Flotte
start: "Départ\u00a0<b>{at}</b>, cap\u00a0<b>{heading}</b>"
stands: "Placée en\u00a0<b>{at}</b>"
start-blank: Départ
plays-as: "{kind} (se joue comme {type})"
as-ship_of_the_line: un vaisseau
as-frigate: une frégate
as-cutter: un cotre
as-merchant: un marchand
as-house-type: "le type «\u00a0{name}\u00a0»"
arrives: "Arrive au tour\u00a0{turn}"
anchored: "Au mouillage†"
anchored-means: Ce navire ne peut ni avancer ni pivoter.
battery-means: "<b>Une batterie</b> ne bouge jamais, n’aborde pas et ne peut pas être abordée. Chaque touche reçue lui coûte {pc} PC."
costs: "<b>Coût d’un pas</b>{dagger} en PM"
arc: "<b>Arc\u00a0de\u00a0tir</b>{dagger} des\u00a0deux\u00a0côtés"
arc-and-flank: "<b>Tir</b> et <b>abordage</b>{dagger} des\u00a0deux\u00a0côtés"
arc-battery: "<b>Tir dans toutes les directions</b>{dagger}"
flank: "<b>Abordage</b>{dagger} des\u00a0deux\u00a0côtés"
scores: "Un dé touche sur {scores:and}."
first-score: "<b>{score}</b> à\u00a0{range}\u00a0{range:case|cases}"
next-score: "<b>{score}</b>\u00a0à\u00a0{range}"
fire: "<b>Tir.</b> Lancez un dé par PC restant, puis posez un marqueur de <b>rechargement</b> : vous ne tirez pas au tour suivant."
boarding: "<b>Abordage.</b> Lancez {dice} dés : avec deux\u00a0{faces[0]} ou deux\u00a0{faces[1]}, l’ennemi tombe à {pc}\u00a0PC."
enemy-loses: L’ennemi perd
no-firing: Ce navire ne peut pas tirer.
no-boarding: Ce navire ne peut pas aborder.
no-fighting: Ce navire ne peut ni tirer ni aborder.
die-here: posez un dé
dice: "Ne baissez {count:le|un} dé qu’en cas de dégâts."
die-and-pencil: En cas de dégâts, baissez le dé et rayez des cases.
pencil: Rayez une case par point de dégâts.
surrender: À 0 PM ou 0 PC, le navire se rend.
battery-surrender: À 0 PC, la batterie se rend.
# La note du bas tient sur une ligne, même avec tous ses éléments.
ours-too: "† Ajout à la règle d’origine. Autres ajouts\u00a0: {things}."
ours: "Ajouts à la règle d’origine\u00a0: {things}."
our-battery: règles des batteries
our-type: son type
our-points: ses PM et PC
our-tracks: suivi sur la fiche
our-arrival: arrivée tardive
