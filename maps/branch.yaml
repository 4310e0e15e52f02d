# A narrow-gauge branch from a fishing port up a river valley to a mountain
# spa. It is a single line, so trains can pass only at its two loops.
version: 1
name: {en: Alder Valley Branch, ja: 榛ノ木谷線}
gauge: 1067
start_time: "08:00"

nodes:
  port-buffers-1: {at: [0, 0], height: 5}
  port-buffers-2: {at: [0, -10.5]}

tracks:
  port-1: {from: port-buffers-1, to: port, speed: 45, path: [{straight: 270}]}
  port-2: {from: port-buffers-2, to: port, speed: 45, path: [{straight: 160}, connect]}

  shore:
    from: port
    to: mill-west
    speed: 80
    path:
      - straight: 120
      - curve: {turn: left, radius: 300, angle: 65}
      - straight: 260
      - curve: {turn: right, radius: 350, angle: 50}
      - straight: 160

  mill-1: {from: mill-west, to: mill-east, speed: 60, path: [{straight: 380}]}
  mill-2:
    from: mill-west
    to: mill-east
    speed: 45
    path: [{shift: {right: 10.5, over: 110}}, {straight: 160}, connect]

  meadows:
    from: mill-east
    to: lake-west
    speed: 80
    grades: [{at: 100, permille: 10}, {at: 1500, permille: 0}]
    path:
      - straight: 80
      - curve: {turn: right, radius: 320, angle: 70}
      - straight: 380
      - curve: {turn: left, radius: 300, angle: 85}
      - straight: 140

  lake-1: {from: lake-west, to: lake-east, speed: 60, path: [{straight: 380}]}
  lake-2:
    from: lake-west
    to: lake-east
    speed: 45
    path: [{shift: {left: 4.5, over: 80}}, {straight: 220}, connect]

  gorge:
    from: lake-east
    to: spa
    speed: 65
    layer: [{from: 520, to: 900, layer: -1}]
    grades: [{at: 60, permille: 20}, {at: 1380, permille: 0}]
    path:
      - straight: 80
      - curve: {turn: left, radius: 280, angle: 75}
      - straight: 420
      - curve: {turn: right, radius: 220, angle: 100}
      - straight: 100

  spa-1: {from: spa, to: spa-buffers-1, speed: 45, path: [{straight: 270}]}
  spa-2: {from: spa, to: spa-buffers-2, speed: 45, path: [{shift: {left: 10.5, over: 110}}, {straight: 160}]}

signals:
  P1: {track: port-1, at: 150}
  P2: {track: port-2, at: 150}
  M1: {track: mill-1, at: 275}
  M2: {track: mill-1, at: 105, facing: backward}
  M3: {track: mill-2, at: 276}
  M4: {track: mill-2, at: 106, facing: backward}
  L1: {track: lake-1, at: 280}
  L2: {track: lake-1, at: 100, facing: backward}
  L3: {track: lake-2, at: 280}
  L4: {track: lake-2, at: 100, facing: backward}
  Y1: {track: spa-1, at: 120, facing: backward}
  Y2: {track: spa-2, at: 120, facing: backward}

stations:
  port:
    name: {en: Herring Quay, ja: 鰊浜}
    platforms:
      "1": {track: port-1, from: 6, to: 135, side: right}
      "2": {track: port-2, from: 6, to: 135, side: left}
  mill:
    name: {en: Alder Mill, ja: 榛ノ木}
    platforms:
      "1": {track: mill-1, from: 125, to: 255, side: right}
      "2": {track: mill-2, from: 126, to: 256, side: left}
  ford:
    name: {en: Heron Ford, ja: 鷺ノ瀬}
    platforms:
      "1": {track: meadows, from: 560, to: 630}
  lake:
    name: {en: Stillwater, ja: 静沼}
    platforms:
      "1": {track: lake-1, from: 120, to: 260}
      "2": {track: lake-2, from: 120, to: 260}
  spa:
    name: {en: High Springs, ja: 奥湯}
    platforms:
      "1": {track: spa-1, from: 135, to: 264, side: left}
      "2": {track: spa-2, from: 136, to: 265, side: right}

stock:
  single: {like: railcar, cars: 1, mass: 42, capacity: 100}
  timber: {like: freight, cars: 7, car_length: 14, mass: 260, max_speed: 60, brake: 0.5}

