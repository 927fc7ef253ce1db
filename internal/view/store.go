package view

import "dungeongame/internal/course"

// The browser's stores, which views share with the exercises.
type (
	Store  = course.Store
	Stores = course.Stores
)

// Memory is a store that lasts as long as the value does.
type Memory map[string]string

func (m Memory) Get(key string) string { return m[key] }
func (m Memory) Set(key, text string)  { m[key] = text }
