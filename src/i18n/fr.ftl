## Commands

section-cards = Cartes
section-links = Liens
section-select = Sélection
section-edit = Édition
section-view = Vue
section-think = Réflexion
section-board = Tableau
cmd-new-card = Écrire une carte
cmd-new-child = Ajouter une carte liée
cmd-edit = Modifier le texte
cmd-priority = Prioritaire ou non
cmd-group = Grouper
cmd-archive = Archiver
cmd-restore = Restaurer
cmd-nudge-up = Décaler vers le haut
cmd-nudge-right = Décaler à droite
cmd-nudge-down = Décaler vers le bas
cmd-nudge-left = Décaler à gauche
cmd-delete = Supprimer
cmd-clear-board = Vider le tableau
cmd-link = Tracer un lien
cmd-finish-link = Terminer le lien
cmd-next-link = Aller au lien suivant de la carte
cmd-link-implies = Implique
cmd-link-resonance = Résonne avec
cmd-link-opposes = S’oppose à
cmd-link-flip = Inverser le lien
cmd-select-all = Tout sélectionner
cmd-select-none = Tout désélectionner
cmd-walk-up = Aller à la carte du dessus
cmd-walk-right = Aller à la carte de droite
cmd-walk-down = Aller à la carte du dessous
cmd-walk-left = Aller à la carte de gauche
cmd-undo = Annuler
cmd-redo = Rétablir
cmd-zoom-in = Zoom avant
cmd-zoom-out = Zoom arrière
cmd-zoom-reset = Zoom à 100 %
cmd-fit-all = Voir tout le tableau
cmd-fit-selection = Voir la sélection
cmd-op-develop = Développer
cmd-op-link = Relier
cmd-op-synthesise = Synthétiser
cmd-op-diverge = Diverger
cmd-op-cancel = Arrêter
cmd-op-retry = Réessayer
cmd-toggle-friction = Avec ou sans friction
cmd-next-proposal = Voir la proposition suivante
cmd-accept-all = Tout accepter
cmd-reject-all = Tout refuser
cmd-new-board = Nouveau tableau
cmd-import = Importer un fichier
cmd-export-kairos = Exporter en JSON Kairos
cmd-export-canvas = Exporter en JSON Canvas
cmd-open-example = Ouvrir l’exemple
cmd-cancel-import = Annuler l’import
cmd-save = Enregistrer maintenant
cmd-settings = Réglages
cmd-help = Raccourcis
cmd-syntheses = Synthèses
cmd-escape = Annuler ou désélectionner
section-move = Déplacer
cmd-widen = Élargir
cmd-narrow = Rétrécir
cmd-lengthen = Allonger
cmd-shorten = Raccourcir
cmd-colour = Couleur
cmd-tags = Étiquettes
cmd-multi-select = Sélection multiple
cmd-find = Chercher et filtrer
cmd-find-next = Résultat suivant
cmd-find-previous = Résultat précédent
cmd-close-find = Fermer la recherche
cmd-show-twin = Voir la carte semblable
cmd-arrange = Disposition automatique
cmd-cancel-arrange = Annuler la disposition
cmd-copy = Copier
cmd-cut = Couper
cmd-paste = Coller
cmd-duplicate = Dupliquer
cmd-minimap = Mini-carte
cmd-hide-archived = Masquer les cartes archivées
cmd-palette = Toutes les commandes
cmd-menu = Menu
cmd-panel = Panneau latéral
cmd-outline = Plan
cmd-insight = Analyse
cmd-detect-attractors = Détecter les attracteurs
cmd-badges = Badges sur les cartes
cmd-ungroup = Dégrouper
cmd-op-options = Options
cmd-preview-prompts = Aperçu
cmd-show-prompt = Voir le prompt
cmd-copy-prompt = Copier le prompt
cmd-qualify-attractors = Demander l’avis du modèle
cmd-prompts = Prompts
cmd-clear-prompts = Effacer le journal des prompts
cmd-combine-syntheses = Réunir en une synthèse
cmd-chat = Discussion
cmd-chat-send = Envoyer
cmd-chat-board = Avec le tableau
cmd-chat-turns = Avec l’historique
cmd-chat-size = Taille de la discussion : normale, large ou pleine
cmd-clear-chat = Effacer la discussion
cmd-restore-chat = Rétablir la discussion
cmd-mirror = Mode miroir
cmd-ambience = Son d’ambiance
cmd-use-api = Connecter un fournisseur ou un serveur
cmd-use-relay = Passer par un site, en copier-coller
cmd-use-device = Faire tourner un modèle sur cet appareil
cmd-templates = Gabarits des prompts
section-related = Cartes apparentées
cmd-related = Cartes apparentées
cmd-edit-full = Ouvrir dans le grand éditeur
cmd-compare = Comparer
cmd-explain-comparison = Demander au modèle
cmd-related-layer = Voir les paires apparentées
cmd-duplicates = Passer les doublons en revue
cmd-export-related = Exporter les paires apparentées en JSON
cmd-merge = Fusionner
cmd-merge-generate = Rédiger avec le modèle
cmd-merge-confirm = Confirmer la fusion
cmd-meaning-on = Activer le modèle de sens (40 Mo)
cmd-meaning-pause = Arrêter pour l’instant
cmd-meaning-off = Désactiver le modèle de sens, et le supprimer
cmd-restore-proposals = Rétablir les propositions refusées
cmd-new-private-board = Nouveau tableau privé
cmd-keep-board = L’enregistrer dans ce navigateur
cmd-library = Tous les tableaux
cmd-bin = Ouvrir la corbeille
cmd-duplicate-board = Dupliquer ce tableau
cmd-delete-board = Supprimer ce tableau
cmd-restore-board = Restaurer ce tableau
cmd-versions = Versions précédentes
cmd-version-restore = Revenir à cette version
cmd-version-copy = Ouvrir une copie
cmd-import-folder = Importer un dossier de notes
cmd-import-here = Ajouter un fichier à ce tableau
cmd-export = Exporter…
cmd-export-markdown = Exporter en Markdown
cmd-export-mermaid = Exporter en Mermaid
cmd-export-svg = Exporter en SVG
cmd-export-png = Exporter en PNG
cmd-backup = Sauvegarder tous les tableaux
cmd-backup-sealed = Sauvegarder avec une phrase secrète…
cmd-protect-storage = Demander à les garder
cmd-update = Enregistrer et mettre à jour
cmd-captures = Captures
cmd-paste-conversation = Coller une conversation
cmd-map-capture = Cartographier cette conversation
cmd-map-chat = Cartographier la discussion
cmd-delete-capture = Supprimer cette conversation
cmd-restore-capture = Rétablir la conversation
cmd-show-source = Voir le message d’origine

## Editing

untitled = Tableau sans titre
card-is-gone = Cette carte n’est plus sur le tableau.
board-cleared = Le tableau est vidé.
link-exists = Ces deux éléments sont déjà reliés.
refused-missing = Cet élément n’est plus sur le tableau.
refused-loose-link = Un lien demande une carte ou un groupe à chaque bout.
refused-id-taken = Une carte et un groupe ne peuvent pas avoir le même identifiant.
refused-bad-box = La position ou la taille est hors limites.
limit-text = Une carte contient au plus 100 000 caractères.
limit-cards = Un tableau contient au plus 200 000 cartes.
limit-file = Un fichier de tableau fait au plus 256 Mo.
limit-depth = Son JSON est imbriqué sur plus de 128 niveaux.
limit-reply = La réponse a dépassé la limite de 4 Mo et a été arrêtée.
arranging = Disposition en cours…
paste-nothing = Le presse-papiers ne contient aucun texte à coller.
paste-denied = Le navigateur refuse le presse-papiers à ce menu. Autorisez-le, ou collez au clavier.
twin-found = Cela dit presque la même chose que « { $text } ».
tag-prompt = Ajouter une étiquette
tag-add = Ajouter #{ $tag }
tag-remove = Retirer #{ $tag }
limit-message = Un message contient au plus 100 000 caractères.
limit-export = Un export de conversations ou une sauvegarde ne peut dépasser 2 Go par fichier JSON, une fois décompressé.
limit-entry = Une de ses conversations ou un de ses tableaux dépasse 256 Mo.
limit-notes = Ses notes dépassent 256 Mo une fois décompressées.
limit-captured = Un import apporte au plus 64 Mo de conversations. Choisissez-en moins.

## Analysis

signal-reformulation = Reformulation
signal-loop = Boucle
reason-reformulation =
    { $count ->
        [one] Une carte récente en reformule une autre.
       *[other] { $count } cartes récentes en reformulent d’autres.
    }
reason-loop-restates = { $count } cartes renvoient les unes aux autres, et l’une en reformule une autre.
reason-loop-unexplained = { $count } cartes renvoient les unes aux autres par un lien sans explication.
suggest-link-selection = Sur les { $pairs } paires de ces { $count } cartes, seulement { $linked } ont un lien. En chercher d’autres ?
suggest-develop-selection =
    { $count ->
        [one] Une carte est sélectionnée. La creuser ?
       *[other] { $count } cartes sont sélectionnées. Les creuser ?
    }
suggest-synthesise-selection = { $count } cartes sont sélectionnées. En tirer une synthèse ?
suggest-start =
    { $count ->
        [0] Écrivez une première carte : Kairos pourra la questionner.
        [one] Une seule carte pour l’instant. La développer ?
       *[other] Seulement { $count } cartes pour l’instant. Les développer ?
    }
