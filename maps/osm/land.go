package osm

import (
	"maps"
	"slices"
	"strings"

	"railsim/internal/phrase"
	"railsim/maps/osm/internal/laying"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/notes"
	"railsim/maps/osm/internal/scenery"
	"railsim/maps/osm/internal/srtm"
	"railsim/maps/osm/internal/vertical"
	"railsim/sim/plan"
	"railsim/track"
)

// Tile is a file of SRTM heights: one .hgt tile, which may be packed with gzip,
// or a zip archive of them.
type Tile struct {
	Name string // a tile's name says where it lies, as in N49E011.hgt
	Data []byte
}

// readTiles returns nil if there are none.
func readTiles(tiles []Tile) (*srtm.Heights, error) {
	if len(tiles) == 0 {
		return nil, nil
	}
	heights := new(srtm.Heights)
	for _, t := range tiles {
		if err := heights.Add(t.Name, t.Data); err != nil {
			return nil, phrase.Errorf("the heights in %s cannot be read: %v", t.Name, err)
		}
	}
	return heights, nil
}

// addHeights gives p its grades and its ground. The layout has p's tracks and stations.
func addHeights(p *plan.Plan, l *plan.Layout, origins []laying.Origin, s *mapped.Source, heights *srtm.Heights, report *Report) error {
	missing := map[string]bool{}
	for _, v := range s.Vertices {
		at := s.Projection.Place(v.At)
		if name, ok := heights.Missing(at.Lat, at.Lon); ok {
			missing[name] = true
		}
	}
	if len(missing) > 0 {
		return phrase.Errorf("the railway runs beyond the heights; add %s, or choose a part with a box", strings.Join(slices.Sorted(maps.Keys(missing)), ", "))
	}
	site := vertical.Site{Layout: l, Spacing: heights.Spacing(), Height: func(p track.Point) (float64, bool) {
		at := s.Projection.Place(p)
		return heights.At(at.Lat, at.Lon)
	}}
	for _, o := range origins {
		site.Kinds = append(site.Kinds, grades(o.Way))
	}
	summary, err := vertical.Design(p, site)
	report.heights = &summary
	return err
}

// grades returns what the way's kind of line allows.
func grades(w *mapped.Way) vertical.Kind {
	switch {
	case w.Tags["rack"] != "" && w.Tags["rack"] != "no":
		return vertical.Kind{Ruling: 250, AtPlatform: 120}
	case w.Kind == "tram":
		return vertical.Kind{Ruling: 70, AtPlatform: 40, InStreet: true}
	case w.Light() || w.Kind == "narrow_gauge":
		return vertical.Kind{Ruling: 50, AtPlatform: 10}
	case w.Kind == "subway":
		return vertical.Kind{Ruling: 40, AtPlatform: 5}
	case w.Branch || w.Speed >= 250:
		return vertical.Kind{Ruling: 35, AtPlatform: 2.5}
	}
	return vertical.Kind{Ruling: 25, AtPlatform: 2.5}
}

// addWiresAndPaving says which tracks have an overhead line, where their ways are
// tagged, and which lie in a street.
func addWiresAndPaving(p *plan.Plan, origins []laying.Origin) {
	for i, o := range origins {
		if supply := o.Way.Tags["electrified"]; supply != "" {
			p.Tracks[i].Wires = new(strings.Contains(supply, "contact_line") || supply == "yes" && o.Way.Kind != "subway")
		}
		inStreet := o.Way.Kind == "tram" && o.Way.Layer >= 0 && o.Way.LineSpeed() <= 50
		p.Tracks[i].Paved = o.Way.Tags["embedded"] == "yes" || inStreet && o.Way.Tags["embedded"] != "no"
	}
}

// addScenery gives p the land and the towns along its railway: those in the data,
// or else made-up ones. The layout has p's tracks and stations.
func addScenery(p *plan.Plan, l *plan.Layout, s *mapped.Source, report *Report) error {
	survey, err := scenery.Read(s.Data, s.Projection.Point, l.Net)
	if err != nil {
		return err
	}
	p.Towns = survey.Towns(mapped.NameOf)
	realTowns := len(p.Towns)
	p.Towns = scenery.WithStationTowns(p.Towns, l)
	ground := p.Scenery.Ground
	p.Scenery = survey.Scenery
	p.Scenery.Ground = ground
	if survey.Bare(l.Length().Metres()) {
		made := scenery.MakeUp(l.Net, p.Towns)
		p.Scenery.Woods = made.Woods
		if ground == nil { // or the true lie of the land would be spoilt
			p.Scenery.Water, p.Scenery.Hills = made.Water, made.Hills
		}
		report.madeUpCountry = true
	}

	report.notes.Add(notes.Kept, "building(s)", len(survey.Buildings))
	report.notes.Add(notes.Kept, "area(s) of water, wood, field, park or town", len(survey.Cover))
	report.notes.Add(notes.Kept, "stretch(es) of road", len(survey.Roads))
	report.notes.Add(notes.Kept, "stretch(es) of stream or river", len(survey.Streams))
	report.notes.Add(notes.Kept, "place(s), as towns", realTowns)
	report.notes.Add(notes.Dropped, "shape(s) of the scenery, furthest from the track, to keep the map small", survey.LeftOut)
	report.notes.Add(notes.Invented, "town(s), at stations that have no place near them", len(p.Towns)-realTowns)
	return nil
}
