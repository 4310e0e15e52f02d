gestures:
  game: Hold a finger on a button to see what it does. The game keeps itself as you play, and waits under Continue.
  dispatch: Tap a signal, then where the train should go. That shows the way, and a second tap sets it. Hold a finger on a signal to cancel its route. Tap a switch to throw it.
  drive: Slide the handle up for power, and down to brake. It moves from where it is, wherever your thumb lands on it.
  view: Drag to pan or look around, and pinch to zoom. Tap a train for its details. The button with the eye has the cameras.
  build: Choose a tool, and tap the map to see what it would build and cost. Drag the ring to adjust that, and then confirm it. Hold a finger on the map to step back.
button:
  key:
    power: Power
    brake: Brake
    coast: "N"
    emergency: Emergency
    reverser: Reverse
    faster: ▶▶
    panel: Map
touch:
  menu:
    go-on: "Paused: tap to go on"
  view:
    bare: A tap brings the instruments back.
  coach:
    waiting: "You take its cab when it comes. Tap {{.Faster}} to speed up the wait."
  do:
    power: "Slide up for power, to {{.Notch}}"
    less-power: "Slide down for less power: {{.Notch}}"
    shut-off: Slide down to N to shut off power
    brake: "Slide down to brake, to {{.Notch}}"
    ease: "Slide up to ease the brake to {{.Notch}}"
    release: Slide up to N to release the brake
    reverse: "Tap {{.Key}} to change direction"
    emergency: "Tap {{.Key}} to stop at once"
  cab:
    go: "Ready to go: slide the handle up"
  build:
    obstacle:
      needs-track: Tap a track
    prompt:
      track-start: Tap where the track should start. On another track, that makes a switch.
      track-on: Tap where it should go, adjust the ring, and build. Then go on, or stop with the cross.
      track-switch: Tap where the branch should go. Turn about makes its switch face the other way.
      bezier-start: Tap where the curve should start.
      bezier-end: Tap where it should end.
      loop-start: Tap a platform to give it a passing loop, or tap where a loop should start.
      double-start: Tap where double track should start. It comes with signals, and trains keep left.
      loop-end: Tap where it should end, on the side where you want it.
      crossover: Tap between two parallel tracks.
      signal: Tap on the left of a track, as its trains will see it.
      station: Tap a track to open a station, or to add or move a platform.
      service-start: Tap the stations in the order that trains should call.
      service-on: Trains run there and back. Tap the first station for a circle, or the last to take it off.
      regrade-start: Tap a line where its regrading should start.
      regrade-end: Tap where it should end. Loops and crossovers move with it.
      remove: Tap a track, a signal or a platform to see what removing it would do.
