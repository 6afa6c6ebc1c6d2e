package explore

import (
	"strconv"
	"strings"

	"loopscope/engine/model"
)

// DefaultSchedule names the run that follows the cost model.
const DefaultSchedule = "default"

// scheduleVersion starts every other id: s1-FINGERPRINT-N-N..., in base 36.
const scheduleVersion = "s1"

// Schedule is one run's answers: the races, counted from 0 in the order they are asked, that are answered yes.
type Schedule struct {
	Fingerprint uint32
	HoldUps     []int
}

func (s Schedule) String() string {
	parts := []string{scheduleVersion, strconv.FormatUint(uint64(s.Fingerprint), 36)}
	for _, race := range s.HoldUps {
		parts = append(parts, strconv.FormatInt(int64(race), 36))
	}
	return strings.Join(parts, "-")
}

// ParseSchedule reads what [Schedule.String] wrote.
func ParseSchedule(id string) (s Schedule, wellFormed bool) {
	parts := strings.Split(strings.TrimSpace(id), "-")
	if len(parts) < 2 || parts[0] != scheduleVersion {
		return Schedule{}, false
	}
	fingerprint, err := strconv.ParseUint(parts[1], 36, 32)
	if err != nil {
		return Schedule{}, false
	}
	s.Fingerprint = uint32(fingerprint)
	for i, part := range parts[2:] {
		race, err := strconv.ParseUint(part, 36, 31)
		if err != nil || (i > 0 && int(race) <= s.HoldUps[i-1]) {
			return Schedule{}, false
		}
		s.HoldUps = append(s.HoldUps, int(race))
	}
	return s, true
}

// Replayer answers races from a schedule, and keeps the questions.
type Replayer struct {
	remaining []int
	count     int
	asked     []model.Race
}

// maxRaces is how many of one run's races a search looks at.
const maxRaces = 20_000

// Chooser returns a chooser for one run.
func (s Schedule) Chooser() *Replayer { return &Replayer{remaining: s.HoldUps} }

// HoldUp answers one race.
func (r *Replayer) HoldUp(race model.Race) bool {
	if r.count++; r.count <= maxRaces {
		r.asked = append(r.asked, race)
	}
	if len(r.remaining) == 0 || r.remaining[0] != r.count-1 {
		return false
	}
	r.remaining = r.remaining[1:]
	return true
}

// Finished reports whether every race that the schedule decides has been asked.
func (r *Replayer) Finished() bool { return len(r.remaining) == 0 }
