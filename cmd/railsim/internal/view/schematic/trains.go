package schematic

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/signalbox"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/track"
)

// A fleet finds the trains that are in an area, or hold track in it. On a large
// map the search is spread over several frames.
type fleet struct {
	found []sim.Train
	next  int // the index of the next train to look at
	spans []track.Span
}

func (f *fleet) near(w *sim.World, a signalbox.Area) []sim.Train {
	const perFrame = 300 // of those that are running
	gone := func(t sim.Train) bool {
		f.spans = t.Authority(f.spans[:0])
		return !t.OnMap() || !a.Holds(t.Head()) && !a.Holds(t.Tail()) && !slices.ContainsFunc(f.spans, a.Overlaps)
	}
	f.found = slices.DeleteFunc(f.found, gone)
	trains := w.Trains()
	if f.next >= len(trains) {
		f.next = 0
	}
	for left := perFrame; left > 0 && f.next < len(trains); f.next++ {
		t := trains[f.next]
		if !t.OnMap() {
			continue
		}
		left--
		if !slices.ContainsFunc(f.found, func(old sim.Train) bool { return old.ID() == t.ID() }) && !gone(t) {
			f.found = append(f.found, t)
		}
	}
	return f.found
}

// A length is part of the track under a train, and the way that the train faces on it.
type length struct {
	track.Span
	facing track.Facing
}

// occupied yields the track on which a train stands, from its tail to its head.
// The switches under a train are set for it.
func occupied(w *sim.World, t sim.Train) iter.Seq[length] {
	return func(yield func(length) bool) {
		net, at := w.Layout().Net, t.Tail()
		way := net.WayAt(at)
		for left := t.Stock().Length(); left > 0; at = net.Start(way) {
			part := min((net.End(way).At-at.At)*track.Dist(at.Facing), left)
			to := at.At + part*track.Dist(at.Facing)
			if !yield(length{track.Span{Track: at.Track, From: min(at.At, to), To: max(at.At, to)}, at.Facing}) || net.IsBufferStop(way) {
				return
			}
			left -= part
			way, _ = w.Switch(way)
		}
	}
}

// TrainName returns what a train is called on the panel.
func TrainName(t sim.Train, lang string) string { return lettering(lang).TrainName(t.Service()) }

// A Note is what follows a train's name on its plate, such as its delay.
type Note struct {
	Text   string
	Colour theme.Colour
}

// A plate is a train's name and note, and where they are.
type plate struct {
	sim.Train
	name      string
	note      Note
	at        track.Point
	rightward bool
	width     float64 // on the panel
}

const plateHeight = 22

// Locate returns where a train is on the panel, if any of it is.
func (s *Scene) Locate(w *sim.World, t sim.Train) (at track.Point, shown bool) {
	if !t.OnMap() {
		return at, false
	}
	spot, _ := s.berthOf(w, t)
	if spot.Line == nil {
		return at, false
	}
	return spot.Point(), true
}

// berthOf returns the berth that holds most of a train, and the middle of that
// part. A train that is in none has the next that is reserved for it, as in a
// real train describer, or else the middle of its longest part.
func (s *Scene) berthOf(w *sim.World, t sim.Train) (spot signalbox.Spot, berth signalbox.Stretch) {
	var longest, most float64
	for part := range occupied(w, t) {
		for stretch := range s.Stretches(part.Span) {
			middle := (stretch.From + stretch.To) / 2
			here := signalbox.Spot{Line: stretch.Line, Place: middle, Rightward: stretch.Line.Position(middle).Facing == part.facing}
			if most == 0 && stretch.To-stretch.From > longest {
				spot, longest = here, stretch.To-stretch.From
			}
			for _, b := range stretch.Line.Berths {
				if from, to := max(b.From, stretch.From), min(b.To, stretch.To); to-from > most {
					here.Place = (from + to) / 2
					spot, berth, most = here, b, to-from
				}
			}
		}
	}
	if spot.Line != nil && berth.Line == nil {
		return s.berthAhead(t, spot)
	}
	return spot, berth
}

