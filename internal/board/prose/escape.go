package prose

import "strings"

// EscapeHTML makes text safe between tags and in a quoted attribute, in HTML or XML.
// Importing package html for this would add its table of entities to the wasm.
func EscapeHTML(text string) string { return htmlEscaper.Replace(text) }

var htmlEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "'", "&#39;")

// NotAFormula puts an apostrophe before text that a spreadsheet would run as a formula.
func NotAFormula(text string) string {
	if trimmed := strings.TrimSpace(text); trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
		return "'" + text
	}
	return text
}
