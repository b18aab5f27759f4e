# Les pages de l’application. Les premières entrées sont écrites dans les nouveaux fichiers.
starter-scenario: |
  format: 1
  titre: Nouveau scénario
  vent: nord
  carte:
    colonnes: 15
    lignes: 11
    hexagone: 40 mm
  flottes:
    - nom: France
      navires: []
    - nom: Angleterre
      navires: []
starter-rules: |
  # Règles maison. Ce qui reste vide garde la valeur habituelle de babord.
  source:
  types de navire:
  mouvement:
  pour toucher:
  arc de tir:
  cases d'abordage:
new-rules: regles-maison
new-scenario: scenario
starter-event: |
  format: 1
  événement: Nouvel événement
  tables: []
new-event: evenement
new-rule: Nouvelle règle
new-place: Nouveau lieu
new-battery: Batterie
side-names: Alliés, Coalition

# Toutes les pages
page-language: Langue de cette page
close: Fermer
cancel: Arrêter
undo: Annuler
redo: Rétablir
starting: Babord appareille…
click-kept: "Un instant : babord appareille, et s’en occupe aussitôt."
failed: Cela n’a pas abouti, par la faute de babord. Vos fichiers sont intacts.
offline-disk: "babord s’est arrêté : plus rien ne peut être modifié ni enregistré. Relancez `babord edit` sur ce dossier, et continuez dans l’onglet qu’il ouvre."
offline-browser: "babord s’est arrêté : plus rien ne peut être modifié. Rechargez cette page pour continuer."
offline-unsaved: "Une partie de votre travail n’est pas enregistrée. Par prudence, téléchargez-la d’abord :"
offline-saved: Tout votre travail est enregistré.
storage-refused: "Ce navigateur refuse de garder vos fichiers. Ils disparaîtront à la fermeture de cette page : téléchargez-les avant."
storage-slow: Ce navigateur tarde à ouvrir son stockage. Vos fichiers apparaîtront dès qu’il l’aura fait. D’ici là, téléchargez ce que vous créez.
storage-full: "Ce navigateur n’a plus de place. Vos dernières modifications disparaîtront à la fermeture de cette page : téléchargez-les avant."
drop: Déposez vos fichiers ici pour les ouvrir

# L’accueil
tagline: Des combats à la voile, prêts à imprimer
start-scenario: Nouveau scénario
start-scenario-note: Dessinez la côte, placez vos flottes.
start-random: Scénario au hasard
start-random-note: Inédit, et équilibré entre robots.
start-mat: Tapis vierge
start-mat-note: Une mer vide, et des fiches à remplir.
library: La bibliothèque
library-note: "Jouez à l’écran, imprimez, ou modifiez une copie. Vous débutez ? Jouez les trois leçons. Les durées sont estimées d’après des parties entre robots."
facts: "{players} {players:joueur|joueurs} · {minutes} min · {width} × {height} cm"
change-copy: Modifier une copie
random-note: babord invente des scénarios jusqu’à ce que des parties entre robots en montrent un équilibré. Indiquez la taille de votre table si la carte doit y tenir.
random-kind: Genre de combat
random-duel: Duel
random-squadron: Escadres
random-convoy: Convoi
any-wind: au hasard
table-width: Largeur de table, cm
table-height: Profondeur, cm
invent: Inventer
inventing: Essai de scénarios…

