# Libellés des pions, des marqueurs et de leurs planches.
reload: rechargement
turn: tour
table-short: "T{number}"
strip-north: Sur votre propre tapis, posez cette bande le long du bord nord,
strip-east: Sur votre propre tapis, posez cette bande le long du bord est,
strip-south: Sur votre propre tapis, posez cette bande le long du bord sud,
strip-west: Sur votre propre tapis, posez cette bande le long du bord ouest,
strip: flèches vers les cases. Ce bord doit être parallèle à un côté d’hexagone.
strip-rose: "La rose donne les PM par pas.{dagger}"
cut-flat: "<b>Coupez</b> le long des repères d’angle. Les doubles servent de réserve."
cut-and-fold: "<b>Coupez</b> le long des repères d’angle, puis les deux biais de chaque proue. <b>Pliez</b> bien chaque navire entre ses têtes de mât, puis ses deux pieds vers l’extérieur. Pas de colle. Les doubles servent de réserve."
