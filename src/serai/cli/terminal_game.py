"""A game at a prompt, for one person against bots or for several who share the keyboard."""

import shlex
from pathlib import Path

from serai.cli.menu import Menu
from serai.cli.output import console, printable, result_table
from serai.cli.records import save_record
from serai.cli.seating import SeatedBot
from serai.coach import hint
from serai.core.documents import fold
from serai.core.errors import SeraiError
from serai.core.game import Game
from serai.games.position_files import position_text

YOU = "you"
MOST_NEWS = 40
LEAVING = ("quit", "exit", "q")
WIPE_SCROLLBACK = "\x1b[3J"
HELP = """\
Type a choice's number, a move, or a move's first words to see how it can go on. Or:
  back         take back your last step
  board        show the board and all the choices again (so does an empty line)
  moves        list every legal move
  hint         show what master would play
  position     print what you know as a position file
  save [FILE]  save now, and after every step from now on
  quit         save and leave"""


class TerminalGame:
    """The game is kept in `file` after every step. Without one, it goes to `spare_file` if it is left unfinished."""

    def __init__(self, game: Game, bots: dict[int, SeatedBot], file: Path | None, spare_file: Path) -> None:
        self._game = game
        self._people = [seat for seat in range(game.players) if seat not in bots]
        self._seat = self._people[0]
        """Whose secrets are on the screen."""
        self._has_the_keyboard = len(self._people) == 1
        self._bots = bots
        self._names = [bots[other].name if other in bots else YOU for other in range(game.players)]
        self._file = file
        self._spare_file = spare_file
        self._screen = console()
        self._told = dict.fromkeys(self._people, 0)
        """How much of the log each person has been shown."""
        self._has_moved = False

    def run(self) -> None:
        self._keep()
        seats = f"seat{'s' if len(self._people) > 1 else ''} {', '.join(map(str, self._people))}"
        self._say(f"{self._game.rules.title}. You are {seats}. Type help for the commands.", "bold")
        try:
            while not self._game.is_over:
                if waiting := [seat for seat in self._people if seat in self._game.to_act]:
                    self._hand_over(waiting[0])
                    self._take_a_step()
                else:
                    seat = self._game.to_act[0]
                    self._bots[seat].move(self._game, seat)
                self._keep()
        except EOFError:
            self._screen.print()
            return
        except KeyboardInterrupt:
            self._screen.print()
            raise
        finally:
            if not self._game.is_over:
                self._leave()
        self._show_board()
        labels = [f"{name} (seat {seat})" for seat, name in enumerate(self._names)]
        self._screen.print(result_table(self._game.result(), labels))

    def _hand_over(self, seat: int) -> None:
        """Wipe the last person's secrets off the screen, and show the next one's only when they are ready."""
        if seat == self._seat and self._has_the_keyboard:
            return
        if self._has_the_keyboard and self._screen.is_terminal:
            self._screen.clear()
            self._screen.file.write(WIPE_SCROLLBACK)
        if fold(input(f"Pass the keyboard to seat {seat}, and press Enter. ")) in LEAVING:
            raise EOFError
        self._seat, self._has_the_keyboard = seat, True

    def _take_a_step(self) -> None:
        """Ask until the person has moved or taken a step back."""
        self._show_board()
        menu: Menu | None = self._offer(self._game.legal_moves(self._seat))
        while menu:
            try:
                menu = self._obey(input("> "), menu)
            except (SeraiError, UnicodeDecodeError) as refusal:
                self._say(refusal, "red")

    def _obey(self, line: str, menu: Menu) -> Menu | None:
        """The menu that still stands after a line, or None if the line changed the game."""
        legal = self._game.legal_moves(self._seat)
        match fold(line).split():
            case [] | ["board"]:
                self._show_board()
                return self._offer(legal)
            case ["help" | "?"]:
                self._screen.print(HELP)
            case ["moves"]:
                self._screen.print(", ".join(legal))
            case ["hint"]:
                self._say(f"Master would play: {', '.join(hint(self._game.view(self._seat)))}", "green")
            case ["position"]:
                self._screen.print(position_text(self._game.view(self._seat)), soft_wrap=True)
            case [word] if word in LEAVING:
                raise EOFError
            case ["save", *_]:
                self._save_as("".join(line.split(maxsplit=1)[1:]).strip().strip("'\""))
            case ["back" | "undo"]:
                self._game.take_back(self._seat)
                self._told = {seat: min(told, self._game.log_length) for seat, told in self._told.items()}
                return None
            case [word] if word.isdecimal() and len(word) < 10:
                if not (moves := menu.numbered(int(word))):
                    raise SeraiError(f"There is no choice {word}: they run from 1 to {len(menu.choices)}")
                return self._offer(moves) if len(moves) > 1 else self._play(moves[0])
            case words:
                begun = [move for move in legal if fold(move).split()[: len(words)] == words]
                is_unfinished = begun and self._game.why_not(self._seat, line)
                return self._offer(begun) if is_unfinished else self._play(line)
        return menu

    def _play(self, move: str) -> Menu | None:
        self._game.play(self._seat, move)
        self._has_moved = True
        return None

    def _offer(self, moves: list[str]) -> Menu:
        menu = Menu(moves)
        self._say(self._game.rules.prompt(self._game.state, self._seat)["text"], "bold")
        self._screen.print(menu)
        return menu

    def _show_board(self) -> None:
        view = self._game.view(self._seat)
        self._screen.rule(style="dim")
        for entry in view["log"][self._told[self._seat] :][-MOST_NEWS:]:
            self._say(entry["text"], "dim")
        self._told[self._seat] = len(view["log"])
        self._screen.print(self._game.rules.draw(view))

    def _save_as(self, name: str) -> None:
        file = Path(name).expanduser() if name else self._file or self._made_spare_file()
        if file != self._file and file.exists():
            raise SeraiError(f"{file} exists already: choose another name")
        self._write(file)
        self._file = file
        self._say(f"Saved. To go on later: serai play --resume {shlex.quote(str(file))}")

    def _made_spare_file(self) -> Path:
        self._spare_file.parent.mkdir(parents=True, exist_ok=True)
        return self._spare_file

    def _keep(self) -> None:
        if self._file:
            self._write(self._file)

    def _write(self, file: Path) -> None:
        save_record(file, {**self._game.record(), "names": self._names})

    def _leave(self) -> None:
        if self._file or self._has_moved:
            self._save_as("")

    def _say(self, text: object, style: str = "") -> None:
        self._screen.print(printable(text), style=style, soft_wrap=True)
