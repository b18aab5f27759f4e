# La page des règles maison dans l'application, et le chemin qui y mène depuis un scénario.
start-rules: Règles maison
start-rules-note: Saisissez les tables de votre club.
start-new-rules: Créer des règles maison
edit-rules: Modifier ces règles
move-rules: Les déplacer dans un fichier, et les y modifier
rules-unsaved: Ces règles maison ont des modifications non enregistrées. Les scénarios les suivront une fois enregistrées.
unsaved-message: "{file} a des modifications non enregistrées"
unsaved-hint: Ce scénario suit encore les règles enregistrées. Cliquez pour aller les enregistrer.
back-to: "Revenir à {name}"
save-and-back: "Enregistrer et revenir à {name}"
how-to-use: Pour jouer avec ces règles, choisissez ce fichier sous « Règles » dans un scénario ou un événement.

guide-title: Votre feuille fait foi
guide: Faute d’avoir les tables du club auteur du jeu, nous les avons reconstituées. Passez-les en revue, votre feuille sous les yeux. Fiches, figures et robots suivront.
guide-ours: Notre valeur, imprimée avec cette croix.
guide-yours: La vôtre, attribuée à votre source.
guide-confirm: Confirme que votre feuille dit la même chose.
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
give-back-scores: Rétablir ceux du club
give-back-named: "Rétablir la valeur habituelle : {name}"

source: Source
source-note: D’où viennent vos valeurs. C’est imprimé sur les pages de règles.
source-hint: Par exemple, Règle du club, 2024
ship_types: Navires
ship_types-note: Points de mouvement (PM) et de combat (PC). Un marchand n’aborde pas.
merchant: Marchand
looks_like: Dessin
usual-look: Automatique
type-more: Nom, dessin, coûts propres
has-own-costs: A ses propres coûts
own-costs-note: Ce type paie les coûts communs, sauf ceux que vous changez ici.
type-removed: Retiré du jeu
restore-type: Le remettre en jeu
new-type: Un autre type
new-type-hint: Brick
add-type: Ajouter
needs-name: Tapez d’abord le nom du nouveau type.
long-name: "Le nom d’un type compte au plus {limit} caractères. Raccourcissez-le."
type-exists: "« {name} » est déjà dans la table."
too-many-types: "Il ne peut y avoir plus de {limit} types. Retirez-en un d’abord."
movement: Coûts de mouvement
movement-note: Le coût d’un pas en PM, selon l’allure avant ce pas. Lofer, c’est tourner vers le vent ; abattre, c’est s’en écarter.
wind-above: ↓ vent
to_hit: Scores pour toucher
to_hit-note: Ce qu’un dé doit faire à chaque portée. Les scores habituels viennent du texte du club auteur du jeu, et n’ont donc pas de croix.
range: "Portée {range}"
add-range: Ajouter une portée
remove-range: Retirer la dernière portée
arc: Arc de tir
arc-note: Cliquez sur les cases qu’atteint une bordée, ou utilisez les flèches et Espace. L’autre bord suit.
boarding_hexes: Cases d’abordage
boarding_hexes-note: Cliquez sur les cases qu’un navire peut aborder, ou utilisez les flèches et Espace. L’autre bord suit.
hex-starboard: "Portée {range}, à {degrees}° sur tribord"
hex-port: "Portée {range}, à {degrees}° sur bâbord"
hex-ahead: "Portée {range}, droit devant"
hex-astern: "Portée {range}, droit derrière"

rules-pages: Pages de règles…
pages-title: Les deux pages de règles
pages-note: Comparez-les à votre feuille. Chaque kit qui suit ces règles a les mêmes pages, dessinées selon son vent.
download-pages: Les télécharger (PDF)
