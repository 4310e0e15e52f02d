package solid

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	etext "github.com/hajimehoshi/ebiten/v2/text/v2"

	"railsim/cmd/railsim/internal/theme"
)

// A lettering is a line of text that is in sight.
type lettering struct {
	label
	aspect float32 // of the rectangle that it is to fit
	batch
}

// A label is a line of text, so many pixels high.
type label struct {
	text   string
	height int
}

// wholeLabel lays a label on a face the right way up.
var wholeLabel = pattern{u: [4]float32{0, 1, 1, 0}, v: [4]float32{1, 1, 0, 0}}

// letter puts text aside, to be drawn from an image that is a little larger
// than it shows.
func (p *projector) letter(s string, f *face, ring []corner) {
	along, up := f.corners[1].sub(f.corners[0]), f.corners[3].sub(f.corners[0])
	height := sqrt(up.dot(up))
	pixels := height * float32(p.style.Scale) * p.focal / ring[0].z
	if pixels < 1.5 || s == "" {
		return
	}
	p.alpha *= lesser(pixels/1.5-1, 1)
	p.letters = slices.Grow(p.letters, 1)[:len(p.letters)+1]
	l := &p.letters[len(p.letters)-1]
	l.label, l.aspect = label{s, 8}, sqrt(along.dot(along))/height
	for float32(l.height) < 1.2*pixels && l.height < 128 {
		l.height *= 2
	}
	l.reset(0)
	p.pattern(&l.batch, ring, 0, [2]float32{})
}

// labels keeps the images of text that has been shown.
type labels map[label]*ebiten.Image

// labelMargin is how many clear pixels lie left and right of a label.
const labelMargin = 1

func (ls labels) image(l label) *ebiten.Image {
	if picture, ok := ls[l]; ok {
		return picture
	}
	const most, widest = 400, 2000
	if len(ls) >= most {
		for _, picture := range ls {
			picture.Deallocate()
		}
		clear(ls)
	}
	face := theme.Font{Size: 1}.Face(1)
	face.Size = 0.8 * float64(l.height)
	bold := face.Size / 28
	width := min(int(math.Ceil(etext.AdvanceAt(l.text, len(l.text), face)+bold))+2*labelMargin, widest)
	picture := ebiten.NewImage(width, l.height)
	const halfCapital = 0.37 // of the font's size
	var op etext.DrawOptions
	op.GeoM.Translate(labelMargin, float64(l.height)/2+halfCapital*face.Size-face.Metrics().HAscent)
	for range 3 {
		etext.Draw(picture, l.text, face, &op)
		op.GeoM.Translate(bold/2, 0)
	}
	ls[l] = picture
	return picture
}

// fit tells the shader how many of the image's pixels the rectangle spans.
func (l *lettering) fit(picture *ebiten.Image) {
	height := greater(float32(l.height), float32(picture.Bounds().Dx())/l.aspect)
	for i := range l.vertices {
		l.vertices[i].Custom2, l.vertices[i].Custom3 = height*l.aspect, height
	}
}
