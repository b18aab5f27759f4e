"""The one exception for what a user asked for and cannot have."""


class UserError(Exception):
    """A request that cannot be met. It holds no prose: `Words.error` words it, in any language.

    `code` is the name of its phrase, such as `reprint.no-ship`, and `details` fill the phrase in. If the fault is in
    the call and not in a file, `option` is the option at fault as the command line spells it, or "" for the whole call.
    """

    def __init__(self, code: str, /, option: str | None = None, **details: object) -> None:
        super().__init__(code, details)
        self.code, self.option, self.details = code, option, details
