# A narrow-gauge single line round two bays and up to a shrine, with its whole day.
# Six sets come out of the depot, work a train each way every 12 minutes, and go back
# at night. They cross at all five loops, so one late train is soon felt everywhere.
version: 1
name: {en: Camellia Coast Line, ja: 椿海岸線}
gauge: 1067
start_time: "05:26"

nodes:
  depot: {at: [0, 0], heading: 55, height: 7}
  tsubaki-w: {track: main, at: 150}
  tsubaki-e: {track: main, at: 350}
  funakoshi-w: {track: main, at: 1700}
  funakoshi-e: {track: main, at: 1900}
  amimoto-w: {track: main, at: 3700}
  amimoto-e: {track: main, at: 3900}
  kujira-w: {track: main, at: 6000}
  kujira-e: {track: main, at: 6200}
  minato-w: {track: main, at: 8000}
  minato-e: {track: main, at: 8200}
  yunosawa-w: {track: main, at: 10000}
  yunosawa-e: {track: main, at: 10200}

tracks:
  main:
    from: depot
    to: miyama
    speed: 60
    limits: [{from: 0, to: 150, speed: 25}]
    layer: [{from: 4130, to: 4560, layer: -1}, {from: 7490, to: 7660, layer: 1}]
    grades: [{at: 450, permille: 10}, {at: 950, permille: 0}, {at: 1100, permille: -10}, {at: 1600, permille: 0},
             {at: 3950, permille: 15}, {at: 4800, permille: 0}, {at: 5000, permille: -13}, {at: 5950, permille: 0},
             {at: 8850, permille: 16}, {at: 9950, permille: 0}, {at: 10250, permille: 22}, {at: 11400, permille: 0}]
    path:
      - straight_to: 500
      - curve: {turn: right, radius: 300, length: 230, transition: 30}
      - straight_to: 1150
      - curve: {turn: left, radius: 250, length: 200, transition: 30}
      - straight_to: 2000
      - curve: {turn: right, radius: 300, length: 330, transition: 30}
      - straight_to: 2650
      - curve: {turn: right, radius: 350, length: 300, transition: 30}
      - straight_to: 3300
      - curve: {turn: right, radius: 400, length: 200, transition: 30}
      - straight_to: 4000
      - curve: {turn: left, radius: 250, length: 440, transition: 30}
      - straight_to: 5100
      - curve: {turn: left, radius: 300, length: 260, transition: 30}
      - straight_to: 5550
      - curve: {turn: right, radius: 300, length: 380, transition: 30}
      - straight_to: 6300
      - curve: {turn: right, radius: 350, length: 280, transition: 30}
      - straight_to: 6950
      - curve: {turn: left, radius: 250, length: 330, transition: 30}
      - straight_to: 7700
      - curve: {turn: left, radius: 400, length: 250, transition: 30}
      - straight_to: 8300
      - curve: {turn: right, radius: 300, length: 300, transition: 30}
      - straight_to: 8950
      - curve: {turn: left, radius: 250, length: 330, transition: 30}
      - straight_to: 9600
      - curve: {turn: left, radius: 300, length: 250, transition: 30}
      - straight_to: 10300
      - curve: {turn: right, radius: 250, length: 380, transition: 30}
      - straight_to: 11050
      - curve: {turn: right, radius: 300, length: 200, transition: 30}
      - straight_to: 11480
  tsubaki: {from: tsubaki-w, to: tsubaki-e, speed: 40, path: &loop [{shift: {left: 4, over: 50}}, {straight: 100}, connect]}
  funakoshi: {from: funakoshi-w, to: funakoshi-e, speed: 40, path: *loop}
  amimoto: {from: amimoto-w, to: amimoto-e, speed: 40, path: *loop}
  kujira: {from: kujira-w, to: kujira-e, speed: 40, path: *loop}
  minato: {from: minato-w, to: minato-e, speed: 40, path: *loop}
  yunosawa: {from: yunosawa-w, to: yunosawa-e, speed: 40, path: *loop}
  miyama-1: {from: miyama, speed: 35, path: [{straight: 160}]}
  miyama-2: {from: miyama, speed: 35, path: [{shift: {left: 9, over: 70}}, {straight: 90}]}

  north-fan: {from: depot, reverse: true, to: north-fan, speed: 25, path: [{shift: {right: 9, over: 60}}]}
  south-fan: {from: depot, reverse: true, to: south-fan, speed: 25, path: [{shift: {left: 4.5, over: 60}}]}
  road-1: {from: north-fan, speed: 15, path: [{shift: {right: 4.5, over: 40}}, {straight: 60}]}
  road-2: {from: north-fan, speed: 15, path: [{straight: 100}]}
  road-3: {from: north-fan, speed: 15, path: [{shift: {left: 4.5, over: 40}}, {straight: 60}]}
  road-4: {from: south-fan, speed: 15, path: [{shift: {right: 4.5, over: 40}}, {straight: 60}]}
  road-5: {from: south-fan, speed: 15, path: [{straight: 100}]}
  road-6: {from: south-fan, speed: 15, path: [{shift: {left: 4.5, over: 40}}, {straight: 60}]}

