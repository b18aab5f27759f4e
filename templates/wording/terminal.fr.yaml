# Ce que disent les commandes.
error: erreur
warning: attention
note: remarque
not-unicode-message: "{file} n’est pas en Unicode, et a été lu en {encoding}"
not-unicode-hint: "Si ses accents sont faux, ouvrez-le dans le programme qui l’a écrit, puis « Enregistrer sous » avec l’encodage UTF-8."
meant: Vouliez-vous dire `{meant}` ?
repeated: "{message} (et {count} autres cas semblables, {lines:ligne|lignes} {numbers})"
more: "… et {count} de plus. Corrigez ceux-ci, puis vérifiez de nouveau."
tables: "{count:Table|Tables} {numbers:and} : {file}"
valid: "{file} est valide."
valid-with-warnings: "{file} est valide, avec {warnings} {warnings:avertissement|avertissements}."
invalid: "{file} : {errors} {errors:erreur|erreurs} et {warnings} {warnings:avertissement|avertissements}."
elsewhere: "Voyez {files:and}."
column-table: Table
column-scenario: Scénario
column-players: Joueurs
column-language: Langue
column-problems: Problèmes
count-errors: "{count} {count:erreur|erreurs}"
count-warnings: "{count} {count:avertissement|avertissements}"
no-problem: aucun
at-tables: "{count:table|tables} {numbers}, {place}"

mat: "{wind}. {mat.columns} × {mat.rows} cases de {mat.hex_mm} mm, soit une carte de {width} × {height} cm. {turns} {turns:tour|tours} au plus."
ship: "({fleet}) : {type}, {ship.pm} PM, {ship.pc} PC, en {ship.start.at}, cap {heading}"
plays-as: "{called} (se joue en {type})"
anchored: au mouillage
arrives: "arrive au tour {turn}"
battery: "({fleet}) : batterie, {ship.pc} PC, en {ship.start.at}, tire dans toutes les directions jusqu’à {range} {range:case|cases}"
point-of-sail: Allure
costs-of: "Coûts pour {ships:and} :"
costs-of-all: "Coûts pour tous les navires sous voiles :"
port: Bâbord
ahead: Tout droit
starboard: Tribord
forbidden: interdit
reconstructed: Les coûts sont en PM. Sauf règles maison, ils sont notre reconstitution, et non ceux du club.
opens: "{ships:and} commence : c’est le navire le plus proche du lit du vent."
battery-opens: "La batterie {ships:and} commence : c’est la plus proche du lit du vent."
empty-until: "La carte reste vide jusqu’au tour {turn}."
allies: "Les flottes {fleets:and} sont alliées, et forment un seul camp : {side}."
goal-capture: "Le camp « {side} » doit capturer {count} {count:navire|navires} avant la fin du tour {allowed}."
goal-capture-named: "Le camp « {side} » doit capturer {ships:and} avant la fin du tour {allowed}."
goal-hold: "Le camp « {side} » doit garder {count} {count:navire|navires} jusqu’à la fin du tour {allowed}."
opens-by-lot: "{ships:and} sont à égale distance du lit du vent : on tire au sort qui commence."
fewest-turns: "Sans adversaire, le camp « {fleet} » remplit son objectif en {turns} {turns:tour|tours} au mieux, sur {allowed}."