# No stop names a platform: each train takes whichever is free.
trains:
  kingfisher:
    stock: railcar
    livery: "#12a5c4"
    track: shore
    at: 200
    stops: [{station: mill}, {station: ford}, {station: lake}, {station: spa, dwell: 60},
            {station: lake}, {station: ford}, {station: mill}, {station: port, dwell: 60}]
    then: repeat
  robin:
    stock: railcar
    livery: "#e2453c"
    track: meadows
    at: 1000
    facing: backward
    stops: [{station: ford}, {station: mill}, {station: port, dwell: 60}, {station: mill},
            {station: ford}, {station: lake}, {station: spa, dwell: 60}, {station: lake}]
    then: repeat
  wagtail:
    stock: single
    livery: "#f29a1f"
    track: gorge
    at: 1250
    facing: backward
    stops: [{station: lake}, {station: mill}, {station: port, dwell: 60},
            {station: mill}, {station: lake}, {station: spa, dwell: 60}]
    then: repeat
  timber:
    stock: timber
    livery: "#13a077"
    track: port-2
    at: 135
    stops: [{station: port, dwell: 120}, {station: spa, dwell: 120}]
    then: repeat

towns:
  port: {name: {en: Herring Quay, ja: 鰊浜}, at: [130, 90], population: 4200, radius: 340}
  mill: {name: {en: Alder Mill, ja: 榛ノ木}, at: [1400, 850], population: 1800, radius: 250}
  ford: {name: {en: Heron Ford, ja: 鷺ノ瀬}, at: [2230, 730], population: 300, radius: 120}
  lake: {name: {en: Stillwater, ja: 静沼}, at: [2960, 540], population: 1100, radius: 200}
  spa: {name: {en: High Springs, ja: 奥湯}, at: [3850, 1640], population: 1400, radius: 230}

scenery:
  water:
    - outline: [[-900, 2400], [-820, 1200], [-420, 620], [-260, 160], [-130, -110], [220, -170], [560, -130],
                [860, -300], [1250, -700], [2100, -950], [2500, -2200], [1200, -6000], [-6000, -6000], [-6000, 4000], [-1800, 4400]]
    - outline: [[2860, 200], [3120, 370], [3420, 470], [3720, 420], [3860, 180], [3620, -20], [3300, -130], [2960, -60]]
  rivers:
    - width: 34
      course: [[2960, 80], [2680, 20], [2400, 100], [2400, 420], [2220, 470], [1950, 420], [1700, 520], [1380, 440], [1120, 230], [860, 130], [700, -260]]
    - width: 14
      course: [[3200, 2700], [3380, 2200], [3300, 1880], [3520, 1560], [3760, 1300], [3720, 980], [3800, 700], [3640, 380]]
    - width: 12
      course: [[900, 3400], [560, 2700], [760, 2100], [680, 1550], [820, 1150], [780, 820], [900, 480], [1060, 340], [1120, 230]]
  hills:
    - height: 150
      outline: [[2500, 1150], [2900, 900], [3300, 940], [3600, 1010], [3580, 1260], [3280, 1370], [3120, 1750], [2800, 2150], [2250, 2100], [2050, 1550]]
    - height: 230
      outline: [[3980, 700], [4500, 480], [5200, 800], [5400, 1600], [4900, 2300], [4300, 2050], [4200, 1500], [3900, 1150]]
    - height: 110
      outline: [[-250, 900], [150, 620], [520, 760], [600, 1150], [420, 1650], [-100, 1850], [-480, 1450]]
    - height: 70
      outline: [[1380, 40], [1720, 260], [2150, 150], [2300, -220], [2050, -560], [1550, -440]]
  woods:
    - outline: [[1000, 1250], [1400, 1220], [1850, 1050], [2350, 1020], [2500, 1350], [2050, 1650], [1500, 1900], [950, 1750]]
    - outline: [[3250, 680], [3550, 600], [3950, 560], [4200, 850], [4000, 1250], [3650, 1350], [3520, 950]]
    - outline: [[2350, -120], [2750, -140], [3100, -280], [3600, -200], [3500, -620], [2850, -700], [2400, -500]]
    - outline: [[3000, 1600], [3300, 1500], [3500, 1800], [3950, 1960], [3800, 2350], [3150, 2300]]
    - outline: [[420, 420], [620, 330], [800, 520], [720, 800], [480, 720]]

expect:
  - {collisions: 0}
