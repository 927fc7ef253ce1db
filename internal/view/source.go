package view

// A CodeEditor is a view that takes source code from anywhere in the app. It is
// on screen when it is given any.
type CodeEditor interface {
	// IsSolution reports whether a pasted text or a dropped file belongs in the editor. The name may be "".
	IsSolution(name, text string) bool
	// OpenSolution makes such a text the learner's code.
	OpenSolution(name, text string)
	// OpenListing shows code of ours, and keeps the learner's own.
	OpenListing(language, source string)
	// Starter is code for an exercise to start from: the code in the editor, or else the empty signature.
	Starter(inEditor bool) (language, source string)
	// PasteResult takes LeetCode's result panel, and reports whether the text is one.
	PasteResult(text string) bool
}
