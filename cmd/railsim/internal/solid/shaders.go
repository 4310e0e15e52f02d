package solid

import (
	_ "embed"
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

var (
	//go:embed common.kage
	commonSource string
	//go:embed depth.kage
	depthSource string
	//go:embed surface.kage
	surfaceSource string
	//go:embed text.kage
	textSource string
	//go:embed sky.kage
	skySource string

	depthShader, surfaceShader = variants(depthSource), variants(surfaceSource)
	textShader, skyShader      = variants(textSource), variants(skySource)

	whiteShader = variants("func Fragment(dst vec4) vec4 { return vec4(1) }")
	hazeShader  = variants("func Fragment(dst vec4) vec4 { return vec4(Haze, 1) }")
)

// A variant is the constants of a shader. Software GL runs both arms of any
// branch that is not constant.
type variant struct {
	patterns
	dark  bool // there is a headlight, or there are stars
	exact bool // see Frame.Exact
}

// patterns is what a shader draws besides polygons. Discs are balls and halos.
type patterns struct{ discs, grids, blots bool }

// variants compiles each variant of a shader on first use.
func variants(source string) func(variant) *ebiten.Shader {
	compiled := map[variant]*ebiten.Shader{}
	return func(v variant) *ebiten.Shader {
		if compiled[v] == nil {
			s, err := ebiten.NewShader(fmt.Appendf(nil, "%s\nconst discs, grids, blots, dark, exact = %t, %t, %t, %t, %t\n%s",
				commonSource, v.discs, v.grids, v.blots, v.dark, v.exact, source))
			if err != nil {
				panic(err) // the source is compiled in
			}
			compiled[v] = s
		}
		return compiled[v]
	}
}

// starsFrom is the Light.Night at which stars begin to show.
const starsFrom = 0.7

// uniforms are the shaders' variables; see common.kage.
type uniforms struct {
	byName                                     map[string]any
	depth                                      [2]float32
	smear, stars                               [1]float32
	lens, sun, sunInView, sunTint              [3]float32
	lampAt, lampDir, lamp, zenith, haze, glare [3]float32
	disc                                       [3]float32
}

func (u *uniforms) set(f *Frame) {
	if u.byName == nil {
		u.byName = map[string]any{
			"Depth": u.depth[:], "Smear": u.smear[:], "Stars": u.stars[:], "Lens": u.lens[:],
			"Sun": u.sun[:], "SunInView": u.sunInView[:], "SunTint": u.sunTint[:],
			"LampAt": u.lampAt[:], "LampDir": u.lampDir[:], "Lamp": u.lamp[:],
			"Zenith": u.zenith[:], "Haze": u.haze[:], "Glare": u.glare[:], "Disc": u.disc[:],
		}
	}
	vec := func(v Vec) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }
	rgb := func(c RGB) [3]float32 { return [3]float32{c.R, c.G, c.B} }
	l, cam := &f.Light, &f.Camera

	nearest, furthest := math.Log2(1/Near/(1+2/Near)), math.Log2(1/(f.Far+2))
	u.depth = [2]float32{float32(nearest), float32(4 / (furthest - nearest))}
	u.lens = [3]float32{f.lens.x, f.lens.y, 1 / f.lens.focal}
	u.sun, u.sunInView = vec(l.Sun), vec(cam.view(l.Sun))
	u.sunTint = [3]float32{l.Sunlight.R / l.Skylight.R, l.Sunlight.G / l.Skylight.G, l.Sunlight.B / l.Skylight.B}
	u.lampAt, u.lampDir = vec(cam.view(f.Headlight.At.Sub(cam.At))), vec(cam.view(f.Headlight.Dir.Unit()))
	// The beam multiplies colours that are already blue with the dark.
	u.lamp = rgb(RGB{2.5, 1.7, 0.62}.Scale(float32(f.Headlight.Strength)))
	u.zenith, u.haze, u.glare, u.disc = rgb(l.Zenith), rgb(l.Haze), rgb(l.Glare), rgb(l.Disc)
	u.stars[0] = float32((l.Night - starsFrom) / (1 - starsFrom))
}
