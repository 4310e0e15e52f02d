# A street tramway from the station square, over the river to a flat junction at the castle
# gate. Route 1 goes on to the spa and route 2 turns off for the pier, each every 6 minutes.
version: 1
name: {en: Minamo City Tramway, ja: 水面市電}
gauge: 1067
start_time: "09:59"

nodes:
  square: {at: [0, 0], heading: 0, height: 6}
  square-a1: {track: in, at: 70}
  square-a2: {track: out, at: 100}
  square-b1: {track: out, at: 70}
  square-b2: {track: in, at: 100}
  gate-out: {track: out, at: 1480}
  gate-in: {track: in, at: 1486.283}
  spa-points: {track: out, at: 2900}
  pier-points: {track: pier-out, at: 1720}

tracks:
  out:
    from: square
    speed: 40
    paved: true
    limits: [{from: 0, to: 105, speed: 15}]
    layer: [{from: 1000, to: 1130, layer: 1}]
    grades: [{at: 880, permille: 25}, {at: 1000, permille: 0}, {at: 1130, permille: -25}, {at: 1250, permille: 0},
             {at: 2020, permille: 30}, {at: 2380, permille: 0}, {at: 2480, permille: 35}, {at: 2820, permille: 0}]
    path:
      - straight_to: 620
      - curve: {turn: left, radius: 30, angle: 90, transition: 12, cant: 0}
      - straight_to: 1990
      - curve: {turn: left, radius: 80, angle: 40, transition: 15, cant: 0}
      - straight_to: 2500
      - curve: {turn: right, radius: 80, angle: 30, transition: 15, cant: 0}
      - straight_to: 2970
  in:
    to: spa-points
    speed: 40
    paved: true
    limits: [{from: 0, to: 105, speed: 15}]
    path: [{parallel: {track: out, right: 4, to: 2860}}, connect]
  pier-out:
    from: gate-out
    speed: 40
    paved: true
    layer: [{from: 1030, to: 1090, layer: 1}]
    path:
      - curve: {turn: right, radius: 34, angle: 90, transition: 12, cant: 0}
      - straight_to: 520
      - curve: {turn: right, radius: 90, angle: 35, transition: 15, cant: 0}
      - straight_to: 1160
      - curve: {turn: left, radius: 50, angle: 35, transition: 12, cant: 0}
      - straight_to: 1480
      - curve: {turn: right, radius: 34, angle: 90, transition: 12, cant: 0}
      - straight_to: 1790
  pier-in:
    from: gate-in
    to: pier-points
    speed: 40
    paved: true
    path: [{parallel: {track: pier-out, right: 4, to: 1680}}, connect]
  square-a: {from: square-a1, to: square-a2, speed: 15, paved: true, path: [connect]}
  square-b: {from: square-b1, to: square-b2, speed: 15, paved: true, path: [connect]}

signals:
  S1: {track: out, at: 47}
  S2: {track: in, at: 47}
  S3: {track: in, at: 125, facing: backward}
  O1: {track: out, at: 780}
  O2: {track: out, at: 1280}
  O3: {track: out, at: 1380}
  O4: {track: out, at: 1640}
  O5: {track: out, at: 2840}
  I1: {track: out, at: 2915, facing: backward}
  I2: {track: in, at: 1640, facing: backward}
  I3: {track: in, at: 1280, facing: backward}
  I4: {track: in, at: 780, facing: backward}
  I5: {track: in, at: 500, facing: backward}
  I6: {track: in, at: 240, facing: backward}
  G1: {track: out, at: 1456}
  G2: {track: in, at: 1530, facing: backward}
  G3: {track: pier-in, at: 80, facing: backward}
  P1: {track: pier-out, at: 160}
  P2: {track: pier-out, at: 1660}
  P3: {track: pier-out, at: 1735, facing: backward}
  P4: {track: pier-in, at: 1300, facing: backward}
  P5: {track: pier-in, at: 860, facing: backward}
  P6: {track: pier-in, at: 360, facing: backward}
  P7: {track: pier-in, at: 160, facing: backward}

