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
worker-failed = L’analyse s’est arrêtée ({ $why }). Votre tableau est intact, et elle reprendra à la prochaine modification.
signal-stagnation = Stagnation
signal-empty-agreement = Accord vide
signal-saturated-tag = Étiquette saturée
signal-echo = Écho
signal-friction-accepted = Friction acceptée
reason-stagnation = Tout ce qui a été ajouté depuis les { $count } derniers Développer redit d’anciennes cartes.
reason-agreement = Le dernier message de la discussion ne fait qu’acquiescer.
reason-saturated-tag =
    { $count ->
        [one] { $tags } figure sur plus de { $limit } cartes récentes.
       *[other] { $tags } figurent chacune sur plus de { $limit } cartes récentes.
    }
reason-echo = Sur les { $count } mots-clés de la dernière réponse du modèle, { $echoed } venaient de ce qu’il avait reçu.
reason-friction-accepted = Vous avez accepté une carte qui résiste. Elle compte jusqu’à la fin du prochain tour.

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
insight-limits = Ce sont des observations, pas des verdicts. Tout lecteur peut manquer quelque chose ou se tromper, et votre avis l’emporte.
insight-loops =
    { $count ->
        [one] Un cycle de liens
       *[other] { $count } cycles de liens
    }
insight-loops-hint = Un cycle expliqué ou importé est une rétroaction : il ne coûte pas d’oxygène.
badge-feedback = Rétroaction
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
recommend-nothing = Les signaux ne suggèrent rien.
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
oxygen-unproven = Rien ne tourne en rond dans les mots. Un point redit autrement ne se verrait pas encore.
reason-repeats =
    { $count ->
        [one] Une carte reprend un point déjà fait.
       *[other] { $count } cartes reprennent des points déjà faits.
    }
reason-repeats-doubted = Le tableau semble tourner en rond : { $count } cartes ressemblent à des points déjà faits.
