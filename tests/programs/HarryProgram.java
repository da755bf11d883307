import java.util.*;

class Solution {
    int calculateMinimumHP(int[][] a) {
        int[] need = new int[a[0].length + 1];
        Arrays.fill(need, Integer.MAX_VALUE);
        need[a[0].length - 1] = 1;
        for (int i = a.length - 1; i >= 0; i--)
            for (int j = a[0].length - 1; j >= 0; j--) need[j] = Math.max(1, Math.min(need[j], need[j + 1]) - a[i][j]);
        return need[0];
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            int[][] a = new int[in.nextInt()][in.nextInt()];
            for (int[] row : a)
                for (int j = 0; j < row.length; j++) row[j] = in.nextInt();
            System.out.println(new Solution().calculateMinimumHP(a));
        }
    }
}
