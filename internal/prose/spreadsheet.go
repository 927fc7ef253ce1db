package prose

import "strings"

// NotAFormula puts an apostrophe before text that a spreadsheet would run as a formula.
func NotAFormula(text string) string {
	if trimmed := strings.TrimSpace(text); trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
		return "'" + text
	}
	return text
}
