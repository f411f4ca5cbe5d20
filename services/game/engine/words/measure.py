#!/usr/bin/env python3
"""Prints how much of an outside word list one of ours holds.

usage: measure.py OUR_LIST FREQUENCIES, where each line of FREQUENCIES is a word and its count.
"""

import re
import sys
from collections import Counter
from pathlib import Path

MOST_COMMON = 5_000

ours, theirs = (Path(name).read_text(encoding="utf-8") for name in sys.argv[1:])
known = set(ours.split())
shape = re.compile("[a-z]{4,5}" if ours.isascii() else "[а-я]{4,5}")
counts: Counter[str] = Counter()
for word, count in map(str.split, theirs.replace("ё", "е").splitlines()):
    if shape.fullmatch(word):
        counts[word] += int(count)
common = [word for word, _ in counts.most_common(MOST_COMMON)]
print(f"{sum(word in known for word in common) / len(common):.1%} of {len(common)} common words")
print(f"{sum(counts[word] for word in known) / counts.total():.1%} of all uses")