stations:
  square:
    name: {en: Station Square, ja: 駅前}
    platforms: {"1": {track: out, from: 10, to: 42}, "2": {track: in, from: 10, to: 42}}
  arcade:
    name: {en: Arcade, ja: 本通}
    platforms: {"1": {track: out, from: 300, to: 332}, "2": {track: in, from: 300, to: 332}}
  hall:
    name: {en: City Hall, ja: 市役所前}
    platforms: {"1": {track: out, from: 570, to: 602}, "2": {track: in, from: 570, to: 602}}
  bridge:
    name: {en: Willow Bridge, ja: 柳橋}
    platforms: {"1": {track: out, from: 835, to: 867}, "2": {track: in, from: 841, to: 873}}
  gate:
    name: {en: Castle Gate, ja: 大手門}
    platforms: {"1": {track: out, from: 1418, to: 1450}, "2": {track: in, from: 1424, to: 1456}}
  college:
    name: {en: College, ja: 大学前}
    platforms: {"1": {track: out, from: 1920, to: 1952}, "2": {track: in, from: 1926, to: 1958}}
  gardens:
    name: {en: Gardens, ja: 植物園}
    platforms: {"1": {track: out, from: 2415, to: 2447}, "2": {track: in, from: 2423, to: 2455}}
  spa: {name: {en: Minamo Spa, ja: 水面温泉}, platforms: {"1": {track: out, from: 2926, to: 2960, side: left}}}
  brewery:
    name: {en: Brewery Lane, ja: 酒蔵通}
    platforms: {"1": {track: pier-out, from: 420, to: 452}, "2": {track: pier-in, from: 414, to: 446}}
  canal:
    name: {en: Canal, ja: 運河前}
    platforms: {"1": {track: pier-out, from: 920, to: 952}, "2": {track: pier-in, from: 912, to: 944}}
  market:
    name: {en: Fish Market, ja: 魚市場}
    platforms: {"1": {track: pier-out, from: 1360, to: 1392}, "2": {track: pier-in, from: 1354, to: 1386}}
  pier: {name: {en: Ferry Pier, ja: 桟橋}, platforms: {"1": {track: pier-out, from: 1746, to: 1780, side: left}}}

stock:
  car: {like: tram, max_speed: 50, livery: "#1d8a6b"}

trains:
  spa:
    name: {en: "1 Spa", ja: 1系統 温泉行}
    stock: car
    every: 6 min
    until: "21:00"
    forms: from-spa
    stops: [{station: square, platform: "1", depart: "10:00"}, arcade, hall, bridge, {station: gate, arrive: +5:10}, college, gardens, {station: spa, arrive: +4:40}]
  from-spa:
    name: {en: "1 Station", ja: 1系統 駅前行}
    every: 6 min
    until: "21:12"
    forms: spa
    stops: [{station: spa, depart: "10:12"}, gardens, college, {station: gate, arrive: +4:10}, bridge, hall, arcade, {station: square, arrive: +5:40}]
  pier:
    name: {en: "2 Pier", ja: 2系統 桟橋行}
    stock: car
    livery: "#e8782a"
    every: 6 min
    until: "21:03"
    forms: from-pier
    stops: [{station: square, platform: "2", depart: "10:03"}, arcade, hall, bridge, {station: gate, arrive: +5:10}, brewery, canal, market, {station: pier, arrive: +6:20}]
  from-pier:
    name: {en: "2 Station", ja: 2系統 駅前行}
    every: 6 min
    until: "21:15"
    forms: pier
    stops: [{station: pier, depart: "10:15"}, market, canal, brewery, {station: gate, arrive: +6:00}, bridge, hall, arcade, {station: square, arrive: +5:30}]

towns:
  square: {name: {en: Station Square, ja: 駅前}, at: [130, 0], population: 30000, radius: 380}
  hall: {name: {en: City Hall, ja: 市役所前}, at: [640, 60], population: 24000, radius: 330}
  gate: {name: {en: Castle Gate, ja: 大手門}, at: [760, 740], population: 16000, radius: 290}
  college: {name: {en: College, ja: 大学前}, at: [660, 1290], population: 9000, radius: 300}
  gardens: {name: {en: Gardens, ja: 植物園}, at: [470, 1700], population: 2000, radius: 170}
  spa: {name: {en: Minamo Spa, ja: 水面温泉}, at: [260, 2170], population: 5000, radius: 230}
  brewery: {name: {en: Brewery Lane, ja: 酒蔵通}, at: [1130, 890], population: 8000, radius: 260}
  canal: {name: {en: Canal, ja: 運河前}, at: [1480, 710], population: 5000, radius: 210}
  market: {name: {en: Fish Market, ja: 魚市場}, at: [1950, 480], population: 9000, radius: 270}

