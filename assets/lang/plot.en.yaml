plot:
  plan: Plan
  length-in: "{{.Length}} in {{.Tracks}}"
  to-scale: To scale, in metres; north is up
  node: node
  signal: signal
  platform: platform
  forward: forward
  strips: Along each track, in metres from its start
  fouls: fouls another track
  track: "Track {{.Track}}"
  gauge: "{{.Gauge}} mm gauge"
  straight: straight throughout
  tightest: "tightest radius {{.Radius}} m"
  curvature: Curvature in 1/km, positive to the left
  cant: Cant in mm
  permitted: Permitted speed in km/h
  backward: going backward
  profile-of-one: "Profile of track {{.Track}}"
  profile-of: "Profile of tracks {{.Tracks}}"
  profile-from: "Profile from track {{.First}} to {{.Last}}"
  climb: "from {{.From}} m to {{.To}} m"
  all-level: level throughout
  steepest: "steepest grade {{.Grade}}‰"
  height: Height in metres
  grades: Grades in ‰
  level: level
  rails: rails
  land: land
  train: "Train {{.Train}}"
  run: "{{.Length}} in {{.Time}}"
  top-speed: "top speed {{.Speed}} km/h"
  speed-axis: Speed in km/h
  speed: speed
  limit: lowest limit under the train
  height-and-grades: Height in metres, and grades
  diagram: Train diagram
  window: "{{.From}} to {{.To}}"
  along: "along the route of train {{.Train}}"
  actual: actual
  planned: planned
  off-axis: "Not on this line: {{.Stations}}"
  comma: ", "
  reason:
    line: line speed
    restriction: restriction
    curve: curve
    transition: transition
  work:
    cutting: cutting
    embankment: embankment
    bridge: bridge
    tunnel: tunnel
  count:
    track: "{{.N}} track"
    tracks: "{{.N}} tracks"
    signal: "{{.N}} signal"
    signals: "{{.N}} signals"
    station: "{{.N}} station"
    stations: "{{.N}} stations"
    car: "{{.N}} car"
    cars: "{{.N}} cars"
    bridge: "{{.N}} bridge"
    bridges: "{{.N}} bridges"
    tunnel: "{{.N}} tunnel"
    tunnels: "{{.N}} tunnels"
