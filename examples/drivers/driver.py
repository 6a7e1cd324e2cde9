# Lets "linkdiff check" call a game's function. Change the import and the call.
import sys

# What the game prints, even as it is imported, goes to standard error, so that it is not taken for an answer.
answers, sys.stdout = sys.stdout, sys.stderr

from game import can_link

numbers = map(int, sys.stdin.read().split())
for rows, cols in iter(lambda: (next(numbers), next(numbers)), (0, 0)):
    grid = [[next(numbers) for _ in range(cols)] for _ in range(rows)]
    for _ in range(next(numbers)):
        r1, c1, r2, c2 = (next(numbers) - 1 for _ in range(4))
        print("YES" if can_link(grid, (r1, c1), (r2, c2)) else "NO", file=answers)
