# Ce que dit `reprint`.
title: Réimpression
written: "{file} est écrit : {count} {count:feuille|feuilles}."
map: "{file} est écrit, pour un imprimeur : {count} {count:exemplaire|exemplaires} de son unique page, qui est en RVB."
nothing: Il n’y a rien à réimprimer ; aucun fichier n’a été écrit.
if-lost: Si ces feuilles sont perdues, ajoutez --lost pour les obtenir de nouveau.
column-pages: Pages
column-table: Table
column-part: Pièce
column-replaces: Remplace
column-stock: Support
pages: "{file}, {count:page|pages} {pages}"
new: "rien : c’est un ajout"
any-copy: tout exemplaire antérieur
on-paper: "papier {paper}"
on-card-stock: "bristol {paper}"
on-take-home: "papier {paper}, recto verso"
on-large-format: "{count} {count:grande feuille|grandes feuilles}, chez un imprimeur"
one-side: "Imprimez en taille réelle. La prochaine fois, donnez aussi {count:ce fichier|ces fichiers} avec --since."
both-sides: "Imprimez en recto verso, en taille réelle. La prochaine fois, donnez aussi {count:ce fichier|ces fichiers} avec --since."
options-kept: "Options reprises de {file} : {options}"
no-option: les options par défaut
options-changed: "{file} a été imprimé avec {then}, et cette réimpression est faite avec {now}. Toute feuille que cela modifie compte comme modifiée."
options-unknown: "{file} ne dit pas ses options, car il vient d’un babord plus ancien. Redonnez celles du premier tirage, comme --ink ou --with."
other-title: "{file} a été imprimé pour « {then} », et il s’agit ici de « {now} ». S’il appartient à un autre kit, n’en jetez aucune page."
unknown-pages: "Dans {file}, {count:la page|les pages} {pages} ne {count:dit|disent} pas ce qu’{count:elle est|elles sont}, et {count:compte|comptent} donc comme non {count:imprimée|imprimées}."
pages-removed: "Des pages ont été retirées de {file}, mais il ne dit pas lesquelles : toutes comptent donc comme imprimées. Demandez celles qui manquent comme des feuilles perdues."
renumbered: "{count:La table|Les tables} {then} {count:est devenue la table|sont devenues les tables} {now}. Chaque feuille porte le numéro de sa table, et doit donc être réimprimée. Pour l’éviter, gardez l’ancien ordre et ajoutez les nouvelles tables à la fin."
not-given: "Aucune feuille de {file} n’est parmi celles imprimées : elles sont donc toutes ici. Si vous l’avez imprimé, donnez-le aussi avec --since."
take-out: "Le kit ne comprend plus ces pages, à retirer de la boîte : {pages}."
set-aside: "Le kit ne comprend plus ces pages : {pages}. Mettez-les de côté sans les jeter, car elles comptent toujours comme imprimées."

one-file: Une réimpression porte sur un seul scénario ou un seul événement.
what: "Dites quoi réimprimer : --since PDF pour ce qui a changé, --table N, ou --ship NOM."
what-was-lost: "Dites ce qui est perdu : --table N, --ship NOM ou --only PIÈCES."
no-file: "Impossible de lire {file}. Donnez un PDF écrit par babord, et que vous avez imprimé."
not-ours: "{file} n’est pas un PDF tel que babord l’a écrit. Donnez le fichier du dossier du kit, et non un scan ou une copie redessinée par un autre programme."
damaged: "{file} est abîmé, incomplet ou protégé par un mot de passe. Copiez-le ou téléchargez-le de nouveau."
no-pdf-in-zip: "{file} ne contient aucun PDF à comparer. Donnez le zip obtenu à l’impression, et non celui de vos scénarios."
too-old: "{file} est trop ancien pour être comparé : le babord qui l’a écrit ne notait pas ses pages. Réimprimez le kit, ou choisissez les feuilles par table ou par navire."
options-too-new: "{file} a été imprimé avec des options que ce babord ne connaît pas. Utilisez le babord qui l’a écrit."
no-ship: "Aucun navire ne s’appelle « {ship} ». Vouliez-vous dire {ships:or} ?"
several-tables: "« {ship} » est aux tables {tables:and}. Précisez laquelle avec --table."
namesakes: "« {ship} » peut désigner {ships:or}. Donnez l’un de ces noms en entier."