signals:
  Ts1: {track: main, at: 292}
  Ts2: {track: main, at: 208, facing: backward}
  Ts3: {track: tsubaki, at: 142}
  Ts4: {track: tsubaki, at: 58, facing: backward}
  Fu1: {track: main, at: 1842}
  Fu2: {track: main, at: 1758, facing: backward}
  Fu3: {track: funakoshi, at: 142}
  Fu4: {track: funakoshi, at: 58, facing: backward}
  Am1: {track: main, at: 3842}
  Am2: {track: main, at: 3758, facing: backward}
  Am3: {track: amimoto, at: 142}
  Am4: {track: amimoto, at: 58, facing: backward}
  Ku1: {track: main, at: 6142}
  Ku2: {track: main, at: 6058, facing: backward}
  Ku3: {track: kujira, at: 142}
  Ku4: {track: kujira, at: 58, facing: backward}
  Mi1: {track: main, at: 8142}
  Mi2: {track: main, at: 8058, facing: backward}
  Mi3: {track: minato, at: 142}
  Mi4: {track: minato, at: 58, facing: backward}
  Yu1: {track: main, at: 10142}
  Yu2: {track: main, at: 10058, facing: backward}
  Yu3: {track: yunosawa, at: 142}
  Yu4: {track: yunosawa, at: 58, facing: backward}
  My2: {track: miyama-1, at: 75, facing: backward}
  My4: {track: miyama-2, at: 76, facing: backward}

