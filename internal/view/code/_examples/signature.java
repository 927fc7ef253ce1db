class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        
    }
}
