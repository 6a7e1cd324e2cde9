# Right, but it counts turns only at the goal, so it walks every path.
import sys

sys.setrecursionlimit(1 << 20)
words = iter(sys.stdin.buffer.read().split())


def walk(x, y, facing, turns, seen):
    for way, (dx, dy) in enumerate(((1, 0), (0, 1), (-1, 0), (0, -1))):
        to = (x + dx, y + dy)
        made = turns + (facing not in (-1, way))
        if to == goal and made <= 2:
            return True
        if 0 <= to[0] < n and 0 <= to[1] < m and board[to[0]][to[1]] == 0 and to not in seen:
            seen.add(to)
            if walk(to[0], to[1], way, made, seen):
                return True
            seen.remove(to)
    return False


while True:
    n, m = int(next(words)), int(next(words))
    if n == 0:
        break
    board = [[int(next(words)) for _ in range(m)] for _ in range(n)]
    for _ in range(int(next(words))):
        x, y, *goal = (int(next(words)) - 1 for _ in range(4))
        goal = tuple(goal)
        same = board[x][y] != 0 and board[x][y] == board[goal[0]][goal[1]]
        print("YES" if same and walk(x, y, -1, 0, set()) else "NO")
