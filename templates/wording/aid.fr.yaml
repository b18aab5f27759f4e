# Les seuls mots de l’aide en images, outre son titre : la légende de ses deux signes.
ours: † ajout à la règle d’origine
house: "* règle maison"
