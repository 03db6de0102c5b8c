"""Changes one token of a right solution at a time, and counts the wrong ones that the tests reject.

A mutant counts if it passes the samples, and some test shows that it is wrong: one of the generator's, or one
of 3,000 that are drawn here without it. It is run in this process, so a crash or a hang is a failure too.
"""

import contextlib
import io
import multiprocessing
import random
import resource
import signal
import subprocess
import sys
import tempfile
import tokenize
import warnings
from pathlib import Path
from types import CodeType, FrameType
from typing import Iterator, NamedTuple, Optional

HERE = Path(__file__).parent
SEEDS = range(1, 9)
COMPARISONS = ["==", "!=", "<", "<=", ">", ">="]
FAMILIES = [COMPARISONS, ["+", "-", "*"], ["and", "or"], ["all", "any"], ["min", "max"], ["True", "False"],
            ["break", "continue"], ["+=", "-=", "="], ["&=", "|=", "="], ["//", "%"], ["&", "|"], ["dx", "dy"],
            ["x", "y"], ["i", "j"], ["a", "b"], ["row", "column"], ["across", "along", "up"], ["down", "across"]]
DROPPED = ["not", "abs", "-"]
ROMAN = ["I", "II", "III", "IV", "V", "VI"]


class Test(NamedTuple):
    text: str
    answer: list[str]


def variants(token: tokenize.TokenInfo) -> Iterator[str]:
    text = token.string
    if token.type == tokenize.NUMBER:
        yield from (str(int(text) + 1), f"({int(text) - 1})")
    elif token.type == tokenize.STRING and len(text) == 3:
        yield from (repr(chr(ord(text[1]) + step)) for step in (-1, 1))
    elif token.type == tokenize.STRING and len(text) <= 8 and text[1:-1].isupper():
        yield from (repr(text[2:-1]), repr(text[1:-2]))
    for family in FAMILIES:
        if text in family:
            yield from (other for other in family if other != text)
    if text in DROPPED:
        yield ""


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Gives each mutant's changed line and its whole source."""
    lines = source.splitlines(keepends=True)
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        (number, first), (_, end) = token.start, token.end
        for other in sorted(set(variants(token))):
            line = lines[number - 1][:first] + other + lines[number - 1][end:]
            yield line.strip(), "".join([*lines[: number - 1], line, *lines[number:]])


def give_up(_number: int, _frame: Optional[FrameType]) -> None:
    raise TimeoutError


def passes(code: CodeType, test: Test) -> bool:
    sys.stdin = io.StringIO(test.text)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.5)
    try:
        with contextlib.redirect_stdout(io.StringIO()) as output:
            exec(code, {"__name__": "__main__"})
        return sorted(output.getvalue().split()) == test.answer
    except Exception:
        return False
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def drawn(kind: str, chance: random.Random) -> str:
    if kind == "dice":
        colours = chance.sample("BWBWYGSROP", 3)
        return "".join(f"{chance.choice(colours)} {chance.choice(['.' * n, n, ROMAN[n - 1]])}\n"
                       for n in chance.sample(range(1, 7), 3))
    x, y = chance.randrange(8), chance.randrange(8)
    steps = [(chance.randint(-reach, reach), chance.randint(-reach, reach)) for reach in chance.choices([1, 1, 2], k=3)]
    if kind == "path":
        squares = [(x, y)]
        for dx, dy in chance.choices(steps, k=chance.randrange(4)):
            times = chance.choice([1, 1, 1, 2, 3, 5, 7])
            squares.append(((squares[-1][0] + times * dx) % 8, (squares[-1][1] + times * dy) % 8))
        return f"{len(squares) - 1}\n" + "".join(f"{'abcdefgh'[x]}{y + 1}\n" for x, y in squares)
    lit = {(x + n * dx, y + n * dy) for dx, dy in steps for n in range(1, chance.choice([1, 2, 2, 3, 8]))
           if chance.random() < 0.93}
    return "".join("".join(".X"[(x, y) in lit] for x in range(8)) + "\n" for y in range(8))


class Suites:
    def __init__(self, cli: str, kind: str) -> None:
        def run(*words: str, text: str = "") -> list[str]:
            result = subprocess.run([cli, *words, "--kind", kind], input=text, capture_output=True, text=True, check=True)
            return result.stdout.split("---\n")

        def tests(texts: list[str]) -> list[Test]:
            answers = run("solve", text="---\n".join(texts))
            return [Test(text, sorted(answer.split())) for text, answer in zip(texts, answers, strict=True)]

        with tempfile.TemporaryDirectory() as folder:
            run("package", "--format", "icpc", "--out", folder)
            self.samples = tests([file.read_text() for file in sorted(Path(folder).glob("data/sample/*.in"))])
        self.fifties = [tests(run("generate", "--seed", str(seed))) for seed in SEEDS]
        self.stress = tests(run("generate", "--count", str(1000 - len(self.samples))))
        chance = random.Random(1)
        others = tests(sorted({drawn(kind, chance) for _ in range(20_000)}))
        kept = [test for test in others if test.answer and (kind != "highlights" or "X" in test.text)]
        self.others = chance.sample(kept, 3000)


SUITES: Suites


def examine(source: str) -> Optional[list[bool]]:
    """Whether each seed's 50, and then the stress test, rejects the mutant. Nothing if it does not count."""
    signal.signal(signal.SIGVTALRM, give_up)
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    try:
        code = compile(source, "mutant", "exec")
    except SyntaxError:
        return None
    if not all(passes(code, test) for test in SUITES.samples):
        return None
    rejected = [not all(passes(code, test) for test in suite) for suite in [*SUITES.fifties, SUITES.stress]]
    return rejected if any(rejected) or not all(passes(code, test) for test in SUITES.others) else None


def main() -> None:
    global SUITES
    warnings.simplefilter("ignore")
    for kind in sys.argv[2:] or ["path", "highlights", "dice"]:
        SUITES = Suites(sys.argv[1], kind)
        files = [HERE / f"../../resources/problems/{kind}/solution.py", *sorted(HERE.glob(f"{kind}_*.py"))]
        sources = [file.read_text() for file in files]
        changed = [mutant for source in sources for mutant in mutants(source)]
        with multiprocessing.get_context("fork").Pool() as pool:
            assert not any(pool.map(examine, sources)), "a solution is wrong to begin with"
            verdicts = pool.map(examine, [source for _, source in changed], chunksize=4)
        wrong = [(line, verdict) for (line, _), verdict in zip(changed, verdicts) if verdict is not None]
        counts = [sum(column) for column in zip(*(verdict for _, verdict in wrong))]
        print(f"{kind}: of {len(wrong)} wrong mutants, the 50 reject {min(counts[:-1])} on the worst seed, "
              f"and the stress test {counts[-1]}", flush=True)
        for line, verdict in wrong:
            if not all(verdict):
                print(f"    accepted {verdict.count(False)} times: {line}", flush=True)


if __name__ == "__main__":
    main()
