// Package codec converts between JavaScript strings and bytes, in the encodings of Node's Buffer.
// As in Node, no input is an error: what cannot be read is replaced or dropped.
package codec

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/text/encoding/unicode"
)

// Encode returns the bytes that text stands for. An unknown encoding means UTF-8.
func Encode(text goja.String, encoding string) []byte {
	switch encoding {
	case "latin1", "ascii":
		data := make([]byte, text.Length())
		for i := range data {
			data[i] = byte(text.CharAt(i))
		}
		return data
	case "utf16le":
		data := make([]byte, 2*text.Length())
		for i := range text.Length() {
			binary.LittleEndian.PutUint16(data[2*i:], text.CharAt(i))
		}
		return data
	case "hex":
		data, _ := hex.AppendDecode(nil, Encode(text, "latin1")) // On an error, it returns the bytes before the fault.
		return data
	case "base64", "base64url":
		digits, _, _ := strings.Cut(string(Encode(text, "latin1")), "=")
		data, _ := base64.RawStdEncoding.DecodeString(strings.Map(base64Digit, digits)) // Likewise.
		return data
	}
	return []byte(text.String())
}

// base64Digit accepts both alphabets and drops everything else.
func base64Digit(r rune) rune {
	switch {
	case r == '-':
		return '+'
	case r == '_':
		return '/'
	case r == '+', r == '/', '0' <= r && r <= '9', 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z':
		return r
	}
	return -1
}

// Decode returns data as text. An unknown encoding means UTF-8.
func Decode(vm *goja.Runtime, data []byte, encoding string) goja.Value {
	switch encoding {
	case "latin1":
		return fromUnits(len(data), func(i int) uint16 { return uint16(data[i]) })
	case "ascii":
		return fromUnits(len(data), func(i int) uint16 { return uint16(data[i] & 0x7f) })
	case "utf16le":
		return fromUnits(len(data)/2, func(i int) uint16 { return binary.LittleEndian.Uint16(data[2*i:]) })
	case "hex":
		return vm.ToValue(hex.EncodeToString(data))
	case "base64":
		return vm.ToValue(base64.StdEncoding.EncodeToString(data))
	case "base64url":
		return vm.ToValue(base64.RawURLEncoding.EncodeToString(data))
	}
	valid, _ := unicode.UTF8.NewDecoder().Bytes(data) // It replaces bad sequences and never fails.
	return vm.ToValue(string(valid))
}

func fromUnits(count int, unit func(int) uint16) goja.Value {
	units := make([]uint16, count)
	for i := range units {
		units[i] = unit(i)
	}
	return goja.StringFromUTF16(units)
}
