# Les défauts que révèle un essai : chacun en bref, en une phrase, et avec son remède.
to-mend: "Ce qui est à revoir"
see-game: "On le voit dans la partie {game}."
also: "Il en va de même pour {ships:and}."
others: "{count} autres"

friends-collide-brief: "collisions entre navires amis"
friends-collide: "Des navires d’un même camp se heurtent dans {share} % des parties. Il s’agit le plus souvent des navires {ships:and}."
friends-collide-remedy: "Écartez-les au départ, pour qu’aucun ne barre la route d’un autre, ou laissez-leur plus d’eau libre."
never-fights-brief: unité qui ne combat pas
never-fights: "{ships:and} reste à l’écart du combat dans {share} % des parties."
never-fights-remedy: Rapprochez cette unité du combat, ou retirez-la.
often-stuck-brief: navire bloqué
often-stuck: "Dans {share} % des parties, {ships:and} se retrouve sans pouvoir avancer et doit pivoter sur place."
often-stuck-remedy: Faites partir ce navire plus loin de la côte et du bord, ou fermez le cul-de-sac par des hauts-fonds.
decided-by-lot-brief: "victoire tirée au sort"
decided-by-lot: "Dans {share} % des parties qui ont un vainqueur, la victoire se joue au sort : {ships:and} tirent au sort qui joue en premier au dernier tour, et le gagnant du tirage remporte la partie."
decided-by-lot-remedy: "Donnez aux camps des positions de départ moins semblables, ou ajoutez des hauts-fonds, pour qu’une route bien choisie fasse gagner un tour."
nothing-to-move-brief: camp immobile
nothing-to-move: "Le camp « {side} » n’a aucun navire sous voiles : son joueur ne déplace jamais rien."
nothing-to-move-remedy: "Donnez à ce camp au moins un navire qui ne soit pas au mouillage."
out-early-brief: flotte éliminée tôt
out-early: "Dans {share} % des parties, une flotte est éliminée avant le milieu de la partie. C’est le plus souvent la flotte « {fleet} »."
out-early-remedy: "Faites partir cette flotte plus loin de l’ennemi, ajoutez-lui un navire, ou confiez à son joueur un navire allié."

# La page qu’écrit `--chart`, et les mêmes signes dans l’application.
kind: Test d’équilibre
subtitle: "{games} {games:partie|parties} entre robots ({bots:and}) · environ {minutes} minutes par partie"
bots-novice: "novices"
bots-captain: "capitaines"
bots-random: "au hasard"
typical-game: "Une partie type (partie n° {game})"
fighting: Où l’on se bat
few-attacks: "peu d’attaques"
many-attacks: "beaucoup"
no-fighting: Aucune attaque dans aucune partie.
fates: "Ce que devient chaque navire"
fates-key: "En pourcentage des parties"
fleets-key: "En moyenne, par navire"
fought: "a combattu"
lost: "s’est rendu"
wins: Qui gagne
no-findings: "Aucun défaut dans le déroulement"
no-findings-told: "Les navires amis se heurtent peu, et les navires sont rarement inutiles ou bloqués. La victoire se joue rarement au sort, et chaque joueur a de quoi s’occuper."
foot: "Tirage au sort n° {seed}. {caveat}"
written: "Le fichier {file} a été créé."
no-game: "{file} n’a pas été écrit, car aucune partie n’est allée à son terme."
no-event-chart: "La page créée par --chart ne montre qu’un scénario. Ajoutez --table et le numéro d’une table."
same-file: "La page de résultats (--chart) et le journal (--log) ne peuvent pas aller dans le même fichier."
try-chart: Pour voir les parties sur une page, ajoutez --chart et un nom, par exemple essai.pdf.

key-start: départ
key-end: "route, et dernière position"
key-turn: "position à la fin du tour indiqué"
key-stop: "position à la fin d’un tour"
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
story-lot: "Le sort désigne {ship} pour jouer en premier."
story-won: "Victoire : {side}."
story-drawn: Partie nulle.
