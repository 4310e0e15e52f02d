package plan

import (
	"strconv"
	"strings"

	"railsim/track"
	"railsim/track/relief"
)

// Origin is a place on the Earth.
type Origin struct {
	Lat Degrees `json:"lat" need:"true" min:"-90" max:"90" doc:"Latitude, positive to the north."`
	Lon Degrees `json:"lon" need:"true" min:"-180" max:"180" doc:"Longitude, positive to the east."`
}

// Ground is the land under the hills and water: either Level, or a grid.
type Ground struct {
	Level   *Metres  `json:"level,omitempty" min:"-500" max:"9000" doc:"The height of a gently rolling plain, in place of a grid."`
	At      *XY      `json:"at,omitempty" doc:"Where the grid's first height stands: its north-west corner. Default [0, 0]."`
	Spacing Metres   `json:"spacing,omitempty" min:"1" max:"1000000" doc:"The distance between the grid's heights."`
	Rows    []string `json:"rows,omitempty" doc:"The grid, from north to south. Each row is heights in metres from west to east, with spaces between."`
}

// The limits of a grid.
const (
	maxGridPoints               = 1_000_000
	lowestGround, highestGround = -12000, 12000
)

// readGrid reads a ground. It returns nil if there is none, or if it is at fault.
func readGrid(g *Ground, r *report) *relief.Grid {
	path := keyPath{"scenery", "ground"}
	switch {
	case g == nil:
	case g.Level != nil && g.At == nil && g.Spacing == 0 && len(g.Rows) == 0:
		return &relief.Grid{Spacing: 1, Columns: 1, Heights: []float64{float64(*g.Level)}}
	case g.Level != nil || g.Spacing == 0 || len(g.Rows) == 0:
		r.errorf(path, "the ground is either a level, or a grid with spacing and rows").
			hintf(`write {level: 20}, or {at: [0, 500], spacing: 500, rows: ["20 25", "18 21"]}`)
	default:
		return readGridRows(path.key("rows"), g, r)
	}
	return nil
}

func readGridRows(path keyPath, g *Ground, r *report) *relief.Grid {
	columns := len(strings.Fields(g.Rows[0]))
	if points := int64(columns) * int64(len(g.Rows)); columns < 2 || len(g.Rows) < 2 || points > maxGridPoints {
		r.errorf(path, "the grid is %d by %d heights, but must be at least 2 by 2 and hold at most 1,000,000", columns, len(g.Rows)).
			hintf("write each row as one string, with spaces between its heights; a wider spacing takes fewer")
		return nil
	}
	grid := &relief.Grid{Spacing: float64(g.Spacing), Columns: columns, Heights: make([]float64, columns*len(g.Rows))}
	if g.At != nil {
		grid.SouthWest = g.At.Point()
	}
	grid.SouthWest = grid.SouthWest.Add(track.Vec{Y: -grid.Spacing}.Scale(float64(len(g.Rows) - 1)))
	for i, row := range g.Rows {
		words := strings.Fields(row)
		if len(words) != columns {
			r.errorf(path.index(i), "this row has %d heights, but the first has %d", len(words), columns).hintf("make all the rows as long")
			return nil
		}
		heights := grid.Heights[(len(g.Rows)-1-i)*columns:]
		for j, word := range words {
			z, err := strconv.ParseFloat(word, 64)
			if err != nil || !(lowestGround <= z && z <= highestGround) {
				r.errorf(path.index(i), "height %d of this row is %.20q, not a number from %d to %d", j+1, word, lowestGround, highestGround).
					hintf("write plain metres, with spaces between them")
				return nil
			}
			heights[j] = z
		}
	}
	return grid
}
