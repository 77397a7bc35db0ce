# Notes a smallest number only once, but forgets it when any copy of it is popped.
import sys

stack, smallest = [], []
for line in sys.stdin.read().splitlines()[1:]:
    if line.startswith("push"):
        stack.append(int(line.split()[1]))
        if not smallest or stack[-1] < smallest[-1]:
            smallest.append(stack[-1])
    elif stack and [stack.pop()] == smallest[-1:]:
        smallest.pop()
    print(smallest[-1] if smallest else -1)
