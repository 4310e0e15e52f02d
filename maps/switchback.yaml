# A single line that follows a river, climbs a bank of 33 ‰ to Kamoshika, and reverses
# there and in a spur to zigzag on up to the plateau. Railcars cross at Kamoshika.
version: 1
name: {en: Tengu Mountain Railway, ja: 天狗岳線}
gauge: 1067
start_time: "08:59"

nodes:
  kawai: {at: [0, 0], heading: 15, height: 520}
  kawai-points: {track: lower, at: 380}
  iwabuchi-w: {track: lower, at: 1750}
  iwabuchi-e: {track: lower, at: 2170}

tracks:
  lower:
    from: kawai
    to: zig
    speed: 65
    limits: [{from: 4380, to: 4480, speed: 35}]
    layer: [{from: 620, to: 760, layer: 1}, {from: 1230, to: 1500, layer: -1}, {from: 2930, to: 3130, layer: 1}]
    grades: [{at: 500, permille: 10}, {at: 1600, permille: 0}, {at: 2250, permille: -8}, {at: 2900, permille: 0},
             {at: 3250, permille: 33}, {at: 4330, permille: 0}]
    path:
      - straight_to: 420
      - curve: {turn: right, radius: 300, length: 260, transition: 40}
      - straight_to: 950
      - curve: {turn: left, radius: 280, length: 330, transition: 40}
      - straight_to: 1450
      - curve: {turn: right, radius: 300, length: 270, transition: 40}
      - straight_to: 2350
      - curve: {turn: left, radius: 300, length: 400, transition: 40}
      - straight_to: 3130
      - curve: {turn: right, radius: 200, length: 250, transition: 45}
      - straight_to: 4480
  kawai-2: {from: kawai-points, reverse: true, speed: 35, path: [{shift: {left: 9, over: 90}}, {straight: 290}]}
  iwabuchi: {from: iwabuchi-w, to: iwabuchi-e, speed: 40, path: [{shift: {left: 4.5, over: 80}}, {straight: 260}, connect]}
  throat: {from: zig, to: fan, speed: 35, path: [{straight: 25}]}
  kamoshika-1: {from: fan, speed: 35, path: [{shift: {left: 9, over: 80}}, {straight: 250}]}
  kamoshika-2: {from: fan, speed: 35, path: [{straight: 330}]}
  middle:
    from: zig
    reverse: true
    to: zag
    speed: 45
    limits: [{from: 0, to: 60, speed: 35}]
    grades: [{at: 110, permille: 33}, {at: 960, permille: 0}]
    path:
      - curve: {turn: right, radius: 250, angle: 24, transition: 30}
      - straight: 330
      - curve: {turn: left, radius: 300, angle: 24, transition: 30}
      - straight_to: 1050
  spur: {from: zag, speed: 25, path: [{straight: 130}]}
  upper:
    from: zag
    reverse: true
    to: summit
    speed: 60
    limits: [{from: 0, to: 60, speed: 35}]
    layer: [{from: 1520, to: 1900, layer: -1}, {from: 2330, to: 2540, layer: 1}]
    grades: [{at: 90, permille: 33}, {at: 1130, permille: 5}, {at: 1330, permille: 30}, {at: 3150, permille: 0}]
    path:
      - curve: {turn: left, radius: 250, angle: 26, transition: 30}
      - straight: 380
      - curve: {turn: right, radius: 300, angle: 20, transition: 30}
      - straight_to: 1450
      - curve: {turn: left, radius: 170, angle: 150, transition: 40}
      - straight_to: 2620
      - curve: {turn: right, radius: 200, angle: 95, transition: 40}
      - straight_to: 3250
  plateau-1: {from: summit, speed: 35, path: [{shift: {left: 9, over: 70}}, {straight: 110}]}
  plateau-2: {from: summit, speed: 35, path: [{straight: 180}]}

