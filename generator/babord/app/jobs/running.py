"""Long work, done a slice at a time, so that the page can show progress, cancel it, and be answered meanwhile."""

import time
from collections.abc import Callable
from typing import NamedTuple

from babord.app.dispatch import Json
from babord.app.files.uploads import Uploads
from babord.app.messages import Stepped
from babord.checks.files import Checked
from babord.errors import UserError
from babord.progress import Work
from babord.wording.phrases import Words

SLICE = 0.06  # seconds: a change made meanwhile waits that long at most


class JobInput(NamedTuple):
    """What a function of `WORK` is given, beside the page's options. Each result of its work is sent as news."""

    checked: Checked  # the verdict on its subject, saved or not
    words: Words
    add_file: Callable[[str, bytes], str]  # stores a new file, and returns the name that it got
    uploads: Uploads


class RunningJob(NamedTuple):
    work: Work[Json]
    is_current: Callable[[], bool]  # whether its subject is as it was

    def step(self, words: Words) -> Stepped:
        news: list[Json] = []
        reply, until = Stepped(news=news, ended=True), time.monotonic() + SLICE
        try:
            if not self.is_current():
                raise UserError("app.outdated")
            for done, of, result in self.work:
                reply["done"], reply["of"] = done, of
                news += [result] if result else []
                if time.monotonic() >= until:
                    return {**reply, "ended": False}
        except UserError as error:
            reply["refusal"] = words.error(error)
        return reply
