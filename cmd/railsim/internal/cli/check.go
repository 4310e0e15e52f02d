package cli

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"railsim/maps"
	"railsim/sim/plan"
	"railsim/track"
)

type checkCmd struct {
	Map     string `arg:"" help:"A file, or a bundled map's name."`
	Verbose bool   `short:"v" help:"Also list each track's length and each node's place."`
	JSON    bool   `help:"Print one JSON object: problems, length_m and sets."`
}

func (*checkCmd) Help() string {
	return "Each problem is given as file:line:column, with the line and a hint. Warnings alone leave the exit status 0."
}

type checkReport struct {
	Problems []problemReport `json:"problems"`
	Length   float64         `json:"length_m"`
	Sets     map[string]int  `json:"sets,omitempty"` // by stock, if any train forms another
	Tracks   []trackReport   `json:"tracks,omitempty"`
	Nodes    []nodeReport    `json:"nodes,omitempty"`
}

type problemReport struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Severity string `json:"severity"`
	Message  string `json:"message"`
	Hint     string `json:"hint"`
}

type trackReport struct {
	ID      string    `json:"id"`
	From    string    `json:"from"`
	To      string    `json:"to"`
	Length  float64   `json:"length_m"`
	Slowest track.KMH `json:"lowest_limit_kmh"`
}

type nodeReport struct {
	ID      string  `json:"id"`
	X       float64 `json:"x"`
	Y       float64 `json:"y"`
	Heading float64 `json:"heading"`
}

func (c *checkCmd) Run(env *Env) error {
	doc, err := openMap(c.Map)
	if err != nil {
		return err
	}
	doc.CheckTimes()
	report := c.report(doc)
	err = buffered(env.Stdout, func(w io.Writer) error {
		if c.JSON {
			return writeJSON(w, report)
		}
		for _, p := range doc.Problems {
			fmt.Fprintln(w, p)
		}
		report.writeTables(w)
		report.writeSets(w)
		_, err := fmt.Fprintln(w, verdict(doc))
		return err
	})
	if err == nil && doc.Layout == nil {
		return errReported
	}
	return err
}

func (c *checkCmd) report(doc *maps.Document) checkReport {
	r := checkReport{Problems: []problemReport{}}
	for _, p := range doc.Problems {
		r.Problems = append(r.Problems, problemReport{p.File, p.Line, p.Column, p.Severity(), p.Message, p.Hint})
	}
	if doc.Layout == nil {
		return r
	}
	r.Length = doc.Layout.Length().Metres()
	r.Sets = setsByStock(doc.Layout)
	if !c.Verbose {
		return r
	}
	for i, t := range doc.Layout.Net.Tracks {
		slowest := t.Limits[0].Speed
		for _, limit := range slices.Concat(t.Limits, t.LimitsFacing(track.Backward)) {
			slowest = min(slowest, limit.Speed)
		}
		r.Tracks = append(r.Tracks, trackReport{t.Name, doc.Plan.Tracks[i].From, doc.Plan.Tracks[i].To, t.Length.Metres(), slowest})
	}
	for _, n := range doc.Layout.Nodes {
		r.Nodes = append(r.Nodes, nodeReport{n.ID, n.X, n.Y, degrees(n.Heading())})
	}
	return r
}

// setsByStock counts the sets that a day needs. Where no train forms another, the
// map does not say how they are used, and it returns nil.
func setsByStock(l *plan.Layout) map[string]int {
	if !slices.ContainsFunc(l.Services, func(s plan.Service) bool { return s.Forms != "" }) {
		return nil
	}
	sets := map[string]int{}
	for _, s := range l.Sets() {
		sets[s.StockID]++
	}
	return sets
}

func (r checkReport) writeSets(w io.Writer) {
	var total int
	var kinds []string
	for stock, n := range r.Sets {
		total, kinds = total+n, append(kinds, fmt.Sprintf("%s × %d", stock, n))
	}
	if slices.Sort(kinds); total > 0 {
		fmt.Fprintf(w, "the day needs %s: %s\n", count(total, "set"), strings.Join(kinds, ", "))
	}
}

func degrees(radians float64) float64 { return radians * 180 / math.Pi }

func (r checkReport) writeTables(w io.Writer) {
	tracks := newTable("TRACK", "FROM", "TO", ">LENGTH", ">LOWEST LIMIT")
	for _, t := range r.Tracks {
		tracks.add(t.ID, t.From, t.To, fixed(t.Length, 3)+" m", fmt.Sprint(t.Slowest, " km/h"))
	}
	tracks.write(w)
	nodes := newTable("NODE", ">X", ">Y", ">HEADING")
	for _, n := range r.Nodes {
		nodes.add(n.ID, fixed(n.X, 3), fixed(n.Y, 3), fixed(n.Heading, 3)+"°")
	}
	nodes.write(w)
}

// verdict sums a map up in one line.
func verdict(doc *maps.Document) string {
	warnings := 0
	for _, p := range doc.Problems {
		if p.Warning {
			warnings++
		}
	}
	with := ""
	if warnings > 0 {
		with = ", with " + count(warnings, "warning")
	}
	l := doc.Layout
	if l == nil {
		return fmt.Sprintf("%s has %s%s", doc.Name, count(len(doc.Problems)-warnings, "error"), with)
	}
	return fmt.Sprintf("%s is ok%s: %s, %s, %s, %s, %s", doc.Name, with, kilometres(l.Length().Metres()),
		count(len(l.Net.Tracks), "track"), count(len(l.Signals), "signal"), count(l.CountStations(), "station"), count(len(l.Plan.Trains), "train"))
}

func kilometres(metres float64) string { return fixed(metres/1000, 2) + " km" }
