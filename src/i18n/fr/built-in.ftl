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
outline-decided = Décidé
outline-priorities = Priorités
outline-answered = Questions et réponses
outline-unanswered = Reste à répondre
outline-only-thread = Le raisonnement
outline-also-said = Également dit
ask-case-against = « { $card } » Quel est le meilleur argument contre, tel que le dirait quelqu’un qui y croit ?
ask-went-wrong = « { $card } » Vous l’avez fait, et un an après c’est un échec. Quelle en est la cause la plus probable ?
ask-who-objects = « { $card } » Qui y perdrait, et que vous dirait cette personne ?
ask-case-for = « { $card } » Quel est le meilleur argument pour, tel que le dirait quelqu’un qui y croit ?
ask-went-well = « { $card } » Vous l’avez fait, et un an après vous en êtes content. Qu’est-ce qui a marché ?
ask-cost-of-staying = « { $card } » Que coûte le fait de ne rien changer ?
ask-without-point = Vous revenez sans cesse à « { $card } ». Laissez-le de côté : quelle est la meilleure raison qui reste, dans un camp ou dans l’autre ?
ask-which-holds = « { $card } », et pourtant « { $other } ». Que pouvez-vous vérifier aujourd’hui pour savoir ce qui est vrai ?
ask-what-changes = Que feriez-vous autrement si « { $other } » est vrai, et non « { $card } » ?
ask-cheapest-test = Quelle est l’épreuve la moins coûteuse qui pourrait démentir « { $card } » cette semaine ?
ask-if-false = Supposez que « { $card } » soit faux. Que reste-t-il du raisonnement ?
ask-best-answer = Quelle est votre meilleure réponse honnête à « { $card } » ?
ask-if-it-stands = Si rien ne répond à « { $card } », que vous en coûte-t-il, et pouvez-vous l’assumer ?
