import java.io.*;
import java.util.*;

{{function}}

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader input =
            new BufferedReader(new InputStreamReader(System.in));
        int boards = Integer.parseInt(input.readLine().trim());
        for (; boards > 0; boards--) {
            String[] size = input.readLine().trim().split(" +");
            String[] board = new String[Integer.parseInt(size[0])];
            for (int r = 0; r < board.length; r++)
                board[r] = input.readLine().trim();
            StringJoiner words = new StringJoiner(" ");
            for (boolean answer : new Solution().canForce(board))
                words.add(answer ? "yes" : "no");
            System.out.println(words);
        }
    }
}
