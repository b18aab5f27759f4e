# Ce que l’application dit à la place de ces phrases du terminal, sans graine, centile ni option.
terminal.bot-games: "{games} {games:partie jouée|parties jouées}."
terminal.verdict-unsure: "Verdict : trop peu de parties pour conclure."
balance.figures: "{shares} des parties qui ont un vainqueur ({games} {games:partie|parties} en tout, dont {draws} {draws:nulle|nulles})"
balance.fresh-dice: "Ces chiffres ont été vérifiés sur de nouvelles parties, distinctes de celles qui ont servi à chercher les retouches."
balance.search-dice: "Ces chiffres viennent des parties qui ont servi à choisir la retouche : ils peuvent être trop optimistes. Vérifiez-les par un test d’équilibre."
terminal.too-small: Cette table est trop petite pour ce genre de combat. Agrandissez-la, ou réduisez les cases.
terminal.none-fair: Aucun scénario équilibré n’a été trouvé. Réessayez, ou agrandissez la table.
terminal.cannot-fit: "L’élément « {part} » ne tient pas sur ce papier. Choisissez le format {fitting}, ou réduisez la marge."
terminal.cannot-fit-any: "L’élément « {part} » ne tient sur aucun format de papier. Réduisez la marge ou la taille des cases."
balance.other-uneven: "{bots}, le scénario n’est pas équilibré. Choisissez ces robots, puis relancez la recherche."
reprint.options-kept: "Les options d’impression sont reprises de {file}."
reprint.options-changed: "{file} a été imprimé avec d’autres options. Toutes les feuilles dont l’aspect change avec les nouvelles options sont à réimprimer."
reprint.options-unknown: "{file} vient d’une ancienne version de babord, qui ne notait pas les options d’impression. Choisissez les mêmes options qu’au premier tirage."
reprint.not-given: "Les PDF que vous avez ajoutés ne contiennent aucune feuille de {file} : toutes ses feuilles sont donc à imprimer. Si vous avez déjà imprimé ce fichier, ajoutez-le à la liste."
terminal.repeated: "{message} (et {count} {count:autre cas semblable|autres cas semblables})"
