// Package chunks writes the pieces of a trace as JSON. In WebAssembly, encoding/json takes
// over a second to reflect on the events of a full trace.
package chunks

import (
	"encoding/json"
	"strconv"

	"loopscope/engine/trace"
)

// Encoder gives the same text as json.Marshal. The zero Encoder is ready to use.
type Encoder struct {
	text []byte
	// quoted holds the names in the trace, which repeat.
	quoted map[string][]byte
}

// Encode returns text that is valid until the next call.
func (e *Encoder) Encode(chunk trace.Chunk) []byte {
	events := chunk.Events
	chunk.Events = []trace.Event{}
	const end = "]}"
	e.text = append(e.text[:0], marshal(chunk)...)
	e.text = e.text[:len(e.text)-len(end)]
	for i := range events {
		if i > 0 {
			e.text = append(e.text, ',')
		}
		e.event(&events[i])
	}
	e.text = append(e.text, end...)
	return e.text
}

func (e *Encoder) event(event *trace.Event) {
	e.name(`{"kind":`, string(event.Kind))
	e.text = strconv.AppendInt(append(e.text, `,"time":`...), int64(event.Time), 10)
	e.number(`,"thread":`, int64(event.Thread))
	e.name(`,"phase":`, string(event.Phase))
	e.number(`,"iteration":`, int64(event.Iteration))
	e.number(`,"task":`, int64(event.Task))
	e.name(`,"queue":`, string(event.Queue))
	e.name(`,"api":`, event.API)
	e.name(`,"op":`, event.Op)
	e.name(`,"name":`, event.Name)
	e.number(`,"frame":`, int64(event.Frame))
	e.number(`,"cause":`, int64(event.Cause))
	e.number(`,"blocker":`, int64(event.Blocker))
	e.number(`,"delay":`, int64(event.Delay))
	e.number(`,"due":`, int64(event.Due))
	e.number(`,"duration":`, int64(event.Duration))
	e.name(`,"why":`, string(event.Why))
	e.number(`,"count":`, int64(event.Count))
	e.number(`,"lane":`, int64(event.Lane))
	e.number(`,"handle":`, int64(event.Handle))
	e.name(`,"state":`, string(event.State))
	e.name(`,"stream":`, string(event.Stream))
	if event.Text != "" {
		e.text = append(append(e.text, `,"text":`...), marshal(event.Text)...)
	}
	e.flag(`,"again":true`, event.Again)
	e.flag(`,"front":true`, event.Front)
	e.flag(`,"hidden":true`, event.Hidden)
	e.flag(`,"repeat":true`, event.Repeat)
	e.flag(`,"threw":true`, event.Threw)
	e.flag(`,"unref":true`, event.Unref)
	e.text = append(e.text, '}')
}

func (e *Encoder) name(key, value string) {
	if value == "" {
		return
	}
	quoted, known := e.quoted[value]
	if !known {
		if e.quoted == nil {
			e.quoted = map[string][]byte{}
		}
		quoted = marshal(value)
		e.quoted[value] = quoted
	}
	e.text = append(append(e.text, key...), quoted...)
}

func (e *Encoder) number(key string, value int64) {
	if value != 0 {
		e.text = strconv.AppendInt(append(e.text, key...), value, 10)
	}
}

func (e *Encoder) flag(member string, set bool) {
	if set {
		e.text = append(e.text, member...)
	}
}

func marshal(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
}
