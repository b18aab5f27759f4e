"""The app's wording, which speaks of fields and buttons where the terminal's speaks of lines, keys and options."""

from collections.abc import Mapping

from babord.wording.phrases import Words
from babord.wording.vocabulary import wording_file

# The codes of faults in how the file was typed, which no field can show.
OF_THE_TEXT = ("syntax", "unknown-key", "duplicate-key", "needs-quotes", "key-in-briefing")


class AppWords(Words):
    """The usual wording, but for the phrases in `app-instead.*.yaml` and the problems in `on-screen.*.yaml`."""

    def __call__(self, phrase: str, /, **details: object) -> str:
        is_reworded = phrase in wording_file(f"app-instead.{self.language}")
        return super().__call__(f"app-instead.{phrase}" if is_reworded else phrase, **details)

    def explain(self, name: str, details: Mapping[str, object]) -> tuple[str, str]:
        brief = {key: value[:60] if isinstance(value, str) else value for key, value in details.items()}
        own, vague = wording_file(f"on-screen.{self.language}"), wording_file("on-screen")
        told = list(own["of-the-text"] if name.partition(".")[0] in OF_THE_TEXT else super().explain(name, details))
        for index, part in enumerate(("message", "hint")):
            phrase = own.get("of-a-field" if name in vague[part] else name, ("", ""))[index]
            told[index] = self.vformat(phrase, (), brief) or told[index]
        return told[0][:1].upper() + told[0][1:], told[1]
