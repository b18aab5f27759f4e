# Ce que l’application dit à la place de ces phrases du terminal, sans graine, centile ni option.
terminal.bot-games: "{games} {games:partie jouée|parties jouées}."
terminal.wins: "{wins} {wins:victoire|victoires}, {share} % de toutes les parties (entre {low} et {high} %, vu la part du hasard)"
terminal.length: "Durée : {median} tours en général ; 8 parties sur 10 en prennent de {p10} à {p90}. Pour {actions} actions de navire à une minute chacune, environ {minutes} minutes."
terminal.first-shot: "Premier tir : en général au tour {turn}."
terminal.verdict-unsure: "Verdict : trop peu de parties pour conclure."
balance.figures: "{shares} des parties décidées ({games} {games:partie|parties} en tout, dont {draws} {draws:nulle|nulles})"
balance.fresh-dice: Ces chiffres viennent de jets de dés qui n’ont pas servi à la recherche.
balance.search-dice: Ces parties sont celles de la recherche, et peuvent flatter une retouche. Vérifiez-la par un test d’équilibre.
