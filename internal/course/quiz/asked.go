package quiz

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/course/question"
)

// Asked is how many parts of each kind a [Set] has, by the kind's key.
type Asked map[string]int

// MaxOfAKind is the most questions of one kind. With that many of each, a set's state still fits in [MaxSaved].
const MaxOfAKind = 5

// A Topic is a kind of part that a teacher can ask for.
type Topic struct {
	Key, Name string
	Most      int
	kind      func(n int) Kind // of part number n, from 1
}

// Topics is all of them, in the order in which they are asked.
func Topics() (topics []Topic) {
	for _, k := range question.Kinds() {
		topics = append(topics, Topic{k.Key, k.Name, MaxOfAKind, func(n int) Kind { return shortKind(k, n) }})
	}
	for _, k := range []Kind{TableKind(), CodeKind()} {
		topics = append(topics, Topic{k.Key, k.Name, 1, func(int) Kind { return k }})
	}
	return topics
}

// Usual is what a link with no list asks. Links rely on it, so a new kind of question does not join it.
func Usual() Asked {
	return Asked{"route": 1, "room": 1, "order": 1, "change": 1, "error": 1, "arrival": 1, "break": 1, "cost": 1}
}

// ReadAsked reads a list such as "route2,order,table". With an error it returns the usual list.
func ReadAsked(list string) (Asked, error) {
	asked, topics := Asked{}, Topics()
	for item := range strings.SplitSeq(cmp.Or(list, Usual().String()), ",") {
		item = strings.TrimSpace(item)
		key := strings.TrimRight(item, "0123456789")
		count, _ := strconv.Atoi(cmp.Or(item[len(key):], "1")) // too many digits give the largest int
		asked[key] += min(count, MaxOfAKind+1)
		i := slices.IndexFunc(topics, func(t Topic) bool { return t.Key == key })
		if i < 0 {
			return Usual(), fmt.Errorf("“%s” is no part of a homework: the parts are %s,table,code", item, Usual())
		} else if count < 1 || asked[key] > topics[i].Most {
			return Usual(), fmt.Errorf("a homework can have 1 to %d of the part “%s”", topics[i].Most, key)
		}
	}
	return asked, nil
}

// String is the list as a link has it. Lists that ask the same are spelled the same.
func (a Asked) String() string {
	var items []string
	for _, topic := range Topics() {
		if count := a[topic.Key]; count == 1 {
			items = append(items, topic.Key)
		} else if count > 1 {
			items = append(items, topic.Key+strconv.Itoa(count))
		}
	}
	return strings.Join(items, ",")
}
