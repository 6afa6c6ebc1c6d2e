package oracle_test

import (
	"encoding/json"
	"strings"
	"testing"

	"loopscope/engine/model"
)

// A name that Node has must work or be refused, and never be undefined in silence. Constants and private names are exempt.
func TestNothingOfNodesIsMissingInSilence(t *testing.T) {
	node := installedNode(t, model.DefaultNode)
	if node.major != model.DefaultNode {
		t.Skipf("the list of refusals is kept for Node %d; make test installs it", model.DefaultNode)
	}
	listing, _ := node.run(t, `const names = { globalThis: Object.getOwnPropertyNames(globalThis) };
for (const id of require('module').builtinModules.filter((id) => id[0] !== '_')) {
  const module = require(id);
  names[id] = Object.keys(module).filter((key) => /^[a-zA-Z][a-zA-Z0-9]*$/.test(key) && /[a-z]/.test(key) && module[key]);
}
console.log(JSON.stringify(names));`)
	if !json.Valid([]byte(listing)) || !strings.Contains(listing, `"readFile"`) {
		t.Fatalf("Node listed %s", listing)
	}
	report := node.model(t, "const names = "+listing+`;
const missing = [];
for (const [id, keys] of Object.entries(names)) {
  try {
    const module = id === 'globalThis' ? globalThis : require(id);
    missing.push(...keys.filter((key) => !(key in module)).map((key) => id + '.' + key));
  } catch (error) {
    if (error.code !== 'ERR_LOOPSCOPE_NOT_MODELLED') missing.push(id);
  }
}
console.log('missing:', missing.join(' '));`)
	if first, _, _ := strings.Cut(report, "\n"); first != "missing: " {
		t.Error(first)
	}
}