suggest-circling = Le tableau tourne en rond. Développer dans une autre direction ?
suggest-converging-restating = { $count } des 5 dernières cartes en redisent d’autres. Développer dans une autre direction ?
suggest-converging = Les dernières cartes apportent moins de neuf : { $later } %, contre { $earlier } % avant. Développer dans une autre direction ?
suggest-isolated = { $isolated } cartes sur { $count } n’ont aucun lien. En chercher ?
suggest-dense = { $count } cartes tiennent par { $links } liens. Le moment de synthétiser ?
suggest-many-linked = { $count } cartes sont reliées. Le moment de synthétiser ?
suggest-nothing = Ces { $count } cartes explorent bien. Continuez.
suggest-deepen = Creuser avant de tourner en rond ?
worker-failed = L’analyse s’est arrêtée ({ $why }). Votre tableau est intact, et elle reprendra à la prochaine modification.
signal-stagnation = Stagnation
signal-empty-agreement = Accord vide
signal-saturated-tag = Étiquette saturée
signal-echo = Écho
signal-friction-accepted = Friction acceptée
reason-stagnation = Les { $count } derniers Développer n’ont laissé aucune carte neuve sur le tableau.
reason-agreement = Le dernier message de la discussion ne fait qu’acquiescer.
reason-saturated-tag =
    { $count ->
        [one] { $tags } figure sur plus de { $limit } cartes récentes.
       *[other] { $tags } figurent chacune sur plus de { $limit } cartes récentes.
    }
reason-echo = Sur les { $count } mots-clés de la dernière réponse du modèle, { $echoed } venaient de ce qu’il avait reçu.
reason-friction-accepted = Vous avez accepté une carte qui résiste. Elle compte jusqu’à la fin du prochain tour.

## The built-in engine

ask-invert = Supposez vrai le contraire de « { $card } ». Que devriez-vous observer ?
ask-who-loses = Qui y perd si « { $card } » se vérifie, et quel est son meilleur argument ?
ask-disprove = Quel fait précis vous ferait abandonner « { $card } » ?
ask-remove = Écartez « { $card } ». Quelle est la meilleure voie qui reste ?
ask-outsider = Qu’est-ce qui étonnerait un nouveau venu dans « { $card } » ?
ask-other-field = Quel autre métier a connu l’équivalent de « { $card } », et qu’a-t-il fait ?
ask-tenth = Avec dix fois moins de temps ou d’argent, que reste-t-il de « { $card } » ?
ask-later = Dans cinq ans, « { $card } » apparaît comme une erreur. Qu’aviez-vous manqué ?
ask-unsaid = Qu’est-ce que personne n’ose dire à propos de « { $card } » ?
ask-find-out = Quel est le moyen le plus simple de répondre cette semaine à « { $card } » ?
ask-best-guess = S’il fallait répondre aujourd’hui à « { $card } », que diriez-vous, et avec quelle certitude ?
ask-presupposes = Que tient pour acquis la question « { $card } » ?
ask-give-up = À quoi renoncez-vous en choisissant « { $card } » ?
ask-smallest-trial = Quel est le plus petit essai de « { $card } » qui puisse échouer ?
ask-stop-sign = Quel signe précoce vous dirait d’arrêter « { $card } » ?
ask-problem-behind = Quel problème « { $card } » doit-il résoudre, et quoi d’autre le résoudrait ?
ask-exception = Quand « { $card } » s’est-il révélé faux pour la dernière fois ? Qu’y avait-il de différent ?
ask-evidence = Qu’avez-vous constaté vous-même à l’appui de « { $card } » ?
ask-consequence = Si « { $card } » est juste, que faut-il changer dès demain ?
ask-other-cause = « { $card } » : quelle autre cause donnerait le même résultat ?
ask-assumption = Que faut-il supposer pour que « { $card } » tienne ?
ask-why = « { $card } » : pourquoi, et pourquoi cela à son tour ?
ask-example = Citez un cas réel de « { $card } », avec une date et un chiffre.
ask-position = Que pensez-vous de « { $card } », en une phrase qui pourrait être fausse ?
ask-success = À quoi ressemblerait une réussite pour « { $card } », et comment la mesurer ?
ask-obstacle = Qu’est-ce qui est le plus difficile dans « { $card } » ?
ask-hub = { $count } liens reposent sur « { $card } » et rien ne s’y oppose. Qu’est-ce qui tombe si c’est faux ?
ask-mechanism = Comment, au juste, « { $card } » mène-t-il à « { $other } » ?
ask-isolated = « { $card } » reste à l’écart. Est-ce un appui ou un frein pour « { $other } » ?
builtin-shared-words = En commun : { $words }
outline-thread = { $words } ({ $count } cartes)
outline-more-threads =
    { $count ->
        [one] Il reste un fil plus court.
       *[other] Il reste { $count } fils plus courts.
    }
outline-more = et { $count } de plus
outline-loops = Boucles
outline-tensions = Tensions
outline-tension = { $card } va contre { $other }
outline-blind-spots = Angles morts
outline-unopposed = Rien ici ne s’oppose à rien.
outline-unexplained =
    { $count ->
        [one] Un lien est sans explication.
       *[other] { $count } liens sont sans explication.
    }
outline-isolated =
    { $count ->
        [one] Une carte n’a aucun lien : le tableau ne dit pas comment elle pèse sur le reste.
       *[other] { $count } cartes n’ont aucun lien : le tableau ne dit pas comment elles pèsent sur le reste.
    }
outline-question-heading = Question ouverte
outline-question = Beaucoup repose sur { $card }. Qu’est-ce qui vous ferait changer d’avis ?
ask-gap-effect = Si « { $card } » changeait demain, qu’adviendrait-il de « { $other } » ?
ask-gap-cause = De quoi « { $card } » et « { $other } » dépendent-ils tous deux ?
ask-gap-conflict = Où « { $card } » et « { $other } » se disputent-ils le même temps, le même argent ou les mêmes personnes ?
outline-shared = Ces synthèses se rejoignent sur : { $words }.
outline-nothing-shared = Ces synthèses n’ont aucun mot-clé en commun. Qu’est-ce qui les relie ?
ask-wrong-question = Supposez que « { $card } » soit la mauvaise question. Laquelle évitez-vous ?
ask-already-decided = Si, au fond, vous avez déjà répondu à « { $card } », quel est le meilleur argument pour l’autre réponse ?
ask-absent = Qui est concerné par « { $card } » sans apparaître nulle part sur ce tableau ?
ask-third-way = « { $card } » Quelle réponse ne serait ni tout ni rien ?
ask-friend = Un proche vous demande : « { $card } » Que lui dites-vous que vous ne vous êtes pas dit ?
ask-regret = « { $card } » Dans cinq ans, quelle réponse regretteriez-vous le plus, et pourquoi ?
ask-without-fear = Mettez un instant de côté « { $card } ». Que pensez-vous alors de « { $other } » ?
ask-worst-case = « { $card } » : à quoi ressemble exactement le pire jour, et que feriez-vous le lendemain ?
ask-fear-before = Quand avez-vous déjà affronté quelque chose comme « { $card } », et que s’est-il vraiment passé ?
ask-their-view = « { $card } » : que diraient les mêmes personnes de « { $other } », et le leur avez-vous demandé ?
ask-how-firm = « { $card } » : est-ce ferme ? Qu’est-ce qui en ferait une date ou une signature ?
ask-their-reason = « { $card } » : de quoi ont-ils vraiment besoin, et quoi d’autre le leur apporterait ?
ask-cause-gone = « { $card } » : si cette cause disparaissait demain, quelle objection viendrait ensuite ?
ask-within-limit = Tenez « { $card } » pour acquis. Quelle version de « { $other } » tient encore ?
ask-who-lifts = Qui a le pouvoir de changer « { $card } », et que voudrait-on en échange ?
ask-workaround = « { $card } » : comment fait-on aujourd’hui ?
ask-why-not-yet = « { $card } » : pourquoi n’est-ce pas déjà le cas ?
ask-first-to-ask = « { $card } » : qui devrait dire oui, et qu’est-ce qui le ferait dire non ?
ask-threshold = « { $card } » : à partir de quel chiffre changeriez-vous d’avis sur « { $other } » ?
ask-leaves-out = D’où vient le chiffre de « { $card } », et que laisse-t-il de côté ?
ask-compared-with = « { $card } » : est-ce beaucoup ou peu ? Par rapport à quoi ?
ask-decisive = Si « { $card } » se révélait faux, verriez-vous « { $other } » autrement ?
ask-topic-matters = Que vous reste-t-il à savoir sur « { $card } » pour trancher « { $other } » ?
ask-skip = Qu’est-ce qui irait mal si vous laissiez tomber « { $card } » ?
ask-settle = « { $card } » joue contre « { $other } ». Que pourriez-vous observer ce mois-ci pour savoir ce qui pèse le plus ?
ask-break-loop = « { $card } » nourrit « { $other } », qui le nourrit en retour. Où cette boucle est-elle la plus facile à rompre, ou à tourner à votre avantage ?
ask-hub-topic = { $count } liens se rejoignent sur « { $card } ». Si cela prend du retard ou échoue, qu’est-ce qui peut avancer sans ?
ask-which-way = Dans quel sens « { $card } » fait-il pencher « { $other } », et avec quelle force ?
ask-dependency = De quoi « { $other } » a-t-il exactement besoin dans « { $card } » ? Une ébauche suffirait-elle ?
outline-stake = **L’enjeu :** { $card }
outline-options = Ce qu’on pourrait faire
outline-known = Ce que vous tenez pour vrai
outline-others = Ce que d’autres disent ou veulent
outline-obstacles = Ce qui fait obstacle
outline-unexplored = Nommé, mais pas exploré
outline-quoted = « { $text } »
outline-question-open = Lequel de ces points trancherait { $card } si vous en aviez la certitude ?
outline-question-topic = Si une seule chose ici pouvait aboutir, serait-ce { $card } ?

