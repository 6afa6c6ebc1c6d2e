package realm

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"loopscope/engine/compile/syntax"
)

// jsonFault is where a text stops being JSON. expected is V8's account, if it has one for that spot.
type jsonFault struct {
	offset   int
	expected string
	tooDeep  bool
}

type jsonChecker struct {
	text string
	at   int
	node int
}

// checkJSON finds the fault that V8 would report. goja's messages are those of Go's decoder, and have no position.
func checkJSON(text string, node int) *jsonFault {
	c := &jsonChecker{text: text, node: node}
	if fault := c.value(0); fault != nil {
		return fault
	}
	if c.skipSpace(); c.at < len(text) {
		return c.fail("Unexpected non-whitespace character after JSON")
	}
	return nil
}

func (c *jsonChecker) fail(expected string) *jsonFault {
	return &jsonFault{offset: c.at, expected: expected}
}

func (c *jsonChecker) accept(set string) bool {
	found := c.at < len(c.text) && strings.IndexByte(set, c.text[c.at]) >= 0
	if found {
		c.at++
	}
	return found
}

func (c *jsonChecker) acceptAll(set string) bool {
	start := c.at
	for c.at < len(c.text) && strings.IndexByte(set, c.text[c.at]) >= 0 {
		c.at++
	}
	return c.at > start
}

func (c *jsonChecker) skipSpace() { c.acceptAll(" \t\r\n") }

func (c *jsonChecker) token(set string) bool {
	c.skipSpace()
	return c.accept(set)
}

func (c *jsonChecker) value(depth int) *jsonFault {
	switch {
	case depth > maxNesting:
		return &jsonFault{tooDeep: true}
	case c.token("{"):
		return c.object(depth)
	case c.accept("["):
		return c.array(depth)
	case c.accept(`"`):
		return c.quoted()
	case c.accept("t"):
		return c.word("rue")
	case c.accept("f"):
		return c.word("alse")
	case c.accept("n"):
		return c.word("ull")
	default:
		return c.number()
	}
}

func (c *jsonChecker) word(rest string) *jsonFault {
	for i := range rest {
		if !c.accept(rest[i : i+1]) {
			return c.fail("")
		}
	}
	return nil
}

func (c *jsonChecker) object(depth int) *jsonFault {
	if c.token("}") {
		return nil
	}
	noName, noColon := "Expected property name or '}' in JSON", "Expected ':' after property name in JSON"
	for {
		if !c.token(`"`) {
			return c.fail(noName)
		}
		if fault := c.quoted(); fault != nil {
			return fault
		}
		if !c.token(":") {
			return c.fail(noColon)
		}
		if fault := c.value(depth + 1); fault != nil || c.token("}") {
			return fault
		}
		if !c.accept(",") {
			return c.fail("Expected ',' or '}' after property value in JSON")
		}
		noName = "Expected double-quoted property name in JSON"
		if c.node < 22 {
			noColon = ""
		}
	}
}

func (c *jsonChecker) array(depth int) *jsonFault {
	if c.token("]") {
		return nil
	}
	for {
		if fault := c.value(depth + 1); fault != nil || c.token("]") {
			return fault
		}
		if !c.accept(",") {
			return c.fail("Expected ',' or ']' after array element in JSON")
		}
	}
}

const digits = "0123456789"

func (c *jsonChecker) quoted() *jsonFault {
	for c.at < len(c.text) {
		char := c.text[c.at]
		if char < ' ' {
			return c.fail("Bad control character in string literal in JSON")
		}
		switch c.at++; {
		case char == '"':
			return nil
		case char != '\\':
		case c.accept("u"):
			for range 4 {
				if !c.accept(digits + "abcdefABCDEF") {
					return c.fail("Bad Unicode escape in JSON")
				}
			}
		case c.at == len(c.text):
			return c.fail("")
		case !c.accept(`"\/bfnrt`):
			return c.fail("Bad escaped character in JSON")
		}
	}
	return c.fail("Unterminated string in JSON")
}

func (c *jsonChecker) number() *jsonFault {
	negative := c.accept("-")
	switch {
	case c.accept("0"):
		if c.accept(digits) {
			return &jsonFault{offset: c.at - 1}
		}
	case c.acceptAll(digits):
	case negative:
		return c.fail("No number after minus sign in JSON")
	default:
		return c.fail("")
	}
	if c.accept(".") && !c.acceptAll(digits) {
		return c.fail("Unterminated fractional number in JSON")
	}
	if c.accept("eE") {
		if c.accept("+-"); !c.acceptAll(digits) {
			return c.fail("Exponent part is missing a number in JSON")
		}
	}
	return nil
}

func (f *jsonFault) message(text string, node int) string {
	before, rest := text[:f.offset], text[f.offset:]
	position := syntax.Columns(before)
	where := fmt.Sprintf(" at position %d", position)
	if node >= 22 {
		lineStart := strings.LastIndexByte(before, '\n') + 1
		where += fmt.Sprintf(" (line %d column %d)", strings.Count(before, "\n")+1, syntax.Columns(before[lineStart:])+1)
	}
	switch {
	case f.expected != "" && node >= 20:
		return f.expected + where
	case rest == "":
		return "Unexpected end of JSON input"
	case rest[0] == '"':
		return "Unexpected string in JSON" + where
	case strings.IndexByte(digits+"-", rest[0]) >= 0:
		return "Unexpected number in JSON" + where
	case node < 20:
		return fmt.Sprintf("Unexpected token %c in JSON%s", []rune(rest)[0], where)
	case slices.Contains([]string{"undefined", "NaN", "Infinity", "[object Object]"}, text):
		return `"` + text + `" is not valid JSON`
	default:
		return fmt.Sprintf("Unexpected token '%c', %s is not valid JSON", []rune(rest)[0], quoteAround(text, position))
	}
}

func quoteAround(text string, position int) string {
	const reach = 10
	units := utf16.Encode([]rune(text))
	start, end, open, closing := 0, len(units), `"`, `"`
	if len(units) > 2*reach {
		if position >= reach {
			start, open = position-reach, `..."`
		}
		if position < len(units)-reach {
			end, closing = position+reach, `"...`
		}
	}
	return open + string(utf16.Decode(units[start:end])) + closing
}
