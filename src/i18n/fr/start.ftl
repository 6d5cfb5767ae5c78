## Editing

untitled = Tableau sans titre
card-is-gone = Cette carte n’est plus sur le tableau.
board-cleared = Le tableau est vidé : { $what }.
removed = Supprimé : { $what }.
removed-cards =
    { $count ->
        [one] 1 carte
       *[other] { $count } cartes
    }
removed-groups =
    { $count ->
        [one] 1 groupe
       *[other] { $count } groupes
    }
removed-links =
    { $count ->
        [one] 1 lien
       *[other] { $count } liens
    }
undo-kept = Ce qu’un autre onglet a modifié ou relié depuis reste sur le tableau.
undo-limit = On ne peut pas annuler plus de { $count } étapes. Les versions précédentes remontent plus loin.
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
limit-entry = Une de ses conversations ou de ses autres entrées dépasse 256 Mo.
limit-notes = Ses notes dépassent 256 Mo une fois décompressées.
limit-captured = Un import apporte au plus 64 Mo de conversations. Choisissez-en moins.

## The dock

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
suggest-circling = Le tableau tourne en rond. Développer ce qui lui manque ?
suggest-converging-restating = { $count } des 5 dernières cartes en redisent d’autres. Développer ce qui manque ?
suggest-converging = Les dernières cartes apportent moins de mots neufs : { $later } %, contre { $earlier } % avant. Les développer ?
suggest-isolated = { $isolated } cartes sur { $count } n’ont aucun lien. En chercher ?
suggest-dense = { $count } cartes tiennent par { $links } liens. Le moment de synthétiser ?
suggest-many-linked = { $count } cartes sont reliées. Le moment de synthétiser ?
suggest-nothing = Ni redite ni démenti dans les mots de ces { $count } cartes. Rien d’autre n’a été vérifié : Relire en examine le sens.
suggest-deepen = Creuser avant de tourner en rond ?
dock-label = Réflexion
oxygen = Oxygène
oxygen-hint = L’oxygène baisse quand le tableau se répète. En gris, son sens n’a pas été lu. Appuyez pour voir pourquoi.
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
options-needs-model = Pour une consigne, choisir un modèle
options-count = Combien
options-count-auto = Nombre : auto
options-count-of = Nombre : { $count }
options-mode = Comment développer
options-mode-auto = Sens : auto
options-mode-deepen = Approfondir
call-left = L’appel en cours sur le tableau que vous avez quitté est arrêté. Ce qui était arrivé y est gardé.
call-waits = Le prompt attend sa réponse sur le tableau que vous avez quitté.
call-cut-off = La dernière demande n’avait pas de réponse entière au chargement de cette page, et ne se poursuit pas ici. Relancez-la pour en obtenir une.
proposals-rejected = Refusé.

## The page

key-not-stored = La clé n’a pas pu être mémorisée ({ $why }). Elle fonctionne jusqu’à la fermeture de la page.
save-done = Enregistré
save-pending = Enregistrement
save-failing = Non enregistré
save-failed = Vos modifications ne peuvent pas être enregistrées dans ce navigateur ({ $why }). Elles sont gardées tant que cette page reste ouverte, et Kairos réessaie.
save-private = Privé, non enregistré
private-hint = Ce tableau est privé : il disparaît à la fermeture de cette page.
update-ready = Une nouvelle version de Kairos est prête.
update-later = Plus tard
import-reading = Lecture de « { $name } »…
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
welcome-audit = Auditer un chat trop complaisant
badge-user = Vous
badge-assistant = Assistant
welcome-hint = Ou double-cliquez n’importe où. Tout reste dans ce navigateur.
welcome-hint-touch = Ou touchez deux fois n’importe où. Tout reste sur cet appareil.
syntheses-empty = Pas encore de synthèse. Appuyez sur Synthétiser pour voir ce que dit le tableau, ou une sélection.
start-incomplete = Une partie de Kairos n’a pas pu être téléchargée : rien ne peut encore être enregistré. Vérifiez la connexion et gardez la page ouverte, elle réessaie.
screen-coming = Chargement…
screen-not-fetched = Cet écran n’a pas pu être téléchargé. Vérifiez la connexion, puis rouvrez-le.
palette-prompt = Tapez une commande
palette-none = Aucune commande ne porte ce nom. Certaines demandent d’abord une sélection.
show-more = En voir plus
cancel = Annuler
megabytes = { $count } Mo
megabytes-of = { $done } sur { $all } Mo
verbatim = { $text }
engine-builtin = Intégré (sans modèle)
engine-custom = Serveur compatible OpenAI
settings-engine = Moteur
engine-relay = Un site de discussion (copier-coller)
engine-device = Sur cet appareil
key-shift = Maj
key-enter = Entrée
key-escape = Échap
key-delete = Suppr
key-backspace = Retour
echo-badge =
    { $count ->
        [one] Voir la carte apparentée
       *[other] Voir les { $count } cartes apparentées
    }
board-in-bin = Ce tableau est dans la corbeille.

## The canvas

canvas-label = Tableau. N écrit une carte, les flèches vont de carte en carte, et ? liste les raccourcis.
tools-label = Outils
selection-label = Sélection
selected-many = { $count } éléments sélectionnés
selected-card = Carte : { $text }
selected-link = Lien : { $link }. { $text }
selected-implies = « { $from } » implique « { $to } »
selected-resonance = « { $from } » résonne avec « { $to } »
selected-opposes = « { $from } » s’oppose à « { $to } »
selected-group = Groupe : { $text }
link-aiming = Choisissez la carte à relier, ou utilisez les flèches et Entrée.
link-aiming-touch = Touchez la carte à relier.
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
suggest-review = Acceptez les propositions que vous voulez garder.
review-parts = Cartes : { $cards } · Liens : { $links }
badge-refuted = Réfutée