## Engines

assist-needs-card = Écrivez d’abord une carte : il n’y a encore rien à travailler.
assist-needs-two-cards = Relier demande au moins deux cartes.
assist-no-question = Le moteur intégré n’a plus de question sur ces cartes. Répondez à l’une d’elles sur une nouvelle carte, ou branchez un modèle dans les réglages.
assist-no-shared-words = Aucune carte non reliée ne partage de mots, et le moteur intégré ne voit que cela. Tracez les liens vous-même, ou branchez un modèle dans les réglages.
assist-no-link = Le modèle n’a trouvé aucun nouveau lien.
assist-dropped =
    { $count ->
        [one] Une proposition était inutilisable.
       *[other] { $count } propositions étaient inutilisables.
    }
assist-left-out =
    { $count ->
        [one] Une carte n’a pas tenu dans le prompt. Sélectionnez des cartes pour choisir ce qui est lu.
       *[other] { $count } cartes n’ont pas tenu dans le prompt. Sélectionnez des cartes pour choisir ce qui est lu.
    }
dropped-too-many = La réponse est trop longue : seules ses 60 premières propositions sont gardées.
dropped-unknown-end = { $link } : ce lien cite une carte qui n’a pas été envoyée.
dropped-end-gone = { $link } : l’une de ses cartes a été supprimée.
dropped-self-link = { $link } : ce lien relie une carte à elle-même.
dropped-duplicate = { $link } : ces deux cartes sont déjà reliées.
engine-no-address = Indiquez l’adresse du serveur dans les réglages, en commençant par http:// ou https://.
engine-unreachable = Impossible de joindre { $server }. Vérifiez que le serveur tourne, que l’adresse est la bonne et qu’il accepte les requêtes de cette page (CORS).
engine-not-a-model = { $server } a répondu, mais pas comme un modèle. Vérifiez l’adresse : elle finit en général par /v1.
engine-status = { $cause } (HTTP { $status }) { $detail }
engine-wrong-key = Le serveur a refusé la clé d’API. Vérifiez-la dans les réglages.
engine-no-credit = Le compte n’a plus de crédit. Ajoutez-en chez le fournisseur.
engine-not-found = Le serveur ne connaît pas cette adresse ou ce modèle. Vérifiez les deux dans les réglages.
engine-rate-limit = Le serveur demande de ralentir. Patientez un instant, puis réessayez.
engine-server-error = Le serveur est en panne. Réessayez dans un instant.
engine-bad-request = Le serveur a refusé la requête. Vérifiez le nom du modèle, ou changez de modèle.
engine-stream-error = Le serveur a signalé une erreur en cours de réponse ({ $detail }). Réessayez dans un instant.
engine-cut-short = La réponse a été coupée par la limite de longueur du modèle. Demandez moins, ou désactivez la réflexion étendue.
engine-refused = Le modèle ou son fournisseur a refusé de répondre. Reformulez les cartes, choisissez-en d’autres, ou changez de modèle.
engine-interrupted = La connexion s’est fermée avant la fin de la réponse. Réessayez.
engine-stalled = Le serveur n’a rien envoyé pendant trois minutes. Vérifiez qu’il fonctionne, puis réessayez.
engine-empty = La réponse du modèle était vide. Réessayez, ou changez de modèle.
engine-unusable = La réponse du modèle ne contient ni carte ni lien utilisable. Réessayez, ou changez de modèle.
engine-partial = { $why } Ce qui était arrivé est conservé.
assist-all-restate = Toutes les cartes proposées ne font que redire. Redemander, dans une autre direction ?
dropped-ambiguous = { $link } : plusieurs cartes correspondent à ce texte.
dropped-unreadable = Ni une carte ni un lien : { $text }
engine-no-key = Ce fournisseur demande une clé d’API. Saisissez-la dans les réglages.
engine-no-model = Choisissez un modèle dans les réglages.
engine-no-verdict = La réponse du modèle ne contient aucun avis utilisable. Réessayez, ou changez de modèle.
engine-redirected = Le serveur renvoie vers une autre adresse, et Kairos ne la suit pas. Saisissez l’adresse finale dans les réglages.
engine-browsers-barred = La clé est peut-être bonne, mais son organisation interdit les appels depuis un navigateur. Prenez la clé d’un autre compte, ou un site de discussion en copier-coller.
engine-daily-quota = Le quota du jour pour ce modèle est épuisé. Attendez demain, ou choisissez un autre modèle.
engine-too-long = Le prompt est trop long pour ce modèle. Sélectionnez moins de cartes, ou baissez le budget de jetons dans les réglages.
engine-long-wait = Le serveur demande d’attendre environ { $minutes } minutes avant de réessayer. (HTTP { $status })
engine-offline = Cet appareil est hors ligne : { $server } est hors d’atteinte. Reconnectez-vous, ou utilisez le moteur intégré en attendant.
engine-cors = { $server } fonctionne, mais ne laisse pas cette page lire ses réponses (CORS). Autorisez l’origine { $page } sur le serveur ; pour Ollama, définissez OLLAMA_ORIGINS={ $page }. Certains hébergeurs répondent aussi de la sorte à une mauvaise clé.
engine-cors-ollama = Ollama fonctionne à { $server }, mais n’autorise pas cette page (CORS). Relancez-le avec ceci dans son environnement : OLLAMA_ORIGINS={ $page }
engine-cors-lmstudio = LM Studio fonctionne à { $server }, mais n’autorise pas { $page } (CORS). Activez « Enable CORS » dans les réglages de son serveur, ou lancez : lms server start --cors
engine-cors-llamacpp = llama.cpp fonctionne à { $server }, mais n’autorise pas cette page (CORS). Relancez-le avec : --cors-origins { $page }
engine-mixed-safari = Safari ne laisse pas une page sécurisée joindre { $server }, même sur cet appareil. Prenez Chrome ou Firefox, servez le modèle en https, ou choisissez « Un site de discussion » et copiez-collez.
engine-local-network = Impossible de joindre { $server }. Vérifiez qu’il fonctionne, et que ce site a le droit d’accéder à votre réseau local : voyez ses autorisations, à gauche de la barre d’adresse. Sinon, choisissez « Un site de discussion » et copiez-collez.
engine-mixed = Les navigateurs empêchent en général une page sécurisée de joindre une adresse non chiffrée comme { $server }. Servez le modèle en https, ou choisissez « Un site de discussion » et copiez-collez.
tokens-used = Jetons : { $input } envoyés, { $output } reçus
key-not-stored = La clé n’a pas pu être mémorisée ({ $why }). Elle fonctionne jusqu’à la fermeture de la page.
connection-testing = Test en cours…
connection-works = Tout fonctionne : le modèle a répondu.
connection-choose = Connecté. Choisissez l’un de ses { $count } modèles.
connection-no-models = Le serveur ne liste aucun modèle. Vérifiez l’adresse, installez un modèle sur le serveur, ou saisissez le nom d’un modèle.
device-no-pack = Le moteur local n’a pas pu être chargé depuis ce site. Vérifiez la connexion. Si vous hébergez Kairos, lancez ./dev models puis reconstruisez-le.
device-no-model = Ce modèle n’est plus enregistré dans ce navigateur. Ajoutez-le de nouveau dans les réglages.
device-not-gguf = Ce fichier n’est pas un modèle GGUF.
device-too-large = Un fichier de modèle doit faire moins de 2 Go. Choisissez un modèle plus petit, ou l’adresse d’un modèle découpé en parties.
device-bad-address = Donnez l’adresse d’un fichier en .gguf, commençant par https://.
device-download-failed = Le modèle n’a pas pu être téléchargé ({ $why }). Vérifiez l’adresse, la connexion et l’espace libre, ou téléchargez le fichier vous-même et ouvrez-le ici.
device-load = Le modèle n’a pas pu être chargé ({ $why }). Le fichier est peut-être abîmé ou trop gros pour cet appareil, ou le navigateur trop ancien. Essayez un modèle plus petit, dans un Chrome ou un Firefox récent.
device-failed = Le moteur local s’est arrêté ({ $why }). Vérifiez que le navigateur a assez d’espace et de mémoire, puis réessayez.
dropped-beyond-count = Plus que vous n’en demandiez : { $text }

## Saving

saves-by-itself = Kairos enregistre chaque modification dans ce navigateur. Exportez le tableau pour en garder un fichier.
save-blocked = Une modification ne peut pas être enregistrée : l’élément stocké est abîmé ou vient d’un Kairos plus récent. Exportez le tableau pour la garder.
conflict-copy =
    { $count ->
        [one] Un autre onglet a réécrit le même texte. Le vôtre est gardé sur une carte marquée #conflict.
       *[other] Un autre onglet a réécrit les mêmes textes. Les vôtres sont gardés sur { $count } cartes marquées #conflict.
    }
load-failed = Le tableau n’a pas pu être lu dans le stockage de ce navigateur : { $why }
load-incomplete = Une partie de ce tableau ne peut pas être affichée. Elle reste intacte dans le stockage.
load-unknown = Ce navigateur n’a pas de tableau à cette adresse. Pour changer d’appareil, exportez le tableau puis importez-le.
load-newer =
    { $count ->
        [one] Un élément vient d’un Kairos plus récent. Rechargez la page pour le mettre à jour.
       *[other] { $count } éléments viennent d’un Kairos plus récent. Rechargez la page pour le mettre à jour.
    }