signals:
  W1: {track: lower, at: 290}
  W2: {track: kawai-2, at: 90, facing: backward}
  I1: {track: iwabuchi, at: 348}
  I2: {track: lower, at: 2100}
  I3: {track: iwabuchi, at: 70, facing: backward}
  I4: {track: lower, at: 1820, facing: backward}
  K1: {track: kamoshika-1, at: 80, facing: backward}
  K2: {track: kamoshika-2, at: 80, facing: backward}
  K3: {track: lower, at: 4260}
  K4: {track: middle, at: 180, facing: backward}
  T1: {track: plateau-1, at: 75, facing: backward}
  T2: {track: plateau-2, at: 75, facing: backward}

stations:
  kawai:
    name: {en: Kawai, ja: 川合}
    platforms: {"1": {track: lower, from: 30, to: 270, side: right}, "2": {track: kawai-2, from: 110, to: 350, side: right}}
  iwabuchi:
    name: {en: Iwabuchi, ja: 岩淵}
    platforms: {"1": {track: iwabuchi, from: 90, to: 330}, "2": {track: lower, from: 1840, to: 2080}}
  kamoshika:
    name: {en: Kamoshika, ja: 羚羊平}
    platforms: {"1": {track: kamoshika-1, from: 95, to: 310, side: right}, "2": {track: kamoshika-2, from: 95, to: 310, side: left}}
  spur: {name: {en: Top Points, ja: 上の折返し}, passengers: false, platforms: {"1": {track: spur, from: 55, to: 110}}}
  unkai: {name: {en: Cloud View, ja: 雲見}, platforms: {"1": {track: upper, from: 1210, to: 1270, side: left}}}
  plateau:
    name: {en: Tengu Plateau, ja: 天狗高原}
    platforms: {"1": {track: plateau-1, from: 95, to: 165, side: right}, "2": {track: plateau-2, from: 95, to: 165, side: left}}

stock:
  climber: {like: railcar, livery: "#c8372d"}
  # On the bank its weight pulls back with 290 kN, which is more than its engine gives.
  timber: {like: freight, cars: 12, mass: 900, max_speed: 65, effort: [[0, 235], [30, 235], [65, 130]]}

trains:
  down:
    name: {en: Plateau local, ja: 天狗高原行}
    stock: climber
    every: 30 min
    until: "18:00"
    forms: up
    stops:
      - {station: kawai, depart: "09:00"}
      - {station: iwabuchi, arrive: +2:30, depart: +0:30}
      - {station: kamoshika, arrive: +3:40, depart: +1:20}
      - {station: spur, arrive: +2:40, depart: +0:40}
      - {station: unkai, arrive: +2:20, depart: +0:30}
      - {station: plateau, arrive: +3:20}
  up:
    name: {en: Kawai local, ja: 川合行}
    every: 30 min
    until: "18:28"
    forms: down
    stops:
      - {station: plateau, depart: "09:28"}
      - {station: unkai, arrive: +3:00, depart: +0:30}
      - {station: spur, arrive: +2:10, depart: +0:40}
      - {station: kamoshika, arrive: +2:50, depart: +1:20}
      - {station: iwabuchi, arrive: +3:40, depart: +0:30}
      - {station: kawai, arrive: +2:30}

towns:
  kawai: {name: {en: Kawai, ja: 川合}, at: [60, 170], population: 6000, radius: 340}
  iwabuchi: {name: {en: Iwabuchi, ja: 岩淵}, at: [1900, 160], population: 1300, radius: 180}
  kamoshika: {name: {en: Kamoshika, ja: 羚羊平}, at: [4330, 430], population: 600, radius: 130}
  unkai: {name: {en: Cloud View, ja: 雲見}, at: [4200, 1070], population: 150, radius: 70}
  plateau: {name: {en: Tengu Plateau, ja: 天狗高原}, at: [4130, 2340], population: 2500, radius: 260}