stations:
  depot:
    name: {en: Tsubaki Depot, ja: 椿車庫}
    passengers: false
    platforms:
      "1": {track: road-1, from: 50, to: 95}
      "2": {track: road-2, from: 50, to: 95}
      "3": {track: road-3, from: 50, to: 95}
      "4": {track: road-4, from: 50, to: 95}
      "5": {track: road-5, from: 50, to: 95}
      "6": {track: road-6, from: 50, to: 95}
  tsubaki:
    name: {en: Tsubaki, ja: 椿}
    platforms: {"1": {track: tsubaki, from: 70, to: 130}, "2": {track: main, from: 220, to: 280}}
  shiomi: {name: {en: Shiomi Hill, ja: 汐見坂}, platforms: {"1": {track: main, from: 975, to: 1025, side: left}}}
  funakoshi:
    name: {en: Funakoshi, ja: 船越}
    platforms: {"1": {track: funakoshi, from: 70, to: 130}, "2": {track: main, from: 1770, to: 1830}}
  matsukaze: {name: {en: Pine Wind, ja: 松風}, platforms: {"1": {track: main, from: 2455, to: 2505, side: left}}}
  shirahama: {name: {en: White Sands, ja: 白浜}, platforms: {"1": {track: main, from: 3105, to: 3155, side: left}}}
  amimoto:
    name: {en: Amimoto, ja: 網元}
    platforms: {"1": {track: amimoto, from: 70, to: 130}, "2": {track: main, from: 3770, to: 3830}}
  todai: {name: {en: Lighthouse, ja: 灯台前}, platforms: {"1": {track: main, from: 4875, to: 4925, side: left}}}
  kujira:
    name: {en: Kujira Loop, ja: 鯨信号場}
    passengers: false
    platforms: {"1": {track: kujira, from: 70, to: 130}, "2": {track: main, from: 6070, to: 6130}}
  isobe: {name: {en: Isobe, ja: 磯辺}, platforms: {"1": {track: main, from: 6735, to: 6785, side: left}}}
  kamome: {name: {en: Gull Bridge, ja: 鴎橋}, platforms: {"1": {track: main, from: 7375, to: 7425, side: left}}}
  minato:
    name: {en: Kominato, ja: 小湊}
    platforms: {"1": {track: minato, from: 70, to: 130}, "2": {track: main, from: 8070, to: 8130}}
  shioya: {name: {en: Saltworks, ja: 塩屋}, platforms: {"1": {track: main, from: 8755, to: 8805, side: left}}}
  mikan: {name: {en: Orchard, ja: 蜜柑畑}, platforms: {"1": {track: main, from: 9425, to: 9475, side: left}}}
  yunosawa:
    name: {en: Yunosawa, ja: 湯ノ沢}
    platforms: {"1": {track: yunosawa, from: 70, to: 130}, "2": {track: main, from: 10070, to: 10130}}
  sando: {name: {en: Cedar Avenue, ja: 杉並木}, platforms: {"1": {track: main, from: 10825, to: 10875, side: left}}}
  miyama:
    name: {en: Miyama Shrine, ja: 深山宮}
    platforms: {"1": {track: miyama-2, from: 91, to: 156, side: right}, "2": {track: miyama-1, from: 90, to: 155, side: left}}

stock:
  coaster: {like: emu, cars: 2, car_length: 16, width: 2.6, mass: 56, max_speed: 60, acceleration: 2.5, capacity: 180}

trains:
  out-1: &out
    name: {en: Out of depot, ja: 出庫回送}
    stock: coaster
    livery: "#13a077"
    passengers: false
    enter: "05:26"
    stops: [{station: depot, platform: "1", depart: "05:26:30"}, {station: tsubaki, arrive: +2:00}]
    forms: down
  out-2: {<<: *out, livery: "#e2453c", stops: [{station: depot, platform: "2", depart: "05:38:30"}, {station: tsubaki, arrive: +2:00}]}
  out-3: {<<: *out, livery: "#f29a1f", stops: [{station: depot, platform: "3", depart: "05:50:30"}, {station: tsubaki, arrive: +2:00}]}
  out-4: {<<: *out, livery: "#12a5c4", stops: [{station: depot, platform: "4", depart: "06:02:30"}, {station: tsubaki, arrive: +2:00}]}
  out-5: {<<: *out, livery: "#8a5cd6", stops: [{station: depot, platform: "5", depart: "06:14:30"}, {station: tsubaki, arrive: +2:00}]}
  out-6: {<<: *out, livery: "#e86aa6", stops: [{station: depot, platform: "6", depart: "06:26:30"}, {station: tsubaki, arrive: +2:00}]}
  down:
    name: {en: Miyama local, ja: 深山宮行}
    every: 12 min
    until: "22:54"
    coast: true
    forms: up
    stops:
      - {station: tsubaki, depart: "05:30"}
      - {station: shiomi, depart: +2:20}
      - {station: funakoshi, arrive: +1:50, depart: +0:40}
      - {station: matsukaze, depart: +2:00}
      - {station: shirahama, depart: +1:55}
      - {station: amimoto, arrive: +1:25, depart: +0:40}
      - {station: todai, depart: +2:50}
      - {station: kujira, arrive: +2:30, depart: +0:40}
      - {station: isobe, depart: +1:55}
      - {station: kamome, depart: +1:55}
      - {station: minato, arrive: +1:30, depart: +0:40}
      - {station: shioya, depart: +2:00}
      - {station: mikan, depart: +1:55}
      - {station: yunosawa, arrive: +1:25, depart: +0:40}
      - {station: sando, depart: +2:20}
      - {station: miyama, arrive: +1:50}
  up:
    name: {en: Tsubaki local, ja: 椿行}
    every: 12 min
    until: "23:30"
    coast: true
    forms: [down, in]
    stops:
      - {station: miyama, depart: "06:06"}
      - {station: sando, depart: +2:20}
      - {station: yunosawa, arrive: +1:50, depart: +0:40}
      - {station: mikan, depart: +1:55}
      - {station: shioya, depart: +1:55}
      - {station: minato, arrive: +1:30, depart: +0:40}
      - {station: kamome, depart: +2:00}
      - {station: isobe, depart: +1:55}
      - {station: kujira, arrive: +1:25, depart: +0:40}
      - {station: todai, depart: +3:00}
      - {station: amimoto, arrive: +2:20, depart: +0:40}
      - {station: shirahama, depart: +1:55}
      - {station: matsukaze, depart: +1:55}
      - {station: funakoshi, arrive: +1:30, depart: +0:40}
      - {station: shiomi, depart: +2:20}
      - {station: tsubaki, arrive: +1:50}
  in:
    name: {en: Into depot, ja: 入庫回送}
    passengers: false
    every: 12 min
    until: "24:05"
    stops: [{station: tsubaki, depart: "23:05"}, {station: depot, arrive: +2:00}]
    then: stay

