package workspacetest

// BreakIt presses Break it in Why backward, and waits for its search to end.
func (p *Page) BreakIt() {
	p.Why.Break()
	for p.Why.Busy() {
		p.Timeline.Tick(0)
	}
}
