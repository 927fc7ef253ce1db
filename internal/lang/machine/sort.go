package machine

import (
	"slices"
	"sort"
)

// ShortSort is the length below which Sort makes the same comparisons as Node.js. An
// order that contradicts itself then gives the same result too.
const ShortSort = 64

// Sort sorts items, and keeps ties in order. Like the sorts of Python, Java and
// JavaScript, it compares about once for each item of a list that is nearly sorted.
func (m *meter) Sort(items []Value, less func(a, b Value) bool) {
	if len(items) > fewItems {
		m.sorted += int64(len(items))
	}
	m.mergeSort(items, less)
}

const fewItems = 16

// mostlySorts reports whether sorting may have taken most of the task's steps.
// With its key or its comparisons, an item takes up to about 200.
func (m *meter) mostlySorts() bool { return 200*m.sorted > m.maxSteps }

func (m *meter) mergeSort(items []Value, less func(a, b Value) bool) {
	if len(items) < 2 {
		return
	}
	// The first run of items is in order, or in reverse order.
	run, descends := 2, less(items[1], items[0])
	for run < len(items) && less(items[run], items[run-1]) == descends {
		run++
	}
	if descends {
		slices.Reverse(items[:run])
	}
	if len(items)-run < ShortSort {
		for i := run; i < len(items); i++ {
			item := items[i]
			place := sort.Search(i, func(j int) bool { return less(item, items[j]) })
			m.Charge(copy(items[place+1:], items[place:i]) / 16)
			items[place] = item
		}
		return
	}
	if run < len(items)/2 {
		run = len(items) / 2
		m.mergeSort(items[:run], less)
	}
	m.mergeSort(items[run:], less)
	left, right := slices.Clone(items[:run]), items[run:]
	for i := 0; len(left) > 0; i++ {
		if len(right) > 0 && less(right[0], left[0]) {
			items[i], right = right[0], right[1:]
		} else {
			items[i], left = left[0], left[1:]
		}
	}
}
