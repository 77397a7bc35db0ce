import random
import sys

random.seed(int(sys.argv[1]))
scores = [int(random.random() * 101) for _ in range(20)]
print(len(scores))
print(*scores)
