package compile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"
	"github.com/tdewolff/parse/v2/js"

	"loopscope/engine/compile/internal/scan"
)

const (
	invalidToken      = "Invalid or unexpected token"
	awaitOutsideAsync = "await is only valid in async functions and the top level bodies of modules"
)

// v8Wording holds the messages of goja's parser and compiler that V8 words otherwise.
var v8Wording = map[string]string{
	"Already saw a default in switch":                               "More than one default clause in switch statement",
	"Illegal continue statement":                                    "Illegal continue statement: no surrounding iteration statement",
	"Not a valid left-value expression":                             "Invalid left-hand side in assignment",
	"Invalid left-hand side in for-in or for-of":                    "Invalid left-hand side in for-loop",
	"Delete of an unqualified identifier in strict mode":            "Delete of an unqualified identifier in strict mode.",
	"Octal literals are not allowed in strict mode":                 "Octal literals are not allowed in strict mode.",
	"Octal escape sequences are not allowed in strict mode":         "Octal escape sequences are not allowed in strict mode.",
	"Decimals with leading zeros are not allowed in strict mode":    "Decimals with leading zeros are not allowed in strict mode.",
	"Assignment to eval or arguments is not allowed in strict mode": "Unexpected eval or arguments in strict mode",
}

func (u *unit) faultAt(index int, message string) *SyntaxError {
	token := u.tokens.At(index)
	return u.source.fault(token.Start, token.Text, message)
}

func (u *unit) checkModuleSyntax(format Format) {
	keyword := u.syntax.Keyword
	switch {
	case format == ESModule && u.syntax.Fault != scan.None:
		panic(u.unexpected(u.syntax.Fault))
	case format == ESModule || keyword == scan.None:
	case u.tokens.At(keyword).Text == "export":
		panic(u.unexpected(keyword))
	case u.tokens.At(keyword+1).Text == ".":
		panic(u.faultAt(keyword+2, "Cannot use 'import.meta' outside a module"))
	default:
		panic(u.faultAt(keyword, "Cannot use import statement outside a module"))
	}
}

func (u *unit) failToCompile(err error) {
	var fault *goja.CompilerSyntaxError
	if !errors.As(err, &fault) {
		panic(u.faultAt(0, err.Error()))
	}
	panic(u.reword(u.tokens.Find(fault.Offset-u.source.lead), fault.Message))
}

func (u *unit) failToParse(err error) {
	var faults parser.ErrorList
	if !errors.As(err, &faults) {
		panic(u.faultAt(0, err.Error()))
	}
	index := u.tokens.Find(faults[0].Offset - u.source.lead)
	if stray := u.tokens.Stray; stray != scan.None && stray < index {
		panic(u.unexpected(stray))
	}
	if message := faults[0].Message; !strings.HasPrefix(message, "Unexpected ") {
		panic(u.reword(index, message))
	}
	if last := len(u.tokens.List) - 1; index > last && last >= 0 && u.tokens.At(last).Kind == js.ErrorToken {
		index = last
	}
	panic(u.explain(index))
}

func (u *unit) reword(index int, message string) error {
	if strings.HasPrefix(message, "Maximum nesting") {
		return u.source.tooDeep()
	}
	if token := u.tokens.At(index); token.Kind == js.RegExpToken {
		return u.faultAt(index, regExpFault(token.Text, message))
	}
	if strings.HasPrefix(message, "Logical expressions and coalesce") {
		return u.unexpected(index)
	}
	if v8, differs := v8Wording[message]; differs {
		message = v8
	}
	if token := u.tokens.At(index); token.Kind == js.ErrorToken && token.Text != "" {
		return u.unexpected(index)
	}
	return u.faultAt(index, message)
}

