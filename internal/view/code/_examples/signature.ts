function calculateMinimumHP(dungeon: number[][]): number {
    
};
