"""Stands in for the browser: sends a widget the same messages, and keeps what it would store."""

import json
from base64 import b64encode

HOME = "http://localhost:8877/voila/render/en/"


def nodes(tree):
    yield tree
    for child in tree[2:]:
        if not isinstance(child, str):
            yield from nodes(child)


def text(tree):
    return "".join(child if isinstance(child, str) else text(child) for child in tree[2:])


class Reader:
    faults_are_expected = False

    def __init__(
        self,
        widget,
        save=None,
        *,
        shelf=(),
        view=None,
        fragment="",
        home=HOME,
        draft=(),
        typing=(),
        backed_up=False,
        unfolds=True,
        **switches,
    ):
        """With `unfolds`, this reader opens every fold that they see."""
        self.session, self.unfolds, self.home, self.fragment = widget._session, unfolds, home, fragment
        self.widget, self.save, self.kept, self.sent = widget, save, [], []
        self.shelf, self.bookmark, self.clipboard, self.file = dict(shelf), view, None, None
        self.draft, self.typing, self.switches, self.backed_up = (
            dict(draft),
            dict(typing),
            switches,
            backed_up,
        )
        widget.send = self._receive
        self.send(
            {
                "type": "open",
                "save": save,
                "switches": switches,
                "shelf": dict(shelf),
                "view": view,
                "fragment": fragment,
                "home": home,
                "draft": dict(draft),
                "backed_up": backed_up,
            }
        )

    def reloaded(self, widget):
        """The same tab, with a new kernel that makes this widget."""
        stored = {"shelf": self.shelf, "view": self.bookmark, "draft": self.draft, "typing": self.typing}
        page = {"fragment": self.fragment, "home": self.home, "unfolds": self.unfolds}
        return Reader(widget, self.save, **stored, **page, backed_up=self.backed_up, **self.switches)

    @property
    def view(self):
        return self.session.view

    def send(self, message):
        """A session tells the reader of a fault and carries on, so it takes this to fail a test."""
        if message["type"] in ("open", "event", "inputs"):
            message, self.typing = message | {"inputs": self.typing}, {}
        self.widget._receive(message)
        assert self.faults_are_expected or not self.find("fault"), "a handler failed: see the captured log"
        if self.unfolds and (closed := [name for name, is_open in self.folds.items() if not is_open]):
            self.turn(*closed)

    @property
    def folds(self):
        return {node[1]["data-input"]: node[1]["open"] for node in nodes(self.tree) if node[0] == "details"}

    def turn(self, *folds):
        """Open each of these folds, or close it."""
        self.typing |= {name: not self.folds[name] for name in folds}
        self.send({"type": "inputs"})
        return self

    @property
    def fields(self):
        """What each box shows, by the id of its input."""
        boxes = (node[1] for node in nodes(self.tree) if node[0] == "textarea" or "name" in node[1])
        shown = {
            box.get("data-input") or box.get("data-key"): box["value"]
            for box in boxes
            if "readonly" not in box
        }
        return {name: self.typing.get(name, value) for name, value in shown.items()}

    def type(self, field, text):
        """The kernel hears of it with the next message."""
        assert field in self.fields, f"there is no {field} among {list(self.fields)}"
        self.typing[field] = text
        return self

    def _receive(self, message, buffers=None):
        message = json.loads(json.dumps(message))
        self.sent.append(message)
        if message["type"] == "draw":
            self.tree, self.revision = message["tree"], message["revision"]
            self.save = message.get("save", self.save)
            self.kept += [message["keep"]["save"]] if "keep" in message else []
            self.shelf = {
                name: text for name, text in (self.shelf | message.get("shelve", {})).items() if text
            }
            self.bookmark = message.get("view") or self.bookmark
            self.clipboard = message.get("copy", self.clipboard)
            self.draft = {
                part: text for part, text in (self.draft | message.get("draft", {})).items() if text
            }
            self.backed_up &= not message.get("shelve")
            self.switches = message.get("switches", self.switches)
            self.fragment = "" if message.get("link_opened") else self.fragment
        elif message["type"] == "backup":
            stored = {key: text for key, text in (self.held | message["also"]).items() if text}
            self.file = json.dumps({"format": 1, "kind": "backup", "stored": stored}, indent=1)
            self.backed_up = True
        elif message["type"] == "download":
            self.file = message["text"]

    @property
    def held(self):
        saved = {self.session.settings()["save"]: self.save} if self.save else {}
        return {f"rulebook:shelf:{name}": text for name, text in self.shelf.items()} | saved

    def upload(self, key, file, held=()):
        data = file.encode() if isinstance(file, str) else file
        return self.pick(
            key,
            {
                "name": "mine.toml",
                "size": len(data),
                "data": b64encode(data).decode(),
                "held": self.held | dict(held),
            },
        )

    def wait(self):
        """Hand back tickets until the long work is done."""
        while ticket := self.sent[-1].get("work"):
            self.send({"type": "work", "ticket": ticket})
        return self

    def find(self, style):
        return [node for node in nodes(self.tree) if style in node[1].get("class", "").split()]

    def read(self, style="widget"):
        return " | ".join(map(text, self.find(style))).replace("\xa0", " ")

    @property
    def controls(self):
        live = [n for n in nodes(self.tree) if "data-handler" in n[1] and "data-key" in n[1]]
        by_key = {node[1]["data-key"]: node for node in live}
        assert len(by_key) == len(live), "two controls share a key"
        return by_key

    def press(self, *keys, **fields):
        for key in keys:
            tag, attributes, *_ = node = self.controls[key]
            value = not attributes.get("checked") if tag == "input" else None
            if attributes.get("type") == "range":
                value = str(attributes["min"])
            if tag == "textarea":
                value = fields.get("text", self.typing.get(key, attributes["value"]))
            if attributes.get("type") == "file":
                value = {"name": "empty", "size": 0, "data": ""}
            if tag == "select":
                value = node[-1][1]["value"]
            if tag == "form":
                value = {"pressed": "", **self.defaults(node), **fields}
            self.send({"type": "event", "key": key, "value": value, "revision": self.revision})
        return self

    def defaults(self, form):
        boxes = (node[1] for node in nodes(form) if "name" in node[1])
        return {box["name"]: self.typing.get(box["data-input"], box["value"]) for box in boxes}

    def roll(self, faces, key="roll"):
        if not self.controls["real-dice"][1].get("checked"):
            self.press("real-dice")
        return self.press(key).dice(faces)

    def dice(self, faces):
        for at, throw in enumerate(faces.split("/"), 1):
            self.press(f"real:{at}", faces=throw)
        return self

    def pick(self, key, value):
        self.send({"type": "event", "key": key, "value": value, "revision": self.revision})
        return self

    def press_the_main_button(self):
        return self.press(self.main_key)

    @property
    def main_key(self):
        (main,) = self.find("primary")
        forms = [
            node for node in nodes(self.tree) if node[0] == "form" and any(n is main for n in nodes(node))
        ]
        return (forms or [main])[0][1].get("data-key")

    def press_anything(self, chance, never=()):
        key = chance.choice([key for key in self.controls if not key.startswith(never)])
        typed = chance.choice(["<b>{x}</b>", "", "+-0+"])
        fields = chance.choice([{}, {"text": typed, "name": typed, "faces": typed, "means": typed}])
        self.press(key, pressed=chance.choice(["hidden", "accept", ""]), **fields)
