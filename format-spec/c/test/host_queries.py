"""Seeded rules and queries for `host` filters, drawn from few enough parts that they often meet."""

import ipaddress
import random

FORMS = [
    "{}",
    "{}.",
    " {}\t",
    "{}:443",
    "ann@{}",
    "MAILTO:żo@{}",
    "https://{}/a@b",
    "s+h://u:p@{}:22?x",
]
ODDITIES = [*"\\%@[]/?#:.-_* \0\x7f0fxXé", "::", "0x", "00", "://", "a" * 63, ":65536", "%eth0"]


class Hosts:
    def __init__(self, seed):
        self.draw = random.Random(seed)

    def name(self, fewest=1):
        labels = self.draw.choices(
            ["a", "b", "c", "d-1", "_e", "0x", "7"], k=self.draw.randint(fewest, 4)
        )
        return ".".join([*labels, self.draw.choice(["example", "test"])])

    def address(self):
        low = self.draw.getrandbits(self.draw.choice([6, 12]))
        start = self.draw.choice(["192.0.0.0", "2001:db8::", "2001:db8:0:1:2:3:4:0"])
        return ipaddress.ip_address(start) + low

    def exact_entry(self):
        if self.draw.random() < 0.3:
            return str(self.address())
        return self.draw.choice(["", "", "*."]) + self.name(fewest=2)

    def entry(self):
        if self.draw.random() < 0.9:
            return self.exact_entry()
        first = self.address()
        return f"{first}-{first + self.draw.randrange(40)}"

    def host(self):
        if self.draw.random() < 0.6:
            return self.draw.choice([str.upper, str])(self.name())
        address = self.address()
        spelled = self.draw.choice([str(address), address.exploded])
        if address.version == 4:
            return self.draw.choice(["{}", "{}", "::ffff:{}", "[::FFFF:{}]", "::{}"]).format(
                spelled
            )
        return self.draw.choice(["{}", "[{}]"]).format(spelled)

    def query(self):
        query = self.draw.choice(FORMS + ["{}"] * 4).format(self.host())
        for _ in range(self.draw.choice([0, 0, 1, 2])):
            at = self.draw.randint(0, len(query))
            oddity = self.draw.choice(ODDITIES + [""] * 8)
            query = query[:at] + oddity + query[at + self.draw.randint(0, 2) :]
        return query
