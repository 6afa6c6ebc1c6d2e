//go:build js && wasm

// Package door lets the worker's JavaScript call a Go command: JSON goes in, and a promise of JSON comes out.
package door

import (
	"encoding/json"
	"fmt"
	"syscall/js"
)

// Handler answers one call with a value to encode. It may block. host holds the caller's callbacks.
type Handler func(operation string, request []byte, host js.Value) any

// Serve hands the worker a function that calls handle, and never returns.
func Serve(handle Handler) {
	js.Global().Call("loopscopeDoor", js.FuncOf(func(_ js.Value, call []js.Value) any {
		executor := js.FuncOf(func(_ js.Value, settle []js.Value) any {
			go answer(handle, call, settle[0], settle[1])
			return nil
		})
		defer executor.Release()
		return js.Global().Get("Promise").New(executor)
	}))
	select {}
}

func answer(handle Handler, call []js.Value, resolve, reject js.Value) {
	defer func() {
		if fault := recover(); fault != nil {
			reject.Invoke(fmt.Sprint(fault))
		}
	}()
	resolve.Invoke(encode(handle(call[0].String(), []byte(call[1].String()), call[2])))
}

// encode returns value as JSON. It panics for a type that has none, which fails the call.
func encode(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// Await calls a method of host with a callback as its last argument, and waits for the text passed to it.
func Await(host js.Value, method string, args ...any) string {
	replies := make(chan string, 1)
	reply := js.FuncOf(func(_ js.Value, values []js.Value) any {
		replies <- values[0].String()
		return nil
	})
	defer reply.Release()
	host.Call(method, append(args, reply)...)
	return <-replies
}
