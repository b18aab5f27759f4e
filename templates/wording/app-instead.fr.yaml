# Ce que l’application dit à la place de ces phrases du terminal, sans graine, centile ni option.
terminal.bot-games: "{games} {games:partie jouée|parties jouées}."
terminal.verdict-unsure: "Verdict : trop peu de parties pour conclure."
balance.figures: "{shares} des parties décidées ({games} {games:partie|parties} en tout, dont {draws} {draws:nulle|nulles})"
balance.fresh-dice: Ces chiffres viennent de jets de dés qui n’ont pas servi à la recherche.
balance.search-dice: Ces parties sont celles de la recherche, et peuvent flatter une retouche. Vérifiez-la par un test d’équilibre.
terminal.too-small: Cette table est trop petite pour ce genre de combat. Agrandissez-la, ou réduisez les cases.
terminal.none-fair: Aucun scénario équilibré n’a été trouvé. Réessayez, ou agrandissez la table.
terminal.cannot-fit: "« {part} » ne tient pas sur ce papier. Prenez du {fitting}, qui convient, ou réduisez la marge."
terminal.cannot-fit-any: "« {part} » ne tient pas sur ce papier, ni sur aucun autre. Réduisez la marge, ou la taille des cases."
balance.other-uneven: "{bots}, il ne l’est pas : choisissez ces robots, et relancez la recherche."
reprint.options-kept: "Les options d’impression sont reprises de {file}."
reprint.options-changed: "{file} a été imprimé avec d’autres options. Toute feuille qu’elles modifient compte comme modifiée."
reprint.options-unknown: "{file} ne dit pas ses options, car il vient d’un babord plus ancien. Choisissez celles du premier tirage."
reprint.not-given: "Aucune feuille de {file} ne figure parmi celles déjà imprimées : elles sont donc toutes ici. Si vous l’avez imprimé, ajoutez-le."
terminal.repeated: "{message} (et {count} autres cas semblables)"
