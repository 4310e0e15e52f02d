package maps

import (
	"slices"
	"testing"
)

func TestAScenarioReplacesItsRailwaysKeysAndTheirComments(t *testing.T) {
	const railway = `# The railway.
name: Line

# One track.
tracks:
  a: {} # straight

# The whole day.
trains:
  day: {}

expect:
  - {stuck: 0}
`
	const scenario = `# The scenario.
scenario: {role: drive}

# Only one.
trains:
  night: {}
`
	const want = `# The scenario.
name: Line

# One track.
tracks:
  a: {} # straight

scenario: {role: drive}

# Only one.
trains:
  night: {}
`
	if got := string(join([]byte(railway), []byte(scenario))); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestNoTwoBundledMapsShareAName(t *testing.T) {
	if all := Bundled(); len(slices.Compact(Bundled())) != len(all) {
		t.Error(all)
	}
}
