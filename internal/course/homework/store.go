package homework

import "dungeongame/internal/generate/deal"

// A Store keeps text in the browser, for all its tabs. Get returns "" for a key
// that has nothing.
type Store interface {
	Get(key string) string
	Set(key, value string)
}

// storeKey names the progress of one kind of exercise on the record's rooms.
func (r Record) storeKey(kind string) string {
	return "work-" + digest(kind, r.roomsID(), deal.Identity(r.Student))
}

// Load merges the stored copy of the work into it. Dealt work is loaded before
// every action and kept after it, so that a second tab cannot answer what the
// first was shown.
func (w *Work) Load(store Store) {
	if stored := store.Get(w.record.storeKey(w.record.Kind.Key)); stored != "" {
		_ = w.Restore(stored) // Keep replaces damaged progress
	}
	if w.record.Deal.Dealt() {
		w.skipUsedDungeons(store)
	}
}

// Keep stores the work, once the student has begun it.
func (w *Work) Keep(store Store) {
	if w.Begun() {
		store.Set(w.record.storeKey(w.record.Kind.Key), w.saved)
	}
}

// Forget removes the stored copy of the work.
func (w *Work) Forget(store Store) { store.Set(w.record.storeKey(w.record.Kind.Key), "") }

// skipUsedDungeons moves a try that has not begun past the dungeons that the
// student has used in other kinds of exercise with the same seed. Otherwise the
// puzzle's Show me would answer the table.
func (w *Work) skipUsedDungeons(store Store) {
	try, used := w.current(), 0
	if try.changes > 0 {
		return
	}
	for _, kind := range Kinds() {
		other, err := ReadProgress(store.Get(w.record.storeKey(kind.Key)))
		if err != nil || kind.Key == w.record.Kind.Key {
			continue
		}
		for _, t := range other.Tries {
			if t.changes > 0 {
				used = max(used, t.Number)
			}
		}
	}
	if used >= try.Number {
		*try = Try{Number: used + 1}
		_ = w.openTry() // it made the first try, on rooms of the same size
	}
}

// RememberedStudent is the name that was last given for these dealt rooms, or "".
func (a Assignment) RememberedStudent(store Store) string {
	return store.Get("student-" + digest(a.roomsID()))
}

// RememberStudent stores the name, so that it is asked for only once.
func (a Assignment) RememberStudent(store Store, student string) {
	store.Set("student-"+digest(a.roomsID()), student)
}
