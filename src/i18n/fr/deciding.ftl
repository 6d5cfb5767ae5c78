## La décision

panel-conclude = Conclure
about-decide = Peser les options, choisir, et dire ce qui vous ferait changer d’avis
about-write-memo = La décision ou les arguments du tableau, en un document à envoyer
decide-empty = Écrivez votre question sur une carte, et ce qui pèse dessus sur d’autres. La décision part de là.
decide-question = La question
decide-options = Les options
decide-yes = Oui
decide-nothing = Ne rien faire
decide-unnamed = Une option sans nom
decide-option-name = Nommez cette option
decide-add-option = Ajouter une option
decide-remove-option = Retirer cette option
decide-removed = « { $name } » est retiré.
decide-side =
    { $side ->
        [for] Pour
       *[against] Contre
    } · { $count }
decide-counts-once = { $count } cartes
decide-unsort = Retirer cet argument de l’option
decide-unsorted = Arguments à classer · { $count }
decide-sort-into = Chacun est-il pour ou contre cette option ?
decide-for = Pour
decide-against = Contre
decide-aside = Écarter
decide-promote = C’est une option
decide-bring-back = Reprendre les arguments écartés ({ $count })
decide-unseen = Ce tableau est grand : { $count } cartes ne sont pas listées. Sélectionnez des cartes et lancez la relecture pour les y amener.
decide-open = Encore ouvert
decide-open-hint = Réglez-les dans l’analyse, ou décidez quand même. Ils sont alors notés comme des risques acceptés.
decide-none-open = La lecture n’a trouvé ni tension, ni hypothèse, ni objection en suspens. La relecture en trouve plus que la seule formulation.
decide-choice = Votre choix
decide-words = Pourquoi, avec vos mots
decide-confidence = Votre degré de certitude ?
decide-percent = { $percent } %
decide-argue = Plaider contre mon choix
decide-argue-needs-model = Il faut un modèle pour vous contredire. Tout site de chat convient, par copier-coller.
decide-argue-instruction = J’ai choisi « { $chosen } ». { $why } Plaide au mieux pour « { $other } », une raison nouvelle par carte. Ne me rassure pas, et ne choisis pas à ma place.
decide-reversal = Ce qui le remettrait en cause
decide-signs = Les signes à guetter
decide-look-again = Y revenir le
decide-save-date = Ajouter à un agenda
decide-reminder = À revoir : { $question }
decide-record = Enregistrer la décision
decide-discard = Supprimer cette décision
decide-discarded = La décision est supprimée. Ses cartes restent.
decide-taken = Décidé le { $day }.
decide-to-memo = Ouvrir la note
decide-reopen = Rouvrir
decide-reopened = Décision rouverte. Le choix du { $day } était « { $option } ». { $words }
decide-changed =
    { $count ->
        [one] Une carte sur laquelle elle reposait a changé
       *[other] { $count } cartes sur lesquelles elle reposait ont changé
    }
decide-card-gone = Elle a été supprimée.
decide-due = Il est temps d’y revenir. Que s’est-il passé depuis ?
decide-happened = Ce qui s’est passé depuis
decide-record-look = Le noter
decide-rested-on = Sur quoi elle reposait
decide-accepted = Risques acceptés
decide-accepted-hint = Ces points étaient en suspens quand vous avez décidé.
decide-listed = Décisions
decide-listed-due = À revoir depuis le { $day }.
decide-day =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
criteria-title = Critères
criteria-hint = Facultatif. Pondérez ce qui compte de 1 à 5, et notez chaque option de 0 (le pire) à 5 (le mieux).
criteria-add = Ajouter un critère
criteria-remove = Retirer ce critère
criteria-name = Critère
criteria-weight = Poids
criteria-mark = Note de { $option }
criteria-total = Total
criteria-unfinished = Donnez toutes les notes pour voir quelle option l’emporte.
criteria-tie = Aucune option ne l’emporte selon ces critères.
criteria-leader = « { $option } » l’emporte, par { $total } contre { $next }.
criteria-by-mark = « { $winner } » gagnerait si « { $option } » avait { $to } en « { $criterion } », et non { $from }.
criteria-by-weight = « { $winner } » gagnerait si « { $criterion } » pesait { $to }, et non { $from }.
criteria-robust = Changer un seul poids ou une seule note ne ferait gagner aucune autre option.

## La note

