def can_link(grid, start, goal):
    """Whether two equal tiles can be linked. The line may run around the board."""
    rows, cols = len(grid), len(grid[0])

    def is_clear(a, b):
        return all(
            not (0 <= r < rows and 0 <= c < cols and grid[r][c]) or (r, c) in (start, goal)
            for r in range(min(a[0], b[0]), max(a[0], b[0]) + 1)
            for c in range(min(a[1], b[1]), max(a[1], b[1]) + 1)
        )

    middles = [((r, start[1]), (r, goal[1])) for r in range(-1, rows + 1)]
    middles += [((start[0], c), (goal[0], c)) for c in range(-1, cols + 1)]
    return any(is_clear(start, a) and is_clear(a, b) and is_clear(b, goal) for a, b in middles)
