# Ce que dit `babord app`.
written: "{file} : {size} Mo. Ouvrez-le d’un double clic, ou faites-le circuler : un navigateur suffit."
another-file: "{file} existe déjà, et ce n’est pas l’application babord : ce fichier n’a donc pas été remplacé. Choisissez un autre nom avec -o."
no-node: "`{program}` est introuvable. Pour fabriquer l’application, installez Node.js 18 ou plus récent, qui contient npm : https://nodejs.org. Pour s’en servir ensuite, un navigateur suffit."
download-failed: "npm n’a pas pu obtenir {package}. Vérifiez votre connexion à Internet : elle n’est nécessaire que la première fois. Réponse de npm :\n{output}"
wrong-hash: "La copie de {package} fournie par npm n’est pas celle qu’attend babord : elle n’a pas été utilisée. Réessayez, et si l’erreur persiste, vérifiez l’adresse de téléchargement (registry) dans les réglages de npm."
no-licence: "L’application doit contenir la licence de {library}, mais cette licence manque sur votre ordinateur. Réinstallez babord avec pip, dans un environnement virtuel qui lui est réservé."
node-failed: "Node.js n’a pas pu préparer l’application. Il faut la version 18 ou une plus récente. Sa réponse :\n{output}"

# Ce que le fichier unique ajoute à la page.
page:
  too-old: "Ce navigateur est trop ancien pour Bâbord toute ! Mettez-le à jour, ou ouvrez ce fichier dans une version récente de Firefox, Chrome, Edge ou Safari. Le mode Isolement de Safari empêche lui aussi l’application de démarrer."
  no-scripts: "Bâbord toute ! a besoin de JavaScript. Enregistrez ce fichier, puis ouvrez-le dans un navigateur comme Firefox, Chrome ou Edge."
  failed-damaged: "Cette copie de Bâbord toute ! est incomplète ou abîmée. Copiez-la ou téléchargez-la de nouveau. Vos fichiers sont intacts."
  failed-no-memory: "Bâbord toute ! n’a pas pu démarrer, faute de mémoire. Fermez d’autres onglets et programmes, puis rechargez la page. Vos fichiers sont intacts."
  failed-blocked: "Ce navigateur n’a pas laissé démarrer Bâbord toute ! Le blocage vient peut-être d’un réglage, d’une extension ou du site où se trouve ce fichier. Enregistrez ce fichier et ouvrez-le depuis votre disque, ou dans un autre navigateur. Vos fichiers sont intacts."
  failed-unknown: "Bâbord toute ! n’a pas pu démarrer dans ce navigateur, pour la raison ci-dessous. Rechargez la page, ou essayez un autre navigateur. Vos fichiers sont intacts."
  licences: Licences
  licences-note: "Ce fichier contient les œuvres ci-dessous, chacune sous sa propre licence."
  close: Fermer
