from collections import deque
import sys


class Game:
    def __init__(self, rows):
        self.rows = rows
        self.n = len(rows)
        self.m = len(rows[0])

    def ray(self, r, c, dr, dc):
        r, c = r + dr, c + dc
        while 0 <= r < self.n and 0 <= c < self.m:
            yield r, c
            if self.rows[r][c]:
                return
            r, c = r + dr, c + dc

    def can_link(self, r1, c1, r2, c2):
        kind = self.rows[r1][c1]
        if not kind or kind != self.rows[r2][c2]:
            return False
        visited = [[False] * self.m] * self.n
        todo = deque([(r1, c1, 0)])
        while todo:
            r, c, turns = todo.popleft()
            for dr, dc in (0, 1), (0, -1), (1, 0), (-1, 0):
                for x, y in self.ray(r, c, dr, dc):
                    if x == r2 and y == c2:
                        return True
                    if turns < 2 and not self.rows[x][y] and not visited[x][y]:
                        visited[x][y] = True
                        todo.append((x, y, turns + 1))
        return False


def ints():
    return [int(s) for s in sys.stdin.readline().split()]


if __name__ == '__main__':
    n, m = ints()
    while n or m:
        game = Game([ints() for _ in range(n)])
        for _ in range(ints()[0]):
            query = [v - 1 for v in ints()]
            print('YES' if game.can_link(*query) else 'NO')
        n, m = ints()
