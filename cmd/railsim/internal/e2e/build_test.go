//go:build !js

package e2e

import (
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
	"railsim/track"
)

func TestALineWithALoopCarriesPassengersAndSavesAsASoundMap(t *testing.T) {
	p := newComputer(t).start("play", "sandbox")
	p.press(ebiten.KeyEnter) // past the briefing
	nagisa, tsukimi := track.Point{}, track.Point{X: 2700, Y: 100}

	p.click("Track")
	p.clickMap(nagisa)
	p.point(p.onMap(tsukimi))
	p.await(`^100 km/h\n2,[67]\d0 m  ·  straight\n¥\d{3},\d{3}$`, time.Second)
	p.clickMap(tsukimi)

	p.click("Station")
	p.clickMap(nagisa)
	p.clickMap(tsukimi)

	p.click("Loop")
	p.clickMap(nagisa.Lerp(tsukimi, 0.4))
	p.clickMap(nagisa.Lerp(tsukimi, 0.6))
	withLoop := p.see(`^Value of the railway\n(.*)$`)[1]
	p.press(ebiten.KeyControlLeft, ebiten.KeyZ)
	if p.see(`^Value of the railway\n(.*)$`)[1] == withLoop {
		t.Error("undoing the loop refunds nothing")
	}
	p.press(ebiten.KeyControlLeft, ebiten.KeyY)
	p.see(`^Value of the railway\n` + withLoop + `$`)

	// What has just been built is not an obstacle until the mouse has moved on.
	p.clickMap(tsukimi)
	if p.see(`^Value of the railway\n(.*)$`)[1] == withLoop || p.look().find("No room") != nil {
		t.Errorf("a click on a platform should give it a loop, and no complaint:\n%s", p.look())
	}
	p.press(ebiten.KeyControlLeft, ebiten.KeyZ)

	p.click("Service")
	p.clickMap(nagisa)
	p.clickMap(tsukimi)
	p.see(`^\d+ m · \d+ km/h · \d+ passengers$`)
	p.press(ebiten.KeyEnter)
	p.await("^Nagisa – Tsukimi$", trialTime)

	for range 5 {
		p.press(ebiten.KeyBracketRight)
	}
	p.await(`^Passengers carried\n[1-9]`, time.Minute)

	p.press(ebiten.KeyControlLeft, ebiten.KeyS)
	name := p.see(`[\w-]+\.yaml`)[0]
	p.press(ebiten.KeyEnter)
	text, err := os.ReadFile(p.path(name))
	must(t, err)
	for _, want := range []string{"line-1:", "loop-1:", "shift:", "- connect", "s4:", "nagisa-tsukimi:"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("the saved map lacks %q:\n%s", want, text)
		}
	}
	if out, err := p.command("check", name).CombinedOutput(); err != nil || strings.Contains(string(out), "warning:") {
		t.Errorf("check: %v\n%s", err, out)
	}
}

func TestEveryToolFitsTheScreenInBothLanguages(t *testing.T) {
	for _, locale := range []string{"en_US.UTF-8", "ja_JP.UTF-8"} {
		c := newComputer(t)
		c.locale = locale
		p := c.start("play", "first-line")
		p.press(ebiten.KeyEnter)
		aoba, wakaba := track.Point{}, track.Point{X: 2400, Y: 300}
		use := func(name string, tool ebiten.Key, clicks ...track.Point) {
			p.useTool(tool, clicks...)
			p.point(p.onMap(aoba.Lerp(wakaba, 0.7)))
			p.proofread("build-" + name + "-" + locale[:2])
		}
		use("track", ebiten.Key1, aoba, wakaba)
		use("station", ebiten.Key2, aoba, wakaba)
		use("service", ebiten.Key3, aoba, wakaba)
		use("services", ebiten.KeyEnter)
		use("loop", ebiten.Key4, aoba.Lerp(wakaba, 0.3))
		use("double", ebiten.Key5)
		use("crossover", ebiten.Key6)
		use("signal", ebiten.Key7)
		use("bezier", ebiten.Key8, aoba.Lerp(wakaba, 0.3), track.Point{X: 1500, Y: -300})
		use("remove", ebiten.Key9)
		use("profile", ebiten.Key0)
		use("regrade", ebiten.Key0, aoba)
		use("rename", ebiten.KeyQ, aoba)
		p.useTool(ebiten.Key1, track.Point{Y: -400}, track.Point{X: 700, Y: -300})
		p.press(ebiten.KeyL)
		p.proofread("build-inspection-" + locale[:2])
	}
}

// shuttle is a sandbox with a plain single line from Nagisa to Tsukimi and a
// little beyond, on which a service has been drafted.
func shuttle(t *testing.T) (p *player, nagisa, tsukimi track.Point) {
	p = newComputer(t).start("play", "sandbox")
	p.press(ebiten.KeyEnter)
	tsukimi = track.Point{X: 2700}
	p.useTool(ebiten.Key1, nagisa, track.Point{X: 3700})
	p.useTool(ebiten.Key2, nagisa, tsukimi)
	p.useTool(ebiten.Key3, nagisa, tsukimi)
	return p, nagisa, tsukimi
}

