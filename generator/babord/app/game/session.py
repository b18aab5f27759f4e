"""The page's messages about one game. Each starts from the game as it is stored, so two tabs never play two games."""

import json
import random
import time
from dataclasses import dataclass, field

from babord import resources
from babord.app.dispatch import BadRequest, Json, dispatch, one_of
from babord.app.game import answers, players
from babord.app.game.address import Watched
from babord.app.game.opponents import CountedGame, bot_plays
from babord.app.game.orders import orders
from babord.app.game.played import PlayedGame
from babord.app.game.players import PERSON
from babord.app.game.positions import play_in_frames, position
from babord.app.game.saved import FORMAT, SavedGame
from babord.app.game.setup import setup
from babord.app.game.telling import Teller
from babord.app.game.views import Answer, GameView, Playing, Position, Result
from babord.bots.match import BOTS, Match
from babord.cache import fingerprint
from babord.checks.files import Checked
from babord.engine.stamp import rules_stamp
from babord.errors import UserError
from babord.hexes import Hex
from babord.jobs.playtest import bot_names
from babord.wording.phrases import Words

_ACTIONS = ("view", "open", "start", "seat", "rewind", "restore", "play", "point", "hint", "advance", "download")
_HURRIED_SECONDS = 0.15  # of the bots' play in one message, so that it can be paused


@dataclass
class _Reply:
    """What one message has given so far."""

    tell: Teller
    stored: Json | None  # as the message found it
    frames: list[Position] = field(default_factory=list)
    answer: Answer | None = None
    download: Json | None = None
    log_from: int = 0


