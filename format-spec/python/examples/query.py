import sys

import mayhap

with mayhap.open(sys.argv[1]) as f:
    for key in sys.argv[2:]:
        print("maybe" if key in f else "no")
