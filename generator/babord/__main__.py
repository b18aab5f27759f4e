"""Where the `babord` command starts."""

import signal


def main() -> None:
    # Until the command runs, Ctrl-C just ends the process: Python would print a traceback from some import.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    from babord import cli

    cli.main()


if __name__ == "__main__":
    main()
