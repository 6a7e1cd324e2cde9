import sys
from itertools import accumulate


def main():
    data = sys.stdin.buffer.read().split()
    pos = 0
    while pos < len(data):
        n, m = int(data[pos]), int(data[pos + 1])
        pos += 2
        if n == 0 and m == 0:
            break
        a = []
        for i in range(n):
            a.append([int(v) for v in data[pos:pos + m]])
            pos += m
        b = [list(col) for col in zip(*a)]
        pa = [[0] + list(accumulate(v > 0 for v in row)) for row in a]
        pb = [[0] + list(accumulate(v > 0 for v in row)) for row in b]
        q = int(data[pos])
        pos += 1
        for _ in range(q):
            x1, y1, x2, y2 = (int(v) - 1 for v in data[pos:pos + 4])
            pos += 4
            good = a[x1][y1] != 0 and a[x1][y1] == a[x2][y2]
            if good:
                good = scan(a, pa, x1, y1, x2, y2) or scan(b, pb, y1, x1, y2, x2)
            print("YES" if good else "NO")


def reach(g, x, y):
    up = down = x
    while up - 1 > 0 and g[up - 1][y] == 0:
        up -= 1
    while down + 1 < len(g) and g[down + 1][y] == 0:
        down += 1
    return up, down


def scan(g, pre, x1, y1, x2, y2):
    u1, d1 = reach(g, x1, y1)
    u2, d2 = reach(g, x2, y2)
    left, right = min(y1, y2), max(y1, y2)
    for i in range(max(u1, u2), min(d1, d2) + 1):
        if pre[i][right] - pre[i][left + 1] <= 0:
            return True
    return False


main()
