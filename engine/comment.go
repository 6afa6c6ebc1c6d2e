package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"loopscope/engine/loop"
	"loopscope/engine/model"
)

// A program's own settings are lines of these forms:
//
//	// @loopscope node=18 pool-size=2
//	// @loopscope file data.txt "text, as a JSON string"
//	// @loopscope file big.json 2MB
//	// @loopscope takes fs.readFile [path] 95ms
//	// @loopscope client 10ms GET [:port]/path ["body"]

const (
	maxDeclaredBytes   = 32 << 20
	maxDeclaredClients = 1000
)

var (
	commentLine = regexp.MustCompile(`^[\s\p{Zs}\x{FEFF}]*//[\s\p{Zs}]*@loopscope(?:[\s\p{Zs}]+(.*))?$`)
	// A word is a JSON string, or runs to the next space.
	commentWord   = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|[^\s\p{Zs}]+`)
	spacedEquals  = regexp.MustCompile(`[\s\p{Zs}]*=[\s\p{Zs}]*`)
	sizeLiteral   = regexp.MustCompile(`^(?i)(\d+(?:\.\d+)?)(B|kB|KiB|MB|MiB)$`)
	clientAddress = regexp.MustCompile(`^(?::(\d{1,5}))?(/[!-~]*)$`)
	sizeUnits     = map[string]float64{"b": 1, "kb": 1e3, "kib": 1 << 10, "mb": 1e6, "mib": 1 << 20}
)

type declarations struct {
	options Options
	world   model.World
	bytes   int
}

func readComments(source string) (*declarations, error) {
	d := &declarations{world: model.World{Files: map[string][]byte{}}}
	if !strings.Contains(source, "@loopscope") {
		return d, nil
	}
	for index, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source), "\n") {
		if match := commentLine.FindStringSubmatch(line); match != nil {
			if err := d.read(match[1]); err != nil {
				err.Line = index + 1
				return nil, err
			}
		}
	}
	return d, nil
}

func (d *declarations) read(text string) *OptionError {
	words := commentWord.FindAllString(text, -1)
	if len(words) == 0 {
		return nil
	}
	var valid string
	switch rest := words[1:]; words[0] {
	case "file":
		valid = d.declareFile(rest)
	case "takes":
		valid = d.declareDuration(rest)
	case "client":
		valid = d.declareClient(rest)
	default:
		return d.readOptions(text)
	}
	if valid != "" {
		return &OptionError{Option: words[0], Value: strings.Join(words[1:], " "), Valid: valid}
	}
	return nil
}

func (d *declarations) readOptions(text string) *OptionError {
	separates := func(r rune) bool { return unicode.IsSpace(r) || r == ',' }
	for _, setting := range strings.FieldsFunc(spacedEquals.ReplaceAllString(text, "="), separates) {
		name, value, _ := strings.Cut(setting, "=")
		if err := d.options.set(strings.TrimPrefix(name, "--"), strings.Trim(value, `"'`)); err != nil {
			return err
		}
	}
	return nil
}

// unquoted is the text of a word, which may be a JSON string.
func unquoted(word string) (text string, quoted bool) {
	if strings.HasPrefix(word, `"`) && json.Unmarshal([]byte(word), &text) == nil {
		return text, true
	}
	return word, false
}

func absolutePath(word string) string {
	name, _ := unquoted(word)
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(loop.AppDir, name)
}

func durationOf(word string) (time.Duration, bool) {
	duration, err := time.ParseDuration(word)
	return duration, err == nil && duration >= 0 && duration <= 24*time.Hour
}

// Each declare method returns what it would have accepted, or nothing if all is well.

func (d *declarations) declareFile(words []string) string {
	const valid = `a path, then the contents as a JSON string or a size: file notes.txt "hello", file big.json 2MB`
	if len(words) == 0 || len(words) > 2 {
		return valid
	}
	name, text, size := absolutePath(words[0]), "", -1.0
	if len(words) == 2 {
		var quoted bool
		if match := sizeLiteral.FindStringSubmatch(words[1]); match != nil {
			size, _ = strconv.ParseFloat(match[1], 64)
			size *= sizeUnits[strings.ToLower(match[2])]
		} else if text, quoted = unquoted(words[1]); !quoted {
			return valid
		}
	}
	if float64(d.bytes+len(text))+size > maxDeclaredBytes {
		return fmt.Sprintf("at most %d MiB in all", maxDeclaredBytes>>20)
	}
	contents := []byte(text)
	if size >= 0 {
		contents = filler(name, int(size))
	}
	d.bytes += len(contents)
	d.world.Files[name] = contents
	return ""
}

// filler makes a file of an exact size: lines of text or, for a .json file, an array of records.
func filler(name string, size int) []byte {
	var text bytes.Buffer
	if path.Ext(name) != ".json" || size < len("[]") {
		for line := 1; text.Len() < size; line++ {
			fmt.Fprintf(&text, "This is line %d of the file.\n", line)
		}
		return text.Bytes()[:size]
	}
	text.WriteByte('[')
	for id, separator := 1, ""; ; id, separator = id+1, "," {
		record := fmt.Sprintf(`%s{"id":%d,"name":"item %d","value":%d}`, separator, id, id, id*7919%1000)
		if text.Len()+len(record) >= size {
			break
		}
		text.WriteString(record)
	}
	text.WriteString(strings.Repeat(" ", size-text.Len()-1) + "]")
	return text.Bytes()
}

func (d *declarations) declareDuration(words []string) string {
	const valid = "an operation, a path or host if it is for one alone, and a time: takes fs.readFile 95ms"
	if len(words) < 2 || len(words) > 3 {
		return valid
	}
	declared := model.DeclaredDuration{Operation: strings.TrimSuffix(strings.Replace(words[0], ".promises.", ".", 1), "Sync")}
	if !slices.Contains(model.TimedOperations, declared.Operation) {
		return "one of " + strings.Join(model.TimedOperations, ", ")
	}
	var ok bool
	if declared.Duration, ok = durationOf(words[len(words)-1]); !ok {
		return valid
	}
	if len(words) == 3 {
		if declared.Subject, _ = unquoted(words[1]); strings.HasPrefix(declared.Operation, "fs.") {
			declared.Subject = absolutePath(words[1])
		}
	}
	d.world.Durations = append(d.world.Durations, declared)
	return ""
}

func (d *declarations) declareClient(words []string) string {
	const valid = `a time, a method, a path and perhaps a body: client 10ms GET /slow, client 1s POST :8080/save "text"`
	if len(words) < 3 || len(words) > 4 {
		return valid
	}
	at, timed := durationOf(words[0])
	address := clientAddress.FindStringSubmatch(words[2])
	client := model.Client{At: at, Method: strings.ToUpper(words[1])}
	if !timed || address == nil || strings.Trim(client.Method, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
		return valid
	}
	client.Port, _ = strconv.Atoi(address[1])
	client.Path = address[2]
	if len(words) == 4 {
		var quoted bool
		if client.Body, quoted = unquoted(words[3]); !quoted {
			return valid
		}
	}
	if len(d.world.Clients) == maxDeclaredClients {
		return fmt.Sprintf("at most %d clients", maxDeclaredClients)
	}
	d.world.Clients = append(d.world.Clients, client)
	return ""
}
