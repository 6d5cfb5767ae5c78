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
name-other = Routine_{ $subject }_{ $date }_{ $time }
name-plain = { $kind } : { $subject }
workflow-untitled = Routine sans titre
workflow-name = Nom
workflow-other-names = Autres noms
workflow-starter = Modèle
workflow-uses =
    { $count ->
        [one] jouée une fois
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
step-ends = { $kind } : { $from } → { $to }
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
flaw-overwrites = Elle remplace tout ce que dit la carte. Écrivez { $own } là où les mots de la carte doivent rester.
run-confirm = L’étape suivante, « { $step } », retire les mots des { $count } cartes éclairées. Continuez, ou annulez l’exécution.
workflow-deleted =
    { $count ->
        [one] « { $name } » n’existe plus, ni son étape.
       *[other] « { $name } » n’existe plus, ni ses { $count } étapes.
    }
flaw-no-maker = Il lui faut les cartes d’une étape qui ne la précède pas.
flaw-no-target = Elle n’a pas de cible.
flaw-masked = Ses mots ont été masqués à l’enregistrement. Modifiez l’étape pour les écrire.
run-none-accepted = Elle porte sur des propositions, et aucune n’avait été acceptée.
run-cut-off = « { $name } » attendait à l’étape { $number } au chargement de cette page, et ne se poursuit pas ici. Ce qu’elle a fait reste sur le tableau.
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
run-reviewing = Acceptez ou refusez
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
workflow-unused = jamais jouée
run-answer = Répondez d’abord aux questions
event-move = Déplacement
event-change = Modification