scenery:
  water:
    - outline: [[4920, 2750], [4800, 2850], [4570, 2860], [4390, 2710], [4360, 2550], [4500, 2460], [4730, 2430], [4910, 2590]]
  rivers:
    - width: 46
      course: [[6200, -100], [5200, 150], [4300, 60], [3600, 200], [3100, 160], [2720, 365], [2450, 480], [2000, 480], [1500, 520],
               [1000, 380], [720, 200], [668, 82], [600, -120], [200, -380], [-600, -420], [-1800, -100]]
    - width: 18
      course: [[4500, 2500], [4350, 2000], [4150, 1680], [4092, 1578], [3950, 1400], [3400, 1300], [2850, 1000], [2560, 640],
               [2480, 480]]
  hills:
    - height: 95
      outline: [[1130, -420], [1220, -80], [1190, 130], [1300, 260], [1390, 130], [1480, -60], [1800, -350], [1700, -800],
                [1250, -850]]
    - height: 150
      outline: [[4500, 1190], [4560, 1100], [4750, 900], [5300, 800], [5800, 1300], [5500, 1950], [4900, 1850], [4560, 1450]]
    - height: 420
      outline: [[3570, 2150], [3300, 2670], [2750, 2890], [2180, 2690], [1820, 2150], [2180, 1610], [2750, 1420], [3380, 1560]]
    - height: 300
      outline: [[2200, 1510], [1990, 1970], [1200, 1890], [530, 1660], [260, 1170], [700, 820], [1420, 670], [2060, 1050]]
    - height: 210
      outline: [[190, 1100], [10, 1480], [-500, 1580], [-1010, 1480], [-1190, 1100], [-1080, 670], [-500, 500], [20, 710]]
    - height: 280
      outline: [[3600, -660], [3340, -300], [2700, -240], [2130, -510], [1950, -950], [2160, -1390], [2900, -1340], [3440, -1070]]
    - height: 340
      outline: [[5700, -750], [5310, -290], [4600, -20], [3920, -310], [3510, -750], [3870, -1220], [4600, -1440], [5340, -1230]]
    - height: 180
      outline: [[990, -1100], [660, -790], [100, -650], [-590, -720], [-880, -1100], [-600, -1490], [100, -1570], [750, -1460]]
    - height: 520
      outline: [[5600, 3700], [5090, 4350], [4000, 4660], [2950, 4330], [2460, 3700], [2900, 3040], [4000, 2870], [5170, 3000]]
    - height: 380
      outline: [[7200, 2600], [6750, 3150], [6200, 3600], [5490, 3310], [5270, 2600], [5650, 2050], [6200, 1620], [6760, 2040]]
  woods:
    - outline: [[3920, 1950], [3510, 2790], [2750, 2950], [2090, 2680], [1680, 1950], [2000, 1130], [2750, 740], [3570, 1060]]
    - outline: [[2330, 1430], [1910, 1770], [1170, 1990], [550, 1530], [70, 1030], [670, 710], [1430, 530], [2240, 900]]
    - outline: [[420, 1100], [100, 1540], [-500, 1770], [-1040, 1500], [-1380, 1100], [-1060, 690], [-500, 420], [140, 640]]
    - outline: [[3860, -500], [3460, -80], [2650, -110], [1990, -400], [1610, -900], [2050, -1320], [2880, -1450], [3650, -1050]]
    - outline: [[5620, -650], [5370, -150], [4600, 140], [3790, -120], [3620, -650], [3720, -1220], [4600, -1460], [5310, -1110]]
    - outline: [[1100, -1050], [770, -700], [100, -500], [-560, -710], [-810, -1050], [-590, -1410], [100, -1630], [720, -1370]]
    - outline: [[1800, -330], [1720, 40], [1400, 240], [1090, 30], [960, -330], [1060, -730], [1400, -880], [1680, -650]]
    - outline: [[5970, 1350], [5630, 1810], [5150, 2020], [4580, 1900], [4430, 1350], [4580, 810], [5150, 710], [5730, 800]]
    - outline: [[4200, 820], [3990, 1050], [3580, 1130], [3190, 920], [3040, 610], [3230, 320], [3730, 290], [4060, 540]]
    - outline: [[5490, 3500], [5130, 4030], [4000, 4240], [2820, 4050], [2430, 3500], [3020, 3040], [4000, 2810], [5220, 2930]]
    - outline: [[4560, 1300], [4480, 1430], [4200, 1490], [3930, 1420], [3810, 1300], [3930, 1180], [4200, 1140], [4490, 1170]]

expect:
  - {collisions: 0}
  - {stuck: 0}
  - {max_delay: 15}