load-damaged =
    { $count ->
        [one] Un élément est abîmé.
       *[other] { $count } éléments sont abîmés.
    }
save-done = Enregistré
save-pending = Enregistrement
save-failing = Non enregistré
save-failed = Vos modifications ne peuvent pas être enregistrées dans ce navigateur ({ $why }). Elles sont gardées tant que cette page reste ouverte, et Kairos réessaie.
save-private = Privé, non enregistré
private-hint = Ce tableau est privé : il disparaît à la fermeture de cette page.
update-ready = Une nouvelle version de Kairos est prête.
update-later = Plus tard
update-private = La mise à jour ferait perdre un tableau privé. Enregistrez-le, exportez-le ou supprimez-le d’abord.
update-unsaved = Kairos n’a pas été mis à jour, car vos modifications ne sont pas enregistrées.
storage-kept = Le navigateur s’est engagé à garder vos tableaux ({ $used } Mo utilisés).
storage-at-risk = Le navigateur ne s’est pas engagé à garder vos tableaux et peut les effacer ({ $used } Mo utilisés).
backup-never = Aucune sauvegarde pour l’instant.
backup-last = Dernière sauvegarde : { $date }.
backup-reminder = Votre travail récent n’existe que dans ce navigateur, qui peut le perdre.
backup-title = Sauvegarder avec une phrase secrète
backup-hint = Le fichier contient tous vos tableaux, chiffrés. Sans la phrase secrète, personne ne peut l’ouvrir, pas même vous.
backup-passphrase = Phrase secrète
backup-again = Encore une fois
backup-differs = Les deux diffèrent.
backup-confirm = Sauvegarder
backup-done = La sauvegarde est dans vos téléchargements. Importez-la pour restaurer vos tableaux.
backup-done-but-private = La sauvegarde est dans vos téléchargements. Les tableaux privés n’y sont pas.
backup-failed = Aucune sauvegarde n’a été faite : { $why }
backup-wrong-passphrase = La phrase secrète est incorrecte, ou le fichier est endommagé.
backup-restored = Tableaux restaurés : { $restored }. Déjà présents : { $same }. Ajoutés en copie, car les vôtres diffèrent : { $copies }.
storage-refused = Le navigateur a refusé. Il accepte en général une fois Kairos installé comme application, ou mis en favori. D’ici là, faites des sauvegardes.
shelf-failed = Une routine, un enregistrement ou un brief n’a pas pu être sauvegardé ({ $why }). Il reste là tant que cette page est ouverte, et Kairos réessaie.

## Import

import-done = Import terminé. Cartes : { $cards }. Liens : { $links }. Groupes : { $groups }.
import-done-with-problems = { $counts } Certains éléments ont été écartés ou corrigés.
import-refused = « { $name } » n’a pas été importé. { $why }
import-not-text = Ce n’est pas du texte UTF-8. Si c’est du texte, enregistrez-le en UTF-8 (dans un tableur, « CSV UTF-8 »).
import-not-a-board = Ce n’est ni un tableau, ni une sauvegarde, ni un export de conversations, ni une note Keep que Kairos connaisse.
import-conflict-markers = Il contient les marques d’un conflit de fusion non résolu (<<<<<<<).
import-cut-short = Son JSON est tronqué : la fin du fichier manque.
import-bad-json = Son JSON est invalide à la ligne { $line }, colonne { $column }.
import-not-a-list = Son champ « { $name } » n’est pas une liste.
import-no-version = Il n’indique pas sa version de JSON Kairos.
import-newer = Il vient d’un Kairos plus récent. Rechargez la page pour le mettre à jour.
import-dangling = Le lien « { $name } » est écarté : le fichier n’a pas de nœud « { $missing } ».
import-left-out = « { $name } » est écarté. { $why }
import-unreadable = L’entrée { $place } de « { $list } » est illisible et a été écartée.
import-not-shown = Le champ « { $name } » du fichier n’est pas affiché.
import-duplicate-id = L’identifiant « { $name } » sert deux fois : le second a été renommé.
import-unknown-type = Un nœud du type inconnu « { $name } » est affiché comme une carte.
import-no-box = « { $name } » n’avait pas de position ou de taille utilisable, et en a reçu une.
import-more-problems = Et { $count } de plus.
import-reading = Lecture de « { $name } »…
import-failed = Le navigateur n’a pas pu le lire : { $why }
import-html = C’est du HTML ou du XML, que Kairos ne lit pas. Dans Google Takeout, exportez Mon activité en JSON.
import-claude-manifest = Il ne fait que lister les téléchargements de Claude et ne contient aucune conversation. Téléchargez conversations-000.zip depuis Claude, puis importez-le.
import-bad-zip = Le ZIP est tronqué, endommagé ou chiffré ({ $why }).
import-nothing-inside = Il ne contient ni note, ni tableau, ni export de conversations. Enregistrez un classeur en CSV et un document en texte.
import-empty-list = Sa liste est vide.
import-no-text = Il ne contient aucun texte à mettre sur des cartes.
import-open-quote = Un guillemet est ouvert et jamais refermé : le fichier est peut-être tronqué.
import-in-file = « { $name } » : { $why }
import-properties = Les propriétés en tête du fichier sont laissées de côté.
import-only-cards = Sa discussion et ses propositions sont laissées de côté. Importez-le comme nouveau tableau pour les avoir.
import-guessed-talks = L’export de Gemini ne distingue pas les conversations. Elles sont devinées : une pause d’une demi-heure en commence une autre.
import-unknown-entries = Entrées de nature inconnue, laissées de côté : { $count }.
import-other-files = Autres fichiers, laissés de côté : { $count } ({ $names }).
import-other-columns = Autres colonnes, laissées de côté : { $count } ({ $names }).
import-rows-without-text = Lignes sans texte, laissées de côté : { $count }.
import-long-rows = Lignes ayant plus de cellules que l’en-tête, peut-être tronquées : { $count }. Mettez leur texte entre guillemets.
import-unresolved-links = Liens vers autre chose qu’une de ces notes, gardés en texte : { $count }.
import-trashed = Notes à la corbeille, laissées de côté : { $count }.
import-empty-notes = Notes sans texte, laissées de côté : { $count }.
import-attachments = Fichiers et images joints, laissés de côté : { $count }.
import-blank-talks = Conversations sans texte, laissées de côté : { $count }.
import-unreadable-talks = Conversations illisibles, laissées de côté : { $count }.
import-not-prompts = Entrées qui ne sont pas des requêtes, laissées de côté : { $count }.
import-both = { $first } { $second }
import-conversations =
    { $count ->
        [one] Une conversation est dans Captures.
       *[other] { $count } conversations sont dans Captures.
    }
import-other-boards =
    { $count ->
        [one] Un autre tableau est dans votre bibliothèque.
       *[other] { $count } autres tableaux sont dans votre bibliothèque.
    }
import-pasted = Texte collé
import-title = Importer
import-confirm = Importer
import-which-talks = « { $name } » contient { $count } conversations. Choisissez celles à garder avec ce tableau.
import-filter = Filtrer par titre
import-all = Toutes celles-ci
import-picked = Choisies : { $count }
import-which-column = Quelle colonne de « { $name } » contient le texte des cartes ?
import-has-header = La première ligne nomme les colonnes
import-sealed = « { $name } » est une sauvegarde protégée par une phrase secrète.
import-workflows =
    { $count ->
        [one] Une routine importée.
       *[other] { $count } routines importées.
    }
import-briefs =
    { $count ->
        [one] Un brief importé.
       *[other] { $count } briefs importés.
    }

## The page

close = Fermer
done = Terminé
percent = { $value } %
menu-boards = Tableaux
menu-files = Import/Export
board-title = Titre du tableau
board-facts =
    { $count ->
        [one] { $count } carte · { $date }
       *[other] { $count } cartes · { $date }
    }
notice-details = Détails
welcome-pitch = Posez vos idées sur des cartes. Kairos remarque quand vous tournez en rond, et vous résiste.
welcome-hint = Ou double-cliquez n’importe où. Tout reste dans ce navigateur.
welcome-hint-touch = Ou touchez deux fois n’importe où. Tout reste sur cet appareil.
syntheses-empty = Pas encore de synthèse. Appuyez sur Synthétiser pour voir ce que dit le tableau, ou une sélection.
start-incomplete = Une partie de Kairos n’a pas pu être téléchargée : rien ne peut encore être enregistré. Vérifiez la connexion et gardez la page ouverte, elle réessaie.
palette-prompt = Tapez une commande
palette-none = Aucune commande ne porte ce nom. Certaines demandent d’abord une sélection.
show-more = En voir plus
cancel = Annuler
megabytes = { $count } Mo
megabytes-of = { $done } sur { $all } Mo
verbatim = { $text }

## The canvas

canvas-label = Tableau. N écrit une carte, les flèches vont de carte en carte, et ? liste les raccourcis.
tools-label = Outils
selection-label = Sélection
selected-many = { $count } éléments sélectionnés
selected-card = Carte : { $text }
selected-link = Lien : { $text }
selected-group = Groupe : { $text }
link-aiming = Choisissez la carte à relier, ou utilisez les flèches et Entrée.
typing-card = Écrivez une idée…
typing-link = Pourquoi ce lien ?
typing-group = Nommez le groupe
badge-priority = Prioritaire
badge-friction = Friction
badge-archived = Archivée
colour-none = Sans couleur
colour-red = Rouge
colour-orange = Orange
colour-yellow = Jaune
colour-green = Vert
colour-cyan = Cyan
colour-purple = Violet
badge-hub = Pivot
badge-loop = Boucle

