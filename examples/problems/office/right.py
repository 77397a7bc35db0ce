def solution(log, k):
    inside, counts = set(), []
    for line in log:
        name, action = line.split()
        if action == "IN":
            inside.add(name)
        else:
            inside.discard(name)
        counts.append(len(inside))
    return counts[-k:]
