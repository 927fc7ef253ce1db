//go:build js && wasm

package dom

import (
	"slices"
	"syscall/js"
)

// A browser's translator replaces the text nodes that go-app holds on to, so
// go-app's next change to them would be lost or would throw. This file records
// what another script does to each sentence, and takes that back just before
// go-app changes the sentence. The translator then sees new text, and translates
// it. Sentences that do not change stay translated.

// inlineElements are parts of a sentence. Any other element holds a whole one.
const inlineElements = "b, i, code, font, mark, kbd, samp, span, a"

// sentenceKey is the property that holds, on a sentence's element and on each of
// its own nodes, the records of the changes that were made to it.
const sentenceKey = "dungeonSentence"

var (
	observer     js.Value
	interceptors js.Value // property descriptors that restore a node's sentence before it changes
	drawing      bool     // the changes now being made are the page's own
)

var intercepted = []string{"appendChild", "removeChild", "replaceChild", "nodeValue"}

func watchTranslation(page js.Value) {
	interceptors = Window.Get("Object").New()
	prototype := Window.Get("Node").Get("prototype")
	for _, name := range intercepted {
		original := Window.Get("Object").Call("getOwnPropertyDescriptor", prototype, name)
		kind := "value"
		descriptor := map[string]any{"configurable": true}
		if name == "nodeValue" {
			kind, descriptor["get"] = "set", original.Get("get")
		}
		descriptor[kind] = js.FuncOf(func(node js.Value, args []js.Value) any {
			if drawing {
				restoreSentence(node.Get(sentenceKey))
			}
			return original.Get(kind).Call("apply", node, anySlice(args))
		})
		interceptors.Set(name, descriptor)
	}
	observer = Window.Get("MutationObserver").New(js.FuncOf(func(_ js.Value, args []js.Value) any {
		recordChanges(args[0])
		return nil
	}))
	observer.Call("observe", page, map[string]any{"subtree": true, "childList": true, "characterData": true, "characterDataOldValue": true})
}

// beginDrawing and endDrawing enclose all that the page itself does to the document.
func beginDrawing() {
	if observer.Truthy() && !drawing {
		recordChanges(observer.Call("takeRecords"))
	}
	drawing = true
}

func endDrawing() {
	drawing = false
	if observer.Truthy() {
		observer.Call("takeRecords")
	}
}

func recordChanges(records js.Value) {
	for i := range records.Length() {
		record := records.Index(i)
		element := record.Get("target")
		for !element.Get(sentenceKey).Truthy() && isInline(element) && element.Get("parentNode").Truthy() {
			element = element.Get("parentNode")
		}
		sentence := element.Get(sentenceKey)
		if !sentence.Truthy() {
			sentence = js.ValueOf(map[string]any{"records": []any{}, "nodes": []any{}})
			intercept(element, sentence)
		}
		sentence.Get("records").Call("push", record)
		for _, removed := range items(record.Get("removedNodes")) {
			if isInline(removed) {
				intercept(removed, sentence)
			}
		}
	}
}

func isInline(node js.Value) bool {
	return !node.Get("matches").Truthy() || node.Call("matches", inlineElements).Bool()
}

// intercept makes a node, and the inline nodes inside it, part of a sentence. A
// node that was changed before it was taken out brings its own records along.
func intercept(node, sentence js.Value) {
	if earlier := node.Get(sentenceKey); earlier.Truthy() && !earlier.Equal(sentence) {
		sentence.Set("records", earlier.Get("records").Call("splice", 0).Call("concat", sentence.Get("records")))
		for _, other := range items(earlier.Get("nodes").Call("splice", 0)) {
			intercept(other, sentence)
		}
	}
	node.Set(sentenceKey, sentence)
	sentence.Get("nodes").Call("push", node)
	Window.Get("Object").Call("defineProperties", node, interceptors)
	for _, child := range items(node.Get("childNodes")) {
		if isInline(child) {
			intercept(child, sentence)
		}
	}
}

// restoreSentence takes back the recorded changes, the latest first.
func restoreSentence(sentence js.Value) {
	for _, node := range items(sentence.Get("nodes")) {
		for _, name := range append(intercepted, sentenceKey) {
			node.Delete(name)
		}
	}
	for _, record := range slices.Backward(items(sentence.Get("records"))) {
		target := record.Get("target")
		if record.Get("type").String() == "characterData" {
			target.Set("data", record.Get("oldValue"))
			continue
		}
		for _, added := range items(record.Get("addedNodes")) {
			added.Call("remove")
		}
		removed := anySlice(items(record.Get("removedNodes")))
		if before := record.Get("previousSibling"); before.Truthy() && before.Get("parentNode").Equal(target) {
			before.Call("after", removed...)
		} else {
			target.Call("prepend", removed...)
		}
	}
}

func items(list js.Value) []js.Value {
	all := make([]js.Value, list.Length())
	for i := range all {
		all[i] = list.Index(i)
	}
	return all
}

func anySlice[T any](values []T) []any {
	all := make([]any, len(values))
	for i, value := range values {
		all[i] = value
	}
	return all
}