task-memo = Rédiger une note
template-memo = Rédiger une note
memo-audience = Pour qui ?
memo-for = Pour { $audience }
memo-length = Longueur
memo-length-brief = Brève
memo-length-page = Une page
memo-length-full = Complète
memo-length-later = Cette longueur s’appliquera à la prochaine rédaction.
memo-edit = Modifier
memo-title = Titre
memo-text = Texte, en Markdown
memo-cite-hint = Pour citer une carte, tapez sa marque après la phrase :
memo-assemble = Réassembler
memo-by-model = La faire rédiger par le modèle
memo-by-chat-site = La faire rédiger par un site de chat
memo-stale = La décision ou ses cartes ont changé depuis la rédaction de cette note.
memo-earlier = Note précédente : { $title }
memo-earlier-kept = La note que vous aviez modifiée est gardée parmi les synthèses.
memo-empty = Il n’y a encore rien à rédiger. Posez quelques arguments sur le tableau.
memo-too-long = Ces cartes sont trop longues pour ce modèle. Augmentez son budget dans les réglages.
memo-to-check = À vérifier avant l’envoi · { $count }
memo-uncited = Elle ne cite aucune carte.
memo-figure = { $figure } n’est dans aucune des cartes qu’elle cite.
memo-export = Envoyer la note
memo-copy = Copier
memo-copied = La note est copiée, en texte enrichi.
memo-markdown = Markdown
memo-word = Word
memo-no-word = Le fichier Word n’a pas pu être créé. Vérifiez la connexion, puis réessayez.
memo-print = Imprimer
memo-recommendation = Recommandation
memo-confidence = Degré de certitude : { $percent } %.
memo-record = La décision enregistrée le { $day }.
memo-reasons = Raisons
memo-marks = Poids { $weight }, avec des notes sur 5 : { $marks }.
memo-overrides = Le choix a été fait contre ces notes.
memo-open-question = Inconnu :
memo-cards-changed = Elle donne ces cartes telles qu’elles étaient. Elles ont été réécrites ou supprimées depuis :
decide-written-for = Vos raisons, votre certitude et vos signes ont été écrits pour « { $option } ». Vérifiez qu’ils tiennent encore.
decide-about = Pour ou contre « { $option } » ?
share-all-cards = Toutes les cartes y entrent, même celles que vous avez écartées de la décision. Archivez une carte pour l’exclure.
memo-alternatives = Les autres options, et pourquoi pas
memo-in-favour = En sa faveur :
memo-against = Contre elle :
memo-forgoes = Ce serait renoncer aux gains ci-dessus.
memo-unweighed = Aucun argument n’a été noté pour ou contre.
memo-risks = Risques
memo-accepted = En suspens, et acceptés :
memo-open-tension = Ceci ne peut être vrai à la fois :
memo-open-assumption = Non vérifié :
memo-open-objection = Sans réponse :
memo-reversal = Ce qui nous ferait changer d’avis
memo-look-again = À revoir le { $day }.
memo-since = Depuis
memo-options = Les options
memo-points = Les arguments
memo-other-points = Autres arguments
memo-more =
    { $count ->
        [one] Un autre argument est sur le tableau.
       *[other] { $count } autres arguments sont sur le tableau.
    }
memo-references = Références
memo-see-note = Voir la note { $number }.

## Une page partagée

share-hint = Un seul fichier HTML, qui s’ouvre dans tout navigateur, hors ligne, sans Kairos. Rien n’est mis en ligne.
share-goes-in = Ce qui y entre
share-board = « { $title } » : { $counts }
share-counts = cartes : { $cards }, liens : { $links }, groupes : { $groups }
share-memo = La note
share-withheld = Les passages de la note qui citent des cartes supprimées ou archivées sont omis : { $count }. Une case ci-dessous les y remet.
share-stays-out = Ce qui reste dehors, sauf si vous le cochez
share-archived = Les cartes archivées ({ $count })
share-copies = Les synthèses et le détail de la décision. Ils gardent des copies de cartes, donc peut-être du texte supprimé
share-chat = Les messages de la discussion ({ $count })
share-prompts = Le journal des prompts ({ $count }), qui peut citer des cartes supprimées et la discussion
share-captures = Les conversations importées ({ $count })
share-save = Enregistrer la page
page-board = Le tableau
page-cards = Toutes les cartes
page-search = Chercher dans les cartes
page-picture = Le tableau. Faites-le glisser ou utilisez les flèches, et + ou − pour zoomer. Ses cartes sont listées plus bas.
page-back = Retour à la note
page-implies = Mène à :
page-resonance = Va avec :
page-opposes = S’oppose à :
page-user = Personne
page-footer = Fait avec Kairos. Importez-y ce fichier pour travailler sur le tableau.

## Une copie qui revient

returning-title = Reprendre une copie
returning-hint = Ce fichier est une copie de « { $title } ». Ce que vous cochez est fusionné dans le tableau, en une étape que vous pouvez annuler.
returning-same = Ce fichier est une copie de « { $title } », et n’a rien qui manque au tableau.
returning-new = Nouveau dans la copie · { $count }
returning-rewritten = Réécrit dans la copie · { $count }
returning-both = Formulé autrement de chaque côté : les deux sont gardés · { $count }
returning-altered = Déplacé, recoloré ou marqué dans la copie · { $count }
returning-deleted-here = Supprimé ici : cochez pour le reprendre · { $count }
returning-gone = Absent de la copie : cochez pour le supprimer ici · { $count }
returning-here = Ici :
returning-there = Dans la copie :
returning-link = Lien de « { $from } » à « { $to } ». { $why }
returning-merge = Fusionner
returning-apart = Ouvrir comme nouveau tableau
returning-add = Tout ajouter en nouvelles cartes
returning-merged =
    { $count ->
        [one] Une modification est fusionnée.
       *[other] { $count } modifications sont fusionnées.
    }{ $stale ->
        [0] {""}
       *[other] {" "}Omises, car un autre onglet les a changées entre-temps : { $stale }.
    }
