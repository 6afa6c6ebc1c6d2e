// Package transpile carries calls of a [syntax.Transpiler] from one WebAssembly module to another, as JSON.
package transpile

import (
	"encoding/json"
	"errors"

	"loopscope/engine/compile/syntax"
)

type request struct {
	Filename, Source string
}

// Reply is what a transpiler returned.
type Reply struct {
	Code      string
	SourceMap []byte
	Syntax    *syntax.Error
	Fault     string
}

// Remote returns a transpiler that asks through send, which takes a request and returns the JSON of its [Reply].
func Remote(send func(request string) string) syntax.Transpiler {
	return func(filename, source string) (string, []byte, error) {
		question, err := json.Marshal(request{filename, source})
		if err != nil {
			return "", nil, err
		}
		var reply Reply
		if err := json.Unmarshal([]byte(send(string(question))), &reply); err != nil {
			return "", nil, err
		}
		switch {
		case reply.Syntax != nil:
			return "", nil, reply.Syntax
		case reply.Fault != "":
			return "", nil, errors.New(reply.Fault)
		}
		return reply.Code, reply.SourceMap, nil
	}
}

// Answer serves a request that [Remote] sent.
func Answer(transpiler syntax.Transpiler, question []byte) Reply {
	var asked request
	var reply Reply
	err := json.Unmarshal(question, &asked)
	if err == nil {
		reply.Code, reply.SourceMap, err = transpiler(asked.Filename, asked.Source)
	}
	if err != nil && !errors.As(err, &reply.Syntax) {
		reply.Fault = err.Error()
	}
	return reply
}
