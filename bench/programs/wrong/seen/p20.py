import sys
sys.setrecursionlimit(100000)

dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]


def dfs(x, y, d, turn):
    if turn > 2:
        return False
    if x >= n or y >= m:
        return False
    if x == ex and y == ey:
        return True
    if g[x][y] != 0:
        return False
    if turn == 2 and x != ex and y != ey:
        return False
    if dfs(x + dx[d], y + dy[d], d, turn):
        return True
    for k in ((d + 1) % 4, (d + 3) % 4):
        if dfs(x + dx[k], y + dy[k], k, turn + 1):
            return True
    return False


while True:
    try:
        n, m = map(int, input().split())
    except EOFError:
        break
    if n == 0 and m == 0:
        break
    g = []
    for i in range(n):
        g.append(list(map(int, input().split())))
    q = int(input())
    for i in range(q):
        sx, sy, ex, ey = map(lambda s: int(s) - 1, input().split())
        ok = False
        if g[sx][sy] == g[ex][ey] and g[sx][sy] != 0:
            for k in range(4):
                if dfs(sx + dx[k], sy + dy[k], k, 0):
                    ok = True
                    break
        print("YES" if ok else "NO")
