# Right: tries each row and column as the middle leg.
import sys


def free(board, a, b):
    rows = range(min(a[0], b[0]), max(a[0], b[0]) + 1)
    return not any(any(board[row][min(a[1], b[1]) : max(a[1], b[1]) + 1]) for row in rows)


def linked(board, a, b):
    kind = board[a[0]][a[1]]
    if kind == 0 or kind != board[b[0]][b[1]]:
        return False
    board[a[0]][a[1]] = board[b[0]][b[1]] = 0
    middles = [((r, a[1]), (r, b[1])) for r in range(len(board))] + [((a[0], c), (b[0], c)) for c in range(len(board[0]))]
    found = any(free(board, a, p) and free(board, p, q) and free(board, q, b) for p, q in middles)
    board[a[0]][a[1]] = board[b[0]][b[1]] = kind
    return found


words = map(int, sys.stdin.read().split())
while (n := next(words)) > 0:
    m = next(words)
    cells = [[next(words) for _ in range(m)] for _ in range(n)]
    for _ in range(next(words)):
        ends = [(next(words) - 1, next(words) - 1) for _ in range(2)]
        print("YES" if linked(cells, *ends) else "NO")