## The dock

dock-label = Réflexion
oxygen = Oxygène
oxygen-hint = Oxygène : 100 tant que le tableau explore, moins quand il se répète. Appuyez pour voir pourquoi.
friction-moderate = Friction : la prochaine réponse vous résistera
friction-strong = Friction forte : la prochaine réponse résistera
friction-off = Friction désactivée
friction-hint = Le prochain Développer ou Relier contestera un présupposé. Appuyez pour l’activer ou le désactiver.
call-progress =
    { $count ->
        [0] En attente du moteur…
        [one] Réception de la réponse…
       *[other] Réception de la réponse : environ { $count } mots…
    }
review-label = Propositions
review-count =
    { $count ->
        [one] { $count } proposition
       *[other] { $count } propositions
    }
proposal-card = Carte proposée
proposal-link = Lien proposé
proposal-accept = Accepter
proposal-edit = Modifier
proposal-reject = Refuser
call-previewing = Le prompt est prêt à partir.
call-relaying = En attente de la réponse à coller.
call-loading = Chargement du modèle…
call-pausing = Le serveur est occupé. Nouvel essai dans { $seconds } s…
call-thinking = Le modèle réfléchit…
call-step = Étape { $step } sur { $steps }. { $doing }
review-twins =
    { $count ->
        [one] Une redite, écartée
       *[other] { $count } redites, écartées
    }
proposal-twin = Redit « { $text } »
options-instruction = Une consigne : « que des risques »
options-needs-model = Une consigne demande un modèle : voir les réglages
options-count = Combien
options-count-auto = Nombre : auto
options-count-of = Nombre : { $count }
options-mode = Comment développer
options-mode-auto = Sens : auto
options-mode-deepen = Approfondir
call-left = L’appel en cours sur le tableau que vous avez quitté est arrêté. Ce qui était arrivé y est gardé.
proposals-rejected = Refusé.

## Settings

engine-builtin = Intégré (sans modèle)
engine-custom = Serveur compatible OpenAI
settings-engine = Moteur
settings-address = Adresse
settings-model = Modèle
settings-key = Clé d’API, si besoin
settings-builtin-hint = Il pose des questions, repère les mots en commun et dresse un plan du tableau, sans modèle de langage. Rien ne quitte cet appareil.
settings-custom-hint = Les cartes ne partent à cette adresse que si vous lancez une opération ou discutez. La clé ne va que là, et est oubliée quand vous fermez ou rechargez la page.
settings-language = Langue
settings-follow-browser = Suivre le navigateur
lang-en = English
lang-fr = Français
settings-theme = Thème
settings-follow-system = Suivre le système
theme-light = Clair
theme-dark = Sombre
settings-wheel = La molette
wheel-pans = Déplace la vue (pavé tactile)
wheel-zooms = Zoome (souris)
engine-relay = Un site de discussion (copier-coller)
engine-device = Sur cet appareil
settings-key-needed = Clé d’API
settings-get-key = Obtenir une clé
settings-remember-key = La mémoriser dans ce navigateur
settings-model-hint = Son nom, ou testez pour avoir la liste
settings-choose-model = Choisir un modèle ({ $count })
settings-test = Connecter et tester
settings-key-remembered = Les cartes ne partent à cette adresse que si vous lancez une opération ou discutez. La clé ne va que là. Elle est chiffrée, mais quiconque utilise ce profil de navigateur peut s’en servir.
settings-relay-hint = Aucune clé n’est nécessaire. Appuyez sur Développer, Relier ou Synthétiser : Kairos écrit le prompt, vous le collez dans Claude, ChatGPT, Gemini, DeepSeek ou Grok, puis vous collez la réponse ici.
settings-device-hint = Un petit modèle tourne dans cette page, et rien ne quitte l’appareil. Il est plus lent et plus faible qu’un modèle hébergé. Ajoutez une fois un fichier GGUF : le navigateur le garde.
device-address = Adresse du modèle
device-download = Télécharger
device-download-suggested = Télécharger (environ 500 Mo)
device-pick = Ouvrir un fichier…
settings-advanced = Réflexion, budget de jetons et prompts
settings-thinking = Réflexion étendue, pour les modèles qui l’ont
settings-previews = Montrer chaque prompt avant son envoi
settings-budget = Budget de jetons
settings-budget-hint = La part du tableau qu’un prompt peut contenir. Une carte courte prend environ 40 jetons.

## Shortcuts

section-gestures = Souris et tactile
gesture-create = Double-cliquez dans le vide pour créer une carte, ou sur un élément pour le modifier.
gesture-type = En écrivant, Maj+Entrée va à la ligne, et #mot ajoute une étiquette. Le Markdown fonctionne.
gesture-link = Tirez un point du bord d’une carte pour la relier. Lâchez dans le vide pour créer une carte.
gesture-select = Glissez dans le vide, ou faites Maj-clic, pour sélectionner plusieurs éléments. Alt coupe les guides.
gesture-view = Déplacez la vue avec la molette, Espace ou le bouton du milieu. Zoomez avec Ctrl et la molette.
gesture-touch = Un doigt déplace la vue, deux doigts zooment, et un appui long ouvre le menu.
key-shift = Maj
key-enter = Entrée
key-escape = Échap
key-delete = Suppr
key-backspace = Retour
section-files = Fichiers

## Finding

find-none = Aucun résultat
find-count = { $place } sur { $count }
filter-status = Statuts
filter-tag = Étiquettes
filter-origin = Origines
standing-priority = Prioritaire
standing-neutral = Neutre
standing-friction = Friction
standing-archived = Archivée
origin-user = Écrite par vous
origin-model = Venue d’un modèle
origin-builtin = Venue du moteur intégré
origin-capture = Venue d’une conversation
origin-import = Importée
origin-merge = Fusionnée
outline-empty = Rien à lister. Appuyez sur N pour écrire une carte.
outline-no-text = (sans texte)
told-implies = Implique « { $other } »
told-implied = Découle de « { $other } »
told-opposes = S’oppose à « { $other } »
told-opposed = A contre elle « { $other } »
told-resonates = Résonne avec « { $other } »
told-why = { $link } : { $why }
origin-brief = Issue d’un brief

## Insight

decimal-mark = ,
insight-empty = Écrivez quelques cartes : ce panneau montrera si elles explorent ou tournent en rond.
insight-signals = Signaux
insight-recommendations = Pistes
insight-novelty = Nouveauté
insight-attractors = Attracteurs : là où vous revenez
insight-gaps = Lacunes
insight-keywords = Mots-clés principaux
insight-ownership = Votre part
insight-counts = Décomptes
insight-limits = Ce sont des observations, pas des verdicts. Kairos voit les mots partagés, pas le sens : il manque une idée redite en d’autres mots, et ne distingue pas une affirmation de son contraire.
insight-loops =
    { $count ->
        [one] Un cycle de liens
       *[other] { $count } cycles de liens
    }
insight-loops-hint = Un cycle expliqué ou importé est une rétroaction : il ne coûte pas d’oxygène.
oxygen-healthy =
    { $count ->
        [0] Rien ne tourne en rond.
        [one] Un point de répétition : rien d’inhabituel.
       *[other] { $count } points de répétition : cela ne tourne pas encore en rond.
    }
oxygen-circling = { $count } points de répétition : le tableau semble tourner en rond.
oxygen-history =
    { $count ->
        [one] Au dernier tour, puis maintenant. Sous les tirets, il tourne en rond.
       *[other] À chacun des { $count } derniers tours, puis maintenant. Sous les tirets, il tourne en rond.
    }
novelty-of = « { $card } » : { $value } % de neuf
novelty-restates = « { $card } » : { $value } % de neuf, redit une carte plus ancienne
novelty-hint = La part de neuf dans chaque carte récente, de la plus ancienne à la dernière. Une barre rayée en redit une autre.
trend-unknown = Trop peu de cartes pour voir une tendance.
trend-restating = Convergence : { $count } des 5 dernières cartes en redisent d’autres.
trend-converging = Convergence : de { $earlier } % de neuf à { $later } %.
trend-stable = Stable, à environ { $later } % de neuf.
trend-exploring = Exploration : de { $earlier } % de neuf à { $later } %.
recommend-new-idea = Apporter une idée venue d’ailleurs.
recommend-hub = Explorer le pivot « { $card } ».
recommend-loops =
    { $count ->
        [one] Revoir l’attracteur pris dans une boucle.
       *[other] Revoir les { $count } attracteurs pris dans des boucles.
    }
recommend-angles = Varier l’angle : il y a un peu de répétition.
recommend-nothing = Rien n’appelle de changement. Continuez.
recommend-show = Voir
attractors-too-few = Les attracteurs sont cherchés à partir de { $count } cartes.
attractors-found =
    { $count ->
        [0] Aucune carte ne ressort comme attracteur, ce qui est normal.
        [one] Une carte ressort comme attracteur.
       *[other] { $count } cartes ressortent comme attracteurs.
    }