scenery:
  water:
    - outline: [[1250, -1500], [1330, -500], [1480, -60], [1700, 150], [1900, 190], [2040, 185], [2200, 200], [2420, 330],
                [2900, 300], [3600, 700], [5200, 500], [5200, -2800], [2500, -3000]]
  rivers:
    - width: 100
      course: [[-6500, 1900], [-4300, 700], [-2600, 1100], [-1500, 600], [-600, 640], [100, 470], [450, 425], [656, 422], [860, 415], [1200, 250], [1650, -80]]
    - width: 26
      course: [[2000, 1500], [1800, 950], [1660, 670], [1601, 586], [1545, 505], [1500, 330], [1680, 40]]
  hills:
    - height: 22
      outline: [[510, 900], [450, 1020], [330, 1080], [200, 1020], [160, 900], [190, 770], [330, 690], [480, 760]]
    - height: 190
      outline: [[210, 2500], [-50, 2950], [-450, 3200], [-860, 2960], [-1010, 2500], [-840, 2070], [-450, 1860], [30, 1960]]
    - height: 260
      outline: [[1470, 3050], [1180, 3520], [500, 3710], [-70, 3450], [-340, 3050], [-150, 2600], [500, 2400], [1190, 2580]]
    - height: 130
      outline: [[2160, 2390], [1770, 2590], [1320, 2650], [920, 2340], [900, 1930], [1230, 1700], [1670, 1670], [1990, 1990]]
    - height: 110
      outline: [[490, -1100], [190, -730], [-500, -620], [-1090, -780], [-1490, -1100], [-1140, -1440], [-500, -1620], [190, -1470]]
    - height: 80
      outline: [[3590, 1200], [3410, 1490], [3000, 1620], [2590, 1490], [2460, 1200], [2600, 920], [3000, 750], [3370, 940]]
  woods:
    - outline: [[140, 2350], [40, 2960], [-450, 3140], [-930, 2950], [-1110, 2350], [-900, 1780], [-450, 1400], [-20, 1810]]
    - outline: [[1560, 3000], [1240, 3440], [600, 3690], [-50, 3440], [-350, 3000], [-140, 2490], [600, 2360], [1310, 2520]]
    - outline: [[2170, 2380], [1720, 2590], [1230, 2560], [820, 2270], [660, 1830], [1030, 1540], [1580, 1620], [2000, 1920]]
    - outline: [[350, -1100], [150, -740], [-500, -650], [-1200, -720], [-1540, -1100], [-1240, -1510], [-500, -1650], [250, -1510]]
    - outline: [[3560, 1200], [3430, 1510], [3000, 1720], [2510, 1550], [2380, 1200], [2490, 830], [3000, 720], [3490, 840]]
    - outline: [[370, 1600], [330, 1710], [230, 1760], [140, 1710], [90, 1600], [110, 1470], [230, 1440], [320, 1500]]
  cover:
    - {kind: park, outline: 110 660 520 0 0 470 -520 0}
  roads:
    - {course: -30 -2 656 0 22 10 10 22 0 325, width: 20}
    - {course: 658 490 0 868 -8 32 -14 20 -286 340 -18 33 -6 29 -72 408, width: 20}
    - {course: 658 845 12 22 22 8 470 0 28 -4 22 -15 362 -253, width: 20}
    - {course: 1628 565 57 -40 27 -10 296 0 22 -9 8 -22 0 -264, width: 20}
    - {course: -30 -330 0 660, width: 9}
    - {course: 200 -330 0 670, width: 9}
    - {course: 440 -330 0 660, width: 9}
    - {course: 658 -300 0 300 342 0, width: 9}
    - {course: -200 150 1180 0, width: 9}
    - {course: -200 -160 1100 0, width: 9}
    - {course: 640 640 660 0, width: 9}
    - {course: 900 520 0 980, width: 9}
    - {course: 400 1190 900 0, width: 9}
    - {course: 1130 620 0 570, width: 9}
    - {course: 1830 250 0 510, width: 9}
    - {course: 2038 515 262 0, width: 9}
  buildings:
    # The castle's keep, the main-line station, the city hall and its clock tower, the college and the market.
    - {outline: 363 886.4 34 0 0 27 -34 0, height: 14, roof: pitched, colour: "#f4f1e8"}
    - {outline: 367 889.6 26 0 0 21 -26 0, base: 11, height: 23, roof: pitched, colour: "#f4f1e8"}
    - {outline: 371 892.8 18 0 0 14 -18 0, base: 20, height: 31, roof: pitched, colour: "#f4f1e8"}
    - {outline: 374.5 895.6 11 0 0 9 -11 0, base: 28, height: 39, roof: pitched, colour: "#f4f1e8"}
    - {outline: -85 -70 36 0 0 140 -36 0, height: 17, roof: pitched, colour: "#b5563c"}
    - {outline: 682 -45 26 0 0 90 -26 0, height: 18, roof: pitched, colour: "#d9c9a3"}
    - {outline: 674 -7 10 0 0 10 -10 0, height: 38, roof: pointed, colour: "#d9c9a3"}
    - {outline: 560 1250 70 0 0 20 -70 0, height: 16, roof: pitched, colour: "#a8563f"}
    - {outline: 1850 535 120 0 0 34 -120 0, height: 10, roof: pitched, colour: "#c9d3d8"}
    # Shops and offices along the streets.
    - {outline: 0 14 46 0 0 22 -46 0, height: 10, roof: pitched, colour: "#e8d8b0"}
    - {outline: 48 14 46 0 0 22 -46 0, height: 10, roof: pitched, colour: "#f1ece0"}
    - {outline: 96 14 46 0 0 22 -46 0, height: 13, colour: "#a9b8a0"}
    - {outline: 144 14 46 0 0 22 -46 0, height: 16, colour: "#f1ece0"}
    - {outline: 207 14 43 0 0 22 -43 0, height: 24, colour: "#c98f6b"}
    - {outline: 252 14 43 0 0 22 -43 0, height: 24, colour: "#e8d8b0"}
    - {outline: 297 14 43 0 0 22 -43 0, height: 24, colour: "#a9b8a0"}
    - {outline: 342 14 43 0 0 22 -43 0, height: 13, colour: "#b9c4c9"}
    - {outline: 387 14 43 0 0 22 -43 0, height: 19, colour: "#a9b8a0"}
    - {outline: 447 14 38 0 0 22 -38 0, height: 24, colour: "#f1ece0"}
    - {outline: 487 14 38 0 0 22 -38 0, height: 24, colour: "#b9c4c9"}
    - {outline: 527 14 38 0 0 22 -38 0, height: 24, colour: "#f1ece0"}
    - {outline: 567 14 38 0 0 22 -38 0, height: 10, roof: pitched, colour: "#e8d8b0"}
    - {outline: 0 -40 46 0 0 22 -46 0, height: 16, colour: "#b9c4c9"}
    - {outline: 48 -40 46 0 0 22 -46 0, height: 16, colour: "#b9c4c9"}
    - {outline: 96 -40 46 0 0 22 -46 0, height: 19, colour: "#d9b38c"}
    - {outline: 144 -40 46 0 0 22 -46 0, height: 13, colour: "#d9b38c"}
    - {outline: 207 -40 43 0 0 22 -43 0, height: 13, colour: "#c98f6b"}
    - {outline: 252 -40 43 0 0 22 -43 0, height: 13, colour: "#e8d8b0"}
    - {outline: 297 -40 43 0 0 22 -43 0, height: 13, colour: "#f1ece0"}
    - {outline: 342 -40 43 0 0 22 -43 0, height: 13, colour: "#c98f6b"}
    - {outline: 387 -40 43 0 0 22 -43 0, height: 24, colour: "#d9b38c"}
    - {outline: 447 -40 47 0 0 22 -47 0, height: 16, colour: "#d9b38c"}
    - {outline: 496 -40 47 0 0 22 -47 0, height: 24, colour: "#c98f6b"}
    - {outline: 545 -40 47 0 0 22 -47 0, height: 19, colour: "#b9c4c9"}
    - {outline: 594 -40 47 0 0 22 -47 0, height: 24, colour: "#f1ece0"}
    - {outline: 620 50 22 0 0 44 -22 0, height: 16, colour: "#f1ece0"}
    - {outline: 620 96 22 0 0 44 -22 0, height: 13, colour: "#b9c4c9"}
    - {outline: 620 157 22 0 0 41 -22 0, height: 9, roof: pitched, colour: "#b9c4c9"}
    - {outline: 620 200 22 0 0 41 -22 0, height: 16, colour: "#a9b8a0"}
    - {outline: 620 243 22 0 0 41 -22 0, height: 13, colour: "#a9b8a0"}
    - {outline: 620 286 22 0 0 41 -22 0, height: 16, colour: "#c98f6b"}
    - {outline: 674 50 22 0 0 44 -22 0, height: 13, colour: "#f1ece0"}
    - {outline: 674 96 22 0 0 44 -22 0, height: 13, colour: "#d9b38c"}
    - {outline: 674 157 22 0 0 41 -22 0, height: 16, colour: "#f1ece0"}
    - {outline: 674 200 22 0 0 41 -22 0, height: 16, colour: "#b9c4c9"}
    - {outline: 674 243 22 0 0 41 -22 0, height: 13, colour: "#f1ece0"}
    - {outline: 674 286 22 0 0 41 -22 0, height: 16, colour: "#a9b8a0"}
    - {outline: 674 520 20 0 0 35 -20 0, height: 13, colour: "#a9b8a0"}
    - {outline: 674 557 20 0 0 35 -20 0, height: 10, roof: pitched, colour: "#b9c4c9"}
    - {outline: 674 594 20 0 0 35 -20 0, height: 13, colour: "#c98f6b"}
    - {outline: 674 647 20 0 0 43 -20 0, height: 10, roof: pitched, colour: "#a9b8a0"}
    - {outline: 674 692 20 0 0 43 -20 0, height: 8, roof: pitched, colour: "#d9b38c"}
    - {outline: 674 737 20 0 0 43 -20 0, height: 10, roof: pitched, colour: "#b9c4c9"}
    - {outline: 674 782 20 0 0 43 -20 0, height: 10, roof: pitched, colour: "#f1ece0"}
    - {outline: 720 891 41 0 0 16 -41 0, height: 10, roof: pitched, colour: "#d9b38c"}
    - {outline: 763 891 41 0 0 16 -41 0, height: 10, roof: pitched, colour: "#d9b38c"}
    - {outline: 806 891 41 0 0 16 -41 0, height: 10, roof: pitched, colour: "#a9b8a0"}
    - {outline: 849 891 41 0 0 16 -41 0, height: 10, roof: pitched, colour: "#d9b38c"}
    - {outline: 907 891 40 0 0 16 -40 0, height: 8, roof: pitched, colour: "#f1ece0"}
    - {outline: 949 891 40 0 0 16 -40 0, height: 10, roof: pitched, colour: "#c98f6b"}
    - {outline: 991 891 40 0 0 16 -40 0, height: 8, roof: pitched, colour: "#d9b38c"}
    - {outline: 1033 891 40 0 0 16 -40 0, height: 8, roof: pitched, colour: "#a9b8a0"}
    - {outline: 1075 891 40 0 0 16 -40 0, height: 10, roof: pitched, colour: "#e8d8b0"}
    - {outline: 720 843 41 0 0 16 -41 0, height: 8, roof: pitched, colour: "#a9b8a0"}
    - {outline: 763 843 41 0 0 16 -41 0, height: 7, roof: pitched, colour: "#c98f6b"}
    - {outline: 806 843 41 0 0 16 -41 0, height: 10, roof: pitched, colour: "#e8d8b0"}
    - {outline: 849 843 41 0 0 16 -41 0, height: 7, roof: pitched, colour: "#d9b38c"}
    - {outline: 907 843 40 0 0 16 -40 0, height: 10, roof: pitched, colour: "#e8d8b0"}
    - {outline: 949 843 40 0 0 16 -40 0, height: 8, roof: pitched, colour: "#d9b38c"}
    - {outline: 991 843 40 0 0 16 -40 0, height: 7, roof: pitched, colour: "#a9b8a0"}
    - {outline: 1033 843 40 0 0 16 -40 0, height: 7, roof: pitched, colour: "#d9b38c"}
    - {outline: 1075 843 40 0 0 16 -40 0, height: 7, roof: pitched, colour: "#f1ece0"}

expect:
  - {collisions: 0}
  - {stuck: 0}
  - {max_delay: 1 min}
