"""Compiles a MIDlet with javac, runs the folder of its classes, and debugs, profiles and cheats in it.

Usage: drive_jdb.py SOFTKEY CLASSLIB JAVAC JDB [TEST...]
"""

import json
import os
import re
import select
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path

SOFTKEY, CLASSLIB, JAVAC, JDB = (os.path.abspath(each) for each in sys.argv[1:5])
SOURCE = Path(__file__).resolve().parent / "src" / "counting" / "Counting.java"
QUICK_JVM = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Duser.language=en"]
RUN = [SOFTKEY, "run", "classes", "--headless", "--device", "nokia-s40", "--screen", "176x208", "--duration", "2s",
       "--report", "report.json"]
PATIENCE_SECONDS = 60
# Places in the inspector.
PANE_WIDTH = 592
TABS = (102, 170, 240, 308, 362, 417, 475, 530)
SEARCH_FIELD, NEW_SEARCH_BUTTON, PROFILE_BUTTON = (50, 92), (490, 92), (25, 75)
VALUE_FIELD, FREEZE_BUTTON = (50, -30), (190, -30)


def line_of(mark: str) -> int:
    lines = SOURCE.read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if line.endswith("// " + mark))


def run(*options: str) -> str:
    return subprocess.run([*RUN, *options], check=True, capture_output=True, text=True).stdout


def frames_hash() -> str:
    return str(json.loads(Path("report.json").read_text())["phones"][0]["frames_hash"])


def script(text: str) -> list[str]:
    Path("test.script").write_text(text)
    return ["--script", "test.script"]


def xdotool(*commands: str) -> None:
    subprocess.run(["xdotool", *commands], check=True)


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.1)


def compile_into(folder: str, *options: str) -> None:
    subprocess.run([JAVAC, *QUICK_JVM, "-nowarn", *options, "-d", folder, str(SOURCE)], check=True)


