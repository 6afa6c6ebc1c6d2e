// Package scan reads JavaScript as tokens, for what goja's parser cannot tell: how deep
// the source nests before it is parsed, where a token ends, and module syntax.
package scan

import (
	"slices"
	"sort"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// None stands for the index of a token that is not there.
const None = -1

// The lexer takes time in proportion to the source for each fault, and the parser reports the first anyway.
const maxFaults = 50

// Token is one token. Comments and white space are not tokens.
type Token struct {
	Kind js.TokenType
	Text string
	// Start is a byte offset.
	Start int
	// Inside is the index of the bracket that encloses the token. For a closing bracket it is its partner.
	Inside int
	// Closer is the index of an opening bracket's partner.
	Closer int
	// StartsLine: a line break comes between this token and the one before.
	StartsLine bool
}

// End is the offset just after the token.
func (t Token) End() int { return t.Start + len(t.Text) }

// IsName reports whether the token is an identifier or a keyword.
func (t Token) IsName() bool { return js.IsIdentifierName(t.Kind) }

// IsIdentifier reports whether the token can name a variable.
func (t Token) IsIdentifier() bool { return js.IsIdentifier(t.Kind) }

// IsString reports whether the token is a string literal.
func (t Token) IsString() bool { return t.Kind == js.StringToken }

// Tokens is a source as tokens.
type Tokens struct {
	List []Token
	// Depth is how deep brackets nest.
	Depth int
	// LongestChain is the most operators in a row of one expression, as in !!!x or a => b => c.
	LongestChain int
	// Stray is the first closing bracket that closes nothing.
	Stray int

	source string
	open   []int
	chain  int
}

// Read splits source into tokens. Text that is no token becomes one of kind [js.ErrorToken].
func Read(source string) *Tokens {
	tokens := &Tokens{source: source, Stray: None}
	input := parse.NewInputString(source)
	lexer := js.NewLexer(input)
	startsLine := false
	for faults := 0; faults < maxFaults && input.Offset() < len(source); {
		start := input.Offset()
		kind, _ := lexer.Next()
		if (kind == js.DivToken || kind == js.DivEqToken) && !tokens.EndsExpression(len(tokens.List)-1) {
			kind, _ = lexer.RegExp()
		}
		switch kind {
		case js.WhitespaceToken, js.CommentToken:
			continue
		case js.LineTerminatorToken, js.CommentLineTerminatorToken:
			startsLine = true
			continue
		case js.ErrorToken:
			faults++
			input.Skip()
		default:
		}
		tokens.add(Token{Kind: kind, Text: source[start:min(input.Offset(), len(source))], Start: start, StartsLine: startsLine})
		startsLine = false
	}
	return tokens
}

func (t *Tokens) add(token Token) {
	index := len(t.List)
	token.Inside, token.Closer = None, None
	if len(t.open) > 0 {
		token.Inside = t.open[len(t.open)-1]
	}
	switch token.Kind {
	case js.OpenParenToken, js.OpenBracketToken, js.OpenBraceToken, js.TemplateStartToken:
		t.open = append(t.open, index)
		t.Depth = max(t.Depth, len(t.open))
	case js.CloseParenToken, js.CloseBracketToken, js.CloseBraceToken, js.TemplateEndToken:
		if token.Inside != None {
			t.List[token.Inside].Closer = index
			t.open = t.open[:len(t.open)-1]
		} else if t.Stray == None {
			t.Stray = index
		}
	default:
	}
	switch {
	case js.IsOperator(token.Kind) || token.Kind == js.ArrowToken || token.Kind == js.QuestionToken:
		t.chain++
		t.LongestChain = max(t.LongestChain, t.chain)
	case js.IsPunctuator(token.Kind) && token.Kind != js.ColonToken || token.StartsLine && t.EndsExpression(index-1):
		t.chain = 0
	}
	t.List = append(t.List, token)
}

// At is the token at an index. Outside the list it is an empty token at the end of the source.
func (t *Tokens) At(index int) Token {
	if index < 0 || index >= len(t.List) {
		return Token{Start: len(t.source), Inside: None, Closer: None}
	}
	return t.List[index]
}

// Find is the index of the token that covers offset, or else of the next one.
func (t *Tokens) Find(offset int) int {
	return sort.Search(len(t.List), func(i int) bool { return t.List[i].End() > offset })
}

// Unclosed is the innermost bracket that is still open at the end of the source.
func (t *Tokens) Unclosed() int {
	if len(t.open) == 0 {
		return None
	}
	return t.open[len(t.open)-1]
}

// IsProperty reports whether the token at index follows a dot.
func (t *Tokens) IsProperty(index int) bool {
	before := t.At(index - 1).Kind
	return before == js.DotToken || before == js.OptChainToken
}

// EndsExpression reports whether an expression can end with the token at index, so that a slash after it divides.
func (t *Tokens) EndsExpression(index int) bool {
	token := t.At(index)
	switch token.Kind {
	case js.CloseParenToken:
		keyword := token.Inside - 1
		return t.IsProperty(keyword) || !slices.Contains([]string{"if", "while", "for", "with"}, t.At(keyword).Text)
	case js.CloseBraceToken:
		return t.opensObject(token.Inside)
	case js.CloseBracketToken, js.StringToken, js.RegExpToken, js.TemplateToken, js.TemplateEndToken,
		js.PrivateIdentifierToken, js.IncrToken, js.DecrToken,
		js.ThisToken, js.SuperToken, js.NullToken, js.TrueToken, js.FalseToken:
		return true
	default:
		return js.IsNumeric(token.Kind) || token.IsIdentifier() || token.IsName() && t.IsProperty(index)
	}
}

func (t *Tokens) opensObject(brace int) bool {
	before := t.At(brace - 1)
	return js.IsOperator(before.Kind) || slices.Contains([]string{"(", "[", ",", "return"}, before.Text)
}
