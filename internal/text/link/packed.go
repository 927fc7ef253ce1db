package link

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"io"
	"math/bits"
	"slices"
	"strings"

	"dungeongame/solver"
)

// The two ways that a packed dungeon holds its rooms.
const (
	fixedWidth = 0 // each room's distance from the least, in the same number of bits
	deflated   = 1 // each room as a varint, all compressed with DEFLATE
)

const (
	maxWidth     = 21 // the bits of 2·solver.MaxRoom
	maxRoomBytes = 3  // the longest varint of a room
)

var errPacking = errors.New("the packed rooms are incomplete or damaged")

// Pack writes the value of pack1=.
func Pack(d solver.Dungeon) string {
	rooms := make([]int32, 0, d.RoomCount())
	for i := range d.Rows() {
		for j := range d.Cols() {
			rooms = append(rooms, int32(d.Room(solver.Pos{Row: i, Col: j})))
		}
	}
	least := slices.Min(rooms)
	width := bits.Len32(uint32(slices.Max(rooms) - least))
	shape := slices.Clip(binary.AppendUvarint(binary.AppendUvarint(nil, uint64(d.Rows())), uint64(d.Cols())))

	var data []byte
	if width > 0 && mayDeflate(rooms, d.Cols(), width) {
		data = appendDeflated(shape, rooms)
	}
	if data == nil || 8*len(data) > width*len(rooms) {
		data = appendFixedWidth(shape, rooms, least, width)
	}
	return toText(data)
}

// toText spells bytes in base64. It may add a zero byte, because only a whole group
// of three can end in '-' or '_', which chat programs drop.
func toText(data []byte) string {
	if len(data)%3 == 0 {
		data = append(data, 0)
	}
	return base64.RawURLEncoding.EncodeToString(data)
}

// fromText also takes the spaces with which mail programs wrap long lines, and the '=' of other encoders.
func fromText(text string) ([]byte, error) {
	return base64.RawURLEncoding.DecodeString(strings.TrimRight(strings.ReplaceAll(text, " ", ""), "="))
}

// mayDeflate guesses from a sample whether compression is worth its time: rooms
// often repeat a neighbour, or most are far smaller than the width allows.
func mayDeflate(rooms []int32, cols, width int) bool {
	const sample = 4096
	var seen, repeats, usedBits int
	// An odd stride spreads the sample over the columns of the usual, even widths.
	for k := 2; k < len(rooms); k += len(rooms)/sample | 1 {
		room := rooms[k]
		seen++
		usedBits += 1 + bits.Len32(uint32(max(room, -room)))
		if room == rooms[k-1] || room == rooms[k-2] || k >= cols && room == rooms[k-cols] {
			repeats++
		}
	}
	byChance := 3 * seen >> width
	return repeats > min(seen/8+2*byChance, seen*15/16) || usedBits < seen*width*3/4
}

func appendFixedWidth(data []byte, rooms []int32, least int32, width int) []byte {
	data = append(binary.AppendVarint(append(data, fixedWidth), int64(least)), byte(width))
	data = slices.Grow(data, len(rooms)*width/8+2)
	var waiting uint64
	count := 0
	for _, room := range rooms {
		waiting |= uint64(room-least) << count
		for count += width; count >= 8; count -= 8 {
			data = append(data, byte(waiting))
			waiting >>= 8
		}
	}
	if count > 0 {
		data = append(data, byte(waiting))
	}
	return data
}

func appendDeflated(data []byte, rooms []int32) []byte {
	plain := make([]byte, 0, 2*len(rooms))
	for _, room := range rooms {
		plain = binary.AppendVarint(plain, int64(room))
	}
	// Nothing here can fail: the level is valid and a Buffer takes every write.
	packed := bytes.NewBuffer(append(data, deflated))
	writer, _ := flate.NewWriter(packed, flate.BestSpeed)
	writer.Write(plain)
	writer.Close()
	return packed.Bytes()
}

// Unpack reads what Pack writes. It never expands more than the stated shape
// can hold, and the shape must be within the limits.
func Unpack(text string) (solver.Dungeon, error) {
	data, err := fromText(text)
	in := bytes.NewBuffer(data)
	rows, rowsErr := binary.ReadUvarint(in)
	cols, colsErr := binary.ReadUvarint(in)
	form, formErr := in.ReadByte()
	switch {
	case cmp.Or(err, rowsErr, colsErr, formErr) != nil, rows > solver.MaxSide, cols > solver.MaxSide:
	case form == fixedWidth:
		return readFixedWidth(in, int(rows), int(cols))
	case form == deflated:
		return readDeflated(in, int(rows), int(cols))
	}
	return solver.Dungeon{}, errPacking
}

func readFixedWidth(in *bytes.Buffer, rows, cols int) (solver.Dungeon, error) {
	least, leastErr := binary.ReadVarint(in)
	width, widthErr := in.ReadByte()
	data := in.Bytes()
	if leastErr != nil || widthErr != nil || least < -solver.MaxRoom || least > solver.MaxRoom ||
		width > maxWidth || 8*len(data) < rows*cols*int(width) {
		return solver.Dungeon{}, errPacking
	}
	var waiting uint64
	var count byte
	next := 0
	return solver.Build(rows, cols, func(solver.Pos) int {
		for ; count < width; count += 8 {
			waiting |= uint64(data[next]) << count
			next++
		}
		room := int(least) + int(waiting&(1<<width-1))
		waiting >>= width
		count -= width
		return room
	})
}

func readDeflated(in *bytes.Buffer, rows, cols int) (solver.Dungeon, error) {
	plain, err := io.ReadAll(io.LimitReader(flate.NewReader(in), int64(rows*cols*maxRoomBytes+1)))
	if err != nil {
		return solver.Dungeon{}, errPacking
	}
	whole := true
	d, err := solver.Build(rows, cols, func(solver.Pos) int {
		room, length := binary.Varint(plain)
		if length < 1 || length > maxRoomBytes {
			whole = false
			return 0
		}
		plain = plain[length:]
		return int(room)
	})
	if !whole || len(plain) > 0 {
		return solver.Dungeon{}, errPacking
	}
	return d, err
}
