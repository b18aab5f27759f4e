"""The wording of playtest and balance reports in the app."""

from babord.wording.phrases import Words
from babord.wording.vocabulary import wording_file


class ReportWords(Words):
    """The terminal's phrases, except those that `app-reports.*.yaml` says more plainly."""

    def __call__(self, phrase: str, /, **details: object) -> str:
        is_reworded = phrase in wording_file(f"app-reports.{self.language}")
        return super().__call__(f"app-reports.{phrase}" if is_reworded else phrase, **details)
