package view

// A Store keeps texts by key, for as long as the browser allows. It never fails:
// what the browser refuses is kept until the page closes. "" is no text.
type Store interface {
	Get(key string) string
	Set(key, text string)
}

// Stores are the two places where the page keeps the learner's work.
type Stores struct {
	Tab     Store // survives a reload of this tab
	Lasting Store // also survives closing the tab, and is shared by all tabs
}

// Memory is a store that lasts as long as the value does.
type Memory map[string]string

func (m Memory) Get(key string) string { return m[key] }
func (m Memory) Set(key, text string)  { m[key] = text }
