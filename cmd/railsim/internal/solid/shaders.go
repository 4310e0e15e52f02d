package solid

import (
	_ "embed"
	"fmt"
	"math"
	"sync"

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

	depthShaders, surfaceShaders, skyShaders = variants(depthSource), variants(surfaceSource), variants(skySource)

	textShader  = variants(textSource)[0][1]
	whiteShader = variants("func Fragment(dst vec4) vec4 { return vec4(1) }")[0][0]
	hazeShader  = variants("func Fragment(dst vec4) vec4 { return vec4(Haze, 1) }")[0][0]
)

func depthShader(patterned bool) *ebiten.Shader { return depthShaders[bit(patterned)][0]() }

func surfaceShader(patterned, dark bool) *ebiten.Shader {
	return surfaceShaders[bit(patterned)][bit(dark)]()
}

func skyShader(dark bool) *ebiten.Shader { return skyShaders[0][bit(dark)]() }

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// variants compiles a shader, on first use, for each value of its constants
// patterned and dark. Software GL runs both arms of any other branch.
func variants(source string) (all [2][2]func() *ebiten.Shader) {
	for i := range 4 {
		all[i/2][i%2] = sync.OnceValue(func() *ebiten.Shader {
			s, err := ebiten.NewShader(fmt.Appendf(nil, "%s\nconst patterned, dark = %t, %t\n%s", commonSource, i/2 == 1, i%2 == 1, source))
			if err != nil {
				panic(err) // the source is compiled in
			}
			return s
		})
	}
	return all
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
	u.lamp = rgb(RGB{1.2, 0.95, 0.5}.Scale(float32(f.Headlight.Strength)))
	u.zenith, u.haze, u.glare, u.disc = rgb(l.Zenith), rgb(l.Haze), rgb(l.Glare), rgb(l.Disc)
	u.stars[0] = float32((l.Night - starsFrom) / (1 - starsFrom))
}
