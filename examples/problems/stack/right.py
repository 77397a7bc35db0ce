import sys

smallest = []
for line in sys.stdin.read().splitlines()[1:]:
    if line.startswith("push"):
        smallest.append(min([int(line.split()[1]), *smallest[-1:]]))
    elif smallest:
        smallest.pop()
    print(smallest[-1] if smallest else -1)
