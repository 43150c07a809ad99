"""Sets that have broken other filters, and sets crafted against the `line` builder."""

import random

WORD = 1 << 64
GUARD = 0x2545F4914F6CDD1D
EIGHT_BUCKETS_KEYS = 483
INVERSES = [pow(m, -1, WORD) for m in (0xC4CEB9FE1A85EC53, 0xFF51AFD7ED558CCD)]


def key_with_hash(h):
    for inverse in INVERSES:
        h = h * inverse % WORD
        h ^= h >> 33
    return (h - GUARD) % WORD


def crafted(loads, seed=1):
    """Keys that put loads[b] keys in bucket b."""
    draw = random.Random(seed).randrange
    width = WORD // -(-8 * sum(loads) // EIGHT_BUCKETS_KEYS)
    return [key_with_hash(b * width + draw(width)) for b, n in enumerate(loads) for _ in range(n)]


def key_sets():
    bits = random.Random(1).getrandbits
    scattered = [bits(64) for _ in range(40_000)]
    return {
        "empty": [],
        "edges": [0, WORD - 1, 1 << 63, key_with_hash(0), key_with_hash(WORD - 1)],
        "random": scattered,
        "half duplicates": scattered[:5000] * 2,
        "one key repeated": [7] * 100_000,
        "multiples of 2^32": [i << 32 for i in range(20_000)],
        "one bin": [key_with_hash(h) for h in range(20_000, 0, -1)],
        "70 in each bucket, which fall behind": crafted([70] * 256),
        "falling behind at the end": crafted([48] * 20 + [72] * 20),
        "100 in each bucket": crafted([100] * 256),
        "120 in each bucket": crafted([120] * 256),
        "255 stashed buckets and then a cut": crafted([200] * 255 + [100]),
        "stashed buckets between open blocks": crafted([30, 200, 20, 110] * 100),
    }


KEY_SETS = key_sets()
