package lessons

import (
	"net/url"
	"path"
	"path/filepath"
	"slices"

	"github.com/yuin/goldmark/ast"
)

// borrow replaces a translation's paragraph that is only a link to an example of the
// original, [Программа](timers.md#floor), with that example and its outputs.
func (r *exampleReader) borrow(paragraph *ast.Paragraph) {
	link, ok := paragraph.FirstChild().(*ast.Link)
	if !ok || r.original == nil || paragraph.ChildCount() != 1 {
		return
	}
	target, err := url.Parse(string(link.Destination))
	if err != nil || target.Fragment == "" || path.Clean(target.Path) != filepath.Base(r.original.File) {
		return
	}
	r.open = nil
	index := slices.IndexFunc(r.original.Examples, func(e *Example) bool { return e.Name == target.Fragment })
	if index < 0 {
		r.report(r.lineAt(paragraph.Lines().At(0).Start), "%s has no example with name=%s", target.Path, target.Fragment)
		return
	}
	example := r.original.Examples[index]
	replace(paragraph, append([]ast.Node{&exampleNode{Example: example}}, outputNodes(example, example.Outputs...)...)...)
}

// Shown lists the examples on the document's page: its own and those it borrows.
func (d *Document) Shown() []*Example {
	var shown []*Example
	for _, node := range descendants(d.root) {
		if widget, ok := node.(*exampleNode); ok {
			shown = append(shown, widget.Example)
		}
	}
	return shown
}