# Mes fichiers
my-files: Mes fichiers
no-files: Rien pour l’instant. Créez un scénario, copiez-en un de la bibliothèque, ou déposez un fichier ici.
not-a-backup: "Ce navigateur garde vos fichiers, mais ce n’est pas une sauvegarde : effacer ses données les supprime, et Safari peut le faire de lui-même après une semaine sans visite. Téléchargez-les pour les mettre à l’abri."
in-folder: "Dans le dossier {folder}"
open-files: Ouvrir…
download-all: Tout télécharger
download-file: "Télécharger {name}"
copy-file: "Copier {name}"
rename-file: "Renommer {name}"
delete-file: "Supprimer {name}"
rename: Renommer
file-name: Nouveau nom
kind-event: Événement
kind-rules: Règles maison
kind-picture: Image
to-mend: À corriger
copied: "La copie s’appelle {name}."
deleted: "{names:and} {count:est supprimé|sont supprimés}."
delete-title: "Supprimer {name} ?"
used-by: "{files:and} {count:utilise|utilisent} {name}, et sans lui ne {count:s’imprimera|s’imprimeront} plus comme avant."
has-unsaved: "{name} a des modifications non enregistrées."
delete-undo-disk: Une fois babord arrêté, vous ne pourrez plus le récupérer.
delete-undo-browser: Une fois cette page fermée ou rechargée, vous ne pourrez plus le récupérer.
delete-anyway: Le supprimer
keep-file: Le garder
renamed: "{name} s’appelle maintenant {to}."
renamed-in: "{name} s’appelle maintenant {to}, y compris dans {others:and}."
bad-name: "Un nom de fichier ne peut ni commencer par un point, ni être très long, ni contenir / \\ : * ? \" < > |"
name-taken: "Un fichier s’appelle déjà {name}."
name-in-use: "Dans {file}, « {name} » désigne déjà un autre scénario, dont ce fichier prendrait la place. Choisissez un autre nom."
no-such-file: "{name} n’est pas parmi vos fichiers."
changed-since: "{name} a changé depuis."
undone: "Annulé : {told}"
redone: "Rétabli : {told}"
not-undone: "{cause} Cette étape ne peut donc pas être annulée, et vos fichiers restent tels quels."
not-redone: "{cause} Cette étape ne peut donc pas être rétablie, et vos fichiers restent tels quels."
nothing-undone: Il n’y a rien à annuler.
nothing-redone: Il n’y a rien à rétablir.
files-changed: Vos fichiers venaient de changer dans un autre onglet, et cela n’a pas été fait.
brought-back: "{names:and} {count:est|sont} de retour."
offer-addition: "Récupérer {names:and}"
offer-removal: "Supprimer {names:and}"
offer-renaming: "Renommer {name} en {to}"
link-missing: "{files:and} {count:a|ont} besoin de {name}, qui n’est pas parmi vos fichiers."
link-library: "{files:and} {count:joue|jouent} maintenant le scénario {name} de la bibliothèque."
link-other: "{files:and} {count:utilise|utilisent} maintenant {name}."
link-yours: "{file} a besoin d’un fichier {name}, qui ne l’accompagnait pas : il utilise le vôtre."
link-kept: "{files:and} {count:utilise|utilisent} toujours le fichier {name} que vous aviez."
imported: "{count} {count:fichier ajouté|fichiers ajoutés}."
imported-as: "{name} s’appelle ici {new}, pour ne prendre la place d’aucun autre."
here-already: "Vous avez déjà {names:and}."
file-left-out: "{name} est laissé de côté : babord ne peut pas l’ouvrir."
not-downloaded: "{files:and} {count:a|ont} aussi besoin de {name}, qui n’est pas dans ce téléchargement."
in-parts: "Vos fichiers sont dans {count} zip. Pour les reprendre, ouvrez-les tous à la fois."
not-ours: "{name} ne peut pas être ouvert. babord ouvre ses fichiers .yaml, les logos PNG ou JPEG, et les zip qui en contiennent."
too-large: "{name} dépasse la limite de {limit} Mo."
cannot-read: "{name} est illisible."
bad-zip: "{name} est abîmé, protégé par un mot de passe, ou compressé de façon inhabituelle."
zip-too-large: "{name} dépasse les limites : 500 fichiers, 50 Mo en tout, 1 Mo par scénario et 20 Mo par logo."

