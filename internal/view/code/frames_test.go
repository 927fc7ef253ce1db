package code

import "testing"

func TestNewsIsDrawnInAFrameWithNoWork(t *testing.T) {
	var f frames
	pieces := 0
	work := func() bool { pieces++; return true }
	for pieces == 0 { // the first frame may go to a collection
		if f.tick(work) {
			t.Fatal("a frame that worked was drawn too")
		}
	}
	if !f.tick(work) || pieces != 1 {
		t.Errorf("the frame after the news was not drawn, or worked: %d pieces", pieces)
	}
}
