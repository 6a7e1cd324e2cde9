import sys
from collections import deque

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def bfs(grid, n, m, start, end):
    q = deque()
    seen = set()
    for d in range(4):
        q.append((start[0], start[1], d, 0))
    while q:
        x, y, d, t = q.popleft()
        for i, (dx, dy) in enumerate(DIRS):
            nx, ny = x + dx, y + dy
            nt = t if i == d else t + 1
            if nt > 2:
                continue
            if not (0 <= nx < n and 0 <= ny < n):
                continue
            if (nx, ny) == end:
                return True
            state = (nx, ny, i, nt)
            if grid[nx][ny] == 0 and state not in seen:
                seen.add(state)
                q.append(state)
    return False


def main():
    read = sys.stdin.readline
    while True:
        n, m = map(int, read().split())
        if n == 0 and m == 0:
            break
        grid = [list(map(int, read().split())) for _ in range(n)]
        for _ in range(int(read())):
            a, b, c, d = [int(v) - 1 for v in read().split()]
            if grid[a][b] == 0 or grid[a][b] != grid[c][d]:
                print("NO")
            elif bfs(grid, n, m, (a, b), (c, d)):
                print("YES")
            else:
                print("NO")


main()