# Un fichier ouvert
go-home: Accueil
save: Enregistrer
saved: Enregistré
kept: Gardé dans ce navigateur
unsaved: Non enregistré
rescue: "Télécharger {name}"
unsent-note: "babord s’est arrêté avant de faire ces dernières modifications. Refaites-les :"
unsent-at: "colonne {column}, ligne {row}"
unsent-change: modifier
unsent-move: déplacer en
unsent-remove: retirer
unsent-paint: peindre
unsent-paste: coller
unsent-add-ship: ajouter un navire
draft: Ces modifications n’ont jamais été enregistrées. babord les a gardées depuis son dernier lancement.
discard: Les oublier
draft-as-file: "Ce navigateur avait des modifications de {name} jamais enregistrées. Elles sont dans vos fichiers, sous le nom {new}."
file-gone: Ce fichier a été supprimé ou déplacé ailleurs. Y travailler ici le fera revenir.
put-back: Le récupérer
deleted-elsewhere: "{name} a été supprimé ailleurs."
renamed-elsewhere: "Ce fichier a été renommé ailleurs, et s’appelle maintenant {name}."
reloaded: Le fichier a été modifié ailleurs, et voici sa nouvelle version. « Annuler » ramène l’ancienne.
stale: Le fichier venait de changer ailleurs, et cela n’a pas été fait. Recommencez.
gone: Cet élément n’est plus dans le fichier.
cannot-change: Cette modification est impossible ici. Le fichier est resté tel quel.
outdated: Le fichier a changé entre-temps.
conflict-title: Le fichier a été modifié ailleurs
conflict: Un autre programme ou un autre onglet a modifié ce fichier, et vous avez ici des modifications non enregistrées. Si vous gardez les deux, les vôtres iront dans un nouveau fichier.
decide: Décider…
keep-both: Garder les deux
keep-mine: Garder les miennes
take-disk: Prendre l’autre
kept-both: "Votre version est dans vos fichiers, sous le nom {file}. Voici l’autre."
protected-title: Ce fichier est protégé en écriture
protected: "{name} est en lecture seule, et reste donc tel quel."
replace-anyway: Le remplacer quand même
save-copy: Enregistrer une copie
file-text: Le texte du fichier
text-note: Ce que vous tapez ici modifie le fichier à mesure, et peut être annulé.
text-only: Ce fichier doit être corrigé dans son texte. Dès qu’il sera lisible, un bouton ramènera à ses formulaires.
text-mended: Ce fichier est de nouveau lisible.
to-forms: Revenir aux formulaires
not-text: Ce fichier ne peut pas être ouvert, et reste intact.
line: "ligne {line}"
problems: Problèmes
problem-count: "{count} {count:point|points} à revoir"
all-clear: Aucun problème. Tout est prêt à imprimer.
no-problem: Aucun problème.
in-other-file: "Dans {file} : {message}"
needs-valid: Corrigez d’abord les erreurs. Cliquez-en une dans la liste pour y aller.
remove-named: "Enlever {name}"

# La carte et ses outils
map: Carte
no-map: La carte apparaîtra quand son vent et sa taille seront corrects.
tools: Outils
tool-select: Choisir
tool-battery: Batterie
tool-goal: Objectif
tool-land: Terre
tool-shoals: Hauts-fonds
tool-sea: Mer
tool-place: Lieu
for-fleet: Flotte qui reçoit navires et objectifs
zoom-in: Agrandir
zoom-out: Réduire
hint-select: Glissez un navire pour le déplacer, et cliquez une de ses flèches pour le tourner.
hint-ship: "Cliquez une case pour ajouter ce navire à la flotte {fleet}."
hint-battery: "Cliquez une case de terre pour y donner une batterie à la flotte {fleet}."
hint-place: Cliquez la case où écrire le nom.
hint-land: Cliquez ou glissez pour peindre la terre.
hint-shoals: Cliquez ou glissez pour peindre des hauts-fonds.
hint-sea: Cliquez ou glissez pour effacer terres, hauts-fonds et objectifs peints.
hint-goal: "Cliquez ou glissez pour peindre l’objectif de la flotte {fleet}. Partez d’une case d’objectif pour effacer."
hint-touch: Touchez une case pour la peindre. Pour en peindre plusieurs, maintenez un instant, puis glissez.
keys: "Flèches : curseur · Entrée : outil · Maj+flèches : déplacer le navire · R : le tourner · Suppr : l’enlever"
headings-turned: "Les cases ont tourné, et ces navires ont pris le cap permis le plus proche : {ships:and}."
coast-joined: "Pour que la côte reste d’un seul tenant, babord a comblé {hexes:and}."
coast-changed: "Un passage s’est ouvert ou fermé en tournant les cases : vérifiez la côte, ou annulez."
resized: "La table contient maintenant {columns} colonnes et {rows} lignes."
trim: Effacer tout ce qui est peint hors de la carte