not-built: Rien n’a été fabriqué pour ce fichier.
only-rules: "{file} contient des règles maison, qui n’ont pas de kit à elles : nommez-le sous `règles` dans un scénario."
no-such-parts: "{file} n’a aucune des pièces nommées dans --only, et n’a pas été fabriqué."
no-part: "`{part}` n’est pas une pièce possible ici. Les pièces sont {parts:and}."
written: "Écrit dans {folder} : {files:and}"
outdated: "{files:and} : d’autres données ou options ont servi, et l’ensemble peut ne plus concorder. Relancez sans --only pour tout refaire."
set-aside: "un fichier que babord n’a pas écrit, ou que vous avez modifié, occupait la place. Il est conservé sous le nom {file}."
other-folder: "le dossier {stem} contient le kit d’un autre fichier ; celui-ci a donc son propre dossier."
cannot-write-full: "Impossible d’écrire {file} : le disque est plein."
cannot-write-denied: "Impossible d’écrire {file} : fermez-le s’il est ouvert dans un autre programme, ou choisissez un dossier où vous pouvez écrire."
cannot-write-other: "Impossible d’écrire {file} : vérifiez que son chemin est fait de dossiers, et qu’aucun dossier ne porte son nom."
cannot-write-read-only: "Impossible d’écrire {file} : il est en lecture seule. Décochez cette case dans ses propriétés, puis réessayez."
cannot-write-loop: "Impossible d’écrire {file} : un lien de son chemin renvoie à lui-même. Supprimez ce lien, ou choisissez un autre chemin."
cannot-write-output: "Impossible d’écrire la sortie de la commande : le fichier ou le programme qui la reçoit la refuse."
cannot-write-output-full: "Impossible d’écrire la sortie de la commande : le disque qui la reçoit est plein."
cannot-read: "Impossible de lire {file} : fermez-le s’il est ouvert dans un autre programme, ou vérifiez que vous avez le droit de le lire."
other-language-kit: "{count:la table|les tables} {numbers:and} {count:s’imprime|s’impriment} {language}, la langue du scénario. Pour du français, ajoutez `langue: fr` à {count:cette table|ces tables}, ou fabriquez avec --lang fr."
other-language-briefing: "{count:à la table|aux tables} {numbers:and}, le texte de la situation reste {language}. Pour le traduire, écrivez `situation: {{fr: …, en: …}}` dans le scénario."
cannot-fit: "La pièce « {part} » ne tient pas sur du {paper} avec une marge de {margin} mm. Elle tient avec --paper {fitting}."
cannot-fit-any: "La pièce « {part} » ne tient pas sur du {paper} avec une marge de {margin} mm. Elle ne tient sur aucun papier. Réduisez --margin, ou la taille des cases."
narrow-margin: "La marge est de {least} mm au moins, ce qu’il faut à une imprimante de bureau. Tapez par exemple 12mm."
margin-adds: "cette marge ajoute {added} {added:page|pages} : {pages} au lieu de {usual}."
kit-unchanged: Le kit précédent, s’il y en a un, est intact.
exists: "{file} existe déjà, et n’a pas été touché. Choisissez un autre nom, ou ajoutez --force pour le remplacer."
own-input: "{file} est l’un des fichiers que lit cette commande. Choisissez un autre nom."
no-table: "Il n’y a pas de table {table} : cet événement en compte {count}."
not-an-event: Seul un événement a des tables, et ceci est un scénario.
rules-usual: les règles habituelles
rules-event: "les règles maison de l’événement{file}"
rules-own: "les règles maison du scénario{file}"
tables-play: "{count:La table|Les tables} {numbers} {count:suit|suivent} {rules}."
try-table: Pour le détail d’une table, ajoutez --table et son numéro.
rules-written: "{file} est écrit. Tapez vos valeurs à la place des nôtres, et effacez les lignes que vous n’avez pas vérifiées."