// explain words the fault of a parser that stopped at a token. V8 often blames the token before.
func (u *unit) explain(index int) *SyntaxError {
	token, before := u.tokens.At(index), u.tokens.At(index-1)
	inside := token.Inside
	if index >= len(u.tokens.List) {
		inside = u.tokens.Unclosed()
	}
	isLoneAwait := before.Text == "await" && !u.tokens.IsProperty(index-1)
	switch {
	case token.Kind == js.ErrorToken && token.Text != "":
	case (isLoneAwait || u.tokens.EndsExpression(index-1)) && u.opensArguments(inside) && token.Text != ")":
		return u.faultAt(index-1, "missing ) after argument list")
	case isLoneAwait && u.node == 10:
		return u.faultAt(index-1, "await is only valid in async function")
	case isLoneAwait:
		return u.faultAt(index-1, awaitOutsideAsync)
	case js.IsNumeric(token.Kind) && u.tokens.At(index+1).Kind == js.ErrorToken && u.tokens.At(index+1).Text != "":
		return u.faultAt(index, invalidToken)
	case u.tokens.At(inside).Kind == js.TemplateStartToken && u.tokens.EndsExpression(index-1):
		return u.faultAt(index-1, "Missing } in template expression")
	case u.tokens.At(index-2).Text == "const" && before.IsIdentifier():
		return u.faultAt(index-1, "Missing initializer in const declaration")
	case before.Text == "function" && token.Text == "(":
		return u.faultAt(index-1, "Function statements require a function name")
	case before.Text == "using" && token.IsIdentifier():
		return u.faultAt(index-1, "Loopscope does not model `using` declarations in JavaScript files")
	}
	return u.unexpected(index)
}

func (u *unit) opensArguments(bracket int) bool {
	if u.tokens.At(bracket).Text != "(" || !u.tokens.EndsExpression(bracket-1) {
		return false
	}
	return !slices.Contains([]string{"function", "*"}, u.tokens.At(bracket-2).Text)
}

func (u *unit) unexpected(index int) *SyntaxError {
	token := u.tokens.At(index)
	var message string
	switch kind := token.Kind; {
	case token.Text == "":
		message = "Unexpected end of input"
	case kind == js.ErrorToken && token.Text[0] == '/' && !strings.HasPrefix(token.Text, "/*"):
		return u.source.fault(token.Start, "/", "Invalid regular expression: missing /")
	case kind == js.ErrorToken && (token.Text[0] == '`' || token.Text[0] == '}'):
		return u.unexpected(len(u.tokens.List))
	case kind == js.ErrorToken:
		message = invalidToken
	case kind == js.StringToken:
		message = "Unexpected string"
	case kind == js.TemplateToken || kind == js.TemplateStartToken:
		message = "Unexpected template string"
	case js.IsNumeric(kind):
		message = "Unexpected number"
	case kind == js.AwaitToken || kind == js.EnumToken:
		message = "Unexpected reserved word"
	case token.IsIdentifier() && kind != js.AsyncToken && u.node < 20:
		message = "Unexpected identifier"
	case token.IsIdentifier() && kind != js.AsyncToken:
		message = fmt.Sprintf("Unexpected identifier '%s'", token.Text)
	case u.node == 10:
		message = "Unexpected token " + token.Text
	case kind == js.TemplateEndToken || kind == js.TemplateMiddleToken:
		return u.source.fault(token.Start, "}", "Unexpected token '}'")
	default:
		message = fmt.Sprintf("Unexpected token '%s'", token.Text)
	}
	return u.faultAt(index, message)
}

var regExpWording = map[string]string{
	"missing closing )": "Unterminated group", "unexpected )": "Unmatched ')'", "missing argument to repetition": "Nothing to repeat",
	"invalid nested repetition": "Nothing to repeat", "reverse order": "Range out of order in character class",
}

func regExpFault(literal, message string) string {
	flags := literal[strings.LastIndexByte(literal, '/')+1:]
	if strings.HasPrefix(message, "Invalid flags") {
		if lacking := strings.IndexAny(flags, "dv"); lacking >= 0 {
			return fmt.Sprintf("Loopscope does not model the regular expression flag '%c'", flags[lacking])
		}
		return "Invalid regular expression flags"
	}
	for cause, wording := range regExpWording {
		if strings.Contains(message, cause) {
			return fmt.Sprintf("Invalid regular expression: %s: %s", literal, wording)
		}
	}
	return message
}