# Les formulaires d’un scénario
tab-story: Scénario
tab-map: Carte
tab-fleets: Flottes
tab-balance: Équilibre
story: Le récit
title: Titre
briefing: Situation
briefing-hint: Facultatif. Chaque ligne est un paragraphe.
game: La partie
turns: Tours
players: Joueurs
language: Langue principale
rules: Règles
usual-rules: Les règles habituelles
inline-rules: Ce scénario a ses propres règles maison, dans le texte de son fichier.
victory: Conditions de victoire
victory-hint: Facultatif. babord les rédige d’après les objectifs.
special_rules: Règles spéciales
special-rule: "Règle {number}"
special-rules-note: Elles sont imprimées telles quelles. Les robots les ignorent.
add-rule: Ajouter une règle
club: Le club
club-note: Facultatif. Votre club figure sur les chevalets, la bordure des cartes et les jeux à emporter, mais pas sur les règles.
club-name: Nom du club
club-contact: Où et quand le trouver
club-link: Lien, imprimé aussi en code QR
odd-link: "Ce lien semble incomplet : son code QR risque de ne mener nulle part. Exemple : https://www.example.org"
club-logo: Logo
no-logo: Aucun
add-logo: Ajouter une image…
wind: Vent
north: du nord
east: d’est
south: du sud
west: d’ouest
columns: Colonnes
rows: Lignes
hex: Case, mm
size: Ou remplir une table de cette taille
finished: "Carte finie : {width} × {height} cm, sur {sheets} {sheets:feuille|feuilles} {paper}."
places: Lieux
places-note: Ils sont écrits sur la carte, et n’ont aucun effet sur le jeu.
add-place: Ajouter un lieu
too-many-places: "Une carte a au plus {limit} lieux."

# Les flottes
fleet: Flotte
name: Nom
colour: Couleur
ally: Camp
side: Nom du camp
no-ally: Sans allié
allied-with: "Alliée à {fleet}"
add-fleet: Ajouter une flotte
too-many-fleets: "Un scénario a au plus {limit} flottes."
no-ships: Aucun navire pour l’instant.
add-ship: Ajouter un navire
too-many-ships: "Un scénario a au plus {limit} navires et batteries."
goal: Objectif
goal-none: Vaincre l’ennemi
goal-north: Atteindre le bord nord
goal-east: Atteindre le bord est
goal-south: Atteindre le bord sud
goal-west: Atteindre le bord ouest
goal-hexes: Atteindre les cases peintes
goal-capture: Capturer des navires
goal-hold: Tenir jusqu’à la fin
count: Nombre de navires
goal-ships: Navires concernés (si aucun n’est coché, tous ceux de la flotte)
goal-prizes: Ou bien ceux-ci précisément
fewest-turns: "Tours nécessaires, sans adversaire : {turns}."
goal-lost-ships: "{ships:and} {count:figurait|figuraient} dans l’objectif de la flotte {fleet}. Revoyez cet objectif, ou annulez."
goal-gained-ships: "L’objectif de la flotte {fleet} désigne maintenant {ships:and}."
goal-shared: "La flotte {fleet} partage maintenant l’objectif de la flotte {ally}."
goal-unshared: "La flotte {fleet} ne partage plus l’objectif de la flotte {ally} : elle doit battre l’ennemi."
goal-replaced: "L’objectif de la flotte {fleet} est maintenant d’atteindre les cases peintes. « Annuler » ramène l’ancien."
blue: bleu
red: rouge
green: vert
yellow: jaune
purple: violet
orange: orange
black: noir
white: blanc
other-colour: cette nuance

