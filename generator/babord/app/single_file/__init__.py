"""The app as one HTML file, which holds the page, Pyodide and this package."""


class CannotMakeApp(Exception):
    """The file cannot be made. `phrase` names the message in `single-file.*.yaml`, and `details` fill it in."""

    def __init__(self, phrase: str, **details: object) -> None:
        super().__init__(phrase, details)
        self.phrase, self.details = phrase, details
