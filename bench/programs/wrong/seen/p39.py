import sys
from collections import deque


def tokens():
    for line in sys.stdin:
        for word in line.split():
            yield int(word)


def bfs(board, n, m, x1, y1, x2, y2):
    moves = {'U': (-1, 0), 'D': (1, 0), 'L': (0, -1), 'R': (0, 1)}
    vis = {(x1, y1)}
    que = deque([(x1, y1, '', 0)])
    while que:
        x, y, last, cnt = que.popleft()
        for name, (a, b) in moves.items():
            nx = x + a
            ny = y + b
            if nx < 1 or nx >= n or ny < 1 or ny > m:
                continue
            c = cnt + 1 if last and last != name else cnt
            if c > 2:
                continue
            if nx == x2 and ny == y2:
                return True
            if board[nx][ny] == 0 and (nx, ny) not in vis:
                vis.add((nx, ny))
                que.append((nx, ny, name, c))
    return False


def main():
    t = tokens()
    for n in t:
        m = next(t)
        if n == m == 0:
            return
        board = [[]]
        for i in range(n):
            board.append([0] + [next(t) for j in range(m)])
        for i in range(next(t)):
            x1, y1, x2, y2 = next(t), next(t), next(t), next(t)
            if 0 < board[x1][y1] == board[x2][y2] and bfs(board, n, m, x1, y1, x2, y2):
                print("YES")
            else:
                print("NO")


main()
