# A double-track line out of a seaside terminus. At a flat junction it parts
# into the two ends of a great loop, so every train comes back to the sea.
# Trains keep to the left. A goods train circles by a chord, and trams ring the town.
version: 1
name: {en: Seaholme Junction, ja: 汐見ジャンクション}
start_time: "08:00"

nodes:
  buffers-1: {at: [0, 10.5], height: 5}
  buffers-2: {at: [0, 0]}
  buffers-3: {at: [0, -4.5]}
  buffers-4: {at: [0, -15]}
  in-from: {track: throat-south, at: 110}
  in-to: {track: throat-north, at: 20}
  out-from: {track: throat-south, at: 130}
  out-to: {track: throat-north, at: 220}
  chord-south: {track: inner, at: 5560}
  chord-north: {track: inner, at: 800}
  quarry-west: {track: inner, at: 1760}
  quarry-east: {track: inner, at: 2360}
  tram-start: {at: [-60, 120], heading: -90}

tracks:
  # The terminus: two island platforms, and a crossover each way.
  bay-1: {from: buffers-1, to: north, speed: 50, path: [{straight: 280}, connect]}
  bay-2: {from: buffers-2, to: north, speed: 50, path: [{straight: 400}]}
  bay-3: {from: buffers-3, to: south, speed: 50, path: [{straight: 400}]}
  bay-4: {from: buffers-4, to: south, speed: 50, path: [{straight: 280}, connect]}
  throat-north: {from: north, to: down-start, speed: 60, path: [{straight: 240}]}
  throat-south: {from: south, to: up-end, speed: 60, path: [{straight: 240}]}
  crossover-in: {from: in-to, to: in-from, speed: 50, path: [connect]}
  crossover-out: {from: out-from, to: out-to, speed: 50, path: [connect]}

  # Side by side, two curves share an angle and differ in radius by the spacing.
  down:
    from: down-start
    to: junction-down
    direction: forward
    path:
      - straight: 180
      - curve: {turn: left, radius: 600, angle: 20, transition: 70}
      - straight: 500
      - curve: {turn: right, radius: 600, angle: 20, transition: 70}
      - straight: 200
  up:
    from: up-end
    to: junction-up
    direction: backward
    path:
      - straight: 180
      - curve: {turn: left, radius: 604.5, angle: 20, transition: 70}
      - straight: 500
      - curve: {turn: right, radius: 595.5, angle: 20, transition: 70}
      - straight: 200

  # Both tracks of the loop are laid clockwise. Trains run the inner one backward.
  outer:
    from: junction-down
    to: junction-up
    direction: forward
    layer: [{from: 2560, to: 3000, layer: -1}]
    grades: [{at: 300, permille: 10}, {at: 1600, permille: 0}, {at: 2400, permille: -8}, {at: 4025, permille: 0}]
    path:
      - curve: {turn: left, radius: 500, angle: 55, transition: 60}
      - straight: 450
      - curve: {turn: right, radius: 550, angle: 70, transition: 80}
      - straight: 700
      - curve: {turn: right, radius: 500, angle: 90, transition: 80}
      - straight: 300
      - curve: {turn: right, radius: 520, angle: 105, transition: 80}
      - straight: 1040.6
      - curve: {turn: left, radius: 600, angle: 30, transition: 70}
      - connect: {reverse: true}
  inner:
    from: junction-up
    to: junction-down
    direction: backward
    layer: [{from: 2558, to: 2994, layer: -1}]
    grades: [{at: 300, permille: 10}, {at: 1600, permille: 0}, {at: 2400, permille: -8}, {at: 4025, permille: 0}]
    path:
      - curve: {turn: left, radius: 504.5, angle: 55, transition: 60}
      - straight: 450
      - curve: {turn: right, radius: 545.5, angle: 70, transition: 80}
      - straight: 700
      - curve: {turn: right, radius: 495.5, angle: 90, transition: 80}
      - straight: 300
      - curve: {turn: right, radius: 515.5, angle: 105, transition: 80}
      - straight: 1040.6
      - curve: {turn: left, radius: 604.5, angle: 30, transition: 70}
      - connect: {reverse: true}
  chord: {from: chord-south, to: chord-north, direction: backward, speed: 60, grades: [{at: 207.5, permille: 10}], path: [connect]}
  quarry-loop:
    from: quarry-west
    to: quarry-east
    direction: backward
    speed: 50
    path: [{shift: {right: 9, over: 120}}, {straight: 360}, connect]

  tramway:
    from: tram-start
    to: tram-start
    direction: forward
    speed: 50
    layer: [{from: 1335, to: 1415, layer: 1}]
    path:
      - straight: 330
      - curve: {turn: left, radius: 60, angle: 75, transition: 15}
      - straight: 330
      - curve: {turn: left, radius: 120, angle: 40, transition: 20}
      - straight: 250
      - curve: {turn: left, radius: 80, angle: 65, transition: 15}
      - straight: 520
      - curve: {turn: left, radius: 70, angle: 80, transition: 15}
      - straight: 480
      - curve: {turn: left, radius: 150, angle: 45, transition: 20}
      - connect

