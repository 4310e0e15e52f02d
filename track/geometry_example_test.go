package track_test

import (
	"fmt"
	"log"

	"railsim/track"
)

func ExampleChain() {
	chain, err := track.NewChain([]track.Bezier{{{X: 0, Y: 0}, {X: 165, Y: 0}, {X: 300, Y: 135}, {X: 300, Y: 300}}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.6f m long\n", chain.Length())
	fmt.Println("half way:", chain.At(chain.Length()/2))
	// Output:
	// 471.007691 m long
	// half way: [211.88, 88.13] heading 45.00°
}

func ExampleAlignment() {
	line := track.NewAlignment(track.Pose{Dir: track.Dir(0)}, track.DefaultCant(1435), 120)
	for _, piece := range []track.Piece{
		track.Straight(500),
		track.Turn{Radius: 400, Angle: track.Radians(30), Transition: 60, Cant: 80},
		track.Straight(300),
	} {
		if err := line.Lay(piece); err != nil {
			log.Fatal(err)
		}
	}
	_, profile, err := line.Finish()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("cant half way up the transition: %.0f mm\n", profile.Cant(530))
	for _, l := range profile.Limits() {
		fmt.Printf("%v km/h from %.0f to %.0f m\n", l.Speed, l.From.Metres(), l.To.Metres())
	}
	// Output:
	// cant half way up the transition: 40 mm
	// 84 km/h from 500 to 769 m
}
