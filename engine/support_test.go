package engine_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
)

var codeSpan = regexp.MustCompile("`([^`]+)`")

// supportTable reads the names in each column of the table in docs/node-support.md.
func supportTable(t *testing.T) (modelled, refused []string) {
	page, _ := readIfPresent(t, "../docs/node-support.md")
	names := func(cell string) (found []string) {
		for _, span := range codeSpan.FindAllStringSubmatch(cell, -1) {
			found = append(found, span[1])
		}
		return found
	}
	for line := range strings.Lines(page) {
		if cells := strings.Split(line, "|"); len(cells) == 5 {
			modelled, refused = append(modelled, names(cells[2])...), append(refused, names(cells[3])...)
		}
	}
	return modelled, refused
}

// The table names a module as node:fs, one of its exports as node:fs.watch, and a global as it is.
func TestTheTableOfWhatIsModelledIsTrue(t *testing.T) {
	modelled, refused := supportTable(t)
	table, _ := json.Marshal(map[string][]string{"modelled": modelled, "refused": refused})
	got := runSource(t, "const { modelled, refused } = "+string(table)+`;
function find(name) {
  const [first, ...members] = name.split('.');
  return members.reduce((owner, member) => owner[member], first.startsWith('node:') ? require(first) : globalThis[first]);
}
function isRefused(name, use) {
  try {
    const found = find(name);
    if (use && typeof found === 'function') Reflect.apply(found, {}, []);
    return found === undefined && 'absent';
  } catch (error) {
    return /does not model/.test(error.message);
  }
}
for (const name of modelled) if (isRefused(name, false)) console.log(name, 'is listed as modelled, and is not');
for (const name of refused) if (isRefused(name, true) !== true) console.log(name, 'is listed as refused, and is not');
const listed = [...modelled, ...refused];
for (const id of require('module').builtinModules) {
  if (!listed.includes(id.startsWith('node:') ? id : 'node:' + id)) console.log(id, 'is not in the table');
}
for (const name of Object.getOwnPropertyNames(globalThis)) {
  const covered = refused.includes(name) || (/Stream|Queuing/.test(name) && refused.includes('ReadableStream'));
  if (isRefused(name, false) === true && !covered) console.log(name, 'is refused, and not in the table');
}
console.log(modelled.length > 50 && refused.length > 50);`)
	if got.stdout != "true\n" {
		t.Errorf("docs/node-support.md is out of date:\n%s%s", got.stdout, got.trace.End.Message)
	}
}