attractor-parts = Liens { $links } (récents { $recent }) · sélections { $selections } · envois { $sends }
gaps-none = Aucun groupe de cartes ne se tient à l’écart d’un autre.
gaps-pending = Recherche…
gap-between = « { $one } » et « { $other } »
gap-sizes = { $one } et { $other } cartes, sans lien entre elles
gap-bridge = Faire le pont
gap-bridge-hint = Développer des idées qui relient les deux
keywords-none = Les cartes n’ont pas encore de mot-clé.
ownership = Vous avez écrit ou modifié { $own } des { $count } cartes et liens ({ $value } %).
ownership-imported = Importés, d’auteur inconnu : { $count }.
count-linked = Reliées
count-isolated = Isolées
count-directed = Flèches
count-resonances = Résonances
count-density = Liens par carte
recommend-break-out = Sortir du cercle par une idée prise sous un autre angle.
insight-mirrored = Le mode miroir masque l’analyse. Quittez-le pour revoir les chiffres.
attractor-judgement = Le modèle : { $verdict }. { $reason } { $action }
verdict-attractor = fertile
verdict-loop_risk = risque de tourner en rond
verdict-candidate = trop tôt pour le dire
insight-limits-meaning = Ce sont des observations, pas des verdicts. Le modèle de sens voit une redite en d’autres mots ou dans l’autre langue, mais ne distingue pas une affirmation de son contraire.

## Syntheses

syntheses-tick = Cochez-en au moins deux pour les réunir.
synthesis-tick = Réunir celle-ci
synthesis-facts =
    { $count ->
        [one] { $count } carte · { $date }
       *[other] { $count } cartes · { $date }
    }
synthesis-edit = Renommer ou modifier
synthesis-title = Titre
synthesis-archive-on-accept = Archiver ses cartes, et en laisser une à leur place
synthesis-archive = Archiver ses cartes
synthesis-restore = Restaurer ses cartes
synthesis-reinject = L’inclure dans les prochains prompts
synthesis-copy = Copier en texte enrichi
synthesis-copied = La synthèse est copiée, avec ses citations en notes.
synthesis-export = Exporter en Markdown
synthesis-accepted-early = La synthèse sera acceptée dès qu’elle sera complète.

## Chat

chat-empty = Discutez du tableau, ou sélectionnez des cartes pour parler d’elles. Épinglez sur une carte ce qui mérite d’être gardé.
chat-needs-model = Le moteur intégré n’a pas de modèle : il ne peut pas discuter.
chat-prompt =
    { $count ->
        [0] Une question sur le tableau…
        [one] Une question sur la carte sélectionnée…
       *[other] Une question sur les { $count } cartes sélectionnées…
    }
chat-prompt-fresh = Posez votre question…
chat-context = Ce qui accompagne le message
chat-you = Vous
chat-model = Le modèle
chat-pin = Épingler
chat-pin-hint = Faire une carte de ce message, ou des mots sélectionnés dedans
chat-pinned = Épinglé sur une carte.
chat-unfinished = Cette réponse est inachevée.
chat-cleared = La discussion est effacée.
mirror-hint = La jauge, les badges et les suggestions s’effacent, et la discussion ne fait que refléter et questionner.
mirror-intention = À quoi voulez-vous prêter attention ?
mirror-begin = Commencer
mirror-leave = Quitter
mirror-empty = Dites ce qui vous occupe. Vous recevrez un reflet et une question, sans conseil.

## Prompts

prompt-title = Le prompt
prompt-size = Environ { $tokens } jetons. Cartes : { $cards }. Laissées de côté : { $left_out }.
relay-copy = 1. Copiez le prompt, et collez-le dans un site de discussion
relay-copied = Copié
relay-paste = 2. Collez sa réponse ici
relay-paste-hint = Toute la réponse, telle que la donne le bouton de copie du site
relay-use = Utiliser cette réponse
prompts-empty = Aucun appel pour l’instant. Chaque opération et chaque message figurera ici, avec exactement ce qui a été envoyé.
prompts-hint = Les 50 derniers appels de ce tableau. Ouvrez-en un pour voir exactement ce qui a été envoyé.
task-develop = Développer
task-link = Relier
task-synthesise = Synthétiser
task-combine = Réunir des synthèses
task-chat = Discussion
task-mirror = Miroir
task-qualify = Juger les attracteurs
outcome-done = Terminé
outcome-failed = Échec
outcome-cancelled = Arrêté
outcome-running = En cours
outcome-pending = Aucune réponse enregistrée
log-seconds = { $seconds } s
log-cards = Cartes
log-scope = lues : { $cards }, sélectionnées : { $selected }, laissées de côté : { $left_out }
log-pressure = Score { $score } ; elle commence au-delà de { $threshold }
log-attempts = Tentatives
log-nothing-sent = Le moteur intégré a répondu sur cet appareil. Rien n’a été envoyé.
log-system = Prompt système
log-message = Message
log-earlier-reply = Réponse précédente
log-friction-block = Bloc de friction
log-reasoning = Raisonnement
log-reply = Réponse
log-parsed = Lue comme
log-request = La requête, telle qu’envoyée
task-compare = Comparer
task-merge = Fusionner
relay-own-prompt = Ceci est le prompt lui-même. Copiez la réponse du site, et collez-la ici.
task-map = Cartographier une conversation
task-brief-dialogue = Brief : questions
task-brief-thinker = Brief : analyse
task-brief-writer = Brief : rédaction

## Templates

templates-hint = Un prompt se compose de ces parties, dans la langue du tableau. Chaque changement est enregistré à la frappe. Ces noms sont remplacés :
template-text = Texte
template-reset = Rétablir
template-unknown-variable = La variable { $name } n’existe pas. Le gabarit n’est pas enregistré tant qu’elle y figure.
template-system = Prompt système
template-reinjected = Synthèses incluses
template-selection = Sélection
template-framing-develop = Développer : cadrage
template-framing-link = Relier : cadrage
template-framing-synthesise = Synthétiser : cadrage
template-develop-deepen = Développer : approfondir
template-develop-diverge = Développer : diverger
template-develop-bridge = Développer : combler un écart
template-link = Relier
template-synthesise = Synthétiser
template-synthesise-part = Synthétiser : une partie d’un grand tableau
template-synthesise-several = Synthétiser : réunir des synthèses
template-instruction = Votre consigne
template-reply-format = Forme de la réponse
template-friction-develop-moderate = Friction : Développer
template-friction-develop-strong = Friction forte : Développer
template-friction-link-moderate = Friction : Relier
template-friction-link-strong = Friction forte : Relier
template-qualify = Juger les attracteurs
template-chat = Discussion
template-mirror = Mode miroir
variable-count = Le nombre de cartes ou de liens à proposer
variable-instruction = La consigne saisie dans les options
variable-intention = L’intention du mode miroir
variable-isolated = Le nombre de cartes sans lien
variable-one_side = Les cartes d’un côté d’un écart
variable-other_side = Les cartes de l’autre côté
variable-recent_keywords = Les mots-clés des cinq dernières cartes
variable-recent_mechanisms = Les mécanismes des cinq derniers liens
variable-selected = Les cartes sélectionnées
variable-signals = Pourquoi le tableau semble tourner en rond
variable-top_keywords = Les dix premiers mots-clés du tableau
template-compare = Comparer des cartes
template-merge = Fusionner des cartes
template-map = Cartographier une conversation
template-brief = Le brief du tableau
template-brief-dialogue = Brief : questions
template-brief-thinker = Brief : analyse
template-brief-writer = Brief : rédaction
template-brief-repair = Brief : correction
variable-sensitivity = Ce qu’un brief compte comme manquant, de 0 à 1

## The meaning model

meaning-missing = Le modèle de sens n’a pas pu être chargé depuis ce site. Vérifiez la connexion. Si vous hébergez Kairos, lancez ./dev models puis reconstruisez-le.
meaning-cut-off = Le téléchargement du modèle de sens a été interrompu. Vérifiez la connexion, puis réessayez.
meaning-corrupt = Le fichier du modèle de sens est abîmé. Réessayez ; si vous hébergez Kairos, refaites-le et publiez-le de nouveau.
meaning-title = Le modèle de sens
meaning-offer = Chercher par le sens ({ $size } Mo)
meaning-hint = Le modèle de sens retrouve une même idée sous d’autres mots, en français et en anglais, et remarque quand vous tournez ainsi en rond. Il est téléchargé une fois depuis ce site, et tourne sur cet appareil.
meaning-downloading = Modèle de sens : { $done } sur { $all } Mo
meaning-reading = Lecture du sens : { $done } cartes sur { $all }
meaning-ready = Comparées par le sens
meaning-resume = Reprendre la lecture du sens
meaning-remove = Désactiver et supprimer
meaning-stopped = Le modèle de sens s’est arrêté ({ $why }).
meaning-failed = { $why } En attendant, les cartes sont comparées par leurs mots.

## Related cards

echo-badge =
    { $count ->
        [one] Voir la carte apparentée
       *[other] Voir les { $count } cartes apparentées
    }
echo-summary =
    { $count ->
        [0] Aucune pour « { $text } »
        [one] Une pour « { $text } »
       *[other] { $count } pour « { $text } »
    }
