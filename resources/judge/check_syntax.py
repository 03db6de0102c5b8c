"""Fails if Python would refuse to start the program. py_compile overlooks a comment in the wrong encoding."""

import sys
import tokenize

sys.tracebacklimit = 0
with tokenize.open(sys.argv[1]) as source:
    compile(source.read(), sys.argv[1], "exec")
