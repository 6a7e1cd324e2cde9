import sys


class Solution(object):
    STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))

    def __init__(self, n, m, cells):
        self.n, self.m = n, m
        self.cells = cells
        self.goal = None

    def dfs(self, x, y, step, turns):
        if (x, y) == self.goal:
            return True
        if step is not None and self.cells[x * self.m + y]:
            return False
        for s in self.STEPS:
            t = turns if step in (None, s) else turns + 1
            nx, ny = x + s[0], y + s[1]
            if t > 2 or step == (-s[0], -s[1]):
                continue
            if 0 <= nx < self.n and 0 <= ny < self.m:
                if self.dfs(nx, ny, s, t):
                    return True
        return False

    def query(self, x1, y1, x2, y2):
        first = self.cells[x1 * self.m + y1]
        second = self.cells[x2 * self.m + y2]
        self.goal = (x2, y2)
        return first == second != 0 and self.dfs(x1, y1, None, 0)


def main():
    nums = list(map(int, sys.stdin.read().split()))
    p = 0
    while nums[p] != 0:
        n, m = nums[p:p + 2]
        p += 2
        sol = Solution(n, m, nums[p:p + n * m])
        p += n * m + 1
        for _ in range(nums[p - 1]):
            args = [v - 1 for v in nums[p:p + 4]]
            p += 4
            sys.stdout.write("YES\n" if sol.query(*args) else "NO\n")


if __name__ == "__main__":
    main()
