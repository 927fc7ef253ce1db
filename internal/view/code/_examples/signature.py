class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        