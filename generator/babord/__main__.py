"""Where the `babord` command starts."""

import gc
import signal


def main() -> None:
    # Until the command runs, Ctrl-C just ends the process: Python would print a traceback from some import.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.set_threshold(500_000)  # imports and drawings make many objects and few cycles, so looking for them is time lost
    from babord import cli

    cli.main()


if __name__ == "__main__":
    main()
