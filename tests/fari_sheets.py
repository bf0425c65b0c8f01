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
