package puzzles

import (
	"dungeongame/internal/board"
	"dungeongame/solver"
)

// A Level is one of the fixed puzzles.
type Level struct {
	Title string
	Ask   string // what the player reads before drawing
	Learn string // what the player reads after winning
	// Defeats is how many of the Ideas miss the best route. The next one finds it.
	Defeats int
	rooms   [][]int
}

// Dungeon is the level's rooms.
func (l Level) Dungeon() solver.Dungeon { return board.Must(solver.New(l.rooms)) }

// Levels are in the order of play. web/waiting-puzzle.js has their rooms too.
var Levels = []Level{
	{
		Title: "Two ways",
		Ask:   "Monsters take health and potions add it. Which route lets the knight start with the least health?",
		Learn: "You stepped into the better of the two next rooms, and it worked. Will it always?",
		rooms: [][]int{{-1, -4}, {2, -3}},
	},
	{
		Title: "An easy first step", Defeats: 1,
		Ask:   "Again: which route lets him start with the least health?",
		Learn: "The better next room led to worse ones. You have to look at the whole route.",
		rooms: [][]int{{-1, 2, -8}, {-2, -7, -6}, {5, -1, -1}},
	},
	{
		Title: "Add it up", Defeats: 1,
		Ask:   "There are ten routes here. Look past the next room.",
		Learn: "The route with the largest total has won every level so far. Will it always?",
		rooms: [][]int{{-2, -6, -2, 6}, {3, -4, 5, -4}, {3, -7, -9, -5}},
	},
	{
		Title: "Two large potions", Defeats: 2,
		Ask:   "One route collects both large potions. Is it the best?",
		Learn: "A potion cannot help with a monster that comes before it. The order matters, not only the total.",
		rooms: [][]int{{-1, -4, 4}, {-7, 2, -3}, {8, 8, -7}},
	},
	{
		Title: "Too late to help", Defeats: 2,
		Ask:   "He has to be alive when he reaches a potion.",
		Learn: "Avoiding the worst monsters has won the last two levels. Will it always?",
		rooms: [][]int{{1, -2, 3, 3}, {-6, -7, -5, -8}, {8, -9, 7, -4}, {3, 1, 7, -5}},
	},
	{
		Title: "Small monsters", Defeats: 3,
		Ask:   "One route avoids both of the strongest monsters. Is it the best?",
		Learn: "Small monsters add up. What counts is the dip: how far his health falls below its start.",
		rooms: [][]int{{-2, 5, -5}, {-8, -8, -3}, {8, 5, -5}},
	},
	{
		Title: "The lowest point", Defeats: 3,
		Ask:   "Add up the rooms as you go, and watch how low the sum dips.",
		Learn: "Where two ways meet, keeping the one with the smallest dip so far works here. Will it always?",
		rooms: [][]int{{-3, -4, -3, 9}, {-9, 7, -5, 3}, {-1, -4, -9, -1}, {1, -8, -5, 9}},
	},
	{
		Title: "What comes after", Defeats: 4,
		Ask:   "Two good ways meet in the −2. Which of them is better?",
		Learn: "The deeper dip won, because of the monster still to come. So start from the end, where nothing is still to come.",
		rooms: [][]int{{2, -1, 2, -1}, {-9, -5, -4, -9}, {5, 9, -2, -4}},
	},
	{
		Title: "Start at the end", Defeats: 4,
		Ask:   "Press Pencil. Note what he needs in the princess’s room, then in the rooms next to it.",
		Learn: "What he needs in a room depends only on that room and on what he needs in the two next rooms.",
		rooms: [][]int{{-2, -8, 8, 7}, {4, 3, -9, 8}, {7, -8, -3, 3}, {-3, -6, -1, -8}},
	},
	{
		Title: "70 routes", Defeats: 4,
		Ask:   "Pencil back from the princess. Then always step into the room that needs less.",
		Learn: "One note for each room settles all 70 routes, and no note is worked out twice.",
		rooms: [][]int{{-3, -9, 6, 7, 7}, {2, -1, 3, -3, -5}, {-7, -4, -6, -7, -5}, {9, 3, -8, -5, 9}, {-5, 3, -3, -5, -5}},
	},
	{
		Title: "252 routes", Defeats: 4,
		Ask:   "Only one of the 252 routes is best. The pencil finds it with 36 notes.",
		Learn: "Take the smaller of the two next needs, subtract the room, and never go below 1. That is the whole rule.",
		rooms: [][]int{
			{-2, 2, -1, -9, 6, 7},
			{-3, 3, 4, 1, -4, -1},
			{-8, -2, -3, 1, -7, -6},
			{7, -9, -8, -9, -7, -1},
			{1, 8, 9, 1, -9, -2},
			{-7, 5, -8, -3, -7, -2},
		},
	},
	{
		Title: "924 routes", Defeats: 4,
		Ask:   "The last level. Can you find the one best route on your first try?",
		Learn: "Filling a table backward from the princess solves every dungeon. The method is called dynamic programming.",
		rooms: [][]int{
			{-3, -5, -9, 5, 1, 8, 4},
			{-2, 7, -9, 8, -1, -4, -8},
			{-2, -8, 3, 1, -8, -1, -3},
			{2, -5, -3, -9, 3, -8, 8},
			{-6, 7, -3, 8, -7, 2, 2},
			{-1, 5, -7, -4, -8, 8, -9},
			{-5, 7, -6, 3, -5, -5, -6},
		},
	},
}
