package chunks

import (
	"encoding/json"
	"reflect"
	"testing"

	"loopscope/engine/trace"
)

// fullEvent sets every field by reflection, so that one added to the format is missed here.
func fullEvent(text string) (event trace.Event) {
	fields := reflect.ValueOf(&event).Elem()
	for i := range fields.NumField() {
		switch field := fields.Field(i); field.Kind() {
		case reflect.String:
			field.SetString(text + fields.Type().Field(i).Name)
		case reflect.Bool:
			field.SetBool(true)
		default:
			field.SetInt(int64(i - 100))
		}
	}
	return event
}

func TestEncodeAgreesWithMarshal(t *testing.T) {
	var encoder Encoder
	for _, chunk := range []trace.Chunk{
		{Options: &trace.Options{Node: 24}, Frames: []trace.Frame{}, Events: []trace.Event{}},
		{Frames: []trace.Frame{{Name: "]}", Line: 1}}, Events: []trace.Event{fullEvent("\"\\\n<привет\xff\u2028"), {Kind: trace.KindEnd}}},
		{Frames: []trace.Frame{}, Events: []trace.Event{fullEvent(""), fullEvent("")}},
	} {
		want, err := json.Marshal(chunk)
		if got := encoder.Encode(chunk); err != nil || string(got) != string(want) {
			t.Errorf("got  %s\nwant %s (%v)", got, want, err)
		}
	}
}
