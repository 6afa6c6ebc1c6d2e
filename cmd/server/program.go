package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"loopscope/engine"
)

// maxProgramFile is more than the engine takes, so that the engine words the refusal.
const maxProgramFile = 64 << 20

// optionFlags declares the flags that run and explore share.
func optionFlags(flags *flag.FlagSet) *engine.Options {
	options := &engine.Options{}
	for name, usage := range map[string]string{
		"node":      "the Node `version` to model: 10, 18, 20, 22, 24 or 26 (default 24)",
		"pool-size": "the `number` of pool threads (default $UV_THREADPOOL_SIZE, or 4)",
		"max-steps": "stop after this `number` of loop turns, calls and callbacks (default 5000000)",
		"cpu-scale": "multiply the model time of computation by this `factor` (default 1)",
	} {
		flags.Func(name, usage, func(value string) error { return setOption(options, name, value) })
	}
	return options
}

func setOption(options *engine.Options, name, value string) error {
	if invalid, ok := errors.AsType[*engine.OptionError](options.Set(name, value)); ok {
		return errors.New("it takes " + invalid.Valid)
	}
	return nil
}

// environmentDefaults reads UV_THREADPOOL_SIZE, which like libuv never rejects a value.
func environmentDefaults() engine.Options {
	text, set := os.LookupEnv("UV_THREADPOOL_SIZE")
	if !set {
		return engine.Options{}
	}
	size := 0
	_, _ = fmt.Sscanf(text, "%d", &size)
	return engine.Options{PoolSize: min(max(size, 1), 1024)}
}

// loadProgram reads the file that args name, and returns the folder that will be its /app:
// the working folder if the file is in it, and otherwise the file's own.
func loadProgram(args []string, options engine.Options) (request engine.Request, appDir string, err error) {
	if len(args) == 0 {
		return request, "", errors.New("name the file to run")
	}
	if len(args) > 1 && strings.HasPrefix(args[1], "--") {
		if len(args[1]) > len("--") {
			return request, "", fmt.Errorf("flags come before the file: move %s, or put -- before the program's own arguments", args[1])
		}
		args = append([]string{args[0]}, args[2:]...)
	}
	source, err := readText(args[0])
	if err != nil {
		return request, "", err
	}
	file, err := filepath.Abs(args[0])
	if err != nil {
		return request, "", err
	}
	if appDir, err = os.Getwd(); err != nil {
		return request, "", err
	}
	name, err := filepath.Rel(appDir, file)
	if err != nil || !filepath.IsLocal(name) {
		appDir, name = filepath.Split(file)
	}
	return engine.Request{Filename: filepath.ToSlash(name), Source: source, Options: options, Args: args[1:]}, appDir, nil
}

func readText(name string) (string, error) {
	file, err := os.Open(name) //nolint:gosec // the user named it
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(file, maxProgramFile), unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	return string(text), err
}
