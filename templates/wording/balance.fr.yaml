# Ce que dit `babord balance`.
one-scenario: L’équilibrage porte sur un seul scénario, ou sur une table d’un événement avec --table N ; pas sur des règles maison ni sur un dossier.
searching: Essai de retouches (Ctrl-C donne la meilleure à ce stade)
interrupted: Recherche arrêtée. Voici où elle en était, sur moins de parties.

as-it-stands: "En l’état, les victoires se partagent ainsi :"
between-novice: Entre novices
between-captain: Entre capitaines
between-random: Entre robots jouant au hasard
share: "{side} {share} %"
figures: "{shares} ({games} {games:partie|parties}, dont {draws} {draws:nulle|nulles})"
all-drawn: "aucun vainqueur en {games} {games:partie|parties}"

already-even: Le scénario est déjà équilibré. Il n’y a rien à changer.
already-even-but: "Les victoires sont déjà bien partagées, mais le scénario est à revoir."
undecided: Trop peu de parties ont un vainqueur pour conclure. Rapprochez les flottes, accordez plus de tours, ou donnez un objectif.
evened: "{count:Cette retouche l’équilibre.|Une seule de ces retouches suffit à l’équilibrer. La meilleure vient en premier.}"
evened-for-one: "{count:Cette retouche ne l’équilibre|Chacune de ces retouches ne l’équilibre} qu’{bots}."
one-sided: "Le scénario n’est pas équilibré {bots}."
nearer: Aucune des retouches essayées ne l’équilibre à coup sûr, mais celle-ci réduit l’écart.
nothing-helps: Aucune petite retouche ne suffit. Ajoutez ou retirez un navire, changez un objectif, ou confiez le camp le plus faible au joueur le plus aguerri.
stopped: La recherche n’avait encore rien trouvé.

change-at: "Placez {ship} en {new} au lieu de {old}, soit {amount} {amount:case|cases} plus loin."
change-heading: "Faites partir {ship} cap {new} au lieu de {old}."
change-arrives: "Faites arriver {ship} au tour {new} au lieu du tour {old}."
change-turns: "Jouez en {new} {new:tour|tours} au lieu de {old}."
change-pc: "Donnez {new} PC à {ship} au lieu de {old}."
change-pm: "Donnez {new} PM à {ship} au lieu de {old}."

fresh-dice: Ces chiffres viennent de jets de dés qui n’ont pas servi à la recherche (graine {seed}).
search-dice: Ces parties sont celles de la recherche (graine {seed}), et peuvent flatter une retouche. Vérifiez-la par un test d’équilibre.
other-uneven: "{bots}, il ne l’est pas : essayez --bots {bot}."
often-drawn: Beaucoup de parties sont toutefois nulles. Rapprochez les flottes, accordez plus de tours, ou donnez un objectif.
findings-stay: "Équilibrer les victoires ne corrige pas les défauts signalés plus haut."
not-played: Les robots n’ont joué ni les règles spéciales ni vos propres conditions de victoire.

how-to-write: Pour écrire une copie avec la première retouche, ajoutez -o et un nom de fichier.
written: "{file} est écrit, avec la première retouche. Vérifiez que le texte de la situation reste juste."
no-need: "{file} n’a pas été écrit, puisque les victoires sont déjà bien partagées."
none-found: "{file} n’a pas été écrit, car aucune retouche utile n’a été trouvée."
stopped-too-soon: "{file} n’a pas été écrit, car la recherche a été arrêtée avant de trouver une retouche. Laissez-la aller à son terme."
needed-file: Le scénario a besoin de {file}, que la copie remplacerait. Choisissez un autre nom.
edited-meanwhile: "{file} a été modifié pendant la recherche, et n’a pas été touché. Relancez la commande."