// useTool takes up a tool, and clicks places on the map with it.
func (p *player) useTool(tool ebiten.Key, clicks ...track.Point) {
	p.t.Helper()
	p.press(tool)
	for _, place := range clicks {
		p.clickMap(place)
	}
}

// plus returns where the + is, to the right of a number of trains on the service card.
func (p *player) plus(trains string) (at ui.Pt) {
	p.t.Helper()
	p.see("^" + trains + "$")
	for _, l := range p.look().Labels {
		if l.Text == trains && l.Rect.X < 300 {
			at = l.Rect.Centre().Add(ui.Pt{X: 29})
		}
	}
	return at
}

// trialTime is ample for a trial of a short line.
const trialTime = time.Minute

func TestTrainsThatTheLineCannotWorkAreSoldOnlyAfterAWarning(t *testing.T) {
	p, nagisa, tsukimi := shuttle(t)
	p.await(`^The line can work one train\.$`, trialTime)
	p.press(ebiten.KeyEnter)
	p.await(`^1 running$`, trialTime)

	p.point(p.plus("1"))
	p.await(`(?s)One more train: ¥60,000\nThe line can work only one train.*A loop between Nagisa and Tsukimi`, trialTime)
	p.clickAt(p.plus("1"), ebiten.MouseButtonLeft)
	p.clickAt(p.plus("2"), ebiten.MouseButtonLeft)
	p.proofread("build-no-room")
	p.click("Buy anyway  ¥120,000")
	p.see(`^1 running, 2 waiting$`)

	p.useTool(ebiten.Key3, tsukimi, nagisa)
	p.see(`^1\nTrains$`)
	p.await(`^The line has no room for this service`, trialTime)

	p.useTool(ebiten.Key4, nagisa.Lerp(tsukimi, 0.4), nagisa.Lerp(tsukimi, 0.6))
	p.useTool(ebiten.Key3)
	for range 5 {
		p.press(ebiten.KeyBracketRight)
	}
	p.await(`^[23] running`, time.Minute)
}

func TestRemovePreviewsATrainInTheWayOrElseTheRefundThatItGives(t *testing.T) {
	p, nagisa, tsukimi := shuttle(t)
	p.press(ebiten.KeyEnter)
	p.await(`^1 running$`, trialTime)
	p.useTool(ebiten.Key9)
	p.point(p.onMap(nagisa.Lerp(tsukimi, 0.3)))
	p.await(`^The Nagisa – Tsukimi train is using this track$`, time.Second)
	p.clickMap(nagisa.Lerp(tsukimi, 0.3))
	if s := p.look(); s.find(` back$|nagisa`) != nil {
		t.Errorf("the screen promises a refund, or shows an id:\n%s", s)
	}

	// The platform ends 60 m past the town's centre, and 5 m of the stub stay.
	p.point(p.onMap(track.Point{X: 3400}))
	p.await(`^¥9[2-5],\d00 back$`, time.Second)
	before := p.see(`^Value of the railway\n(.*)$`)[1]
	p.clickMap(track.Point{X: 3400})
	if p.see(`^Value of the railway\n(.*)$`)[1] == before {
		t.Error("the stub was not trimmed")
	}
	p.see(`^Balance\n−¥`)
}

func TestABranchThatFacesTheWrongWayIsExplainedByItsSwitch(t *testing.T) {
	p, nagisa, _ := shuttle(t)
	isobe := track.Point{X: -2700, Y: -500}
	p.useTool(ebiten.Key1, track.Point{X: 800})
	p.point(p.onMap(isobe))
	p.see(`^The switch faces trains from Tsukimi$`)
	p.clickMap(isobe)
	p.useTool(ebiten.Key2, isobe)
	p.useTool(ebiten.Key3, nagisa, isobe)
	p.see(`(?s)^The ringed switch, 7\d0 m from Nagisa.*call at Tsukimi`)
	p.proofread("build-wrong-way")
}

func TestTheLongValleySaysThatRailcarsAreTooSmall(t *testing.T) {
	p := newComputer(t).start("play", "long-valley")
	p.press(ebiten.KeyEnter)
	p.press(ebiten.KeySpace) // hints follow the player while paused, too
	towns := []track.Point{{}, {X: 2400, Y: 900}, {X: 4900, Y: 300}, {X: 7200, Y: 1300}}
	p.useTool(ebiten.Key1, towns...)
	p.useTool(ebiten.Key2, towns...)
	p.see(`A railcar is too small`)
	p.useTool(ebiten.Key3, towns...)
	p.press(ebiten.KeyEnter)
	p.await(`^0 running, 1 waiting$`, trialTime)
	p.press(ebiten.KeySpace)
	for range 6 {
		p.press(ebiten.KeyBracketRight)
	}
	p.await(`^1 running, full$`, time.Minute)
	p.see(`Commuter stock holds 560`)
	p.proofread("build-full")
}

