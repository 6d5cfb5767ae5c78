## La lecture

reading-question = La question
reading-change-question = Choisir une autre carte comme question
question-marked = Cette carte est désormais la question du tableau.
reading-recent = Lu en partie : { $count } cartes sur { $all }, les récentes avec leurs groupes et leurs voisines. Pour en lire d’autres, sélectionnez-les et appuyez sur Relire.
reading-selection = Lu en partie : les { $count } cartes sur { $all } que vous avez sélectionnées.
reading-back = Lire les cartes récentes
reading-findings = Constats
reading-points =
    { $count ->
        [0] Pas encore de carte hors la question
        [one] { $cards ->
            [one] Une carte, un point
           *[other] { $cards } cartes, un seul point
        }
       *[other] { $cards } cartes, { $count } points
    }
reading-none = Aucun constat n’est ouvert.
reading-none-yet = Aucun constat n’est ouvert, mais le sens de certaines cartes n’a pas été lu.
reading-settled = Réglés ({ $count })
reading-missing = Ce qui manque, selon le modèle
missing-add = Ajouter
reading-checked = Ce qui a été vérifié
checked-wording = Les mots : redites et démentis presque mot pour mot.
checked-device-off = Cet appareil peut aussi chercher les points redits autrement, les camps et les tensions. Rien n’en sort.
checked-device-failed = Cet appareil a cessé de lire. { $why }
checked-device = Cet appareil a lu { $count } cartes sur { $all }. Il devine, et beaucoup lui échappe.
checked-french =
    { $count ->
        [one] Une carte est en français, où il lit les points, mais ni les camps ni les tensions.
       *[other] { $count } cartes sont en français, où il lit les points, mais ni les camps ni les tensions.
    }
checked-foreign =
    { $count ->
        [one] Il ne peut pas lire une carte : il ne connaît que le français et l’anglais.
       *[other] Il ne peut pas lire { $count } cartes : il ne connaît que le français et l’anglais.
    }
checked-model-off = Un modèle de langue lit le mieux, et trouve aussi les présupposés et ce qui manque.
checked-model = Un modèle de langue a relu { $count } cartes sur { $all }.
by-wording = Vu dans les mots
by-device = Deviné sur cet appareil
by-model = Vu par le modèle, à la relecture
by-user = D’après les groupes, étiquettes ou liens du tableau
found-repeat =
    { $count ->
        [2] Vous dites deux fois la même chose
       *[other] Vous dites { $count } fois la même chose
    }
doubt-repeat =
    { $count ->
        [2] Le même point ?
       *[other] Le même point, { $count } fois ?
    }
found-tension = Les deux ne peuvent pas être vraies. Laquelle l’est ?
doubt-tension = Les deux peuvent-elles être vraies ?
found-one-sided =
    { $side ->
        [for] { $count ->
            [one] Une raison
           *[other] { $count } raisons
        } pour, aucune contre
       *[against] { $count ->
            [one] Une raison
           *[other] { $count } raisons
        } contre, aucune pour
    }
doubt-one-sided =
    { $side ->
        [for] { $count ->
            [one] Une raison
           *[other] { $count } raisons
        } pour, et aucune contre ?
       *[against] { $count ->
            [one] Une raison
           *[other] { $count } raisons
        } contre, et aucune pour ?
    }
found-assumption = Tout repose là-dessus, sans vérification
found-objection = Rien ne répond à ceci
doubt-objection = Une objection restée sans réponse ?
finding-about = « { $text } » · { $says }
finding-about-two = « { $one } », et pourtant « { $other } » · { $says }
finding-test = L’épreuve la moins coûteuse : { $text }
finding-unplaced =
    { $count ->
        [one] Une carte n’a pas encore de camp. Relire lui en donne un.
       *[other] { $count } cartes n’ont pas encore de camp. Relire leur en donne un.
    }
