//go:build js && wasm

package host

import (
	"net/url"
	"strconv"
	"strings"
	"sync"
	"syscall/js"
	"time"

	"dungeongame/app/dom"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/view"
)

// storagePrefix keeps our keys apart from those of other pages on the same host.
const storagePrefix = "dungeon-game "

// A storage is a view.Store in one of the browser's storages. What that refuses
// goes to the next: lasting storage, then the tab's, then the history entry.
type storage struct {
	name string // of the browser's storage
	next view.Store
}

// inEntry holds what no storage took. The address bar writes it into the history entry.
var inEntry = view.Memory{}

var (
	tabStorage     = storage{"sessionStorage", inEntry}
	lastingStorage = storage{"localStorage", tabStorage}
	probeOnce      sync.Once
	refused        = map[string]bool{} // the names of the storages that have refused a text
)

// Stores opens the browser's storages.
func Stores() view.Stores {
	state := historyState()
	if progress, ok := state.Text(); ok {
		inEntry.Set("progress", progress) // an earlier release kept nothing else in the entry
	}
	kept, _ := state.Get("store").Text()
	values, _ := url.ParseQuery(kept) // what cannot be read is left out
	for key := range values {
		inEntry.Set(key, values.Get(key))
	}
	return view.Stores{Tab: tabStorage, Lasting: lastingStorage, Arrived: !reloaded(), Framed: dom.Framed(), Refuses: refusesWork}
}

// leftKey holds the time at which a frame in this tab was last unloaded.
const leftKey = "left at"

// reloaded reports whether the page was reloaded. A frame is not told that the page
// round it was, so it counts as reloaded if it is back too soon to be someone else's.
func reloaded() bool {
	const soon = 5000 // milliseconds
	left, _ := strconv.ParseFloat(tabStorage.Get(leftKey), 64)
	return isReload() || dom.Framed() && dom.Window.Get("performance").Get("timeOrigin").Float()-left < soon
}

func isReload() bool {
	return dom.OutsideOf(dom.Window.Get("performance").Call("getEntriesByType", "navigation"), "0").Get("type").Is("reload")
}

func noteLeaving(js.Value) bool {
	tabStorage.Set(leftKey, strconv.FormatInt(time.Now().UnixMilli(), 10))
	return false
}

// refusesWork reports whether lasting storage has refused a text, or has no space for an exercise's progress.
func refusesWork() bool {
	probeOnce.Do(func() {
		lastingStorage.Set("probe", strings.Repeat(".", quiz.MaxSaved))
		lastingStorage.Set("probe", "")
	})
	return refused[lastingStorage.name]
}

// persist asks the browser not to delete its storage when it is short of space. It may say no.
func persist() {
	if manager := dom.Window.Get("navigator").Get("storage"); manager.Truthy() && manager.Get("persist").Truthy() {
		_, _ = dom.Await(manager.Call("persist"))
	}
}

func (s storage) call(method string, args ...any) (result js.Value, err error) {
	defer dom.CatchRefusal(&err)
	reflect := dom.Window.Get("Reflect")
	object := reflect.Call("get", dom.Window, s.name)
	return reflect.Call("apply", reflect.Call("get", object, method), object, args), nil
}

// Get looks in the next store first, because that holds a text only while this one refuses it.
func (s storage) Get(key string) string {
	if text := s.next.Get(key); text != "" {
		return text
	}
	if text, err := s.call("getItem", storagePrefix+key); err == nil && !text.IsNull() {
		return text.String()
	}
	return ""
}

func (s storage) Set(key, text string) {
	if text == "" {
		_, _ = s.call("removeItem", storagePrefix+key) // a storage that refuses this holds nothing
	} else if _, err := s.call("setItem", storagePrefix+key, text); err == nil {
		text = ""
	} else {
		refused[s.name] = true
	}
	s.next.Set(key, text)
}

// encodeEntry is the texts of inEntry as a query string.
func encodeEntry() string {
	values := url.Values{}
	for key, text := range inEntry {
		if text != "" {
			values.Set(key, text)
		}
	}
	return values.Encode()
}
