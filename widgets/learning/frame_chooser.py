"""Which frame? Up to three questions about a situation."""

from rpgcore.fate.frames import QUESTIONS, RULES, frame_for
from widgets.hosts.jupyter import Widget
from widgets.parts.controls import choice
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Node, el

# The questions to which each example answers yes.
EXAMPLES = {"river": (), "storm": ("parts",), "debate": ("rivals",), "row": ("harm", "rivals")}


class FrameChooser(Widget):
    def __init__(self, language: str) -> None:
        self.example: str | None = None
        self.answers: dict[str, bool] = {}
        super().__init__(language)

    def view(self) -> Child:
        w, frame = self.w, frame_for(self.answers)
        questions = []
        for name in QUESTIONS:
            questions.append(self._question(name))
            if self.answers.get(name, True):
                break
        verdict = frame and el(
            "div.feedback.right",
            el("h3", w(f"frame.{frame}.name")),
            el("p", w(f"frame.{frame}.why")),
            rule_links([RULES[frame]], w),
        )
        examples = ((name, w(f"frame.example.{name}")) for name in EXAMPLES)
        return el(
            "div.sheet.stack",
            choice("example", w("frame.think"), examples, self.example, self._try, style="small"),
            questions,
            el("div.answer", verdict, aria_live="polite"),
        )

    def _question(self, name: str) -> Node:
        def answer(yes: bool) -> None:
            self.example, self.answers = None, {**self.answers, name: yes}

        options = (True, self.w("frame.yes")), (False, self.w("frame.no"))
        return choice(
            name, self.w(f"frame.ask.{name}"), options, self.answers.get(name), answer, style="question"
        )

    def _try(self, example: str) -> None:
        self.example, self.answers = example, {name: name in EXAMPLES[example] for name in QUESTIONS}
