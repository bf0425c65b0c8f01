"""Which frame? Up to three questions about a situation."""

from dataclasses import dataclass, field

from rpgcore.fate.frames import QUESTIONS, RULES, frame_for
from widgets.parts.controls import choice
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context, View

# The questions to which each example answers yes.
EXAMPLES = {"river": (), "storm": ("parts",), "debate": ("rivals",), "row": ("harm", "rivals")}


@dataclass(frozen=True)
class Draft:
    example: str | None = None
    answers: dict[str, bool] = field(default_factory=dict)


class FrameChooserView(View[Draft]):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Draft())

    def draw(self) -> Child:
        w, frame = self.w, frame_for(self.draft.answers)
        questions = []
        for name in QUESTIONS:
            questions.append(self._question(name))
            if self.draft.answers.get(name, True):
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
            choice("example", w("frame.think"), examples, self.draft.example, self._try, style="small"),
            questions,
            el("div.answer", verdict, aria_live="polite"),
        )

    def _question(self, name: str) -> Node:
        def answer(yes: bool) -> None:
            self.choose(Draft(answers={**self.draft.answers, name: yes}))

        options = (True, self.w("frame.yes")), (False, self.w("frame.no"))
        return choice(
            name, self.w(f"frame.ask.{name}"), options, self.draft.answers.get(name), answer, style="question"
        )

    def _try(self, example: str) -> None:
        self.choose(Draft(example, {name: name in EXAMPLES[example] for name in QUESTIONS}))