class GameSession:
    """The game at one address, for as long as its scenario stays the same."""

    def __init__(self, checked: Checked, watched: Watched | None) -> None:
        self.checked, self._watched, self.scenario = checked, watched, checked.playable
        try:
            self._match = Match(self.scenario, bot_names(watched.bots, self.scenario) if watched else [])
        except UserError:
            raise UserError("play.no-such-bots", bots=list(BOTS)) from None
        self._bots = self._match.bot_names  # of the playtest that the address names, if it names one
        self._stamp, self._text = rules_stamp(self._match.rules), fingerprint(checked.source and checked.source.text)
        self._setup_key = fingerprint(self.scenario, checked.house_rules)
        self._played: PlayedGame | None = None
        self._players: list[str] = []
        self._counted: tuple[object, CountedGame] | None = None

    @property
    def played(self) -> PlayedGame:
        if self._played is None:
            raise BadRequest
        return self._played

    def answer(self, words: Words, action: str, details: Json, stored: Json | None, shown: Json) -> GameView:
        """Do what is asked, unless the page was not showing the stored game, and describe the result."""
        act, saved = getattr(self, f"_do_{one_of(action, _ACTIONS)}"), self._take_up(stored)
        setup_key, tell = f"{self._setup_key} {words.language}", Teller(self._match.rules, words)
        has_setup, has_game = shown.get("setup") == setup_key, shown.get("game") == _key(stored)
        from_elsewhere, has_log = shown.get("game") is not None and not has_game, saved and has_setup and has_game
        reply = _Reply(tell, stored, log_from=len(self.played.done) if has_log else 0)
        if not from_elsewhere and (saved or action in ("open", "start")):
            try:
                dispatch(act, details, reply)
            except UserError as error:
                self._take_up(stored)
                reply.frames, reply.answer = [], {"kind": "refusal", "text": words.error(error), "offers": []}
        if played := self._played:
            now = SavedGame(FORMAT, self._stamp, self._text, played.seed, played.number, self._players, [*played.plays])
            stored = now._asdict()
        chart = shown["chart"] if isinstance(shown.get("chart"), dict) else {}
        return {
            "shown": {"setup": setup_key, "game": _key(stored)},
            "setup": None if has_setup else setup(self.checked, words, chart),
            "start": None if played else position(PlayedGame(self._match.rules, "", 1), tell, "setup"),
            "players": self._players,
            "saved": stored,
            "is_outdated": bool(stored) and not played,
            "from_elsewhere": from_elsewhere,
            "game": self._playing(reply) if played else None,
            "answer": reply.answer,
            "download": reply.download,
            "notice": tell("reworded") if saved and saved.text != self._text else "",
        }

    def _take_up(self, stored: Json | None) -> SavedGame | None:
        """Make the stored game the one in hand, and return it; or None if it cannot go on with this scenario."""
        played, self._played, self._players = self._played, None, players.usual(self.scenario)
        try:
            saved = dispatch(SavedGame, stored)
            self._players = players.checked(self.scenario, saved.players)
            if (saved.format, saved.rules) != (FORMAT, self._stamp):
                return None
            if not played or (played.seed, played.number, played.plays) != (saved.seed, saved.number, saved.plays):
                played = PlayedGame(self._match.rules, saved.seed, saved.number, saved.plays)
        except (BadRequest, UserError):
            return None
        self._played = played
        return saved

    def _do_view(self, reply: _Reply) -> None:
        """Change nothing."""

    def _do_open(self, reply: _Reply, afresh: bool = False) -> None:
        """Begin the playtest's game that the address names. `afresh` begins it again, unless a person plays on."""
        is_in_use = PERSON in self._players and not (self._played and self._played.game.outcome())
        if self._watched and (not reply.stored or (afresh and not is_in_use)):
            self._do_start(reply)

    def _do_start(self, reply: _Reply, chosen: list[str] | None = None) -> None:
        """Begin a game with new dice; or, with no players `chosen`, the playtest's game."""
        watched = None if chosen else self._watched
        self._players = players.checked(self.scenario, chosen or self._bots)
        seed, number = (watched.seed, watched.number) if watched else (str(random.randrange(10**9)), 1)
        self._played, reply.log_from = PlayedGame(self._match.rules, seed, number), 0

    def _do_seat(self, reply: _Reply, chosen: list[str]) -> None:
        self._players = players.checked(self.scenario, chosen)

    def _do_rewind(self, reply: _Reply, keep: int) -> None:
        if keep < 0:
            raise BadRequest
        self._played = self.played.up_to(keep)
        reply.log_from = min(reply.log_from, len(self._played.done))

    def _do_restore(self, reply: _Reply, plays: list[str]) -> None:
        """Put back the plays that the game had before a rewind."""
        self._played, reply.log_from = PlayedGame(self._match.rules, self.played.seed, self.played.number, plays), 0

    def _do_play(self, reply: _Reply, plays: list[str], keep: int | None = None, confirmed: bool = False) -> None:
        """Make a person's plays, after the first `keep` of the game's. A collision must be `confirmed`."""
        self._expect_person()
        if keep is not None:
            self._do_rewind(reply, keep)
        for play in plays:
            if not confirmed and (question := answers.collision_question(self.played.game, play, reply.tell)):
                reply.answer = question
                break
            reply.frames += play_in_frames(self.played, play, reply.tell)
        if reply.frames and reply.frames[-1]["moment"] == "step":
            reply.frames.pop()  # the position that stays shows the same

    def _do_point(self, reply: _Reply, column: int, row: int) -> None:
        self._expect_person()
        meant = answers.pointed_at(self.played, Hex(column, row), reply.tell)
        if isinstance(meant, list):
            self._do_play(reply, meant)
        else:
            reply.answer = meant

    def _do_hint(self, reply: _Reply) -> None:
        self._expect_person()
        reply.answer = answers.hint(self.played, self._match, reply.tell)

    def _do_advance(self, reply: _Reply, hurried: bool = False) -> None:
        """Play one action that needs no person; or, if `hurried`, as many as there is time for, with no frames."""
        until = time.monotonic() + _HURRIED_SECONDS
        while not (self.played.game.outcome() or self._waits_for_person()):
            if self.played.unconfirmed_steps:  # a person began this move, and then handed the fleet over
                self._do_rewind(reply, len(self.played.plays) - self.played.unconfirmed_steps)
            player = self._players[self.played.game.active.ship.fleet]
            plays = self._as_counted() or bot_plays("novice" if player == PERSON else player, self._match, self.played)
            for play in plays:
                if hurried:
                    self.played.play(play)
                else:
                    reply.frames += play_in_frames(self.played, play, reply.tell)
            if not hurried or time.monotonic() > until:
                break

    def _do_download(self, reply: _Reply) -> None:
        name = f"{self.checked.path.stem}-{self.played.number}.jsonl"
        reply.download = {"name": name, "text": self.played.log_lines()}

    def _waits_for_person(self) -> bool:
        game = self.played.game
        return not (game.outcome() or self.played.is_idle) and self._players[game.active.ship.fleet] == PERSON

    def _expect_person(self) -> None:
        if not self._waits_for_person():
            game = self.played.game
            raise UserError("game.over" if game.outcome() else "play.bots-go", ship=game.active.ship.id)

    def _as_counted(self) -> list[str] | None:
        """The plays of the next action, if only bots play and the game so far is that of their playtest."""
        played = self.played
        if PERSON in self._players:
            return None
        key = self._players, played.seed, played.number
        if not self._counted or self._counted[0] != key:
            match = Match(self.scenario, self._players, played.seed, like=self._match)
            self._counted = key, CountedGame(match, played.number)
        return self._counted[1].next_action(played.plays)

    def _playing(self, reply: _Reply) -> Playing:
        played, tell, caption = self.played, reply.tell, ""
        is_watched = bool(self._watched and self._watched[1:] == (played.seed, played.number))
        is_counted = is_watched and self._players == self._bots and self._as_counted() is not None
        if is_watched:
            bots = [tell.words(f"playtest.bots-{bot}") for bot in dict.fromkeys(self._bots)]
            caption = tell("counted" if is_counted else "taken-over", game=played.number, seed=played.seed, bots=bots)
        coached = players.people(self._players) if resources.is_lesson(self.checked.path.stem) else []
        return {
            "caption": caption,
            "is_counted": is_counted,
            "frames": reply.frames,
            "position": position(played, tell),
            "orders": orders(played, tell, coached) if self._waits_for_person() else None,
            "doing": " ".join(tell.action(played.game.action)) if played.game.action else "",
            "undo": players.undo_point(played, self._players),
            "log_from": reply.log_from,
            "log": [tell.entry(done) for done in played.done[reply.log_from :]],
            "result": self._result(tell),
        }

    def _result(self, tell: Teller) -> Result | None:
        if not (outcome := self.played.game.outcome()):
            return None
        headline, why = tell.result(outcome, self.played.game.turn)
        return {"headline": headline, "why": why, "other_side": players.other_side(self.scenario, self._players)}


def _key(stored: Json | None) -> str:
    return fingerprint(json.dumps(stored))
