import os
import subprocess
import sys

CALLEE = """
from wordlebot.compiled.jit import compiled

@compiled()
def step(x):
    return x + {}
"""
CALLER = """
import logging
from callee import step
from wordlebot.compiled.jit import compiled

@compiled()
def twice(x):
    return step(step(x))

logging.basicConfig(level=logging.INFO)
print(twice(0))
"""


def run():
    """The program's result, and whether it compiled."""
    env = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    done = subprocess.run([sys.executable, "-B", "caller.py"], capture_output=True, text=True, env=env)
    assert done.returncode == 0, done.stderr
    return int(done.stdout), "Compiling" in done.stderr


def test_the_cache_is_used_only_while_whole_and_fresh(tmp_path, home):
    (tmp_path / "callee.py").write_text(CALLEE.format(1))
    (tmp_path / "caller.py").write_text(CALLER)
    assert run() == (2, True)
    assert run() == (2, False)

    (tmp_path / "callee.py").write_text(CALLEE.format(5))
    assert run() == (10, True)

    (path,) = (home / "cache").rglob("*twice*")
    damaged = bytearray(path.read_bytes())
    damaged[len(damaged) // 4] ^= 1
    path.write_bytes(damaged)
    assert run() == (10, True)
