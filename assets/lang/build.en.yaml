build:
  tool:
    look: Look
    track: Track
    station: Station
    service: Service
    loop: Loop
    double: Double
    crossover: Crossover
    signal: Signal
    bezier: Bézier
    remove: Remove
    regrade: Regrade
    ride: Ride
  key:
    undo: Undo
    redo: Redo
    flip: Turn about
    confirm: Build, or start the service
  prompt:
    track-start: Click where the track should start. On another track, that makes a switch.
    track-on: Click to lay track, and again to go on. Right-click to stop.
    track-switch: Click to lay the branch. {{.Flip}} makes its switch face the other way.
    bezier-start: Click where the curve should start.
    bezier-end: Click where it should end.
    bezier-shape: Drag the handles. The longer the comb, the tighter the curve.
    loop-start: Click a platform to give it a passing loop, or click where a loop should start.
    double-start: Click where double track should start. It comes with signals, and trains keep left.
    loop-end: Click where it should end, on the side where you want it.
    crossover: Click between two parallel tracks. {{.Flip}} turns it about.
    signal: Click on the left of a track, as its trains will see it. {{.Flip}} turns it about.
    station: Click a track to open a station, or to add or move a platform.
    service-none: A service needs two stations. Open them with the station tool.
    service-start: Click the stations in the order that trains should call.
    service-on: Trains run there and back. Click the first station for a circle, or the last to take it off.
    service-fixed: Only the number of these trains can be changed here. Edit the rest in the map's file.
    regrade-start: Point at a line to see its profile. Click where its regrading should start.
    regrade-end: Click where it should end. Loops and crossovers move with it.
    regrade-flat: This map has no ground of its own, so there is nothing to grade the line against.
    remove: Click a track, a signal or a platform to remove it.
    rename: Type a new name for this station.
  option:
    radius: Radius
    auto: Auto
    speed: Speed
    level: Level
    grade: Grade
    flat: Flat
    ruling: Max grade
    compass: Steps of 15°
    flyovers: Flyovers
    platform: Platform
    stock: Stock
    trains: Trains
  level:
    tunnel: Tunnel
    ground: Ground
    bridge: Bridge
    high: High bridge
  work:
    at-grade: At grade
    cutting: Cutting
    embankment: Embankment
    bridge: Bridge
    tunnel: Tunnel
  ride:
    inspection: Inspection run
    speed: Speed
    up: "{{.Grade}} up"
    down: "{{.Grade}} down"
    end: End of run
    camera: Next camera
    back: Back to building
    no-track: Lay some track first, and then you can ride it.
    too-short: This track is too short for the inspection car.
  profile:
    summary: "{{.Length}}, steepest {{.Grade}}"
    ends-above: Ends {{.Height}} above the ground
    ends-below: Ends {{.Height}} below the ground
  stock-facts: "{{.Length}} · {{.Speed}} · {{.Places}} passengers"
  stock:
    emu: Commuter
    railcar: Railcar
    express: Express
    high-speed: High-speed
    freight: Freight
    tram: Tram
  obstacle:
    too-short: Too short
    too-tight: Too tight a turn
    no-fit: No smooth line fits here
    needs-track: Point at a track
    no-route: These places are not on one line
    no-neighbour: No track runs alongside
    no-room: No room here
    too-few-stops: Choose two stations or more
    no-clearance: Cannot clear another track
    no-relief: This map has no ground of its own
    held: Other track holds this line at its level
    unchanged: No better line within this Max grade
  advice:
    no-clearance: Start further from it, or raise Max grade
    held: Choose a longer stretch, clear of branches and crossings
  problem:
    tracks: A track does not fit
    signals: A signal is badly placed
    stations: A platform is badly placed
    trains: A service could not run
    map: The map has a problem
  why:
    too-steep:
      what: "Too steep: {{.Rise}} of height in {{.Length}}"
      advice: Go round by a way that is {{.More}} longer
      or-steeper: Set Max grade to {{.Grade}}, or make the line {{.More}} longer
    train-in-the-way:
      what: "The {{.Service}} train is using this track"
      advice: Wait until it has gone, or withdraw it with the Service tool
    cuts-service:
      what: "Trains could no longer run from {{.From}} to {{.To}}"
      advice: Change or withdraw that service first
    not-joined:
      what: "No track leads from {{.From}} to {{.To}}."
      advice: Join their lines with the Track tool.
    wrong-way:
      what: "The ringed switch, {{.Distance}} from {{.Near}}, faces the wrong way for trains from {{.From}} to {{.To}}."
      advice: Lay the branch again with its switch turned about.
      or-call: "Lay the branch again with its switch turned about, or call at {{.Beyond}} to reverse."
    signal-fouls:
      what: A train waiting at this signal could be struck
      advice: Move the signal further from the switch or crossing.
    signal-twice:
      what: Two signals stand in one place
      advice: Remove one of them.
    platform-fouls:
      what: "A train standing at {{.Station}} could be struck"
      advice: Move the platform further from the switch or crossing.
    no-passage:
      what: Trains cannot pass between these tracks
      advice: Their ends meet, but they are not joined, or their gauges differ.
    short-platform:
      what: "{{.Station}}'s platform is too short for a {{.Length}} train"
      advice: "Lengthen it with the Station tool, or give {{.Service}} shorter stock."
    short-loop:
      what: "A loop is too short for a {{.Length}} train"
      advice: "Nothing can pass the {{.Service}} train there. Lay a longer loop, or choose shorter stock."
  room:
    trying: Trying the line…
    single: The line can work one train.
    some: "The line can work {{.N}} trains."
    at-least: "The line can work {{.N}} trains or more."
    none: The line has no room for this service. Its trains wait off the map.
    only-one: The line can work only one train. Any more wait off the map.
    only: "The line can work only {{.N}} trains. Any more wait off the map."
  remedy:
    seeking: Looking for what would help…
    second-platform: "A second platform at {{.Station}} would make room for another. Use the Loop tool."
    station-loop: "A loop at {{.Station}} would make room for another. Use the Loop tool."
    passing-loop: "A loop between {{.Station}} and {{.Next}} would make room for another."
    none: No one loop was found to help. Try double track, or fewer trains on other services.
  list:
    running: "{{.Running}} running"
    waiting: "{{.Running}} running, {{.Waiting}} waiting"
    full: "{{.Running}} running, full"
  full:
    larger-stock: "{{.Service}} trains are leaving full. They hold {{.Places}}; {{.Stock}} stock holds {{.More}}."
    more-trains: "{{.Service}} trains are leaving full. More trains would carry more."
  finance:
    cash: Cash
    balance: Balance
    built: Building, less refunds
    refunded: Refunds, less building
    worth: Value of the railway
    fares: Fares an hour
    running: Running costs an hour
    profit: Profit an hour
    passengers: Waiting / riding
    arrived: Passengers carried
  problems: "Problems: {{.N}}"
  straight: straight
  radius: radius {{.R}}
  too-dear: "{{.Cost}}: not enough cash"
  refund: "{{.Sum}} back"
  switch-faces: The switch faces trains from {{.Station}}
  comma: ", "
  serves: Serves {{.Towns}}
  serves-nobody: No town is within a walk
  on-slope: "On a slope of {{.Grade}}, with no room to level it"
  withdraws: "Trains withdrawn: {{.N}}"
  lay-curve: Lay the curve
  start-service: Start
  change-service: Change
  buy-anyway: Buy anyway
  edit-service: Change its stops or stock
  one-more: "One more train: {{.Cost}}"
  rename: Rename
  build: Build
  step-back: Stop this, or put the tool away
  tools: Tools
  options: Options and profile