echo-section = Cartes apparentées ({ $count })
echo-card = Carte
echo-none = Aucune carte, ici ou sur vos autres tableaux, ne ressemble à celle-ci. Elles apparaîtront ici à mesure que vous écrivez.
echo-failed = Les cartes apparentées n’ont pas pu être trouvées.
echo-filter = Filtrer
echo-sort = Trier
echo-sort-similar = Les plus proches
echo-sort-newest = Les plus récentes
echo-sort-oldest = Les plus anciennes
echo-previous-page = Page précédente
echo-next-page = Page suivante
echo-similar = proche à { $value } %
echo-shared = En commun : { $words }
echo-by-meaning = Proches par le sens
echo-by-spelling = Mots voisins
echo-through = Par « { $text } ». { $why }
echo-further = Apparentées à celles-ci ({ $count })
echo-hidden = Masquées ({ $count })
echo-other-board = Sur un autre tableau
echo-go = Y aller
echo-link = Relier
echo-linked = Reliées
echo-up = Utile : la mettre en tête
echo-down = Inutile : la mettre en dernier
echo-hide = Masquer cette paire pour de bon
echo-unhide = Réafficher cette paire
echo-compare-all = Tout comparer
echo-merge-all = Tout fusionner…
echo-add = Ajouter une carte…
echo-back = Retour à la liste
echo-scanning = { $done } cartes sur { $all }
echo-duplicates = Doublons
compare-hint = Les mots marqués ne sont pas dans toutes les cartes.
compare-merge = Les fusionner…
merge-cards = Les cartes à fusionner
merge-instruction = Une consigne, si vous voulez
merge-preview = La carte fusionnée
merge-reset = Repartir des cartes
merge-use-text = Ne garder que le texte de cette carte
merge-add-back = L’ajouter à la carte fusionnée
merge-missing =
    { $count ->
        [one] Une phrase n’a pas d’équivalent dans la carte fusionnée :
       *[other] { $count } phrases n’ont pas d’équivalent dans la carte fusionnée :
    }
merge-archive = Archiver les originales
merge-keep-tags = Garder toutes leurs étiquettes
merge-newest-title = Prendre le titre de la plus récente
merge-link-back = Relier aux originales
merge-changed =
    { $count ->
        [one] L’une de ces cartes a été modifiée ou supprimée depuis cet aperçu.
       *[other] { $count } de ces cartes ont été modifiées ou supprimées depuis cet aperçu.
    }
merge-refresh = Prendre en compte les changements
merge-refused = Rien n’a été fusionné. Prenez d’abord en compte les changements.
merge-done = { $count } cartes sont fusionnées.
merge-namesake = Dans un autre contexte
merge-in = Dans { $groups }
merge-neighbours = Liens ({ $count }) : { $cards }
duplicates-place = Groupe { $place } sur { $count }. Lisez-les d’abord : des cartes semblables peuvent se contredire.
duplicates-previous = Précédent
duplicates-skip = Les laisser séparées
duplicates-none = Aucune carte de ce tableau n’en redit une autre.
duplicates-done =
    { $count ->
        [0] C’était le dernier groupe. Rien n’a été fusionné.
        [one] C’était le dernier groupe. Vous avez fait une fusion, qu’Annuler peut défaire.
       *[other] C’était le dernier groupe. Vous avez fait { $count } fusions, qu’Annuler peut défaire une à une.
    }

## Export

export-title = Exporter
export-selection = Seulement la sélection
export-archived = Avec les cartes archivées
export-group = Groupe
export-scaled = Le tableau est trop grand pour une image : le PNG est à { $value } % de sa taille. Un SVG garde chaque mot lisible.
export-no-picture = Le navigateur n’a pas pu dessiner l’image ({ $why }).
export-large-mermaid = La plupart des lecteurs Mermaid refusent plus de 500 liens ou 50 000 caractères, et ce fichier en a davantage. Sélectionnez une partie du tableau à exporter.
format-markdown = Markdown
format-markdown-hint = Un plan par groupe, avec les liens et les synthèses
format-canvas = JSON Canvas
format-canvas-hint = S’ouvre dans Obsidian
format-png = PNG
format-png-hint = Une image à partager
format-svg = SVG
format-svg-hint = Une image nette à toute taille
format-mermaid = Mermaid
format-mermaid-hint = Un diagramme en texte, pour un wiki ou un README
format-kairos = JSON Kairos
format-kairos-hint = Tout, avec les cartes archivées, la discussion, les captures et les prompts

## The library

library-title = Tableaux
library-search = Chercher dans tous les tableaux
library-active = En cours
library-archived = Archivés
library-bin = Corbeille
library-period = Dernière modification
period-any = Toutes les dates
period-day = Dernières 24 heures
period-week = 7 derniers jours
period-month = 30 derniers jours
library-searching = Recherche…
library-no-match = Aucun tableau ne correspond. Essayez moins de mots, ou une autre période.
library-empty = Aucun tableau pour l’instant. Commencez-en un, ou importez un fichier.
library-none-archived = Archivez un tableau pour le mettre de côté. La recherche le trouve toujours.
library-empty-bin = La corbeille est vide. Un tableau supprimé y attend 30 jours.
library-counts = Cartes : { $cards } · Liens : { $links }
library-rename = Renommer
library-unarchive = Désarchiver
board-copy = { $title } (copie)
board-deleted = Le tableau est dans la corbeille, pour { $days } jours.
board-in-bin = Ce tableau est dans la corbeille.
bin-days =
    { $count ->
        [one] Effacé dans un jour
       *[other] Effacé dans { $count } jours
    }
bin-erase = Effacer
bin-empty = Vider la corbeille
bin-sure = Pour de bon ? Appuyez encore
versions-title = Versions précédentes
versions-hint = Revenir en arrière s’annule en une étape, et garde aussi le tableau actuel comme version.
versions-none = Aucune pour l’instant. Kairos en garde une toutes les deux minutes pendant votre travail, et avant la suppression de plusieurs cartes.
versions-failing = La dernière version n’a pas pu être enregistrée. Le stockage est peut-être plein : sauvegardez vos tableaux.
versions-preview = Aperçu
versions-same = Ses cartes ont les mêmes textes qu’aujourd’hui.
versions-returning = Reviendraient ({ $count })
versions-leaving = Partiraient ({ $count })
version-restored = Le tableau est revenu à cette version.
version-unreadable = Cette version est illisible. Essayez-en une autre.

## Captures

captures-empty = Apportez une conversation tenue ailleurs, pour en épingler l’essentiel ou la cartographier. Collez-la ci-dessous, ou importez un export de ChatGPT, Claude, Gemini, DeepSeek ou Grok.
captures-search = Chercher dans les conversations
captures-no-match = Aucun message ne contient tous ces mots.
captures-paste = Collez une conversation
captures-import = Importer un export
captures-add = Ajouter
captures-back = Toutes les conversations
captures-earlier = Voir les messages précédents
captures-thinking = Réflexion
captures-repeats = Répète le { $number }
capture-messages =
    { $count ->
        [one] Un message
       *[other] { $count } messages
    }
capture-no-speakers = Kairos ne sait pas qui parle. Commencez chaque message par une ligne comme « Vous : » ou « Claude : ».
capture-deleted = La conversation est supprimée.
map-nothing = Cette conversation n’a aucune phrase dont faire une carte.
map-repeats = La conversation commence à se répéter au message { $from }.
map-no-repeat = Aucun message ne reprend les termes d’un précédent.
map-abridged = { $finding } Elle est très longue : seule une partie a été lue.
map-repeat-card =
    { $count ->
        [0] La conversation tourne en rond : le message { $later } redit le message { $earlier }.
        [one] La conversation tourne en rond : le message { $later } redit le message { $earlier }, et un autre se répète ensuite.
       *[other] La conversation tourne en rond : le message { $later } redit le message { $earlier }, et { $count } autres se répètent ensuite.
    }

## Commands

section-workflows = Routines
cmd-brief-start = Partir d’une question
cmd-show-brief = Voir le brief
cmd-forget-brief = Retirer le brief des prompts
cmd-workflows = Routines
cmd-new-workflow = Nouvelle routine
cmd-record = Enregistrer une routine
cmd-record-pause = Suspendre l’enregistrement
cmd-record-stop = Arrêter l’enregistrement
cmd-record-discard = Abandonner l’enregistrement
cmd-run-step = Jouer une étape
cmd-run-continue = Continuer
cmd-run-cancel = Interrompre la routine
cmd-builder-test = Tester
cmd-builder-earlier = Monter l’étape
cmd-builder-later = Descendre l’étape
cmd-builder-done = Retour au tableau

## The brief

