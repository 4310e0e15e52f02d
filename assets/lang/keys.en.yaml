key:
  confirm: Choose
  back: Go back
  move: Move
  menu: Menu
  help: Controls
  mute: Mute
  fullscreen: Full screen
  save: Save the game
  load: Load a game
  save-map: Save the map
  pause: Pause
  step: Single step
  faster: Faster
  slower: Slower
  pan-up: Pan up
  pan-down: Pan down
  pan-left: Pan left
  pan-right: Pan right
  zoom-in: Zoom in
  zoom-out: Zoom out
  camera: Ride, or next camera
  map: Map, or back to the ride
  instruments: Hide or show the instruments
  whole-map: Whole map
  follow: Follow the train
  next-train: Next train
  overlay: Geometry overlay
  take-over: Take over, or hand back
  hold: Hold, or release, the train
  power: Handle towards power
  brake: Handle towards brake
  coast: Coast
  emergency: Emergency brake
  reverser: Reverser
  horn: Horn
  cancel-route: Cancel the signal's route
  manual: Signal automatic or manual
  panel: Panel, or map
  cursor: Move the cursor
  choose: Choose, or set the route
  next-signal: Next signal that needs a route
  area: Pick a station
  signals: Back to your signals
  diagram: Show or hide the diagram
keys:
  game: Game
  view: View
mouse:
  view: Drag to pan or look around, and turn the wheel to zoom. The sticks do the same. Click a train for its details.
  dispatch: Click a signal, then where the train should go. Right-click a signal to cancel its route. Click a switch to throw it.
