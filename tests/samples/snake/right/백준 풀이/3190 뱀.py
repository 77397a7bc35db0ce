# 백준 3190번 뱀 (똠방각하)
import sys
줄 = sys.stdin.buffer.read().decode().splitlines()
크기, 사과수 = int(줄[0]), int(줄[1])
사과 = {tuple(map(int, s.split())) for s in 줄[2:2 + 사과수]}
전환 = {int(s.split()[0]): s.split()[1] for s in 줄[3 + 사과수:]}
몸 = [(1, 1)]
방향 = 0
초 = 0
while True:
    초 += 1
    머리 = (몸[-1][0] + (0, 1, 0, -1)[방향], 몸[-1][1] + (1, 0, -1, 0)[방향])
    if 머리 in 몸 or 0 in 머리 or 크기 + 1 in 머리:
        break
    몸.append(머리)
    if 머리 in 사과:
        사과.remove(머리)
    else:
        del 몸[0]
    방향 = (방향 + {'D': 1, 'L': 3, None: 0}[전환.get(초)]) % 4
sys.stdout.write(str(초))
