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
    remove: Click a track, a signal or a platform to remove it.
    rename: Type a new name for this station.
  option:
    radius: Radius
    auto: Auto
    speed: Speed
    level: Level
    grade: Grade
    flat: Flat
    platform: Platform
    stock: Stock
    trains: Trains
  level:
    tunnel: Tunnel
    ground: Ground
    bridge: Bridge
    high: High bridge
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
  problem:
    tracks: A track does not fit
    signals: A signal is badly placed
    stations: A platform is badly placed
    trains: A service could not run
    trains-doubt: A service may not run well
    map: The map has a problem
  finance:
    cash: Cash
    built: Spent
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
  serves: Serves {{.Towns}}
  serves-nobody: No town is within a walk
  withdraws: "Trains withdrawn: {{.N}}"
  lay-curve: Lay the curve
  start-service: Start
  change-service: Change
  edit-service: Change its stops or stock
  more-trains: One more train
  fewer-trains: One train fewer
  rename: Rename
