# Libellés des pions, des marqueurs et de leurs planches.
reload: rechargement
turn: tour
table-short: "T{number}"
strip-north: Si vous jouez sur votre propre tapis, posez cette bande le long de son bord nord, les flèches vers les cases.
strip-east: Si vous jouez sur votre propre tapis, posez cette bande le long de son bord est, les flèches vers les cases.
strip-south: Si vous jouez sur votre propre tapis, posez cette bande le long de son bord sud, les flèches vers les cases.
strip-west: Si vous jouez sur votre propre tapis, posez cette bande le long de son bord ouest, les flèches vers les cases.
strip-edge: Ce bord doit être parallèle à un côté des cases.
strip-rose: La rose indique combien de PM coûte chaque pas.
strip-our-rose: La rose† indique combien de PM coûte chaque pas. († ajout à la règle d’origine)
cut-flat: "<b>Coupez</b> la feuille en rangées le long des traits, puis séparez les pièces. Taillez en pointe la proue de chaque navire. Les pièces en trop servent de réserve."
choose: "Pour chaque navire, vous avez le choix entre un pion plat et un navire à plier, qui tient sans colle. Les pièces en trop servent de réserve."
cut: "<b>1. Coupez</b> sur les traits pleins, les rangées d’abord. Taillez les proues en pointe. Pour ouvrir les fentes, coupez des deux côtés de chaque gros trait noir, puis retirez-le."
fold: "<b>2. Pliez</b> le navire en deux sur les pointillés, dessins à l’extérieur."
lock: "<b>3. Glissez</b> le socle dans le navire par l’avant, fentes dans les fentes, et poussez-le à fond."
