import sys


def tokens():
    for line in sys.stdin:
        for w in line.split():
            yield int(w)


def row_ok(g, r, a, b):
    if a > b:
        a, b = b, a
    return not any(g[r][a:b + 1])


def col_ok(g, c, a, b):
    for r in range(a, b + 1):
        if g[r][c] != 0:
            return False
    return True


def link(g, n, m, r1, c1, r2, c2):
    # 竖-横-竖
    for r in range(n):
        if col_ok(g, c1, r1, r) and row_ok(g, r, c1, c2) and col_ok(g, c2, r, r2):
            return True
    # 横-竖-横
    for c in range(m):
        if row_ok(g, r1, c1, c) and col_ok(g, c, r1, r2) and row_ok(g, r2, c, c2):
            return True
    return False


def main():
    it = tokens()
    while True:
        n = next(it, 0)
        m = next(it, 0)
        if n == 0 and m == 0:
            break
        g = [[next(it) for _ in range(m)] for _ in range(n)]
        for _ in range(next(it)):
            r1, c1, r2, c2 = [next(it) - 1 for _ in range(4)]
            kind = g[r1][c1]
            if kind == 0 or kind != g[r2][c2]:
                print("NO")
                continue
            g[r1][c1] = g[r2][c2] = 0
            res = link(g, n, m, r1, c1, r2, c2)
            g[r1][c1] = g[r2][c2] = kind
            print("YES" if res else "NO")


main()
