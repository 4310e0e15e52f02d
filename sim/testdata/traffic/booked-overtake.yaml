# The local waits in the loop, and the express is on time.
nodes:
  n: {at: [0, 0]}
  in: {track: main, at: 5000}
  out: {track: main, at: 5900}
tracks:
  main: {from: n, speed: 160, direction: forward, path: [{straight: 20000}]}
  loop: {from: in, to: out, speed: 60, direction: forward, path: [{shift: {left: 5, over: 120}}, {straight: 660}, connect]}
signals:
  s500: {track: main, at: 500}
  s1500: {track: main, at: 1500}
  s2500: {track: main, at: 2500}
  s3500: {track: main, at: 3500}
  s4900: {track: main, at: 4900}
  s5750: {track: main, at: 5750}
  s7000: {track: main, at: 7000}
  s8500: {track: main, at: 8500}
  s10000: {track: main, at: 10000}
  s11500: {track: main, at: 11500}
  s13000: {track: main, at: 13000}
  s14500: {track: main, at: 14500}
  s16000: {track: main, at: 16000}
  s17500: {track: main, at: 17500}
  s19000: {track: main, at: 19000}
  x: {track: loop, at: 750}
stations:
  a: {platforms: {"1": {track: main, from: 20, to: 400}}}
  mid: {platforms: {"1": {track: main, from: 5300, to: 5700}, "2": {track: loop, from: 300, to: 700}}}
  z: {platforms: {"1": {track: main, from: 19500, to: 19900}}}
trains:
  local: {stock: railcar, stops: [{station: a, depart: "08:00"}, {station: mid, depart: "08:09"}, z], then: leave}
  express: {stock: express, enter: "08:03", stops: [{station: a, depart: "08:04"}, {station: z, arrive: "08:14"}], then: leave}
expect: [{train: express, max_delay: 10}]
