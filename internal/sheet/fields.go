package sheet

import (
	"slices"
	"strings"

	"railsim/internal/booking"
	"railsim/sim/plan"
)

// A field reads and writes one key of a run, or of one of its stops.
type field struct {
	name    string
	aliases []string // other headings for it, folded
	ofStop  bool
	always  bool // it has a column even if no run uses it
	cell    func(*plan.Train, *plan.Stop) cell
}

func runField(name, aliases string, of func(*plan.Train) cell) *field {
	return &field{name: name, aliases: strings.Fields(aliases), cell: func(t *plan.Train, _ *plan.Stop) cell { return of(t) }}
}

func stopField(name, aliases string, of func(*plan.Stop) cell) *field {
	return &field{name: name, aliases: strings.Fields(aliases), ofStop: true, cell: func(_ *plan.Train, s *plan.Stop) cell { return of(s) }}
}

func always(f *field) *field {
	f.always = true
	return f
}

// The fields that the layouts treat apart.
var (
	trainField = always(runField("train", "trains trainid trainno trainnumber service 列車 列車番号",
		func(t *plan.Train) cell { return text{&t.ID} }))
	stationField = always(stopField("station", "stations stationid stationname stop location 駅 駅名 停車場",
		func(s *plan.Stop) cell { return text{&s.Station} }))
	platformField = always(stopField("platform", "plat pl platformno 番線 着発番線 のりば ホーム",
		func(s *plan.Stop) cell { return text{&s.Platform} }))
	arriveField = always(stopField("arrive", "a arr arrives arrival arrivaltime 着 到着 着時刻 到着時刻",
		func(s *plan.Stop) cell { return clock{&s.Arrive} }))
	departField = always(stopField("depart", "d dep departs departure departuretime 発 出発 発車 発時刻 出発時刻 発車時刻",
		func(s *plan.Stop) cell { return clock{&s.Depart} }))
	passField = always(stopField("pass", "passes passing 通過 通過時刻",
		func(s *plan.Stop) cell { return clock{&s.Pass} }))
	thenField = always(runField("then", "", func(t *plan.Train) cell { return word{&t.Then} }))
)

var timeFields = []*field{arriveField, departField, passField}

// fields are in the order of the columns.
var fields = []*field{
	trainField, stationField, platformField, arriveField, departField, passField,
	always(runField("forms", "", func(t *plan.Train) cell { return oneID{&t.Forms} })),
	always(runField("stock", "車両", func(t *plan.Train) cell { return text{&t.Stock} })),
	thenField,
	runField("name", "trainname 列車名", func(t *plan.Train) cell { return text{&t.Name.En} }),
	runField("name_ja", "", func(t *plan.Train) cell { return text{&t.Name.Ja} }),
	runField("livery", "", func(t *plan.Train) cell { return text{(*string)(&t.Livery)} }),
	runField("priority", "", func(t *plan.Train) cell { return whole{&t.Priority} }),
	runField("coast", "", func(t *plan.Train) cell { return flag{&t.Coast} }),
	runField("empty", "回送", func(t *plan.Train) cell { return noPassengers{&t.Passengers} }),
	runField("enter", "", func(t *plan.Train) cell { return clock{&t.Enter} }),
	runField("start_track", "", func(t *plan.Train) cell { return text{&t.Track} }),
	runField("start_at", "", func(t *plan.Train) cell { return number[plan.Metres]{&t.At} }),
	runField("start_facing", "", func(t *plan.Train) cell { return word{&t.Facing} }),
	stopField("dwell", "", func(s *plan.Stop) cell { return number[plan.Seconds]{&s.Dwell} }),
	stopField("reverse", "", func(s *plan.Stop) cell { return flag{&s.Reverse} }),
	stopField("no_passengers", "運転停車", func(s *plan.Stop) cell { return noPassengers{&s.Passengers} }),
	stopField("after", "待避", func(s *plan.Stop) cell { return text{&s.After} }),
	stopField("connect", "接続", func(s *plan.Stop) cell { return text{&s.Connect} }),
	stopField("max_wait", "", func(s *plan.Stop) cell { return number[plan.Seconds]{&s.MaxWait} }),
}

var fieldsByHeading = func() map[string]*field {
	named := map[string]*field{}
	for _, f := range fields {
		for _, heading := range append(f.aliases, f.name) {
			named[booking.Fold(heading)] = f
		}
	}
	return named
}()

// fieldNamed returns the field that a heading names, or nil.
func fieldNamed(heading string) *field { return fieldsByHeading[booking.Fold(heading)] }

func (f *field) isTime() bool { return slices.Contains(timeFields, f) }

// usedBy reports whether any of the runs has a value for f.
func (f *field) usedBy(runs []plan.Train) bool {
	return slices.ContainsFunc(runs, func(t plan.Train) bool {
		return slices.ContainsFunc(t.Stops, func(s plan.Stop) bool { return f.cell(&t, &s).String() != "" })
	})
}

// sameCells reports whether two runs would be written alike.
func sameCells(a, b *plan.Train) bool {
	if len(a.Stops) != len(b.Stops) {
		return false
	}
	for i := range a.Stops {
		for _, f := range fields {
			if (f.ofStop || i == 0) && f.cell(a, &a.Stops[i]).String() != f.cell(b, &b.Stops[i]).String() {
				return false
			}
		}
	}
	return true
}
