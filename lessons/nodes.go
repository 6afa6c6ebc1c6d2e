package lessons

import "github.com/yuin/goldmark/ast"

var (
	kindExample = ast.NewNodeKind("Example")
	kindOutput  = ast.NewNodeKind("Output")
)

// exampleNode is an example's widget. An exercise's only child is its explanation.
type exampleNode struct {
	ast.BaseBlock
	Example *Example
}

func (n *exampleNode) Kind() ast.NodeKind { return kindExample }

func (n *exampleNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

type outputNode struct {
	ast.BaseBlock
	Output Output
}

func (n *outputNode) Kind() ast.NodeKind { return kindOutput }

func (n *outputNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// outputNodes leaves out an exercise's outputs, which would give the answer away.
func outputNodes(example *Example, outputs ...Output) []ast.Node {
	var nodes []ast.Node
	if example.Kind == Play {
		for _, output := range outputs {
			nodes = append(nodes, &outputNode{Output: output})
		}
	}
	return nodes
}
