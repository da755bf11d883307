import java.io.*;
import java.util.*;

{{function}}

public class Main {
    static StreamTokenizer input = new StreamTokenizer(
        new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    public static void main(String[] args) throws IOException {
        for (int boards = nextInt(); boards > 0; boards--) {
            int rows = nextInt();
            int cols = nextInt();
            int[][] grid = new int[rows][cols];
            for (int[] row : grid)
                for (int c = 0; c < cols; c++) row[c] = nextInt();
            System.out.println(new Solution().minimumObstacles(grid));
        }
    }
}
