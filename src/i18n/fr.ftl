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
outline-intro = Un plan de la forme du tableau, avec ses propres mots. Cartes : { $cards }. Liens : { $links }.
outline-thread = Fil : { $words } ({ $count } cartes)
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
outline-isolated = Sans aucun lien : { $card }
outline-question-heading = Question ouverte
outline-question = Beaucoup repose sur { $card }. Qu’est-ce qui vous ferait changer d’avis ?
ask-gap-effect = Si « { $card } » changeait demain, qu’adviendrait-il de « { $other } » ?
ask-gap-cause = De quoi « { $card } » et « { $other } » dépendent-ils tous deux ?
ask-gap-conflict = Où « { $card } » et « { $other } » se disputent-ils le même temps, le même argent ou les mêmes personnes ?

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
engine-bad-request = Le serveur a refusé la requête.
engine-stream-error = Le serveur a signalé une erreur en cours de réponse : { $detail }
engine-cut-short = La réponse a été coupée par la limite de longueur du modèle. Sélectionnez moins de cartes.
engine-refused = Le filtre de contenu du fournisseur a arrêté la réponse.
engine-interrupted = La connexion s’est fermée avant la fin de la réponse.
engine-stalled = Le serveur n’a rien envoyé pendant trois minutes.
engine-empty = La réponse du modèle est vide.
engine-unusable = La réponse du modèle ne contient ni carte ni lien utilisable. Réessayez, ou changez de modèle.
engine-partial = { $why } Ce qui était arrivé est conservé.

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

## Import

import-done = Import terminé. Cartes : { $cards }. Liens : { $links }. Groupes : { $groups }.
import-done-with-problems = { $counts } Certains éléments ont été écartés ou corrigés.
import-refused = « { $name } » n’a pas été importé. { $why }
import-not-text = Ce n’est pas du texte UTF-8. Si c’est un tableau, enregistrez-le en UTF-8.
import-not-a-board = Ce n’est pas un tableau : Kairos lit le JSON Canvas (.canvas) et le JSON Kairos.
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
show-more = Afficher la suite (encore { $count })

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

## Settings

engine-builtin = Intégré (sans modèle)
engine-custom = Serveur compatible OpenAI
engine-model = { $model }
settings-engine = Moteur
settings-address = Adresse
settings-model = Modèle
settings-key = Clé d’API, si besoin
settings-builtin-hint = Il pose des questions, repère les mots en commun et dresse un plan du tableau, sans modèle de langage. Rien ne quitte cet appareil.
settings-custom-hint = Les cartes ne partent à cette adresse que si vous appuyez sur Développer, Relier ou Synthétiser. La clé n’est envoyée que là, et elle est oubliée à la fermeture ou au rechargement de la page.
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
