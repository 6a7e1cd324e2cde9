public class Game {
    /** Whether two equal tiles can be linked. The line may run around the board. */
    public static boolean canLink(int[][] grid, int r1, int c1, int r2, int c2) {
        return reaches(grid, r1, c1, r2, c2, 3);
    }

    private static boolean reaches(int[][] grid, int row, int col, int goalRow, int goalCol, int legs) {
        for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
            int r = row + step[0], c = col + step[1];
            for (; r >= -1 && r <= grid.length && c >= -1 && c <= grid[0].length; r += step[0], c += step[1]) {
                if (r == goalRow && c == goalCol) return true;
                if (r >= 0 && r < grid.length && c >= 0 && c < grid[0].length && grid[r][c] != 0) break;
                if (legs > 1 && reaches(grid, r, c, goalRow, goalCol, legs - 1)) return true;
            }
        }
        return false;
    }
}
