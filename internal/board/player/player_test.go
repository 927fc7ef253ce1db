package player

import "testing"

func TestSpeedsSuitTheLengthOfTheRun(t *testing.T) {
	for steps, want := range map[int][2]string{1: {"1×", "2×"}, 14: {"1×", "5×"}, 119: {"5×", "20×"}, 959: {"Fast", "Fast"}, 1_001_999: {"Fast", "Fast"}} {
		var p Player
		p.SetTimeline(steps, 0)
		speeds := p.Speeds()
		first := speeds[p.Speed()]
		p.SetSpeed(99)
		if top := speeds[p.Speed()]; first.Label != want[0] || top.Label != want[1] || float64(steps)/first.PerSecond > maxRunSeconds {
			t.Errorf("%d steps start at %v and go up to %v", steps, first, top)
		}
	}
}