signals:
  S1: {track: bay-1, at: 255}
  S2: {track: bay-2, at: 255}
  S3: {track: bay-3, at: 255}
  S4: {track: bay-4, at: 255}
  D1: {track: down, at: 330}
  D2: {track: down, at: 945}
  D3: {track: down, at: 1400}
  U1: {track: up, at: 1120, facing: backward}
  U2: {track: up, at: 705, facing: backward}
  U3: {track: up, at: 110, facing: backward}
  O1: {track: outer, at: 480}
  O2: {track: outer, at: 995}
  O3: {track: outer, at: 1650}
  O4: {track: outer, at: 2420}
  O5: {track: outer, at: 3080}
  O6: {track: outer, at: 3580}
  O7: {track: outer, at: 4300}
  O8: {track: outer, at: 5030}
  O9: {track: outer, at: 5650}
  O10: {track: outer, at: 6200}
  I1: {track: inner, at: 5720, facing: backward}
  I2: {track: inner, at: 5250, facing: backward}
  I3: {track: inner, at: 4825, facing: backward}
  I4: {track: inner, at: 4050, facing: backward}
  I5: {track: inner, at: 3315, facing: backward}
  I6: {track: inner, at: 2440, facing: backward}
  I7: {track: inner, at: 1880, facing: backward}
  I8: {track: inner, at: 1350, facing: backward}
  I9: {track: inner, at: 815, facing: backward}
  I10: {track: inner, at: 170, facing: backward}
  C1: {track: chord, at: 150, facing: backward}
  Q1: {track: quarry-loop, at: 125, facing: backward}

stations:
  seaholme:
    name: {en: Seaholme, ja: 汐見}
    platforms:
      "1": {track: bay-1, from: 6, to: 240, side: right}
      "2": {track: bay-2, from: 6, to: 240, side: left}
      "3": {track: bay-3, from: 6, to: 240, side: right}
      "4": {track: bay-4, from: 6, to: 240, side: left}
  millbridge:
    name: {en: Millbridge, ja: 水車橋}
    platforms:
      "1": {track: down, from: 720, to: 930}
      "2": {track: up, from: 720, to: 930}
  highwood:
    name: {en: Highwood, ja: 高森}
    platforms:
      "1": {track: outer, from: 830, to: 980}
      "2": {track: inner, from: 834, to: 984}
  eastmere:
    name: {en: Eastmere, ja: 東湖}
    platforms:
      "1": {track: outer, from: 3340, to: 3565}
      "2": {track: inner, from: 3332, to: 3557}
  ashfield:
    name: {en: Ashfield, ja: 芦原}
    platforms:
      "1": {track: outer, from: 4860, to: 5015}
      "2": {track: inner, from: 4843, to: 4998}
  quarry:
    name: {en: Quarry Siding, ja: 石切場}
    platforms:
      "1": {track: quarry-loop, from: 140, to: 400}
  goods:
    name: {en: Goods Yard, ja: 貨物駅}
    platforms:
      "1": {track: chord, from: 165, to: 400}
  pier:
    name: {en: The Pier, ja: 桟橋前}
    platforms:
      "1": {track: tramway, from: 250, to: 295}
  market:
    name: {en: Market, ja: 市場前}
    platforms:
      "1": {track: tramway, from: 960, to: 1005}
  college:
    name: {en: College, ja: 学園前}
    platforms:
      "1": {track: tramway, from: 2080, to: 2125}

stock:
  stone: {like: freight, cars: 13, mass: 700}

