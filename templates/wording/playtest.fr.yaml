# Les défauts que révèle un essai : chacun en bref, en une phrase, et avec son remède.
to-mend: "Ce qui est à revoir"
see-game: "On le voit dans la partie {game}."
also: "Il en va de même pour {ships:and}."
others: "{count} autres"

friends-collide-brief: collisions entre amis
friends-collide: "Des navires amis se heurtent dans {share} % des parties, le plus souvent {ships:and}."
friends-collide-remedy: "Écartez-les au départ, pour qu’aucun ne barre la route d’un autre, ou laissez-leur plus d’eau libre."
never-fights-brief: unité qui ne combat pas
never-fights: "{ships:and} reste à l’écart du combat dans {share} % des parties."
never-fights-remedy: Rapprochez cette unité du combat, ou retirez-la.
often-stuck-brief: navire bloqué
often-stuck: "{ships:and} ne peut plus avancer dans {share} % des parties, et doit pivoter sur place."
often-stuck-remedy: Faites partir ce navire plus loin de la côte et du bord, ou fermez le cul-de-sac par des hauts-fonds.
decided-by-lot-brief: décidé par le sort
decided-by-lot: "Dans {share} % des parties qui ont un vainqueur, {ships:and} tirent au sort pour ouvrir le dernier tour, et qui gagne ce tirage gagne la partie."
decided-by-lot-remedy: Donnez des départs différents aux camps, ou semez des hauts-fonds, pour qu’une meilleure route fasse gagner un tour.
nothing-to-move-brief: camp immobile
nothing-to-move: "Le camp « {side} » n’a aucun navire sous voiles : son joueur ne déplace jamais rien."
nothing-to-move-remedy: "Donnez à ce camp au moins un navire qui ne soit pas au mouillage."
out-early-brief: flotte éliminée tôt
out-early: "Dans {share} % des parties, une flotte n’a plus rien en jeu avant la mi-partie : le plus souvent « {fleet} »."
out-early-remedy: Faites-la partir plus loin de l’ennemi, donnez-lui un navire de plus, ou prêtez à son joueur celui d’un allié.

# La page qu’écrit `--chart`, et les mêmes signes dans l’application.
kind: Test d’équilibre
subtitle: "{games} {games:partie|parties} entre robots ({bots:and}) · environ {minutes} minutes par partie"
bots-novice: "novices"
bots-captain: "capitaines"
bots-random: "au hasard"
typical-game: "Une partie type : la n° {game}"
fighting: Où l’on se bat
few-attacks: "peu d’attaques"
many-attacks: "beaucoup"
no-fighting: Aucune attaque dans aucune partie.
fates: Le sort de chaque navire
fates-key: "Dans quelle part des parties"
fleets-key: "En moyenne, par navire"
fought: "a combattu"
lost: "s’est rendu"
wins: Qui gagne
no-findings: "Aucun défaut dans le déroulement"
no-findings-told: "Les amis se heurtent peu, aucun navire n’est souvent inutile ou bloqué, le sort décide rarement, et chacun a de quoi jouer."
foot: "Graine {seed}. {caveat}"
written: "{file} est écrit."
no-game: "{file} n’a pas été écrit, car aucune partie n’est allée à son terme."
no-event-chart: Un plan ne montre qu’un scénario. Ajoutez --table et le numéro d’une table.
same-file: Le plan et le journal ne peuvent pas aller dans le même fichier.
try-chart: Pour voir les parties sur une page, ajoutez --chart et un nom, par exemple essai.pdf.

key-start: départ
key-end: "route, et dernière position"
key-turn: "position après ce tour"
key-stop: "position après un tour"
key-hit: bordée qui touche
key-miss: bordée manquée
key-boarding: tentative d’abordage
key-collision: collision
key-stuck: bloqué
key-lost: reddition

turn: "Tour {turn}"
story-first-shot: "{ship} ouvre le feu sur {other}."
story-fire: "{ship} touche {other}."
story-board: "{ship} réussit son abordage contre {other}."
story-collision: "{ship} heurte {other}."
story-lost: "{ship} se rend."
story-safe: "{ship} atteint son objectif."
story-lot: "Le sort désigne {ship} pour ouvrir."
story-won: "Victoire : {side}."
story-drawn: Partie nulle.
