import java.io.*;
import java.util.*;

{{code}}

public class Main {
{% if takes_letters %}
    static BufferedReader input =
        new BufferedReader(new InputStreamReader(System.in));

    public static void main(String[] args) throws IOException {
        int boards = Integer.parseInt(input.readLine().trim());
        for (; boards > 0; boards--) {
            String[] size = input.readLine().trim().split(" +");
            String[] {{parameter}} = new String[Integer.parseInt(size[0])];
            for (int r = 0; r < {{parameter}}.length; r++)
                {{parameter}}[r] = input.readLine().trim();
{% else %}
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
            int[][] {{parameter}} = new int[rows][cols];
            for (int[] row : {{parameter}})
                for (int c = 0; c < cols; c++) row[c] = nextInt();
{% endif %}
{% if returns_truths %}
            StringJoiner words = new StringJoiner(" ");
            for (boolean answer : new Solution().{{function}}({{parameter}}))
                words.add(answer ? "yes" : "no");
            System.out.println(words);
{% else %}
            System.out.println(new Solution().{{function}}({{parameter}}));
{% endif %}
        }
    }
}