# Les lignes d’un tableur. Chaque column-… donne des en-têtes compris en plus des noms des clés.
paste: Coller depuis un tableur
paste-title: "Navires de la flotte {fleet}"
paste-note: "Un navire par ligne, avec ou sans en-têtes : son nom, puis au choix type, canons, case, cap, PM, PC et flotte. Vous voyez les navires avant de les ajouter."
paste-rows: Lignes
paste-example: "Bucentaure ; 80 canons\nHermione ; frégate ; C5 ; SE"
paste-columns: Ce que contient chaque colonne
paste-column: "Colonne {number}"
paste-guns: Canons
paste-rate: Rang
paste-mixed: Selon la ligne
paste-unused: Laisser de côté
paste-ships: "{count} {count:navire sera ajouté|navires seront ajoutés}"
paste-new-fleet: "(nouvelle)"
paste-plays-as: "(se joue comme {type})"
paste-not-understood: non compris
paste-add: Ajouter ces navires
pasted: "{count} {count:navire ajouté|navires ajoutés}."
placed: "{count} {count:n’a|n’ont} pas de case dans ces lignes, et {count:est placé|sont placés} pour vous."
untyped: "{count} {count:n’a|n’ont} pas de type dans ces lignes : il est choisi pour vous."
unnamed: "{count} {count:n’a|n’ont} pas de nom dans ces lignes : il est choisi pour vous."
left-out: "Laissé de côté : {cells:and}."
no-rows: Aucun navire n’a été trouvé. Il faut au moins un nom par ligne.
no-room: La carte est trop petite pour tous ces navires. Agrandissez-la d’abord.
column-name: navire, navires, nom du navire, bâtiment, bâtiments, vaisseau, vaisseaux
column-type: genre, classe, type de navire
column-guns: canons, canon, pièces, armement, artillerie
column-rate: rang
column-at: hexagone, position
column-fleet: flotte, nation, nationalité, pays, marine, escadre, division
row-total: total, totaux
row-of: de, d, du, la, l

# Un navire ou une batterie
ship: Navire
battery: Batterie
type: Type
game-types: Types du jeu
real-kinds: Genres réels
guns: "{guns} canons"
at: Case
heading: Cap
pm: PM
pc: PC
points-note: "PM : points de mouvement. PC : points de combat."
pc-note: "PC : points de combat."
arrives: Arrive au tour
anchored: Au mouillage
remove-ship: Enlever ce navire
remove-battery: Enlever cette batterie
point: Allure
port: Bâbord
ahead: Tout droit
starboard: Tribord
forbidden: interdit
legend-reach: PM pour y aller
legend-arc: score pour y toucher
reconstructed: † Sauf règles maison, coûts et arcs sont notre reconstitution, et non ceux du club auteur du jeu.

# Le test d’équilibre
playtest: Test d’équilibre
playtest-note: "Des robots jouent le scénario un grand nombre de fois, pour juger de son équilibre, de sa durée et de son déroulement."
balance: Équilibrer
balance-note: Les mêmes robots essaient de petites retouches, comme un navire décalé d’une case, ou un PC de plus. Comptez jusqu’à quelques minutes.
find-changes: Chercher des retouches
balancing: Essai de retouches. Si vous arrêtez, la meilleure reste affichée.
best-so-far: "Le mieux à ce stade, à titre provisoire :"
balance-stopped: Recherche arrêtée en cours de route. Ce résultat porte sur moins de parties, et reste provisoire.
apply: Appliquer
applied: La retouche est faite, et vous pouvez l’annuler. Vérifiez que le texte de la situation reste juste.
applied-early: La retouche est faite, et vous pouvez l’annuler. Elle est provisoire, car la recherche n’était pas finie. Relancez les parties, et vérifiez que le texte de la situation reste juste.
bots: Robots
bot-random: Jouant au hasard
bot-novice: Novices
bot-captain: Capitaines
play: Lancer les parties
playing: "{games} parties entre robots sur {of}"
show-game: "La montrer sur la carte"
on-the-map: "Sur la carte"
show-fighting: "Où l’on se bat, sur toutes les parties"
few-attacks: "peu d’attaques"
many-attacks: "beaucoup"
typical-tracks: "Les routes d’une partie type, la n° {game}"
game-tracks: "Les routes de la partie {game}"
show-typical: "Revenir à la partie type"

# L’impression
print: Imprimer…
paper: Papier
kit-language: Langue
ink: Encre
ink-colour: Couleur
ink-low: Économique
margin: Marge
margin-usual: Normale
double-sided: Recto verso
download-pdf: Télécharger le kit (PDF)
download-zip: Chaque élément à part (ZIP)
sheet-count: "{count} {count:feuille|feuilles}."
actual-size: Imprimez en taille réelle (100 %), sans « ajuster à la page ».
preview: Les pages
more-pages: "et {count} de plus"
drawing: Dessin des pages…
building: Préparation du fichier…