class Program:
    """A running program, whose output on both streams is matched as it comes."""

    def __init__(self, case: unittest.TestCase, command: list[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        stderr=subprocess.STDOUT, bufsize=0)
        case.addCleanup(self.process.__exit__, None, None, None)
        case.addCleanup(self.process.kill)
        self.unread = ""

    def expect(self, pattern: str) -> re.Match[str]:
        assert self.process.stdout
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (match := re.search(pattern, self.unread, re.DOTALL)):
            ready = select.select([self.process.stdout], [], [], max(0, deadline - time.monotonic()))[0]
            more = os.read(self.process.stdout.fileno(), 65536) if ready else b""
            assert more, f"expected {pattern!r}, and got:\n{self.unread}"
            self.unread += more.decode(errors="replace")
        self.unread = self.unread[match.end():]
        return match

    def tell(self, command: str, reply: str) -> re.Match[str]:
        """Waits for the prompt too, since jdb loses a command that comes while it is busy with an event."""
        assert self.process.stdin
        self.process.stdin.write(command.encode() + b"\n")
        return self.expect(reply + r".*?\w\[\d+\] ")

    def leave(self) -> None:
        assert self.process.stdin
        self.process.stdin.write(b"quit\n")


class Counting(unittest.TestCase):
    plain_output: str
    plain_hash: str

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        os.chdir(folder.name)
        os.environ.update(XDG_CONFIG_HOME=folder.name, XDG_CACHE_HOME=folder.name, XDG_DATA_HOME=folder.name)
        compile_into("classes", "-g", "-source", "8", "-target", "8", "-bootclasspath", CLASSLIB)
        cls.plain_output = run()
        cls.plain_hash = frames_hash()


class Headless(Counting):
    def listen(self, *options: str) -> tuple[Program, int]:
        game = Program(self, [*RUN, "--debug", "0", *options])
        return game, int(game.expect(r"listening on 127\.0\.0\.1:(\d+)\n")[1])

    def attach(self, *options: str) -> tuple[Program, Program]:
        game, port = self.listen(*options)
        jdb = Program(self, [JDB, *QUICK_JVM, "-attach", f"127.0.0.1:{port}"])
        jdb.expect(r"VM Started.*main\[1\] ")
        return game, jdb

    def test_looking_leaves_the_run_alone(self) -> None:
        game, jdb = self.attach()
        jdb.tell(f"stop at counting.Counting:{line_of('BONUS')}", "Deferring breakpoint")
        jdb.tell("cont", rf'Breakpoint hit: .*"thread=game", counting.Counting.play\(\), line={line_of("BONUS")} ')
        jdb.tell("cont", "Breakpoint hit")
        jdb.tell("step", rf"Step completed: .*play\(\), line={line_of('CALL')} ")
        jdb.tell("locals", r"bonus = 101\n")
        jdb.tell("step", rf"Step completed: .*doubled\(\), line={line_of('DOUBLING')} ")
        jdb.tell("where", rf"\[1\] counting.Counting.doubled .*\[2\] counting.Counting.play "
                          rf"\(Counting.java:{line_of('CALL')}\).*\[3\] counting.Counting.run")
        jdb.tell("up", "")
        jdb.tell("print bonus", "bonus = 101\n")
        jdb.tell("step up", r"Step completed: .*play\(\)")
        jdb.tell("next", rf"Step completed: .*line={line_of('SPEND')} ")
        jdb.tell("print twice", "twice = 202\n")
        jdb.tell("dump this.scores", "10, 20, 30")
        jdb.tell("threads", r"game +running.*spinner")
        # These run the game's code, which takes time and memory and gives out an identity hash.
        jdb.tell("print first", '"player with 39 coins at true"')
        jdb.tell('print this.title.concat("!").length()', "= 9\n")
        jdb.tell("print counting.Counting.pause(5)", "")
        game.expect("Counting.pause was not called for the debugger")
        jdb.tell(f"clear counting.Counting:{line_of('BONUS')}", "Removed")

        jdb.tell("watch counting.Counting$Player.coins", "Set watch")
        jdb.tell("cont", r"coins\) is 39, will be 38: .*play")
        jdb.tell("unwatch counting.Counting$Player.coins", "Removed")
        jdb.tell("catch java.lang.NumberFormatException", "")
        jdb.tell("cont", rf"NumberFormatException \(to be caught at: counting.Counting.play\(\), "
                         rf"line={line_of('CATCH') - 1} ")
        assert jdb.process.stdin
        jdb.process.stdin.write(b"cont\n")
        jdb.expect("The application exited")
        game.expect(re.escape(self.plain_output.splitlines()[-1]))
        self.assertEqual(game.process.wait(), 0)
        self.assertEqual(frames_hash(), self.plain_hash)

    def test_writing_changes_the_game(self) -> None:
        game, jdb = self.attach(*script("wait 500ms\npress FIRE"), "--record", "played.script")
        jdb.tell(f"stop at counting.Counting:{line_of('CALL')}", "Deferring breakpoint")
        jdb.tell("cont", "Breakpoint hit")
        jdb.tell("set bonus = 21", "= 21\n")
        jdb.tell("set counting.Counting.lives = 9", "= 9\n")
        jdb.tell("set this.scores[1] = 55", "= 55\n")
        jdb.tell('set this.title = "changed"', '= "changed"\n')
        jdb.tell("cont", "Breakpoint hit")
        game.expect("will not replay exactly.*changed 0: 42 9 55 39\n")
        # A call that changes the game is not taken back.
        jdb.tell("eval this.addLife()", "void")
        jdb.tell(f"clear counting.Counting:{line_of('CALL')}", "Removed")
        # jdb stops at an uncaught exception unasked.
        jdb.tell("cont", rf"NullPointerException \(uncaught\).*keyPressed\(\), line={line_of('FAULT')} ")
        game.expect("changed 1: 202 10 55 38\n")
        jdb.leave()
        game.expect("changed 15: ")
        self.assertEqual(game.process.wait(), 0)
        self.assertNotEqual(frames_hash(), self.plain_hash)

    def test_a_debugged_run_saves_and_loads_states(self) -> None:
        def run_past_a_visitor(*options: str) -> None:
            game, port = self.listen(*options)
            with socket.create_connection(("127.0.0.1", port)) as stranger:
                stranger.sendall(b"GET / HTTP/1.1\r\n\r\n")
                game.expect("it does not speak JDWP")
            with socket.create_connection(("127.0.0.1", port)) as visitor:
                visitor.sendall(b"JDWP-Handshake")
                self.assertEqual(visitor.recv(14, socket.MSG_WAITALL), b"JDWP-Handshake")
            self.assertEqual(game.process.wait(), 0)

        # The spinner is in the middle of its loop at these times.
        run_past_a_visitor("--duration", "505ms", "--save-state", "debugged.state")
        run("--load-state", "debugged.state", "--duration", "500ms", "--save-state", "plain.state")
        run_past_a_visitor("--load-state", "plain.state", "--duration", "995ms")
        self.assertEqual(frames_hash(), self.plain_hash)

    def test_a_profile_leaves_the_run_alone(self) -> None:
        run("--profile", "profile.txt")
        self.assertEqual(frames_hash(), self.plain_hash)
        lines = [line.rsplit(" ", 1) for line in Path("profile.txt").read_text().splitlines()]
        micros = {stack: int(count) for stack, count in lines}
        spinning = micros["counting.Counting$1.run();counting.Counting.spin(int)"]
        # Each pass of the loop is 12 bytecodes of 20 ns, so 40 calls take 28.8 ms, and then it rests for 30 ms.
        self.assertAlmostEqual(spinning / 2e6, 28.8 / 58.8, delta=0.03)
        self.assertTrue(any(re.search(r"Screen\.paint\(Graphics\);.*fillRect", stack) for stack in micros))

    def test_cheats_are_recorded_and_kept_in_states(self) -> None:
        coins = "@counting/Counting.players.elementData[0].coins"
        cheats = script(f"wait 250ms\nset counting/Counting.lives 7\nfreeze {coins} 99999\nwait 1s\nthaw {coins}")
        output = run(*cheats, "--record", "cheated.script")
        cheated_hash = frames_hash()
        self.assertIn("counting 1: 202 3 20 38\n", output)
        self.assertIn("counting 8: 216 7 20 32766\n", output)
        self.assertRegex(output.splitlines()[-1], r" 7 20 327[56]\d$")
        self.assertNotIn("32766", output.splitlines()[-1])
        self.assertEqual(run("--script", "cheated.script"), output)
        self.assertEqual(frames_hash(), cheated_hash)
        run(*cheats, "--duration", "1s", "--save-state", "frozen.state")
        self.assertTrue(run("--load-state", "frozen.state").endswith(" 7 20 32766\n"))

    def test_the_default_of_javac_gets_advice(self) -> None:
        compile_into("modern", "-classpath", CLASSLIB)
        refusal = subprocess.run([SOFTKEY, "run", "modern", "--headless"], capture_output=True, text=True)
        self.assertEqual(refusal.returncode, 2)
        self.assertRegex(refusal.stderr, r"is for Java \d+; compile with javac -source 8 -target 8")


class InWindow(Counting):
    def start(self, *options: str) -> Program:
        os.environ.update(SDL_AUDIODRIVER="dummy", SOFTKEY_SCALE="1", SDL_RENDER_DRIVER="software")
        return Program(self, [SOFTKEY, "run", "classes", "--device", "nokia-s40", "--screen", "176x208",
                              "--no-rewind", *options])

    def window(self, title: str) -> str:
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", f"^{title}$"]
        return subprocess.check_output(search, text=True, timeout=PATIENCE_SECONDS).split()[0]

    def open_inspector(self) -> Callable[[int, int], None]:
        """Gives what clicks in it, at a place from its top left corner, or from its bottom for a negative y."""
        window = self.window("Counting - Softkey")

        def size() -> list[int]:
            geometry = subprocess.check_output(["xdotool", "getwindowgeometry", window], text=True)
            return [int(each) for each in geometry.split()[-1].split("x")]

        narrow = size()
        xdotool("mousemove", "--window", window, "100", "200", "key", "ctrl+i")
        wait_until(lambda: size() != narrow)
        width, height = size()
        return lambda x, y: xdotool("mousemove", "--window", window, str(width - PANE_WIDTH + x), str(y % height),
                                    "sleep", "0.1", "mousemove_relative", "1", "0", "sleep", "0.1", "click", "1")

    def test_a_number_is_found_frozen_and_kept(self) -> None:
        def kept() -> str:
            return "".join(path.read_text() for path in Path("softkey/cheats").glob("*.toml"))

        def find_and_freeze() -> bool:
            # On a busy PC keys may come before the field has the focus, and then this is tried again.
            click(*NEW_SEARCH_BUTTON)
            click(*SEARCH_FIELD)
            xdotool("sleep", "0.2", "key", "ctrl+a", "3", "0", "Return")
            click(*VALUE_FIELD)
            xdotool("sleep", "0.2", "key", "ctrl+a", "Delete", "7", "7")
            click(*FREEZE_BUTTON)
            return "value = 77" in kept()

        self.addCleanup(shutil.rmtree, "softkey/cheats", ignore_errors=True)
        game = self.start()
        # By then no other number is 30.
        game.expect("counting 31: ")
        click = self.open_inspector()
        wait_until(find_and_freeze)
        self.assertIn("path = '@counting/Counting.scores[2]'", kept())
        game.expect("third is 77")
        game.process.terminate()
        self.assertEqual(game.process.wait(), 0)
        self.start("--duration", "1s").expect("a cheat is on.*third is 77")

    def test_looking_leaves_the_run_alone(self) -> None:
        game = self.start("--date", "2009-11-25T12:00", "--report", "report.json")
        click = self.open_inspector()
        for x in TABS:
            click(x, 48)
        click(*PROFILE_BUTTON)
        time.sleep(0.5)
        game.process.terminate()
        game.process.communicate()
        seen = json.loads(Path("report.json").read_text())["phones"][0]
        run("--duration", f"{seen['time_ms']}ms")
        self.assertEqual(frames_hash(), seen["frames_hash"])

    def test_the_window_lives_while_it_waits_for_a_debugger(self) -> None:
        game = self.start("--debug", "0")
        port = int(game.expect(r"listening on 127\.0\.0\.1:(\d+)\n")[1])
        self.window("Waiting for the debugger - Counting - Softkey")
        with socket.create_connection(("127.0.0.1", port)) as visitor:
            visitor.sendall(b"JDWP-Handshake")
            visitor.recv(14, socket.MSG_WAITALL)
        self.window("Counting - Softkey")
        game.expect("counting 2: ")


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[5:]])
