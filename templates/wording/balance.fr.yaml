# Ce que dit `babord balance`.
one-scenario: "L’équilibrage porte sur un seul scénario. Pour un événement, choisissez une table avec --table N. On ne peut pas équilibrer un fichier de règles maison, ni un dossier."
searching: "Recherche de retouches (Ctrl-C l’arrête et affiche la meilleure retouche trouvée)"
interrupted: "La recherche a été arrêtée. Voici son résultat provisoire, qui repose sur moins de parties que prévu."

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
evened: "{count:Cette retouche équilibre le scénario.|Chacune de ces retouches suffit à équilibrer le scénario : n’en appliquez qu’une. La meilleure vient en premier.}"
evened-for-one: "{count:Cette retouche n’équilibre|Ces retouches n’équilibrent} le scénario qu’{bots}."
one-sided: "Le scénario n’est pas équilibré {bots}."
nearer: "Aucune des retouches essayées n’équilibre le scénario à coup sûr, mais celle-ci réduit l’écart entre les camps."
nothing-helps: Aucune petite retouche ne suffit. Ajoutez ou retirez un navire, changez un objectif, ou confiez le camp le plus faible au joueur le plus aguerri.
stopped: La recherche n’avait encore rien trouvé.

change-at: "Placez {ship} en {new} au lieu de {old}, soit {amount} {amount:case|cases} plus loin."
change-heading: "Au départ, mettez {ship} cap {new} au lieu de cap {old}."
change-arrives: "Faites arriver {ship} au tour {new} au lieu du tour {old}."
change-turns: "Jouez en {new} {new:tour|tours} au lieu de {old}."
change-pc: "Donnez {new} PC à {ship} au lieu de {old}."
change-pm: "Donnez {new} PM à {ship} au lieu de {old}."

fresh-dice: "Ces chiffres ont été vérifiés sur de nouvelles parties, distinctes de celles qui ont servi à chercher les retouches (tirage au sort n° {seed})."
search-dice: "Ces chiffres viennent des parties qui ont servi à choisir la retouche (tirage au sort n° {seed}) : ils peuvent être trop optimistes. Vérifiez-les par un test d’équilibre."
other-uneven: "{bots}, le scénario n’est pas équilibré : relancez la recherche avec --bots {bot}."
often-drawn: Beaucoup de parties sont toutefois nulles. Rapprochez les flottes, accordez plus de tours, ou donnez un objectif.
findings-stay: "Équilibrer les victoires ne corrige pas les défauts signalés plus haut."
not-played: "Les robots n’ont tenu compte ni des règles spéciales ni de vos propres conditions de victoire."

how-to-write: Pour écrire une copie avec la première retouche, ajoutez -o et un nom de fichier.
written: "Le fichier {file} a été créé, avec la première retouche. Vérifiez que le texte de la situation reste juste."
no-need: "{file} n’a pas été écrit, puisque les victoires sont déjà bien partagées."
none-found: "{file} n’a pas été écrit, car aucune retouche utile n’a été trouvée."
stopped-too-soon: "{file} n’a pas été écrit, car la recherche a été arrêtée avant de trouver une retouche. Laissez-la aller à son terme."
needed-file: Le scénario a besoin de {file}, que la copie remplacerait. Choisissez un autre nom.
edited-meanwhile: "{file} a été modifié pendant la recherche : babord ne l’a donc pas remplacé. Relancez la commande."
