class Snake:
    def __init__(self):
        self.body = [[1, 1]]
        self.dir = [0, 1]

    def next_head(self):
        return [self.body[0][0] + self.dir[0], self.body[0][1] + self.dir[1]]

    def turn(self, c):
        r, k = self.dir
        self.dir = [k, -r] if c == "D" else [-k, r]


def main():
    n = int(input())
    apples = [tuple(map(int, input().split())) for _ in range(int(input()))]
    plan = dict(input().split() for _ in range(int(input())))
    snake = Snake()
    sec = 1
    while True:
        head = snake.next_head()
        if min(head) < 1 or max(head) > n or head in snake.body:
            return sec
        snake.body.insert(0, head)
        if head in apples:
            apples.remove(head)
        else:
            snake.body.pop()
        if str(sec) in plan:
            snake.turn(plan[str(sec)])
        sec += 1


if __name__ == "__main__":
    print(main())