towns:
  tsubaki: {name: {en: Tsubaki, ja: 椿}, at: [0, 310], population: 9000, radius: 400}
  shiomi: {name: {en: Shiomi Hill, ja: 汐見坂}, at: [700, 710], population: 1500, radius: 200}
  funakoshi: {name: {en: Funakoshi, ja: 船越}, at: [1190, 1210], population: 2600, radius: 240}
  matsukaze: {name: {en: Pine Wind, ja: 松風}, at: [1830, 1530], population: 900, radius: 170}
  shirahama: {name: {en: White Sands, ja: 白浜}, at: [2450, 1270], population: 1700, radius: 210}
  amimoto: {name: {en: Amimoto, ja: 網元}, at: [2810, 670], population: 2200, radius: 230}
  todai: {name: {en: Lighthouse, ja: 灯台前}, at: [3530, 530], population: 400, radius: 130}
  isobe: {name: {en: Isobe, ja: 磯辺}, at: [5100, 980], population: 1100, radius: 180}
  kamome: {name: {en: Gull Bridge, ja: 鴎橋}, at: [5560, 900], population: 1500, radius: 200}
  minato: {name: {en: Kominato, ja: 小湊}, at: [6000, 1340], population: 4200, radius: 290}
  shioya: {name: {en: Saltworks, ja: 塩屋}, at: [6620, 1710], population: 900, radius: 170}
  mikan: {name: {en: Orchard, ja: 蜜柑畑}, at: [7000, 2050], population: 500, radius: 140}
  yunosawa: {name: {en: Yunosawa, ja: 湯ノ沢}, at: [6850, 2600], population: 1500, radius: 200}
  sando: {name: {en: Cedar Avenue, ja: 杉並木}, at: [6980, 3320], population: 600, radius: 150}
  miyama: {name: {en: Miyama Shrine, ja: 深山宮}, at: [7700, 3620], population: 3000, radius: 260}