// step works an option on the tool's card, so many times to the right or the left.
func (p *player) step(option string, by int) {
	p.t.Helper()
	const left, right = 142, 258
	p.see("^" + option + "$")
	for _, l := range p.look().Labels {
		for i := 0; l.Text == option && i < max(by, -by); i++ {
			p.clickAt(ui.Pt{X: map[bool]float64{true: right, false: left}[by > 0], Y: l.Rect.Centre().Y}, ebiten.MouseButtonLeft)
		}
	}
}

func TestALineOverAHillIsChargedAsChartedAndCanBeRegraded(t *testing.T) {
	p := newComputer(t).start("play", "sandbox")
	p.press(ebiten.KeyEnter)
	nagisa, hanazono := track.Point{}, track.Point{X: 300, Y: 2300}
	p.useTool(ebiten.Key1, nagisa)
	p.step("Max grade", -3)
	p.point(p.onMap(hanazono))
	price := p.await(`straight\n(¥.*)$`, time.Second)[1]
	p.see(`steepest 10 ‰$`)
	sum := 0
	for _, work := range []string{"At grade", "Cutting", "Embankment", "Bridge", "Tunnel"} {
		if item := p.look().find(`^` + work + `\n¥(.*)$`); item != nil {
			n, err := strconv.Atoi(strings.ReplaceAll(item[1], ",", ""))
			must(t, err)
			sum += n
		}
	}
	p.see(`^Tunnel\n¥`)
	if lang.Money(plan.Money(sum)) != price {
		t.Errorf("the works add up to %d, and the price is %s", sum, price)
	}
	p.clickMap(hanazono)
	p.see(`^Value of the railway\n` + price + `$`)

	p.useTool(ebiten.Key0, nagisa)
	p.step("Max grade", 5)
	p.point(p.onMap(hanazono))
	p.await(`^¥[\d,]+ back$`, time.Second)
	if s := p.look(); s.find(`^Tunnel$`) != nil {
		t.Errorf("at 50‰ the line should go over the hill:\n%s", s)
	}
	p.clickMap(hanazono)
	if p.see(`^Value of the railway\n(.*)$`)[1] == price {
		t.Error("regrading changed nothing")
	}
	p.press(ebiten.KeyControlLeft, ebiten.KeyZ)
	p.see(`^Value of the railway\n` + price + `$`)
}

func TestEndsThatTheRulingGradeCannotJoinAreExplained(t *testing.T) {
	p := newComputer(t).start("play", "sandbox")
	p.press(ebiten.KeyEnter)
	low, high := track.Point{X: -3000, Y: 500}, track.Point{X: -3000, Y: 2300}
	p.useTool(ebiten.Key1, track.Point{X: -3000, Y: -300}, low)
	p.useTool(ebiten.Key1, track.Point{X: -3000, Y: 3100}, high)
	p.useTool(ebiten.Key1, low)
	p.point(p.onMap(high))
	p.await(`^Too steep: 5\d\.\d m of height in 1,[78]\d\d m\nSet Max grade to 35 ‰, or make the line \d+ m longer$`, time.Second)
	p.proofread("build-too-steep")
	p.step("Max grade", 1)
	p.point(p.onMap(high))
	p.await(`^100 km/h\n1,[78]\d\d m`, time.Second)
}

func TestOneClickRidesNewTrackForFreeOrElseTheNewService(t *testing.T) {
	p := newComputer(t).start("play", "first-line")
	p.press(ebiten.KeyEnter)
	p.click("Ride")
	p.see(`^Lay some track first`)

	aoba, wakaba := track.Point{}, track.Point{X: 2400, Y: 300}
	p.useTool(ebiten.Key1, aoba, wakaba)
	p.click("Ride")
	p.await(`^Inspection run\nSpeed\n[3-9]\d km/h$`, time.Minute)
	for range 4 {
		p.press(ebiten.KeyBracketRight)
	}
	p.await(`^Click where the track should`, time.Minute) // it ends by itself, at the buffer stop
	p.press(ebiten.KeyControlLeft, ebiten.KeyZ)
	p.see(`^Cash\n¥899,\d{3}$`) // all but a few minutes' upkeep
	p.press(ebiten.KeyControlLeft, ebiten.KeyY)

	p.useTool(ebiten.Key2, aoba, wakaba)
	p.useTool(ebiten.Key3, aoba, wakaba)
	p.press(ebiten.KeyEnter)
	p.await(`^1 running$`, trialTime)
	p.click("Ride")
	p.see(`^Cab `)
	p.press(ebiten.KeyZ)
	p.see(`^1 running$`)
}
