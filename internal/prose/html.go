package prose

import "strings"

// EscapeHTML makes text safe between tags and in a quoted attribute, in HTML or XML.
// Importing package html for this would add its table of entities to the wasm.
func EscapeHTML(text string) string { return htmlEscaper.Replace(text) }

var htmlEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "'", "&#39;")
