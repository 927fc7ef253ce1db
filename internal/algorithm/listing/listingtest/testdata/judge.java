// Reads dungeons (rows, columns, rooms) and prints the listing's answer to each.
import java.io.*;

class Judge {
  public static void main(String[] args) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    while (in.nextToken() != StreamTokenizer.TT_EOF) {
      int m = (int) in.nval;
      in.nextToken();
      int[][] room = new int[m][(int) in.nval];
      for (int[] row : room)
        for (int j = 0; j < row.length; j++) {
          in.nextToken();
          row[j] = (int) in.nval;
        }
      System.out.println(new Solution().calculateMinimumHP(room));
    }
  }
}
