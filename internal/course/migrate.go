package course

import (
	"strconv"
	"strings"

	"dungeongame/internal/course/homework"
	"dungeongame/internal/generate/deal"
	"dungeongame/internal/text/link"
)

// migrate moves bare progress on fixed rooms to the keeper's key. It may be in the tab's
// list of exercises, or under a key with no title if a gradebook had not taken it.
func (v *Visit) migrate(k *keeper) {
	move := func(from Store, key string) (id int) {
		list, _, _ := strings.Cut(from.Get(key), "\n")
		for progress := range strings.FieldsSeq(list) {
			if k.begin().Lacks(progress) {
				id = newID()
				v.stores.Lasting.Set(k.key, writeCopies(append(readCopies(v.stores.Lasting.Get(k.key)), Copy{id: id, progress: progress})))
				from.Set(key, strings.Replace(from.Get(key), progress, "", 1))
			}
		}
		return id
	}
	if id := move(v.stores.Tab, v.tabKey()); id != 0 && !v.stores.Arrived {
		v.set(k.key, strconv.Itoa(id))
	}
	r := k.work.Record()
	if untitled := "work-" + homework.Digest(r.Kind.Key, r.RoomsID(), deal.Identity(r.Student)); untitled != k.key {
		move(v.stores.Lasting, untitled)
	}
}

// tabKey is where in the tab's store the recurrence's draft is, after a line of bare
// progress. The embeds of one course page share that store.
func (v *Visit) tabKey() string {
	if v.link.Embed {
		return "progress " + link.Encode(link.State{View: v.link.View, Task: v.link.Task}) + " " + link.Check(v.link.Dungeon)
	}
	return "progress"
}

// Draft is the texts of the recurrence that the learner last wrote in this tab, on any dungeon.
func (v *Visit) Draft() string {
	_, draft, _ := strings.Cut(v.stores.Tab.Get(v.tabKey()), "\n")
	return draft
}

// SetDraft replaces them.
func (v *Visit) SetDraft(draft string) {
	list, _, _ := strings.Cut(v.stores.Tab.Get(v.tabKey()), "\n")
	v.stores.Tab.Set(v.tabKey(), list+"\n"+draft)
}
