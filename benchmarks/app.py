"""How quick the app is in both homes, side by side with the command line.

python benchmarks/app.py    (needs the `test` extra, and Chromium and npm on the PATH)

Times are by the clock, since the work is spread over several processes. Run it on an idle machine.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from speed import scenario

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from browsing import WORK_PATIENCE, BrowserApp, DiskApp, chromium
from gaming import Player
from support import command

CHANGES, RUNS = 20, 5
BATTLES = "algesiras", "lissa"  # the library's most pieces, and its most ships under way
MAPS = {"15x11.yaml": scenario(15, 11, 40, ships=6), "60x50.yaml": scenario(60, 50, 25, ships=6)}

# From a key press to the frame after the page is redrawn. In the single file, the change is stored by then.
TIMED_KEY = """async ([module, key, shiftKey]) => {
  const { settled } = await import(module);
  const start = performance.now();
  document.querySelector("#map").dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey }));
  await settled();
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}"""
# The job behind the button for a zip of all of a kit's files, which are those that `babord build` writes.
TIMED_KIT = """async ([jobs, print, file]) => {
  const [{ startJob }, { printOptions }] = await Promise.all([import(jobs), import(print)]);
  const start = performance.now();
  if (!(await startJob("zip", { file }, printOptions()).finished)) throw new Error("No kit.");
  return performance.now() - start;
}"""
# From a click on a step, or from asking a bot for its action, to the frame after the page first shows it.
TIMED_PLAY = """async ([module, step]) => {
  const state = await import(module);
  const [before, start] = [state.position(), performance.now()];
  if (step) document.querySelector("#steps [aria-disabled=false]").click();
  else state.ask("advance");
  const frame = () => new Promise(requestAnimationFrame);
  do await frame();
  while (state.position() === before && !state.game.answer && !document.querySelector("dialog"));
  await new Promise(setTimeout);
  const time = performance.now() - start;
  await state.ask("view");
  return time;
}"""
FIRST_SHOWN = """new MutationObserver((_, observer) => {
  if (!document.querySelector("#library .card")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.shownAt = performance.now())));
}).observe(document, { childList: true, subtree: true });"""


def show(what: str, times: list[float], more: str = "") -> None:
    print(f"  {what}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms{more}", flush=True)


def time_start(app) -> None:
    app.open(MAPS, script=FIRST_SHOWN)
    shown, ready = [], []
    for _ in range(RUNS):
        app.restart()
        ready.append(app.page.evaluate("performance.now()"))
        shown.append(app.page.wait_for_function("window.shownAt", timeout=WORK_PATIENCE).json_value())
    show("home screen", shown)
    show("ready, with the user's files listed", ready)


def time_changes(app, name: str) -> None:
    def timed(key: str, shift: bool = False) -> float:
        return app.page.evaluate(TIMED_KEY, [app.module("file.js"), key, shift])

    app.page.click("#tab-fleets")
    app.page.click(".fleet .pieces button")
    app.settle()
    show(f"{name}, move a ship", [timed(("ArrowRight", "ArrowLeft")[n % 2], True) for n in range(CHANGES)])
    timed("Escape")
    app.page.click('[data-tool="land"]')
    strokes = []
    for n in range(CHANGES):
        timed("ArrowDown" if n == 10 else "ArrowRight" if n < 10 else "ArrowLeft")
        strokes.append(timed("Enter"))
    show(f"{name}, paint a hex", strokes)


def time_kits(app, name: str, folder: Path) -> None:
    (folder / name).write_text(MAPS[name])
    in_app, by_command = [], []
    for _ in range(RUNS):
        in_app.append(app.page.evaluate(TIMED_KIT, [app.module("jobs.js"), app.module("print-options.js"), name]))
        start = time.perf_counter()
        subprocess.run(command("build", name), cwd=folder, check=True, stdout=subprocess.DEVNULL)
        by_command.append(1000 * (time.perf_counter() - start))
    usual = statistics.median(by_command)
    ratios = f"{statistics.median(in_app) / usual:.1f} times the command's {usual:.0f} ms"
    show(f"{name}, a kit", in_app, f"; {ratios}; the first, {in_app[0] / usual:.1f} times")


def time_game(app, name: str) -> None:
    """Times each action of a game between captains; then plays it again, and times a person's step before each."""
    me, module = Player(app).take_over(f"play={name}"), app.module("game-state.js")

    def seat(player: str) -> None:
        script = """async ([module, player]) => {
          const { ask, players, setPace } = await import(module);
          await ask("seat", { chosen: players().map(() => player) });
          setPace({ isPaused: true });
        }"""
        app.page.evaluate(script, [module, player])

    def timed(step: bool) -> float:
        return app.page.evaluate(TIMED_PLAY, [module, step])

    steps, answers = [], []
    seat("captain")
    while not app.page.locator("#result").count():
        answers.append(timed(False))
    me.press("#to-start")
    while not app.page.locator("#result").count():
        seat("person")
        if app.page.locator("#steps [aria-disabled=false]").count():
            steps.append(timed(True))
            me.keys("Escape")
        seat("captain")
        timed(False)
    show(f"{name}, a step ({len(steps)} times)", steps)
    show(f"{name}, a captain's action ({len(answers)} times)", answers)


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, chromium() as browser:
        folder = Path(temporary)
        subprocess.run(command("app", "-o", folder / "babord.html"), check=True)
        for app in (DiskApp(browser, folder / "files"), BrowserApp(browser, folder / "babord.html")):
            print(app.home)
            with app:
                time_start(app)
                for name in BATTLES:
                    time_game(app, name)
                for name in MAPS:
                    app.page.goto(f"{app.address}#file={name}")
                    app.page.wait_for_selector(f"#file:text('{name}')", timeout=WORK_PATIENCE)
                    app.settle()
                    time_kits(app, name, folder)
                    time_changes(app, name)


if __name__ == "__main__":
    main()
