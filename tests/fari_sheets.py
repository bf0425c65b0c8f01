"""Small filled-in sheets, in the shapes that Fari writes."""


def text(label, value):
    return {"type": "Text", "label": label, "value": value, "meta": {}}


def skills(**ratings):
    return [{"type": "Skill", "label": label, "value": value} for label, value in ratings.items()]


def sections(approaches):
    points = {
        "type": "PointCounter",
        "label": "",
        "value": "4",
        "meta": {"max": "2", "isMainPointCounter": True},
    }
    boxes = {"type": "SlotTracker", "label": "Stress", "value": [{"label": "1", "checked": False}]}
    return [
        {
            "label": "ASPECTS",
            "blocks": [
                text("Trouble", "Owes <b>everyone</b>"),
                text("HIGH CONCEPT<br>", "Thief &amp; poet"),
                text("Other", "1 &lt; 2"),
                text("Other", ""),
            ],
        },
        {
            "label": "Stunts &amp; Extras",
            "blocks": [text("Cat’s feet", "<div>Quiet</div><div>on roofs</div>")],
        },
        {"label": "Consequences", "blocks": [text("2: Mild", ""), text("4: Moderate", "A limp")]},
        {"label": "Approaches", "blocks": approaches},
        {"label": "Other", "blocks": [points, boxes, {"type": "Link", "value": "https://example.org"}]},
    ]


ENGLISH = skills(Sneaky="3", QUICK="+2", Clever="2", Flashy="1", Careful="1", Forceful="0")
ITALIAN = skills(Elusivo="3", RAPIDO="Discreto", Ingegnoso="2", Appariscente="1", Attento="1", Energico="0")
SHAPES = {
    3: lambda parts: [{"sections": parts}],
    4: lambda parts: [{"sections": {"left": parts[:2], "right": parts[2:]}}],
    6: lambda parts: [{"rows": [{"columns": [{"sections": parts[:1]}, {"sections": parts[1:]}]}]}],
}


def sheet(approaches=ENGLISH, shape=3):
    return {"name": "Zoë", "version": 1, "pages": SHAPES[shape](sections(approaches))}


def with_stunts(*stunts):
    parts = [{"label": "Stunts", "blocks": stunts}, {"label": "Approaches", "blocks": ENGLISH}]
    return {"name": "Zoë", "pages": SHAPES[3](parts)}


# Aspects; stunts; consequences; fate points; and the approaches, in the English order.
LABELS = {
    "en": "Aspects, High Concept, Trouble, Relationship; Stunts & Extras, Stunt; Mild, Moderate, Severe; "
    "Fate Points; Careful, Clever, Flashy, Forceful, Quick, Sneaky",
    "it": "Aspetti, Concetto base, Problema, Relazione; Talenti, Talento; Lieve, Moderata, Grave; "
    "Punti Fato; Attento, Ingegnoso, Appariscente, Energico, Rapido, Elusivo",
    "es": "Aspects, concepto principal, complicación, relación; proezas, proeza; leve, moderada, grave; "
    "puntos de destino; cauto, ingenioso, llamativo, vigoroso, rápido, furtivo",
    "fr": "Aspects, concept, problème, Relation; prouesses, prouesse; légère, Modérée, grave; "
    "points fate; soigneux, astucieux, flamboyant, puissant, rapide, sournois",
    "de": "Aspekte, Konzept, Dilemma, Aspekt; Stunts, Stunt; Leicht, Mittel, Schwer; "
    "Fate-Punkte; Sorgfältig, Scharfsinnig, Tollkühn, Kraftvoll, Flink, Tückisch",
    "pl": "Aspekty, Koncepcja ogólna, Problem, Aspekt; Sztuczki, sztuczka; Łagodna, Umiarkowana, Poważna; "
    "punkty losu; Uważna, pomysłowa, Widowiskowa, Siłowa, szybka, Podstępna",
    "pt": "Aspectos, Conceito, Problema, Relações; façanhas, façanha; suave, Moderada, Severa; "
    "pontos de destino; Cuidadoso, esperto, estiloso, forte, ágil, Sorrateiro",
}
ONCE = {
    "en": "Once per session I vanish.",
    "it": "Una volta a sessione sparisco.",
    "es": "Una vez por sesión desaparezco.",
    "fr": "Une fois par séance, je disparais.",
    "de": "Einmal pro Sitzung verschwinde ich.",
    "pl": "Raz na sesję znikam.",
    "pt": "Uma vez por sessão eu sumo.",
}


def translated_sheet(language, shape, ratings, points, refresh, chance):
    """Its labels vary in case and markup, and its approaches in order and spelling."""
    (aspects, *named), (stunts, stunt), harms, (fate,), approaches = (
        [
            chance.choice([str, str.upper, str.lower, "{}<br>".format, " <b>{}</b>".format])(one)
            for one in part
        ]
        for part in (part.split(", ") for part in LABELS[language].split("; "))
    )
    figures = (chance.choice(["{}", "{:+d}", " {} "]).format(one) for one in ratings.values())
    texts = ["+2 when I Quickly attack.", ONCE[language], ""]
    blocks = {
        "aspects": list(map(text, named, ["Miller", "In debt", "Ada’s sister"])),
        "stunts": [text(f"{stunt} #{at}", one) for at, one in enumerate(texts, 1)],
        "consequences": chance.sample(list(map(text, harms, ["Sore", "Lame", "Blind"])), 3),
        "skills": chance.sample(skills(**dict(zip(approaches, figures, strict=True))), 6),
    }
    if shape == "flat":
        lists = {
            key: [{"name": b["label"], "value": b["value"]} for b in part] for key, part in blocks.items()
        }
        return {"name": "Zoë", **lists, "stressTracks": [], "fatePoints": points, "refresh": refresh}
    counter = {"type": "PointCounter", "label": fate, "value": str(points), "meta": {"max": str(refresh)}}
    titles = {"aspects": aspects, "stunts": stunts}
    parts = [{"label": titles.get(key, ""), "blocks": part} for key, part in blocks.items()]
    return {"name": "Zoë", "pages": SHAPES[shape](chance.sample([*parts, {"blocks": [counter]}], 5))}