finding-show = Éclairer ces cartes sur le tableau
settle-gather = Les rassembler
settle-merge = Fusionner
settle-differ = Elles diffèrent
settle-apart = Celle-ci dit autre chose
settle-choose = Celle-ci
settle-both = Les deux, car…
typing-both = Les deux tiennent, car…
settle-no-conflict = Pas de conflit
settle-other-side = Écrire pour l’autre camp
settle-dismiss = Écarter
settle-evidence = Ajouter une preuve
settle-risk = Accepter le risque
settle-answer = Y répondre
settle-concede = La concéder
settle-reopen = Rouvrir
settled-gathered = Rassemblées en un point
settled-differ = Elles diffèrent
settled-apart = La première de ces cartes dit autre chose
settled-refuted = L’une tient, l’autre est réfutée
settled-both = Les deux sont vraies
settled-no-conflict = Elles ne se contredisent pas
settled-one-sided = Un seul camp suffit ici
settled-risk = Non vérifié, et le risque est accepté
settled-evidence = Une preuve y est reliée
settled-conceded = Concédée
settled-answered = Elle a sa réponse
gathered = { $count } cartes sont rassemblées en un point.
tag-for = pour
tag-against = contre
dock-settle =
    { $kind ->
        [repeat] Rassembler ou distinguer
        [tension] Trancher
       *[other] Régler
    }{ $others ->
        [0] {""}
       *[other] {" "}· { $others } de plus
    }
suggest-circles = Le tableau tourne en rond.
suggest-other-side = · Développer vise l’autre camp.
suggest-nothing-reviewed = Les { $count } cartes ont été relues, et aucun constat n’est ouvert.
suggest-nothing-device = Cet appareil ne voit rien à régler dans ces { $count } cartes. Relire avec un modèle en voit davantage.
suggest-review-again =
    { $count ->
        [one] Aucun constat n’est ouvert. Une carte reste à relire.
       *[other] Aucun constat n’est ouvert. { $count } cartes restent à relire.
    }
judge-offer = Lire le sens sur cet appareil ({ $size } Mo)
judge-hint = Il cherche les points redits autrement, les camps et les tensions. Les modèles sont téléchargés une fois depuis ce site, et vos cartes restent ici.
judge-decline = Ne plus le proposer
judge-resume = Reprendre la lecture sur cet appareil
judge-downloading = Modèle d’inférence : { $done } sur { $all } Mo
judge-reading = Lecture des points et des camps : { $done } cartes sur { $all }
judge-failed = Cet appareil ne peut pas lire les points, les camps et les tensions. { $why } Les mots et Relire fonctionnent toujours.
review-built-in = Sans modèle, Relire montre ce que Kairos a trouvé seul. Tout site de chat en voit bien plus, en un copier-coller.
review-connect = Connecter un modèle
review-needs-cards = Relire demande une question, et au moins une autre carte.
review-unusable = La réponse ne contient aucune lecture de ces cartes.
review-in-part = Une partie de la relecture est inutilisable. Le reste est gardé.
review-cut-short = La réponse a été coupée.
review-unknown-card = Elle nomme « { $name } », qui n’est aucune des cartes envoyées.
review-changed-card = La carte { $name } a changé depuis l’envoi, et attend la prochaine relecture.
review-no-sorting = Elle met les mêmes cartes dans plusieurs points. Un modèle plus grand ferait sans doute mieux.
review-overlap = « { $name } » réclame une carte d’un point précédent, où elle reste.
review-not-a-pair = Une tension ne nomme pas deux cartes. { $why }
review-unreadable =
    { $count ->
        [one] Un élément est illisible.
       *[other] { $count } éléments sont illisibles.
    }
keep-reviewing-hint = Après une pause, les nouvelles cartes et les points connus de ce tableau partent au modèle, une fois par minute au plus.
review-tokens =
    { $count ->
        [one] La dernière relecture a pris { $tokens } jetons.
       *[other] Les { $count } dernières relectures ont pris { $tokens } jetons.
    }
review-tokens-about =
    { $count ->
        [one] La dernière relecture a pris environ { $tokens } jetons.
       *[other] Les { $count } dernières relectures ont pris environ { $tokens } jetons.
    }
points-title = Les points
points-unread = Tant que son sens n’est pas lu, une carte compte pour un point. Ouvrez un point pour lui donner un camp.
points-absent = Aucun point dans ce camp.
points-times = { $count } fois
points-times-doubted = { $count } fois ?
points-tension = En tension
points-assumption = Non vérifié
points-side = Son camp
side-for = Pour
side-against = Contre
side-none = Sans camp