one-scenario: Un essai porte sur un seul scénario ou un seul événement, pas sur des règles maison ou un dossier.
bots: "Indiquez {bots:or} : un pour tous, ou un pour chacune des {fleets} flottes, avec des virgules."
log-over-scenario: Le journal remplacerait le scénario. Appelez-le par exemple parties.jsonl.
interrupted: "Arrêt après {games} {games:partie|parties}. Les chiffres portent sur celles-ci."
bot-games: "{games} {games:partie|parties} entre robots, graine {seed}."
wins: "gagne {share} % des parties"
draws: Parties nulles
drawn: "{share} %"
length: "Durée : environ {minutes} minutes, et le plus souvent {median} {median:tour|tours}."
length-spread: "La plupart des parties en prennent de {p10} à {p90}."
first-shot: "Premier tir : en général au tour {turn}."
sometimes-no-shot: "Aucun tir dans {never} % des parties."
no-shot: Aucun tir dans aucune partie.
verdict-even: "Verdict : équilibré."
verdict-even-but: "Verdict : les victoires sont bien partagées, mais le scénario est à revoir."
verdict-favours: "Verdict : favorise {fleet}. Déplacez un navire d’une ou deux cases, retirez un PC à l’un de ses navires, ou confiez ce camp au débutant."
verdict-disfavours: "Verdict : défavorise {fleet}. Déplacez ses navires d’une ou deux cases, ajoutez un PC à l’un d’eux, ou confiez ce camp au joueur le plus aguerri."
verdict-unsure: "Verdict : trop peu de parties pour conclure. Jouez-en plus avec --games."
verdict-undecided: "Verdict : souvent indécis. Rapprochez les flottes, accordez plus de tours, ou donnez un objectif."
verdict-too-long: "Verdict : trop long pour une table de convention. Prenez moins de navires, moins de tours, ou une carte plus petite."
not-played-special_rules: Les règles spéciales n’ont pas été jouées.
not-played-victory: "Les conditions de victoire propres au scénario n’ont pas été jouées : seuls ont compté les règles habituelles et les objectifs."
try-balance: "Pour chercher un petit changement qui l’équilibre : babord balance {file}"
bots-caveat: Ce sont des parties entre robots. Des humains joueront autrement.

one-bot: "Un seul robot joue à toutes les tables d’un événement. Donnez {bots:or}."
no-event-log: Un journal contient les parties d’un seul scénario. Nommez ce scénario à la place de l’événement.
event-games: "{games} {games:partie|parties} entre robots par scénario ({bot}), graine {seed}."
column-verdict: Verdict
column-findings: "Défauts"
column-wins: Victoires
column-length: Durée
brief-even: équilibré
brief-even-but: "équilibré, mais à revoir"
brief-favours: "favorise {fleet}"
brief-disfavours: "défavorise {fleet}"
brief-unsure: trop peu de parties
brief-undecided: souvent indécis
brief-too-long: trop long
brief-shares: "{wins} %, {draws} % de nuls"
brief-length: "{turns} {turns:tour|tours}, {minutes} min"
event-length: "Les victoires suivent l’ordre des camps dans chaque fichier. La durée est celle d’une partie ordinaire, à une minute par action d’un navire."
not-played-at: "{count:À la table|Aux tables} {numbers:and}, les règles spéciales ou les conditions de victoire propres au scénario n’ont pas été jouées."

inventing: Essai de scénarios
invented: "{file} est écrit (graine {seed}). Sur {games} parties entre robots, les victoires se partagent à {first} % contre {second} %."
too-small: Cette table est trop petite pour ce genre de scénario. Donnez un --size plus grand, avec son unité, ou un --hex plus petit.
none-fair: Aucun scénario équilibré n’a été trouvé pour cette table. Essayez un autre --seed, ou un --size plus grand.

list-name: Nom
list-players: Joueurs
list-length: Durée
list-table: Table
list-title: Titre
list-time: "{turns} tours, {minutes} min"
list-event: "{name} est un exemple d’événement à {tables} tables : {title}."
list-note: "La durée est la médiane de parties entre robots, à une minute par action de navire. Pour imprimer : babord build NOM"

editing: "{file} s’édite à l’adresse {address} (Ctrl-C pour arrêter)"
playing: "« {title} » se joue à l’adresse {address} (Ctrl-C pour arrêter)"
port-taken: "Le port {port} est inutilisable. Donnez-en un autre, ou enlevez --port."
not-a-file: "{file} n’est pas un fichier. Indiquez un scénario, comme duel.yaml."
unsaved: "Les dernières modifications de {files:and} n’ont pas été enregistrées."
unsaved-kept: "Les dernières modifications de {files:and} n’ont pas été enregistrées. `babord edit` les proposera de nouveau dans ce dossier, s’il n’est ni déplacé ni renommé."
