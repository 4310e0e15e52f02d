gestures:
  game: Hold a finger on a button to see what it does. The game keeps itself as you play, and waits under Continue.
  dispatch: Tap a signal, then where the train should go. That shows the way, and a second tap sets it. Hold a finger on a signal to cancel its route. Tap a switch to throw it.
  drive: Slide the handle up for power, and down to brake. It moves from where it is, wherever your thumb lands on it.
  view: Drag to pan or look around, and pinch to zoom. Tap a train for its details. The button with the eye has the cameras.
  build: Choose a tool, and tap the map to see what it would build and cost. Drag the ring to adjust that, and then confirm it. Hold a finger on the map to step back.