brief-step-request = Demande
brief-step-questions = Questions
brief-step-brief = Brief
brief-question = À quoi voulez-vous réfléchir ?
brief-example = Par exemple : notre boulangerie doit-elle ouvrir le dimanche ?
brief-sensitivity = Sensibilité aux manques
brief-blocking = Ne demander que l’essentiel
brief-every-detail = Tout demander
brief-send = Envoyer
brief-go-on = Rédiger le brief
brief-restart = Recommencer
brief-accept = Créer le tableau
brief-accept-here = Ajouter à ce tableau
brief-skip = Laissez vide pour passer
brief-more = Autre chose ?
brief-state = État { $id }
brief-export = Exporter
brief-schema = Schéma JSON
brief-earlier = Demandes précédentes
brief-done = brief rédigé
brief-unfinished = inachevée
brief-objective = Objectif principal
brief-level = Public ou niveau
brief-objectives = Autres objectifs
brief-constraints = Contraintes
brief-hypotheses = Hypothèses
brief-questions = Questions en suspens
brief-priorities = Priorités
brief-add = Ajouter une ligne
brief-remove = Retirer
brief-tick = La mettre sur le tableau
brief-guess = Supposition du modèle : vous ne l’avez pas dit.
brief-waits = Le brief vous attend.
brief-forgotten = Les prompts ne contiennent plus le brief.
brief-needs-objective = Écrivez d’abord l’objectif principal.
brief-refused = La réponse du modèle enfreint les règles, même après une correction. { $why } Votre texte est conservé : réessayez, ou changez de moteur.
brief-malformed = Ce n’est pas un brief valide : { $why }
brief-other-version = Sa version d’état est « { $version } », et Kairos lit 1abc_v1.
limit-request = Une demande et ses réponses tiennent en 20 000 caractères. Raccourcissez-les, ou importez le texte en cartes.
breach-no-json = La réponse n’est pas un objet JSON complet.
breach-empty = « { $field } » est absent ou vide.
breach-foreign = « { $field } » appartient à une autre étape.
breach-shape = « { $field } » n’a pas la bonne forme.
breach-long = « { $field } » dépasse { $most } caractères.
breach-many = « { $field } » a plus de { $most } éléments.
breach-sentences = « { $field } » a trop de phrases : { $most } au plus.
breach-keywords = « { $field } » attend des mots-clés, de { $most } mots au plus.
gap-goal = But
gap-goal-question = Que voulez-vous avoir décidé ou produit à la fin ?
gap-subject = Sujet exact
gap-subject-question = Quel est le sujet exact ?
gap-audience = Public
gap-audience-question = À qui est-ce destiné, ou qui est concerné ?
gap-constraints = Contraintes
gap-constraints-question = Quelles limites s’imposent, comme le temps, le budget ou la longueur ?
gap-measure = Longueur ou montant
gap-measure-question = Quelle longueur ou quel montant visez-vous, en chiffres ?
gap-deadline = Échéance
gap-deadline-question = Pour quand le faut-il ?
gap-success = Critère de réussite
gap-success-question = À quoi verrez-vous que c’est réussi ?
brief-tag-objective = objectif
brief-tag-constraint = contrainte
brief-tag-hypothesis = hypothèse
brief-tag-question = question
brief-link-objective = comprend
brief-link-constraint = limite
brief-link-hypothesis = sous-tend
brief-link-question = laisse ouvert

## Workflows

workflows-pitch = Enregistrez une fois une façon de réfléchir, et rejouez-la sur le sujet suivant.
workflows-mask = Anonymiser : masquer le texte des prochains enregistrements
workflows-search = Chercher une routine
workflows-filters = Filtres
workflows-any-class = Tout type
workflows-any-board = Tout tableau
workflows-any-standing = Tout statut
workflows-no-match = Aucune routine ne correspond. Changez la recherche ou les filtres.
workflows-back = Toutes les routines
workflows-unreadable =
    { $count ->
        [one] Une routine est abîmée ou vient d’une version plus récente. Elle reste intacte.
       *[other] { $count } routines sont abîmées ou viennent d’une version plus récente. Elles restent intactes.
    }
period-today = Aujourd’hui
period-custom = Entre deux dates
period-from = Du
period-to = Au
class-entry = Saisie
class-navigation = Navigation
class-search = Recherche
class-edit = Modification
class-other = Autre
standing-draft = Brouillon
standing-ready = Prête
standing-in-use = Utilisée
name-entry = Saisie_{ $subject }_{ $date }
name-navigation = Navigation_{ $board }_vers_{ $subject }_{ $date }
name-search = Recherche_{ $subject }_dans_{ $board }_{ $date }
name-edit = Modification_{ $subject }_{ $action }_{ $date }
name-other = Workflow_{ $subject }_{ $date }_{ $time }
name-plain = { $kind } : { $subject }
workflow-untitled = Routine sans titre
workflow-name = Nom
workflow-other-names = Autres noms
workflow-starter = Modèle
workflow-uses =
    { $count ->
        [one] jouée { $count } fois
       *[other] jouée { $count } fois
    }
workflow-run = Jouer
workflow-step = Pas à pas
workflow-edit = Modifier
workflow-export = Exporter
workflow-keep = La conserver
workflow-private = Enregistrée sur un tableau privé, elle n’est pas conservée.
workflow-no-step = Aucune étape. Modifiez-la pour en ajouter.
workflow-quality =
    { $count ->
        [one] Une étape · qualité { $quality } %
       *[other] { $count } étapes · qualité { $quality } %
    }
workflow-events =
    { $count ->
        [one] Un événement enregistré
       *[other] { $count } événements enregistrés
    }
workflow-joined = Étapes : { $built } à l’enregistrement, { $kept } après optimisation.
workflow-processed =
    { $count ->
        [one] La routine est prête, avec { $count } étape.
       *[other] La routine est prête, avec { $count } étapes.
    }
workflow-cut = Une routine tient en 5 000 étapes. Les { $count } dernières ont été écartées.
workflow-malformed = Ce n’est pas une routine valide : { $why }
workflow-bad-step = L’étape { $number } de la routine n’est pas valide : { $why }
workflow-same-id = une autre étape a son identifiant.
limit-workflow = Une routine tient en 5 000 étapes, 100 paramètres et 16 Mo.
limit-recording = L’enregistrement est plein, et a été suspendu. Arrêtez-le pour créer la routine.
record-running = Enregistrement
record-masked = Enregistrement anonymisé
record-paused = En pause
record-elsewhere = L’enregistrement attend sur son tableau
record-return = Y aller
record-discard = Abandonner
record-counts = Actions : { $actions } · Saisies : { $texts } · Images : { $pictures }
event-start = Début
event-end = Fin
event-type = Saisie
event-pointer = Pointeur
event-control = Commande
event-in = dans { $parent }
monitor-title = Création de la routine
monitor-left = Encore environ { $seconds } s
stage-read = Lire les événements
stage-resolve = Résoudre les cibles
stage-build = Construire les étapes
stage-optimise = Optimiser
step-write = Écrire une carte
step-group = Grouper
step-link = Relier
step-unlink = Délier
step-delete = Supprimer
step-arrange = Ranger
step-find = Chercher
step-title = Nommer le tableau
step-other = À la main
step-develop = Développer
step-diverge = Diverger
step-find-links = Demander des liens
step-synthesise = Synthétiser
step-rewrite = Réécrire
step-append = Compléter
step-tag = Étiqueter
step-untag = Retirer une étiquette
step-priority = Rendre prioritaire
step-no-priority = Retirer la priorité
step-colour = Colorer
step-archive = Archiver
step-restore = Restaurer
step-move = Déplacer
step-resize = Redimensionner
step-words = « { $text } »
step-ends = { $from } → { $to } ({ $kind })
step-text = Texte
step-instruction = Consigne au modèle
step-mechanism = Mécanisme
step-tag-name = Étiquette
step-colour-name = Couleur
step-kind = Type
step-cards = Sur
step-from = De
step-to = Vers
step-whole-board = Sur tout le tableau.
step-add-target = Ajouter une cible
target-selection = la sélection
target-tag = les cartes étiquetées #{ $tag }
target-by-tag = les cartes d’une étiquette…
target-text = la carte « { $text } »
target-written = « { $text } » (étape { $number })
target-step = les cartes de l’étape { $number }
target-gone = une étape supprimée
target-one = n° { $number } parmi { $all }
target-both = { $first }, { $second }
target-more = { $first } et { $count } autres
target-board = tout le tableau
flaw = Étape { $number } : { $why }
flaw-by-hand = Elle ne peut pas être rejouée, et la routine la saute.
flaw-one-card = Elle ne marche que sur un tableau qui a la carte « { $text } ». Donnez-lui une autre cible.
flaw-no-maker = Il lui faut les cartes d’une étape qui ne la précède pas.
flaw-no-target = Elle n’a pas de cible.
missing-selection =
    { $count ->
        [one] Il lui faut une carte sélectionnée. Sélectionnez-en une d’abord.
       *[other] Il lui faut { $count } cartes sélectionnées. Sélectionnez-les d’abord.
    }
missing-target = Sa cible est introuvable : { $target }.
missing-too-many-links = Elle créerait plus de 2 000 liens.
run-refused = La routine ne peut pas démarrer, à cause de l’étape { $number }. { $why }
run-stopped = La routine s’est arrêtée à l’étape { $number }. { $why }
run-needs-value = Remplissez d’abord « { $name } ».
run-no-step = Cette routine n’a pas encore d’étape.
run-done = « { $name } » a été jouée.
run-cancelled = La routine a été interrompue.
run-reviewing = Examinez les propositions
run-next = Ensuite : { $step }
run-progress = Étape { $number } sur { $count }
builder-title = Éditeur de routine
builder-hint = Faites glisser une étape pour la déplacer. Tout est enregistré.
builder-pick = Sélectionnez une étape pour la modifier, ou ajoutez-en une.
builder-add = Ajouter une étape
builder-add-more = Autres types
builder-parameters = Paramètres
builder-no-parameter = Un paramètre est un texte demandé à chaque lancement. Créez-en un à partir des mots d’une étape.
make-parameter = En faire un paramètre
make-parameter-hint = Des mots sélectionnés, ou de tout le texte
parameter-stem = Sujet
parameter-name = Nom du paramètre
parameter-default = Valeur par défaut
parameter-remove = Retirer le paramètre
parameter-needs-words = Sélectionnez des mots entiers, qui ne sont pas déjà un paramètre.
test-passed = ✓ Réussie
test-failed = ✗ Échec. { $why }
test-all-passed = Toutes les étapes ont réussi, sur une copie de votre tableau. Aucun modèle n’a été appelé.
test-some-failed =
    { $count ->
        [one] Une étape a échoué, sur une copie de votre tableau.
       *[other] { $count } étapes ont échoué, sur une copie de votre tableau.
    }
