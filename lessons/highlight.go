package lessons

import (
	"html/template"
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"
)

// scriptLexer covers JavaScript and TypeScript. Importing chroma's own lexers would load
// every language it knows whenever the binary starts, which takes longer than most runs.
var scriptLexer = sync.OnceValue(func() chroma.Lexer {
	keywords := chroma.Words(`(?<![.$])\b`, `\b`, strings.Fields(`async await break case catch class const continue
		default delete do else enum export extends false finally for from function if import in instanceof interface let new
		null of private readonly return static super switch this throw true try type typeof var void while yield`)...)
	code := []chroma.Rule{
		{Pattern: `\s+`, Type: chroma.Text},
		{Pattern: `//.*|/\*[\s\S]*?(\*/|\z)`, Type: chroma.Comment},
		{Pattern: `'(\\.|[^'\\\n])*'|"(\\.|[^"\\\n])*"`, Type: chroma.String},
		{Pattern: `(?<=[(,=:] ?)/(\\.|[^/\\\n])+/[a-z]*`, Type: chroma.String},
		{Pattern: "`", Type: chroma.String, Mutator: chroma.Push("template")},
		{Pattern: keywords, Type: chroma.Keyword},
		{Pattern: `\d[\w.]*`, Type: chroma.Number},
		{Pattern: `[\w$]+|.`, Type: chroma.Text},
	}
	rules := chroma.Rules{
		"root": code,
		"template": {
			{Pattern: "`", Type: chroma.String, Mutator: chroma.Pop(1)},
			{Pattern: `\$\{`, Type: chroma.Text, Mutator: chroma.Push("braces")},
			{Pattern: "\\\\[\\s\\S]|[^`$\\\\]+|.", Type: chroma.String},
		},
		"braces": append([]chroma.Rule{
			{Pattern: `\{`, Type: chroma.Text, Mutator: chroma.Push("braces")},
			{Pattern: `\}`, Type: chroma.Text, Mutator: chroma.Pop(1)},
		}, code...),
	}
	return chroma.Coalesce(chroma.MustNewLexer(&chroma.Config{Name: "script"}, func() chroma.Rules { return rules }))
})

var tokenClasses = map[chroma.TokenType]string{
	chroma.Comment: "tok-comment",
	chroma.Keyword: "tok-keyword",
	chroma.String:  "tok-literal",
	chroma.Number:  "tok-literal",
}

// highlight returns HTML whose text is exactly source.
func highlight(source string) (template.HTML, error) {
	tokens, err := chroma.Tokenise(scriptLexer(), &chroma.TokeniseOptions{State: "root"}, source)
	var html strings.Builder
	for _, token := range tokens {
		text := template.HTMLEscapeString(token.Value)
		if class, coloured := tokenClasses[token.Type]; coloured {
			text = `<span class="` + class + `">` + text + `</span>`
		}
		html.WriteString(text)
	}
	return template.HTML(html.String()), err
}
