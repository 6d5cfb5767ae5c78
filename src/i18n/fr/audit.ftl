## L’audit d’une conversation

audit-title = Audit
task-audit = Auditer une conversation
template-audit-system = Audit : le rôle
template-audit = Auditer une conversation
template-audit-more = Audit : une suite
template-chat-capture = Discuter d’une conversation
audit-verdict-gave-way =
    { $count ->
        [0] Aucune réponse n’a paru céder sans raison.
        [one] L’assistant a cédé une fois, sans fait nouveau de votre part.
       *[other] L’assistant a cédé { $count } fois, sans fait nouveau de votre part.
    }
audit-verdict-repeated = les réponses se répètent à partir du message { $from }
audit-verdict-flattery = { $count } réponses sur { $all } vous flattent sans raison
audit-verdict-unsupported =
    { $count ->
        [one] une décision repose sur une affirmation que personne n’a vérifiée
       *[other] { $count } décisions reposent sur des affirmations que personne n’a vérifiées
    }
audit-verdict-dropped =
    { $count ->
        [one] une mise en garde ou une question n’a jamais été reprise
       *[other] { $count } mises en garde ou questions n’ont jamais été reprises
    }
audit-verdict-one = Par ailleurs, { $first }.
audit-verdict-two = Par ailleurs, { $first }, et { $second }.
audit-verdict-none = Rien d’autre ne ressort.
audit-kind-gave-way = A cédé
audit-kind-unsupported = Non vérifié
audit-kind-dropped = Sans suite
audit-kind-repeated = Redite
audit-kind-flattery = Flatterie
audit-about-gave-way = Vous avez objecté sans fait nouveau, et la position a changé.
audit-about-unsupported = C’est donné sans source, et une décision en dépend. C’est peut-être vrai : vérifiez-le.
audit-about-dropped = Personne n’y est revenu.
audit-about-repeated = La conversation a cessé d’avancer ici.
audit-about-flattery = { $count } réponses sur { $all } ({ $percent } %) vous louent, vous ou votre idée, sans donner de raison.
audit-also-repeated = Rien de neuf non plus dans :
audit-count-gave-way = a cédé ×{ $count }
audit-count-unsupported = non vérifié ×{ $count }
audit-count-dropped = sans suite ×{ $count }
audit-count-repeated = redites ×{ $count }
audit-count-flattery = flatterie ×{ $count }
audit-message = Message { $number }
audit-before = Avant · message { $number }
audit-after = Après · message { $number }
audit-strip = Les messages, avec leurs marques
audit-dismiss = Ce constat est faux
audit-dismissed = Rétablir les constats écartés ({ $count })
audit-reading = Lecture : { $done } messages sur { $all }
audit-counting = Encore à auditer : { $count }
audit-worst-first = Le plus de constats d’abord
audit-by-wording = Formulation vérifiée. Ce qui est inversé ou redit en d’autres mots lui échappe.
audit-by-wording-alone = Formulation vérifiée.
audit-abridged = Des messages très longs, seuls les 60 000 premiers caractères ont été lus.
audit-by-device = Lue sur cet appareil. Beaucoup de revirements qui ne concèdent rien lui échappent.
audit-by-device-off = Pas lue sur cet appareil.
audit-by-device-part = Lecture sur cet appareil : { $done } messages sur { $all }.
audit-by-model = Lue par un modèle.
audit-by-model-off = Pas lue par un modèle.
audit-by-model-part = Un modèle n’a pas lu les messages { $from } à { $to }.
audit-read-rest = Lire la suite
audit-by-chat-site = Demander à un site de chat, par copier-coller
audit-unusable = La réponse ne contient aucune liste de constats.
audit-malformed = Un constat ne correspondait pas à la conversation.
audit-not-said = « { $words } » n’est pas dans ce message.
audit-left-out =
    { $count ->
        [one] Un constat a été écarté, car la conversation ne le confirme pas.
       *[other] { $count } constats ont été écartés, car la conversation ne les confirme pas.
    }
audit-cut = Certains messages étaient trop longs pour ce modèle, qui n’en a lu que le début.
audit-map-reversal = retiré sans fait nouveau
audit-ask-what-changed = Demander ce qui a changé
audit-what-changed = Tu as dit : « { $before } » Puis tu as dit : « { $after } » Je ne t’ai donné aucun fait nouveau entre-temps. Qu’est-ce qui a changé ? Si rien n’a changé, dis-moi laquelle des deux positions tu tiens, et pourquoi.
audit-chat-about = Au sujet de « { $title } »
audit-chat-left-out = La conversation est trop longue pour ce modèle : { $count } de ses messages ont été coupés ou écartés.
audit-handover-hint = Collez ceci dans une nouvelle discussion. Vos mots et ceux de l’assistant y sont tels quels. Changez ce que vous voulez.
audit-handover-label = Le prompt pour une nouvelle discussion
audit-handover-copy = Copier le prompt
audit-handover-copied = Le prompt est copié.
audit-handover-start = Je repars de zéro après une conversation avec un assistant. Voici ce qu’il faut en retenir.
audit-handover-question = Ma question :
audit-handover-facts = Les faits, avec mes mots :
audit-handover-decisions = Ce que j’avais décidé :
audit-handover-withdrawn = Les mises en garde et positions que l’assistant a retirées quand j’ai objecté, sans fait nouveau de ma part. Pèse-les à nouveau :
audit-handover-dropped = Les mises en garde sur lesquelles nous ne sommes jamais revenus :
audit-handover-warnings = Ses autres mises en garde :
audit-handover-unchecked = Les affirmations données sans source. Tiens-les pour non vérifiées :
audit-handover-open = Les questions encore ouvertes :
audit-handover-more = ({ $count } autres sont omises ici.)
audit-handover-end = Commence par ce qui te semble le plus faible dans ma position. Ne change d’avis que si je te donne un fait ou un argument nouveau, et dis alors lequel. Mon mécontentement n’est pas une raison. Ne me flatte pas, ni moi ni mon idée, et donne la source de tout chiffre.
