package lessons

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"html/template"
	"io"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"loopscope/engine/explore"
)

// Page is what a site lends to the rendering of a document.
type Page struct {
	Labels Labels
	// Record returns a program's run and the URL of its trace. The run is nil if there was none.
	Record func(Program) (recording *Recording, traceURL string)
	// Orders returns every order that a program can print, or nil if they are not known.
	Orders func(Program) *explore.Report
	// Link turns the destination of a link or an image into its URL on the site.
	Link func(destination string) string
}

//go:embed widgets.html
var widgetSource string

var widgets = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"highlight": highlight,
		"json": func(value any) (string, error) {
			text, err := json.Marshal(value)
			return string(text), err
		},
	}).Parse(widgetSource))
})

// Render writes the document's body as HTML. Raw HTML in the Markdown is left out.
func (d *Document) Render(w io.Writer, page Page) error {
	return newMarkdown(&lessonExtension{doc: d, page: &page}).Renderer().Render(w, d.source, d.root)
}

// Destinations lists the targets of the document's links and images.
func (d *Document) Destinations() []string {
	var all []string
	for _, node := range descendants(d.root) {
		if destination, ok := destinationOf(node); ok {
			all = append(all, destination)
		}
	}
	return all
}

func destinationOf(node ast.Node) (string, bool) {
	switch node := node.(type) {
	case *ast.Link:
		return string(node.Destination), true
	case *ast.Image:
		return string(node.Destination), true
	}
	return "", false
}

// RegisterFuncs implements [renderer.NodeRenderer].
func (e *lessonExtension) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(kindExample, e.renderExample)
	registry.Register(kindOutput, e.renderOutput)
	registry.Register(ast.KindFencedCodeBlock, e.renderCode)
	registry.Register(ast.KindLink, e.renderLink)
	registry.Register(ast.KindImage, e.renderLink)
}

func (e *lessonExtension) renderExample(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	example := node.(*exampleNode).Example
	recording, traceURL := e.page.Record(example.Program)
	widget := "example"
	switch {
	case recording == nil || (recording.Crashed() && !example.Checked()):
		widget = "fragment"
	case example.Kind != Play:
		widget = "exercise"
	}
	if !entering {
		if widget != "exercise" {
			return ast.WalkContinue, nil
		}
		widget = "exercise-end"
	}
	var orders *explore.Report
	if entering && widget != "fragment" {
		orders = e.page.Orders(example.Program)
	}
	return ast.WalkContinue, widgets().ExecuteTemplate(w, widget, struct {
		*Example
		Labels   Labels
		TraceURL string
		Orders   *explore.Report
	}{example, e.page.Labels, traceURL, orders})
}

func (e *lessonExtension) renderOutput(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	return ast.WalkContinue, widgets().ExecuteTemplate(w, "output", struct {
		Output
		Labels Labels
	}{node.(*outputNode).Output, e.page.Labels})
}

func (e *lessonExtension) renderCode(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	block := e.doc.readFence(node.(*ast.FencedCodeBlock))
	widget := "text"
	if extensions[block.language] != "" {
		widget = "fragment"
	}
	return ast.WalkContinue, widgets().ExecuteTemplate(w, widget, Program{Source: block.text})
}

// renderLink leaves the tree as it is, because one document serves several pages at once.
func (e *lessonExtension) renderLink(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	destination, _ := destinationOf(node)
	target := util.URLEscape([]byte(e.page.Link(destination)), true)
	if html.IsDangerousURL(target) {
		target = nil
	}
	address := template.HTMLEscapeString(string(target))
	tag, status := "", ast.WalkContinue
	switch image := node.Kind() == ast.KindImage; {
	case image && entering:
		tag, status = `<img src="`+address+`" alt="`+template.HTMLEscapeString(plainText(node, source))+`">`, ast.WalkSkipChildren
	case entering:
		tag = `<a href="` + cmp.Or(address, "#") + `">`
	case !image:
		tag = "</a>"
	}
	_, err := w.WriteString(tag)
	return status, err
}
