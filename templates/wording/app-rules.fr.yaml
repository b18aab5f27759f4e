# La page des règles maison dans l'application, et le chemin qui y mène depuis un scénario.
start-rules: Règles maison
start-rules-note: Saisissez les tables de votre club.
start-new-rules: Créer des règles maison
edit-rules: Modifier ces règles
move-rules: "Modifier ces règles dans un fichier à part"
rules-unsaved: Ces règles maison ont des modifications non enregistrées. Les scénarios les suivront une fois enregistrées.
unsaved-message: "{file} a des modifications non enregistrées"
unsaved-hint: "Ce scénario utilise encore la dernière version enregistrée des règles. Cliquez pour aller enregistrer vos modifications."
back-to: "Revenir à {name}"
save-and-back: "Enregistrer et revenir à {name}"
how-to-use: Pour jouer avec ces règles, choisissez ce fichier sous « Règles » dans un scénario ou un événement.

guide-title: Votre feuille fait foi
guide: Faute d’avoir les tables du club auteur du jeu, nous les avons reconstituées. Comparez-les à votre feuille de règles. Les fiches, les schémas et les robots utiliseront vos valeurs.
guide-ours: Notre valeur, imprimée avec cette croix.
guide-yours: "Votre valeur, imprimée avec la source que vous indiquez."
guide-confirm: "Ce bouton confirme que votre feuille de règles donne la même valeur."
guide-give-back: Rétablit notre valeur, avec sa croix.
still-ours: "{count} {count:valeur|valeurs} sur {of} {count:reste|restent} à vérifier."
none-ours: Toutes les valeurs sont les vôtres.
origin-reconstructed: notre reconstitution
origin-house: votre valeur
origin-club: d’après le texte du club auteur du jeu
confirm: Confirmer
confirm-all: Tout confirmer tel quel
confirm-named: "Confirmer : {name}"
give-back: Rétablir
give-back-scores: "Rétablir les scores du club"
give-back-named: "Rétablir la valeur habituelle : {name}"

source: Source
source-note: "Indiquez d’où viennent vos valeurs. Cette mention sera imprimée sur les pages de règles."
source-hint: Par exemple, Règle du club, 2024
ship_types: Navires
ship_types-note: Points de mouvement (PM) et de combat (PC). Un marchand n’aborde pas.
merchant: Marchand
looks_like: Dessin
usual-look: Automatique
type-more: "Nom, dessin, coûts particuliers"
has-own-costs: A ses propres coûts
own-costs-note: "Ce type de navire a les mêmes coûts de mouvement que les autres, sauf ceux que vous changez ici."
type-removed: Retiré du jeu
restore-type: Le remettre en jeu
new-type: Un autre type
new-type-hint: Brick
add-type: Ajouter
needs-name: Tapez d’abord le nom du nouveau type.
long-name: "Le nom d’un type compte au plus {limit} caractères. Raccourcissez-le."
type-exists: "Le type « {name} » figure déjà dans le tableau des navires."
too-many-types: "Il ne peut y avoir plus de {limit} types. Retirez-en un d’abord."
movement: Coûts de mouvement
movement-note: Le coût d’un pas en PM, selon l’allure avant ce pas. Lofer, c’est tourner vers le vent ; abattre, c’est s’en écarter.
wind-above: ↓ vent
to_hit: Scores pour toucher
to_hit-note: Indiquez le résultat qu’un dé doit obtenir pour toucher, à chaque portée. Les scores habituels viennent du texte du club auteur du jeu, et n’ont donc pas de croix.
range: "Portée {range}"
add-range: Ajouter une portée
remove-range: Retirer la dernière portée
arc: Arc de tir
arc-note: "Cliquez sur les cases qu’atteint une bordée, ou utilisez les flèches et la barre d’espace. L’autre côté du navire est complété par symétrie."
boarding_hexes: Cases d’abordage
boarding_hexes-note: "Cliquez sur les cases où un navire peut aborder un ennemi, ou utilisez les flèches et la barre d’espace. L’autre côté du navire est complété par symétrie."
hex-starboard: "Portée {range}, à {degrees}° sur tribord"
hex-port: "Portée {range}, à {degrees}° sur bâbord"
hex-ahead: "Portée {range}, droit devant"
hex-astern: "Portée {range}, droit derrière"

rules-pages: Pages de règles…
pages-title: Les deux pages de règles
pages-note: "Comparez-les à votre feuille de règles. Tous les kits qui utilisent ces règles contiennent ces pages, avec des schémas orientés selon le vent du scénario."
download-pages: Les télécharger (PDF)
