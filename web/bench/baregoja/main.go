//go:build js && wasm

// Command baregoja is the baseline for the engine's size and first result: goja, and nothing else.
package main

import (
	"syscall/js"

	"github.com/dop251/goja"
)

func main() {
	value, err := goja.New().RunString(js.Global().Get("source").String())
	if err != nil {
		panic(err)
	}
	js.Global().Call("postMessage", value.String())
}
