//go:build js && wasm

// Command typescript is the transpiler as a WebAssembly module of its own, so that only
// TypeScript programs pay for its download.
package main

import (
	"syscall/js"

	"loopscope/cmd/wasm/internal/door"
	"loopscope/cmd/wasm/internal/transpile"
	"loopscope/engine/compile/typescript"
)

func main() {
	door.Serve(func(_ string, request []byte, _ js.Value) any {
		return transpile.Answer(typescript.Transpile, request)
	})
}
