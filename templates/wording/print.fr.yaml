# Libellés des pièces imprimées. Les textes longs sont dans ../print/.
and: et
or: ou

ship_of_the_line: Vaisseau
frigate: Frégate
cutter: Cotre
merchant: Marchand

in_irons: vent debout
close_hauled: au près
broad_reach: largue
running: vent arrière
ahead: tout droit
luff: lofer
bear_away: abattre

wind: Vent
wind-edge: Lit du vent
wind-from-north: Vent du nord
wind-from-east: Vent d’est
wind-from-south: Vent du sud
wind-from-west: Vent d’ouest
edge-north: le bord nord
edge-east: le bord est
edge-south: le bord sud
edge-west: le bord ouest
north: Nord
marked-hexes: l’une de ses cases marquées
turn-track: "Tours : {turns}"
turn-track-tens: "{turns} tours. Après le 10, cochez une case + et revenez au 1."
blank-title: Pleine mer

ruler: Cette règle doit mesurer 100 mm. Sinon, réimprimez en taille réelle (100 %).
sheet: "Feuille {number} sur {count}"
neighbours: Voisines
joining: Assembler les feuilles

placing-side: face à un côté
placing-corner: face à un angle
sector-bow: sur l’avant
sector-sides: sur le côté
sector-stern: sur l’arrière
sector-all-round: dans n’importe quelle direction
hits: "{count} {count:touche|touches}"
after-collision: Après une collision
after-hits: "Après {count} {count:touche|touches}"
total-hits: Touches
enemy-points: "{points} ennemi"
place-1: 1er
place-2: 2e
place-3: 3e
place-4: 4e
range: Portée
to-hit: Un dé touche sur
damage: Dégâts infligés
does-not-board: n’aborde pas

start: Départ
at-anchor: au mouillage
arrives: "arrive au tour\u00a0{turn}"
players: "{count} {count:joueur|joueurs}"
turns: "{count} {count:tour|tours}"
heading: Cap
table-ship_types: types de navire
table-movement: coûts de mouvement
table-to_hit: scores pour toucher
table-arc: arc de tir
table-boarding_hexes: cases d’abordage

briefing: Situation
rules: Règles
cards: Fiches de navire
counters: Pions
map: Carte
map-tiles: Carte en feuilles
guide: Assemblage de la carte
host: Fiche d’animation
aid: Aide en images
sign: Chevalet
cloth: Plan et pièces du tapis
take-home: Jeu à emporter
kit: Kit
checklist: Liste de contrôle
paper: Papier
card: Bristol
handouts: Règles à distribuer
table: Table
tables: "{count:Table|Tables} {numbers}"
in-fr: en français
in-en: en anglais
