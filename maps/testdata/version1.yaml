# Format version 1, with every key that it first had. Never edit this file:
# it stands for the maps that people have already written.
version: 1
name: {en: Format one, ja: 形式一}
credit: Made up for a test
gauge: 1067
start_time: "06:30"
cant: {max: 100, deficiency: 60, rate: 35, deficiency_rate: 35}

nodes:
  west: {at: [0, 0], heading: 0}
  fork: {track: quay, at: 100}

tracks:
  approach:
    from: west
    to: a
    speed: 90
    path:
      - straight: 0.5 km
      - curve: {turn: left, radius: 400, angle: 30, transition: 60, cant: 80}
      - straight: 300
    grades: [{at: 0, permille: 0}, {at: 600, permille: 12}]
    limits: [{from: 200, to: 250, speed: 40}]
  main: {from: a, to: b, path: [{straight: 500}]}
  loop:
    from: a
    to: b
    direction: forward
    path:
      - shift: {left: 4.5, over: 80}
      - straight: 340
      - connect
  hill:
    from: b
    to: top
    layer: [{from: 20, to: 60, layer: 1}]
    path:
      - spiral: {length: 100, from_radius: 0, to_radius: 300, turn: right, shape: half-sine}
      - spiral: {length: 100, from_radius: 300, to_radius: 0, turn: right}
      - curve: {turn: left, radius: 600, angle: 20, transition: auto, cant: auto, design_speed: 70}
  quay: {from: west, to: pier, reverse: true, clearance: 3.5, layer: 0, path: [{straight: 400}]}
  siding: {from: fork, path: [{shift: {right: 5, over: 70}}, {straight: 100}]}
  島線:
    gauge: 762
    path:
      - bezier: [[0, 100], [165, 100], [300, 235], [300, 400]]

signals:
  m1: {track: main, at: 400, facing: forward}
  m2: {track: main, at: 100, facing: backward, manual: false}

stations:
  west: {name: West, platforms: {"1": {track: approach, from: 20, to: 160, side: left}}}
  east: {name: East, platforms: {"1": {track: main, from: 150, to: 390}}}

stock:
  railbus:
    like: railcar
    cars: 2
    car_length: 20
    width: 2.8
    mass: 80
    rotating_mass: 1.08
    max_speed: 110
    effort: [[0, 90], [40, 90], [110, 33]]
    resistance: [1.2, 0.01, 0.0004]
    brake: 0.8
    emergency_brake: 1.2
    capacity: 120
    livery: "#1f74d0"

trains:
  local:
    stock: railbus
    track: approach
    at: 160
    facing: forward
    stops:
      - {station: west, depart: "06:31"}
      - {station: east, platform: "1", arrive: "06:33", dwell: 2 min}
    then: repeat
  demo: {stock: railbus, track: 島線, at: 40, constant_speed: 72}

towns:
  west: {name: West, at: [100, -200], population: 1500, radius: 150}

scenery:
  water: [{outline: [[-600, -100], [-450, -150], [-450, 150]]}]
  rivers: [{course: [[700, -300], [760, -100], [1100, -60]], width: 20}]

expect:
  - {train: local, arrives: east, by: "06:34"}
  - {max_delay: 60}
  - {collisions: 0}