# Each starts part way round, so the whole railway is moving from the first second.
trains:
  red:
    livery: "#e2453c"
    track: bay-2
    at: 235
    stops: [{station: millbridge}, {station: highwood}, {station: eastmere}, {station: ashfield}, {station: millbridge}, {station: seaholme}]
    then: repeat
  red-2:
    livery: "#e2453c"
    track: outer
    at: 3750
    stops: [{station: ashfield}, {station: millbridge}, {station: seaholme}, {station: millbridge}, {station: highwood}, {station: eastmere}]
    then: repeat
  green:
    livery: "#13a077"
    track: inner
    at: 6100
    facing: backward
    stops: [{station: ashfield}, {station: eastmere}, {station: highwood}, {station: millbridge}, {station: seaholme}, {station: millbridge}]
    then: repeat
  green-2:
    stock: railcar
    livery: "#13a077"
    track: inner
    at: 600
    facing: backward
    stops: [{station: millbridge}, {station: seaholme}, {station: millbridge}, {station: ashfield}, {station: eastmere}, {station: highwood}]
    then: repeat
  swift:
    stock: high-speed
    livery: "#1f74d0"
    track: down
    at: 1200
    stops: [{station: eastmere, platform: "1"}, {station: seaholme, dwell: 60}]
    then: repeat
  mariner:
    stock: express
    livery: "#8a4fc9"
    track: up
    at: 560
    facing: backward
    stops: [{station: seaholme, dwell: 60}, {station: millbridge}, {station: eastmere, platform: "2"}]
    then: repeat
  stone:
    stock: stone
    livery: "#f29a1f"
    track: inner
    at: 3900
    facing: backward
    stops: [{station: quarry, dwell: 60}, {station: goods, dwell: 60}]
    then: repeat
  tram:
    stock: tram
    livery: "#e0559b"
    track: tramway
    at: 1150
    stops: [{station: college, dwell: 15}, {station: pier, dwell: 15}, {station: market, dwell: 15}]
    then: repeat

towns:
  seaholme: {name: {en: Seaholme, ja: 汐見}, at: [270, 70], population: 9000, radius: 560}
  millbridge: {name: {en: Millbridge, ja: 水車橋}, at: [1500, 130], population: 2400, radius: 270}
  highwood: {name: {en: Highwood, ja: 高森}, at: [2600, 900], population: 1500, radius: 220}
  eastmere: {name: {en: Eastmere, ja: 東湖}, at: [4400, 100], population: 3200, radius: 330}
  ashfield: {name: {en: Ashfield, ja: 芦原}, at: [3240, -300], population: 1800, radius: 260}

scenery:
  water:
    - outline: [[-520, 2600], [-640, 1500], [-300, 820], [-330, 380], [-190, 20], [-220, -380], [120, -640], [620, -640],
                [1100, -800], [1560, -1240], [2300, -1500], [2700, -2600], [1500, -6000], [-6000, -6000], [-6000, 4000], [-1500, 4600]]
    - outline: [[4680, 260], [4900, 480], [5240, 420], [5420, 80], [5240, -300], [4900, -520], [4600, -420], [4660, -100]]
    - outline: [[3560, 320], [3740, 400], [3900, 280], [3820, 120], [3640, 160]]
  rivers:
    - width: 46
      course: [[2300, 4000], [1900, 2700], [2050, 2000], [1620, 1500], [1680, 1050], [1300, 720], [1120, 380], [1200, 60], [1140, -240], [900, -480], [860, -760]]
    - width: 14
      course: [[3620, 240], [3300, 330], [3020, 200], [2880, -60], [2560, -260], [2200, -220], [1850, -420], [1450, -380], [1100, -290]]
  hills:
    - height: 130
      outline: [[3820, 640], [4150, 480], [4620, 600], [5100, 760], [5500, 1250], [5100, 1800], [4400, 1850], [3900, 1500], [4060, 1020]]
    - height: 115
      outline: [[250, 900], [750, 720], [1150, 980], [1350, 1500], [1100, 2050], [400, 2150], [-150, 1650], [-50, 1200]]
    - height: 80
      outline: [[2500, -780], [3100, -680], [3800, -760], [4300, -1100], [3900, -1650], [3100, -1650], [2600, -1250]]
  woods:
    - outline: [[2050, 760], [2300, 700], [2380, 1120], [2800, 1240], [3300, 1260], [3500, 1600], [2900, 1850], [2250, 1650], [1950, 1200]]
    - outline: [[2950, 620], [3150, 900], [3500, 940], [3800, 760], [3700, 520], [3300, 480]]
    - outline: [[1500, -560], [1950, -560], [2400, -420], [2720, -480], [2600, -860], [2150, -1080], [1700, -900]]
    - outline: [[4500, 900], [4800, 680], [5300, 700], [5600, 1000], [5200, 1250], [4750, 1220]]
    - outline: [[520, 900], [820, 640], [1100, 720], [1320, 1000], [1050, 1250], [680, 1200]]
    - outline: [[3800, -620], [4150, -520], [4450, -520], [4700, -760], [4350, -980], [3950, -900]]

expect:
  - {collisions: 0}
