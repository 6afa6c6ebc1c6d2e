package explore_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"loopscope/engine/explore"
	"loopscope/engine/model"
)

// FuzzSchedule: an id that is accepted survives being written again, and holds up exactly the races that it names.
func FuzzSchedule(f *testing.F) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		holdUps := random.Perm(100)[:random.IntN(6)]
		slices.Sort(holdUps)
		id := []byte(explore.Schedule{Fingerprint: random.Uint32(), HoldUps: holdUps}.String())
		f.Add(string(id))
		id[random.IntN(len(id))] = "-+0zZ _\xff"[random.IntN(8)]
		f.Add(string(id))
	}
	f.Fuzz(func(t *testing.T, id string) {
		schedule, wellFormed := explore.ParseSchedule(id)
		if !wellFormed {
			return
		}
		if again, _ := explore.ParseSchedule(schedule.String()); !reflect.DeepEqual(again, schedule) {
			t.Fatalf("%+v is read back as %+v", schedule, again)
		}
		const races = 200
		chooser := schedule.Chooser()
		for race := range races {
			if held := chooser.HoldUp(model.Race{}); held != slices.Contains(schedule.HoldUps, race) {
				t.Fatalf("race %d is answered %v", race, held)
			}
		}
		if unreached := slices.ContainsFunc(schedule.HoldUps, func(race int) bool { return race >= races }); chooser.Finished() == unreached {
			t.Fatalf("Finished is %v", chooser.Finished())
		}
	})
}
