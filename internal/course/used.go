package course

import (
	"strconv"
	"strings"

	"dungeongame/internal/course/homework"
	"dungeongame/internal/generate/deal"
)

// Exercises with one seed are dealt the same dungeons, so the puzzle's Show me would
// answer the table. The browser therefore notes the last dungeon that a student has
// used, and in which kind of exercise. Every other kind starts after it.

func (k *keeper) lastUsed() (key string, number int, kind string) {
	r := k.work.Record()
	key = "used-" + homework.Digest(r.RoomsID(), deal.Identity(r.Student))
	digits, kind, _ := strings.Cut(k.stores.Lasting.Get(key), " ")
	number, _ = strconv.Atoi(digits)
	return key, number, kind
}

func (k *keeper) markUsedRooms() {
	r := k.work.Record()
	if key, number, _ := k.lastUsed(); r.Deal.Dealt() && r.LastBegun() > number {
		k.stores.Lasting.Set(key, strconv.Itoa(r.LastBegun())+" "+r.Kind.ID())
	}
}

func (k *keeper) skipUsedRooms() {
	if _, number, kind := k.lastUsed(); kind != k.work.Record().Kind.ID() {
		k.work.SkipPast(number)
	}
}
