package job

import (
	"runtime"
	"testing"
	"time"
)

// sum adds the numbers below n, at one step each.
func sum(n int) *Job[int] {
	return New(func(m *Meter) (total int) {
		for i := range n {
			total += i
			m.Count, m.Share = i+1, float64(i+1)/float64(n)
			m.Spend(1)
		}
		return total
	})
}

// endless is a job that has started, and closes the channel when its work ends.
func endless(ended chan bool) *Job[int] {
	j := New(func(m *Meter) int {
		defer close(ended)
		for {
			m.Spend(1)
		}
	})
	j.Work(10)
	return j
}

func TestASliceKeepsToItsBudgetAndShowsProgress(t *testing.T) {
	j := sum(100)
	spent := j.Work(25)
	if count, share := j.Progress(); spent != 25 || count != 25 || share != 0.25 || j.Done() || j.Result() != 0 {
		t.Errorf("spent %d, count %d, share %v, done %v, result %d", spent, count, share, j.Done(), j.Result())
	}
	if got := j.Finish(); got != 4950 || !j.Done() {
		t.Errorf("the result is %d, done %v", got, j.Done())
	}
}

func TestAnAwaitedJobSharesTheSlices(t *testing.T) {
	j := New(func(m *Meter) int { return Await(m, sum(100)) + Await(m, sum(10)) })
	slices := 0
	for ; !j.Done(); slices++ {
		if spent := j.Work(30); spent > 30 {
			t.Fatalf("a slice of 30 took %d steps", spent)
		}
	}
	if slices != 4 || j.Result() != 4995 {
		t.Errorf("%d slices, result %d", slices, j.Result())
	}
}

func TestStopEndsTheWork(t *testing.T) {
	ended := make(chan bool)
	j := endless(ended)
	j.Stop()
	select {
	case <-ended:
	default:
		t.Error("the work has not ended")
	}
	if !j.Done() || j.Work(10) != 0 {
		t.Error("a stopped job goes on")
	}
}

func TestADroppedJobEnds(t *testing.T) {
	ended := make(chan bool)
	endless(ended)
	for range 1000 {
		runtime.GC()
		select {
		case <-ended:
			return
		case <-time.After(time.Millisecond):
		}
	}
	t.Error("the work of a job that nobody holds has not ended after 1,000 collections")
}
