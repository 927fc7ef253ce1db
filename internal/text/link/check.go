package link

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"dungeongame/solver"
)

// Check is the check value of a dungeon's shape and rooms: eight hex digits.
func Check(d solver.Dungeon) string { return checkOf(State{Dungeon: d}) }

// checkOf covers the lesson's dungeon too, which may be the last thing in a link.
func checkOf(s State) string {
	if s.Deal.Dealt() {
		dealt := fmt.Sprintf("%s %d %s", s.Deal.Size(), s.Tries, s.Deal.Seed)
		if s.Ask != "" {
			dealt += " " + s.Ask
		}
		return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(dealt)))
	}
	sum := addToSum(0, s.Dungeon)
	if s.Lesson.RoomCount() > 0 {
		sum = addToSum(sum, s.Lesson)
	}
	return fmt.Sprintf("%08x", sum)
}

func addToSum(sum uint32, d solver.Dungeon) uint32 {
	shape := binary.LittleEndian.AppendUint32(nil, uint32(d.Rows()))
	sum = crc32.Update(sum, crc32.IEEETable, binary.LittleEndian.AppendUint32(shape, uint32(d.Cols())))
	row := make([]byte, 4*d.Cols())
	for i := range d.Rows() {
		for j := range d.Cols() {
			binary.LittleEndian.PutUint32(row[4*j:], uint32(d.Room(solver.Pos{Row: i, Col: j})))
		}
		sum = crc32.Update(sum, crc32.IEEETable, row)
	}
	return sum
}
