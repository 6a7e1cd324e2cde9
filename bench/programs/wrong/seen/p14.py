import sys


def straight(p, q):
    if p[0] == q[0]:
        lo, hi = sorted((p[1], q[1]))
        return not any(mp[p[0]][lo + 1:hi])
    if p[1] == q[1]:
        lo, hi = sorted((p[0], q[0]))
        return all(mp[i][p[1]] == 0 for i in range(lo + 1, hi))
    return False


def one_turn(p, q):
    # 矩形的另外两个顶点
    for c in ((p[0], q[1]), (q[0], p[1])):
        if straight(p, c) and straight(c, q):
            return True
    return False


def two_turns(p, q):
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        x, y = p[0] + dx, p[1] + dy
        while 0 <= x < n and 0 <= y < m and mp[x][y] == 0:
            if one_turn((x, y), q):
                return True
            x += dx
            y += dy
    return False


it = map(int, sys.stdin.read().split())
while True:
    n, m = next(it), next(it)
    if n == 0:
        break
    mp = [[next(it) for j in range(m)] for i in range(n)]
    for _ in range(next(it)):
        s = (next(it) - 1, next(it) - 1)
        e = (next(it) - 1, next(it) - 1)
        v = mp[s[0]][s[1]]
        if v == 0 or v != mp[e[0]][e[1]]:
            print('NO')
        elif straight(s, e) or one_turn(s, e) or two_turns(s, e):
            print('YES')
        else:
            print('NO')
