package lessons

import (
	"strconv"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"loopscope/lessons/grade"
)

// Kind says what a learner does with an example.
type Kind string

// The kinds of example.
const (
	// Play is read, run and edited freely.
	Play Kind = "play"
	// Predict asks for the order of the output.
	Predict Kind = "predict"
	// Fix is edited until its goal holds.
	Fix Kind = "fix"
)

// Program is source and the file name that decides its language.
type Program struct {
	Filename string
	Source   string
}

// Example is a program in a lesson, with what the lesson says of it.
type Example struct {
	Program
	Kind Kind
	// Name is given by the lesson, or is the example's number in it.
	Name    string
	Line    int
	Outputs []Output
	// Goal and Solution belong to Fix exercises.
	Goal     []grade.Condition
	Solution *Program
}

// Output is what a lesson says that an example prints.
type Output struct {
	Text string
	// OneOf declares it one of several possible orders.
	OneOf bool
	Line  int

	lines int
}

// lessonExtension is the lesson syntax. It parses for doc, and renders for page.
type lessonExtension struct {
	doc  *Document
	page *Page
}

func (e *lessonExtension) Extend(markdown goldmark.Markdown) {
	markdown.Parser().AddOptions(parser.WithASTTransformers(util.Prioritized(e, 100)))
	markdown.Renderer().AddOptions(renderer.WithNodeRenderers(util.Prioritized(e, 100)))
}

// Transform gathers each example's blocks, and puts the page's widgets in their place.
func (e *lessonExtension) Transform(root *ast.Document, _ text.Reader, _ parser.Context) {
	reader := exampleReader{Document: e.doc, named: map[string]*Example{}}
	for _, node := range descendants(root) {
		switch node := node.(type) {
		case *ast.FencedCodeBlock:
			reader.readBlock(e.doc.readFence(node))
		case *ast.Paragraph:
			reader.borrow(node)
		case *ast.Heading, *ast.ThematicBreak, *ast.CodeBlock:
			reader.open = nil
		}
	}
	for _, example := range e.doc.Examples {
		if example.Kind == Fix && len(example.Goal) == 0 {
			e.doc.report(example.Line, "this Fix exercise needs a goal block after it")
		}
	}
	for _, node := range descendants(root) {
		if widget, ok := node.(*exampleNode); ok && widget.Example.Kind != Play {
			if explanation, ok := widget.NextSibling().(*ast.Blockquote); ok {
				widget.AppendChild(widget, explanation)
			}
		}
	}
}

type exampleReader struct {
	*Document
	// open is the example that an output, goal or solution block would belong to.
	// Prose may stand between them, but no heading and no other code.
	open  *Example
	named map[string]*Example
}

func (r *exampleReader) readBlock(block fence) {
	extension, runnable := extensions[block.language]
	program := Program{Filename: "main" + extension, Source: block.text}
	switch {
	case block.language == "output" || block.language == "output-one-of":
		r.readOutput(block)
	case block.language == "goal" && r.inFix(block, "goal"):
		r.readGoal(block)
		replace(block.node)
	case runnable && block.has("solution"):
		if r.inFix(block, "solution") {
			r.open.Solution = &program
			replace(block.node)
		}
	case runnable && !block.has("fragment"):
		r.readExample(block, program)
	default:
		r.open = nil
	}
}

func (r *exampleReader) readExample(block fence, program Program) {
	example := &Example{Program: program, Kind: Play, Name: block.value("name"), Line: block.line}
	for _, kind := range []Kind{Predict, Fix} {
		if block.has(string(kind)) {
			example.Kind = kind
		}
	}
	if example.Name == "" {
		example.Name = strconv.Itoa(len(r.Examples) + 1)
	}
	if other, taken := r.named[example.Name]; taken {
		r.Problems = append(r.Problems, Problem{File: r.File, Line: block.line, Warning: example.Kind == Play,
			Message: "the example on line " + strconv.Itoa(other.Line) + " is also named " + example.Name})
	}
	r.named[example.Name], r.open = example, example
	r.Examples = append(r.Examples, example)
	replace(block.node, &exampleNode{Example: example})
}

func (r *exampleReader) readOutput(block fence) {
	if r.open == nil || r.open.Solution != nil {
		r.Problems = append(r.Problems, Problem{File: r.File, Line: block.line, Warning: true,
			Message: "this output block follows no example, so it is not checked"})
		return
	}
	output := Output{
		Text:  block.text,
		OneOf: block.language == "output-one-of" || block.has("one-of"),
		Line:  block.line,
		lines: block.node.Lines().Len(),
	}
	r.open.Outputs = append(r.open.Outputs, output)
	replace(block.node, outputNodes(r.open, output)...)
}

func (r *exampleReader) inFix(block fence, what string) bool {
	inFix := r.open != nil && r.open.Kind == Fix
	if !inFix {
		r.report(block.line, "a %s block belongs after a Fix exercise (```js fix)", what)
	}
	return inFix
}

func (r *exampleReader) readGoal(block fence) {
	for index, line := range lineBreak.Split(block.text, -1) {
		if util.IsBlank([]byte(line)) {
			continue
		}
		condition, err := grade.ParseCondition(line)
		if err != nil {
			r.report(block.line+1+index, "%v", err)
			continue
		}
		r.open.Goal = append(r.open.Goal, condition)
	}
}

func replace(old ast.Node, with ...ast.Node) {
	parent := old.Parent()
	for _, node := range with {
		parent.InsertBefore(parent, old, node)
	}
	parent.RemoveChild(parent, old)
}
