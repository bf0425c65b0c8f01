"""Words and pictures for the questions of Call it."""

from typing import Any, NamedTuple

from rpgcore.exercises.calls import Question
from rpgcore.fate.characters import Approach
from rpgcore.lornan.passages import Block
from widgets.fate.pieces import dice, rating
from widgets.lornan.pieces import block_name, die
from widgets.runtime.markup import Child, el
from widgets.runtime.wording import Wording, plain, signed

NAMES = ("Ada", "Bruno", "Clio")
SIGNED = ("bonus", "total", "top", "second", "attack", "defence")


class Worded(NamedTuple):
    topic: str
    question: Question
    w: Wording

    def say(self, part: str, **more: Any) -> str:  # noqa: ANN401 (blanks to fill)
        return self.w(f"call.{self.topic}.{part}", **self._blanks() | more)

    def option(self, option: str | int) -> str:
        w = self.w
        if self.topic == "outcome":
            return w(f"outcome.{option}")
        if self.topic in ("advantage", "task"):
            return w(f"call.effect.{option}")
        if isinstance(option, str) or self.topic == "exchange":
            return w(f"call.{self.topic}.option.{option}")
        match self.topic:
            case "first":
                return NAMES[option]
            case "modifier":
                return signed(option)
            case "block":
                return block_name(Block(option), w)
        return str(option)

    def why_not(self, option: str | int) -> str:
        """What that answer would have taken, without giving the right one away."""
        facts = self.question.facts
        if f"call.{self.topic}.not.{option}" in self.w.phrases:
            return self.say(f"not.{option}")
        assert isinstance(option, int)
        if self.topic == "first":
            return self.say(
                "not_best",
                who=NAMES[option],
                rating=signed(facts["sheets"][option][facts["nature"].approach]),
            )
        return self.say("fewer" if option > int(self.question.answer) else "more", chosen=self.option(option))

    def picture(self, seed: int) -> Child:
        w, facts = self.w, self.question.facts
        if "faces" in facts:
            return dice(facts["faces"], seed, w)
        if "face" in facts:
            return die(20, facts["face"], "tumbling", key=f"die:{seed}")
        rows: list[Child] = [
            (
                el("b", name),
                el(
                    "span",
                    ", ".join(
                        f"{w(f'approach.{one}')} {signed(sheet[one])}"
                        for one in (Approach.QUICK, Approach.CAREFUL)
                    ),
                ),
            )
            for name, sheet in zip(NAMES, facts.get("sheets", ()), strict=False)
        ]
        rows += [
            (el("b", name), el("span", signed(total)))
            for name, total in zip(NAMES, facts.get("totals", ()), strict=False)
        ]
        for name, results in zip(NAMES, facts.get("results", ()), strict=False):
            shown = el(
                "span.handful",
                (die(20, one) for one in results),
                role="img",
                aria_label=", ".join(map(str, results)),
            )
            rows.append((el("b", name), shown))
        return el("ul.line-up", (el("li", row) for row in rows)) if rows else None

    def _blanks(self) -> dict[str, Any]:
        w, facts = self.w, self.question.facts
        blanks: dict[str, Any] = {
            name: (plain if self.topic == "action" and name == "total" else signed)(facts[name])
            for name in SIGNED
            if name in facts
        }
        blanks = {name: value for name, value in facts.items() if isinstance(value, int)} | blanks
        blanks["answer"] = self.option(self.question.answer)
        if "faces" in facts:
            shifts = facts["shifts"]
            margin = w(
                f"shifts.{'short' if shifts < 0 else 'level' if shifts == 0 else 'over'}", n=abs(shifts)
            )
            blanks |= {
                "dice": signed(sum(facts["faces"])),
                "difficulty": rating(facts["difficulty"], w),
                "margin": margin,
            }
        if "aim" in facts:
            blanks["aim"] = w(f"call.advantage.aim.{facts['aim']}")
        if "helpers" in facts:
            blanks["n"] = facts["helpers"]
        if "nature" in facts:
            blanks |= {
                "nature": w(f"field.{facts['nature']}").lower(),
                "approach": w(f"approach.{facts['nature'].approach}"),
            }
        if "boxes" in facts:
            slots = w.listing(map(str, facts["slots"])) if facts["slots"] else w("call.none")
            blanks |= {
                "boxes": w.listing(map(str, facts["boxes"])),
                "box": facts["boxes"][-1],
                "slots": slots,
            }
        if settled := facts.get("settled"):
            left = (", ".join(map(str, side)) or w("call.none") for side in settled.survivors)
            blanks |= {
                "left": "; ".join(map(": ".join, zip(NAMES, left, strict=False))),
                "who": NAMES[settled.winner],
            }
            blanks["sum"] = " + ".join(map(str, settled.defeats[0].differences.values())) or w(
                "call.block.no_margin"
            )
        return blanks