// berthAhead returns the near end of the first berth that is reserved for a
// train, if that is close by, or else the spot where the train is.
func (s *Scene) berthAhead(t sim.Train, here signalbox.Spot) (signalbox.Spot, signalbox.Stretch) {
	const closeBy = 2.5 * signalbox.Target
	s.spans = t.Authority(s.spans[:0])
	for _, span := range s.spans {
		for reserved := range s.Stretches(span) {
			for _, b := range reserved.Line.Berths {
				next := signalbox.Spot{Line: b.Line, Place: b.To, Rightward: here.Rightward}
				if here.Rightward {
					next.Place = b.From
				}
				if b.From < reserved.To && reserved.From < b.To && (next.Point().X > here.Point().X) == here.Rightward && next.Point().Dist(here.Point()) < closeBy {
					return next, b
				}
			}
		}
	}
	return here, signalbox.Stretch{}
}

// placePlates puts each train's plate in its berth, and moves apart any that overlap.
func (s *Scene) placePlates(p *painter, w *sim.World, trains []sim.Train, lang string) {
	const padding = 7
	s.plates = s.plates[:0]
	for _, t := range trains {
		spot, berth := s.berthOf(w, t)
		if spot.Line == nil {
			continue
		}
		next := plate{Train: t, name: TrainName(t, lang), note: s.Describe(t), rightward: spot.Rightward}
		next.width = p.wordsWidth(next)/p.Zoom + padding
		if berth.Line != nil {
			half := min(next.width+plateHeight, berth.To-berth.From) / 2
			spot.Place = min(max(spot.Place, berth.From+half), berth.To-half)
		}
		next.at = spot.Point()
		s.plates = append(s.plates, next)
	}
	slices.SortStableFunc(s.plates, func(a, b plate) int { return cmp.Compare(a.at.X, b.at.X) })
	for i := range s.plates {
		b := &s.plates[i]
		for _, a := range s.plates[:i] {
			if math.Abs(a.at.Y-b.at.Y) < plateHeight {
				b.at.X = max(b.at.X, a.at.X+(a.width+b.width)/2+2*padding)
			}
		}
	}
}

func (p *painter) noteFont() theme.Font {
	return theme.Font{Size: p.font(signalbox.NoteSize).Size, Bold: true}
}

// wordsWidth returns the width of a plate's name and note, on the screen.
func (p *painter) wordsWidth(plate plate) float64 {
	width := p.font(signalbox.TextSize).Width(plate.name)
	if plate.note.Text != "" {
		width += p.noteFont().Width(" " + plate.note.Text)
	}
	return width
}

func (p plate) box(cam topdown.Camera) canvas.Rect {
	at, width, height := cam.ToScreen(p.at), p.width*cam.Zoom, max(plateHeight*cam.Zoom, leastText+3)
	return canvas.XYWH(at.X-width/2, at.Y-height/2, width, height)
}

// plate draws a train's name on a card that points the way it faces.
func (p *painter) plate(plate plate, o *topdown.Options) {
	box, font := plate.box(p.Camera), p.font(signalbox.TextSize)
	if !box.Overlaps(p.View) {
		return
	}
	ahead := direction(plate.rightward)
	shape := func(r canvas.Rect, colour theme.Colour) {
		p.Rect(r, 2, colour)
		p.pointer(r.Centre().Add(ahead.Scale(r.W/2-1)), ahead.Scale(0.3*r.H), r.H/2, colour)
	}
	if id := plate.ID(); id == o.Selected || id == o.Hover.Train {
		shape(box.Inset(-5), theme.Accent)
	}
	shape(box.Inset(-2), theme.Stop)
	shape(box, theme.Text)
	half := canvas.XY(p.wordsWidth(plate)/2, 0)
	p.Text(plate.name, box.Centre().Sub(half), canvas.Left, font, theme.Ink)
	p.Text(plate.note.Text, box.Centre().Add(half), canvas.Right, p.noteFont(), theme.Mix(plate.note.Colour, black, 0.45))
}

// alerts tags each train that is in trouble: over its plate if it faces right, or else under it.
func (p *painter) alerts(plates []plate, alerts []topdown.Alert) {
	const height = 20
	for _, a := range alerts {
		i := slices.IndexFunc(plates, func(p plate) bool { return p.ID() == a.Train })
		if i < 0 {
			continue
		}
		box, text := plates[i].box(p.Camera), "! "+a.Text
		at := box.Centre().Add(direction(plates[i].rightward).Left().Scale((box.H+height)/2 + 3))
		p.Box(at, canvas.East, theme.Small.Width(text)+14, height, height/2, theme.Mix(theme.Stop, theme.Ink, 0.2))
		p.Text(text, at, canvas.Centre, theme.Font{Size: theme.Small.Size, Bold: true}, theme.White)
	}
}
