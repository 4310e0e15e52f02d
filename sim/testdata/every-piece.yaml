# A ring with every kind of piece, a loop, grades and passengers, and two trains
# that collide on a line of their own.
gauge: 1067
nodes:
  a: {at: [0, 0], heading: 0}
tracks:
  main: {from: a, to: b, path: [{straight: 600}]}
  loop:
    from: a
    to: b
    path: [{shift: {left: 4.5, over: 90}}, {straight: 420}, connect]
  round:
    from: b
    to: a
    path:
      - straight: 300
      - curve: {turn: left, radius: 400, angle: 90}
      - spiral: {length: 100, from_radius: 0, to_radius: 500, turn: left}
      - spiral: {length: 100, from_radius: 500, to_radius: 0, turn: left, shape: half-sine}
      - curve: {turn: left, radius: 350, angle: 80, shape: half-sine, cant: 70}
      - straight: 1500
      - curve: {turn: left, radius: 300, angle: 90, transition: 0}
      - connect
    grades: [{at: 200, permille: 14}, {at: 1500, permille: -9}, {at: 3000, permille: 0}]
    limits: [{from: 2000, to: 2200, speed: 45}]
  spur:
    path:
      - bezier: [[0, -900], [165, -900], [300, -765], [300, -600]]
signals:
  me: {track: main, at: 490}
  mw: {track: main, at: 110, facing: backward}
  le: {track: loop, at: 490}
  lw: {track: loop, at: 110, facing: backward}
  re: {track: round, at: 1300}
stations:
  south: {platforms: {1: {track: main, from: 130, to: 470}, 2: {track: loop, from: 130, to: 470}}}
  north: {platforms: {1: {track: round, from: 2300, to: 2500}}}
towns:
  low: {at: [300, -100], population: 9000}
  high: {at: [600, 1100], population: 6000}
trains:
  out: {stock: emu, track: main, at: 470, stops: [south, north], then: repeat}
  back: {stock: railcar, track: loop, at: 130, facing: backward, stops: [south, north], then: repeat}
  left: {stock: tram, track: spur, at: 40, constant_speed: 7}
  right: {stock: tram, track: spur, at: 430, facing: backward, constant_speed: 11}