scenery:
  water:
    - outline: [[-130, -760], [100, -310], [280, 110], [500, 350], [870, 500], [1200, 840], [1430, 1110], [1570, 1380],
                [1840, 1410], [2120, 1380], [2330, 1190], [2510, 970], [2550, 630], [2540, 360], [2510, -110], [2940, -430],
                [3380, -170], [3510, 100], [3680, 320], [3980, 630], [4070, 930], [4250, 1060], [4550, 1070], [4810, 1020],
                [5000, 800], [5210, 560], [5590, 640], [5720, 780], [5890, 880], [6150, 1010], [6300, 1220], [6420, 1450],
                [6670, 1480], [6960, 1310], [7660, 1460], [8460, 1110], [9560, 1410], [11460, 410], [11460, -6500], [3000, -7500],
                [-4500, -6500], [-4500, -1500], [-2600, -900], [-1400, -1250]]
  rivers:
    - width: 60
      course: [[3600, 6500], [4300, 5300], [4050, 4300], [4600, 3400], [4550, 2750], [5080, 2250], [5200, 1650], [5590, 1210],
               [5710, 1000], [5880, 690]]
  hills:
    - height: 75
      outline: [[2720, 380], [2690, 0], [2800, -250], [3050, -270], [3260, -20], [3290, 330], [3260, 620], [3050, 720],
                [2880, 640]]
    - height: 140
      outline: [[870, 2110], [660, 2410], [150, 2280], [-150, 1890], [-310, 1500], [-110, 1220], [300, 1150], [780, 1380],
                [900, 1800]]
    - height: 210
      outline: [[2860, 2500], [2640, 2940], [2060, 2980], [1620, 2930], [1130, 2720], [1150, 2280], [1540, 1960], [2080, 1960],
                [2570, 2110]]
    - height: 180
      outline: [[4210, 2070], [4050, 2450], [3570, 2550], [3070, 2440], [2790, 2040], [3000, 1670], [3330, 1460], [3810, 1300],
                [4120, 1680]]
    - height: 240
      outline: [[6450, 3100], [6290, 3610], [5960, 3980], [5560, 3800], [5320, 3370], [5250, 2790], [5470, 2180], [5980, 2090],
                [6410, 2450]]
    - height: 170
      outline: [[8600, 2840], [8340, 3150], [7870, 3200], [7400, 2980], [7240, 2560], [7350, 2150], [7830, 2140], [8240, 2140],
                [8640, 2420]]
    - height: 320
      outline: [[8740, 4500], [8460, 4930], [7690, 5090], [6990, 4980], [6640, 4670], [6380, 4280], [6950, 3980], [7710, 3850],
                [8320, 4130]]
    - height: 110
      outline: [[-660, 1120], [-970, 1260], [-1310, 1140], [-1670, 920], [-1540, 570], [-1410, 260], [-1030, 150], [-760, 480],
                [-540, 790]]
  woods:
    - outline: [[2660, 380], [2650, -20], [2780, -290], [3080, -300], [3300, -20], [3330, 250], [3250, 700], [3050, 850],
                [2880, 620]]
    - outline: [[-350, 1350], [300, 1080], [900, 1400], [1400, 1900], [2200, 1750], [2900, 1500], [3500, 1150], [4200, 1500],
                [4400, 2200], [3700, 2750], [2700, 3100], [1700, 3250], [900, 2500], [0, 2250]]
    - outline: [[5250, 2500], [5900, 2050], [6550, 2400], [6650, 3100], [7000, 3550], [7600, 3750], [8300, 3700], [8800, 4400],
                [8000, 5200], [6600, 4900], [5400, 3900]]
    - outline: [[8510, 2870], [8340, 3270], [7810, 3310], [7270, 3090], [7220, 2610], [7350, 2240], [7710, 1960], [8250, 2090],
                [8540, 2480]]
    - outline: [[-580, 1210], [-940, 1420], [-1360, 1270], [-1650, 940], [-1650, 550], [-1500, 160], [-1040, 260], [-720, 480],
                [-550, 820]]
    - outline: [[1540, 1410], [1790, 1430], [2090, 1410], [2120, 1540], [1900, 1510], [1500, 1560]]

expect:
  - {collisions: 0}
  - {stuck: 0}
  - {max_delay: 15}
