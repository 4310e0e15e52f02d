# A double-track line from a castle town, through a ridge and round a lake. An express
# and a local leave each end every ten minutes. Each local is overtaken twice: at Nonaka,
# where the express runs through, and at Swan Harbour, where the two connect.
version: 1
name: {en: Mirror Lake Line, ja: 鏡湖線}
start_time: "05:59"

nodes:
  castle: {at: [0, 0], heading: 10, height: 40}
  castle-a1: {track: up, at: 290}
  castle-a2: {track: down, at: 370}
  castle-b1: {track: down, at: 390}
  castle-b2: {track: up, at: 470}
  kosui-a1: {track: down, at: 20530}
  kosui-a2: {track: up, at: 20600}
  kosui-b1: {track: up, at: 20620}
  kosui-b2: {track: down, at: 20710}
  nonaka-down-w: {track: down, at: 5440}
  nonaka-down-e: {track: down, at: 5960}
  nonaka-up-w: {track: up, at: 5440}
  nonaka-up-e: {track: up, at: 5960}
  otsu-down-w: {track: down, at: 14940}
  otsu-down-e: {track: down, at: 15460}
  otsu-up-w: {track: up, at: 14940}
  otsu-up-e: {track: up, at: 15460}

tracks:
  down:
    from: castle
    speed: 120
    limits: [{from: 0, to: 500, speed: 45}, {from: 20500, to: 20985, speed: 45}]
    layer: [{from: 4150, to: 4480, layer: 1}, {from: 10000, to: 11000, layer: -1}, {from: 18380, to: 18560, layer: 1}]
    grades: [{at: 6100, permille: 6}, {at: 7400, permille: 0}, {at: 7800, permille: 14}, {at: 9200, permille: 0},
             {at: 9600, permille: 12}, {at: 10500, permille: -8}, {at: 11400, permille: 0}]
    path:
      - straight_to: 800
      - curve: {turn: left, radius: 900, length: 520, transition: 110}
      - straight_to: 2400
      - curve: {turn: right, radius: 1000, length: 900, transition: 110}
      - straight_to: 4700
      - curve: {turn: right, radius: 1200, length: 500, transition: 110}
      - straight_to: 6300
      - curve: {turn: left, radius: 1000, length: 900, transition: 110}
      - straight_to: 8100
      - curve: {turn: left, radius: 1000, length: 700, transition: 110}
      - straight_to: 9900
      - curve: {turn: right, radius: 1100, length: 1200, transition: 110}
      - straight_to: 12000
      - curve: {turn: right, radius: 1000, length: 800, transition: 110}
      - straight_to: 13900
      - curve: {turn: right, radius: 1000, length: 650, transition: 110}
      - straight_to: 15800
      - curve: {turn: right, radius: 1000, length: 850, transition: 110}
      - straight_to: 17600
      - curve: {turn: right, radius: 1000, length: 800, transition: 110}
      - straight_to: 19400
      - curve: {turn: left, radius: 900, length: 650, transition: 110}
      - straight_to: 21000
  up:
    speed: 120
    limits: [{from: 0, to: 500, speed: 45}, {from: 20500, to: 20985, speed: 45}]
    path: [{parallel: {track: down, right: 4}}]

  castle-a: {from: castle-a1, to: castle-a2, speed: 45, path: [connect]}
  castle-b: {from: castle-b1, to: castle-b2, speed: 45, path: [connect]}
  kosui-a: {from: kosui-a1, to: kosui-a2, speed: 45, path: [connect]}
  kosui-b: {from: kosui-b1, to: kosui-b2, speed: 45, path: [connect]}
  nonaka-down:
    {from: nonaka-down-w, to: nonaka-down-e, speed: 60, direction: forward, path: [{shift: {left: 4.5, over: 140}}, {straight: 240}, connect]}
  nonaka-up:
    {from: nonaka-up-w, to: nonaka-up-e, speed: 60, direction: backward, path: [{shift: {right: 4.5, over: 140}}, {straight: 240}, connect]}
  otsu-down:
    {from: otsu-down-w, to: otsu-down-e, speed: 60, direction: forward, path: [{shift: {left: 10.5, over: 140}}, {straight: 240}, connect]}
  otsu-up:
    {from: otsu-up-w, to: otsu-up-e, speed: 60, direction: backward, path: [{shift: {right: 10.5, over: 140}}, {straight: 240}, connect]}

signals:
  D0: {track: down, at: 250}
  D0u: {track: up, at: 250}
  D1: {track: down, at: 1000}
  D2: {track: down, at: 1500}
  D3: {track: down, at: 2010}
  D4: {track: down, at: 2850}
  D5: {track: down, at: 3400}
  D6: {track: down, at: 3910}
  D7: {track: down, at: 4750}
  D8: {track: down, at: 5300}
  D9: {track: down, at: 5830}
  D10: {track: down, at: 6650}
  D11: {track: down, at: 7200}
  D12: {track: down, at: 7710}
  D13: {track: down, at: 8500}
  D14: {track: down, at: 9000}
  D15: {track: down, at: 9510}
  D16: {track: down, at: 10500}
  D17: {track: down, at: 11200}
  D18: {track: down, at: 11710}
  D19: {track: down, at: 12500}
  D20: {track: down, at: 13000}
  D21: {track: down, at: 13510}
  D22: {track: down, at: 14300}
  D23: {track: down, at: 14800}
  D24: {track: down, at: 15330}
  D25: {track: down, at: 16150}
  D26: {track: down, at: 16700}
  D27: {track: down, at: 17210}
  D28: {track: down, at: 18050}
  D29: {track: down, at: 18600}
  D30: {track: down, at: 19110}
  D31: {track: down, at: 19930}
  D32: {track: down, at: 20440}
  U0: {track: up, at: 20750, facing: backward}
  U0d: {track: down, at: 20750, facing: backward}
  U1: {track: up, at: 20030, facing: backward}
  U2: {track: up, at: 19400, facing: backward}
  U3: {track: up, at: 18890, facing: backward}
  U4: {track: up, at: 18150, facing: backward}
  U5: {track: up, at: 17500, facing: backward}
  U6: {track: up, at: 16990, facing: backward}
  U7: {track: up, at: 16250, facing: backward}
  U8: {track: up, at: 15600, facing: backward}
  U9: {track: up, at: 15070, facing: backward}
  U10: {track: up, at: 14400, facing: backward}
  U11: {track: up, at: 13800, facing: backward}
  U12: {track: up, at: 13290, facing: backward}
  U13: {track: up, at: 12600, facing: backward}
  U14: {track: up, at: 12000, facing: backward}
  U15: {track: up, at: 11490, facing: backward}
  U16: {track: up, at: 10600, facing: backward}
  U17: {track: up, at: 9800, facing: backward}
  U18: {track: up, at: 9290, facing: backward}
  U19: {track: up, at: 8600, facing: backward}
  U20: {track: up, at: 8000, facing: backward}
  U21: {track: up, at: 7490, facing: backward}
  U22: {track: up, at: 6750, facing: backward}
  U23: {track: up, at: 6100, facing: backward}
  U24: {track: up, at: 5570, facing: backward}
  U25: {track: up, at: 4850, facing: backward}
  U26: {track: up, at: 4200, facing: backward}
  U27: {track: up, at: 3690, facing: backward}
  U28: {track: up, at: 2950, facing: backward}
  U29: {track: up, at: 2300, facing: backward}
  U30: {track: up, at: 1790, facing: backward}
  U31: {track: up, at: 1110, facing: backward}
  U32: {track: up, at: 560, facing: backward}
  ND: {track: nonaka-down, at: 390}
  NU: {track: nonaka-up, at: 130, facing: backward}
  SD: {track: otsu-down, at: 390}
  SU: {track: otsu-up, at: 130, facing: backward}

stations:
  castle:
    name: {en: Castle Town, ja: 城下}
    platforms: {"1": {track: down, from: 30, to: 230}, "2": {track: up, from: 30, to: 230}}
  teramachi:
    name: {en: Temple Row, ja: 寺町}
    platforms: {"1": {track: down, from: 1830, to: 1970}, "2": {track: up, from: 1830, to: 1970}}
  kawabata:
    name: {en: Riverside, ja: 川端}
    platforms: {"1": {track: down, from: 3730, to: 3870}, "2": {track: up, from: 3730, to: 3870}}
  nonaka:
    name: {en: Nonaka, ja: 野中}
    platforms: {"1": {track: nonaka-down, from: 190, to: 330}, "2": {track: nonaka-up, from: 190, to: 330}}
  kuwahara:
    name: {en: Mulberry Fields, ja: 桑原}
    platforms: {"1": {track: down, from: 7530, to: 7670}, "2": {track: up, from: 7530, to: 7670}}
  yamaguchi:
    name: {en: Hillfoot, ja: 山口}
    platforms: {"1": {track: down, from: 9330, to: 9470}, "2": {track: up, from: 9330, to: 9470}}
  kitaura:
    name: {en: North Cove, ja: 北浦}
    platforms: {"1": {track: down, from: 11530, to: 11670}, "2": {track: up, from: 11530, to: 11670}}
  ashihara:
    name: {en: Reedbeds, ja: 葦原}
    platforms: {"1": {track: down, from: 13330, to: 13470}, "2": {track: up, from: 13330, to: 13470}}
  otsu:
    name: {en: Swan Harbour, ja: 白鳥港}
    platforms:
      "1": {track: otsu-down, from: 160, to: 360, side: right}
      "2": {track: down, from: 15100, to: 15300, side: left}
      "3": {track: up, from: 15100, to: 15300, side: right}
      "4": {track: otsu-up, from: 160, to: 360, side: left}
  karasaki:
    name: {en: Pine Point, ja: 松ヶ崎}
    platforms: {"1": {track: down, from: 17030, to: 17170}, "2": {track: up, from: 17030, to: 17170}}
  wakamiya:
    name: {en: Wakamiya, ja: 若宮}
    platforms: {"1": {track: down, from: 18930, to: 19070}, "2": {track: up, from: 18930, to: 19070}}
  kosui:
    name: {en: Mirror Lake, ja: 鏡湖}
    platforms: {"1": {track: down, from: 20770, to: 20970}, "2": {track: up, from: 20770, to: 20970}}

stock:
  commuter: {like: emu, cars: 6, max_speed: 110, acceleration: 3.0, brake: 3.5 km/h/s, livery: "#12a5c4"}
  swan: {like: high-speed, cars: 6, max_speed: 120, acceleration: 2.4, brake: 3 km/h/s, capacity: 640, livery: "#e2453c"}

# No stop names a platform: a train that is to be overtaken keeps off the through line.
trains:
  express-down:
    name: {en: Lake express, ja: 特急 鏡湖行}
    stock: swan
    priority: 1
    every: 10 min
    until: "22:00"
    forms: express-up
    stops:
      - {station: castle, depart: "06:00"}
      - {station: nonaka, pass: +3:35}
      - {station: otsu, arrive: +5:15, depart: +0:55, connect: local-down, max_wait: 2 min}
      - {station: kosui, arrive: +4:10}
  express-up:
    name: {en: Castle express, ja: 特急 城下行}
    priority: 1
    every: 10 min
    until: "22:00"
    forms: express-down
    stops:
      - {station: kosui, depart: "06:00"}
      - {station: otsu, arrive: +4:15, depart: +0:40, connect: local-up, max_wait: 2 min}
      - {station: nonaka, pass: +5:20}
      - {station: castle, arrive: +3:40}
  local-down:
    name: {en: Lake local, ja: 普通 鏡湖行}
    stock: commuter
    every: 10 min
    until: "22:05"
    coast: true
    forms: local-up
    stops:
      - {station: castle, depart: "06:04"}
      - {station: teramachi, depart: +2:40}
      - {station: kawabata, depart: +2:25}
      - {station: nonaka, arrive: +2:00, depart: +3:30, after: express-down, max_wait: 4 min}
      - {station: kuwahara, depart: +2:25}
      - {station: yamaguchi, depart: +2:20}
      - {station: kitaura, depart: +2:35}
      - {station: ashihara, depart: +2:20}
      - {station: otsu, arrive: +2:00, depart: +4:40, after: express-down, max_wait: 4 min}
      - {station: karasaki, depart: +2:25}
      - {station: wakamiya, depart: +2:25}
      - {station: kosui, arrive: +2:15}
  local-up:
    name: {en: Castle local, ja: 普通 城下行}
    every: 10 min
    until: "22:05"
    coast: true
    forms: local-down
    stops:
      - {station: kosui, depart: "06:04"}
      - {station: wakamiya, depart: +2:45}
      - {station: karasaki, depart: +2:25}
      - {station: otsu, arrive: +2:00, depart: +4:45, after: express-up, max_wait: 4 min}
      - {station: ashihara, depart: +2:20}
      - {station: kitaura, depart: +2:20}
      - {station: yamaguchi, depart: +2:35}
      - {station: kuwahara, depart: +2:20}
      - {station: nonaka, arrive: +2:00, depart: +3:15, after: express-up, max_wait: 4 min}
      - {station: kawabata, depart: +2:25}
      - {station: teramachi, depart: +2:25}
      - {station: castle, arrive: +2:10}

towns:
  castle: {name: {en: Castle Town, ja: 城下}, at: [80, 310], population: 60000, radius: 980}
  teramachi: {name: {en: Temple Row, ja: 寺町}, at: [1820, 550], population: 14000, radius: 530}
  kawabata: {name: {en: Riverside, ja: 川端}, at: [3490, 1220], population: 8000, radius: 420}
  nonaka: {name: {en: Nonaka, ja: 野中}, at: [5230, 470], population: 5000, radius: 350}
  kuwahara: {name: {en: Mulberry Fields, ja: 桑原}, at: [7030, 410], population: 2500, radius: 280}
  yamaguchi: {name: {en: Hillfoot, ja: 山口}, at: [8530, 1290], population: 1500, radius: 240}
  kitaura: {name: {en: North Cove, ja: 北浦}, at: [10350, 2250], population: 2000, radius: 260}
  ashihara: {name: {en: Reedbeds, ja: 葦原}, at: [11970, 1420], population: 2500, radius: 280}
  otsu: {name: {en: Swan Harbour, ja: 白鳥港}, at: [13000, -140], population: 22000, radius: 630}
  karasaki: {name: {en: Pine Point, ja: 松ヶ崎}, at: [12650, -2080], population: 3000, radius: 300}
  wakamiya: {name: {en: Wakamiya, ja: 若宮}, at: [11210, -3350], population: 4000, radius: 330}
  kosui: {name: {en: Mirror Lake, ja: 鏡湖}, at: [10060, -4590], population: 16000, radius: 560}

scenery:
  water:
    - outline: [[10050, 1730], [10420, 1940], [10820, 1980], [11250, 1830], [11580, 1460], [11800, 1110], [12140, 890], [12410, 530],
                [12460, 30], [12510, -310], [12660, -630], [12810, -1190], [12560, -1580], [12060, -1770], [12160, -2270], [11990, -2710],
                [11610, -2940], [11090, -3060], [10540, -3340], [10090, -3810], [9630, -4340], [9000, -4200], [8500, -3300], [8950, -2300],
                [8600, -1400], [9300, -600], [9250, 300], [9550, 1100]]
  rivers:
    - width: 150
      course: [[5600, 6500], [4500, 5000], [4900, 3600], [4300, 2400], [4070, 1520], [3980, 1020], [3890, 520], [3300, -700],
               [3700, -2000], [2700, -3400], [2900, -5200], [1700, -7500]]
    - width: 50
      course: [[15600, -6200], [14300, -5500], [13700, -4400], [12700, -4150], [11830, -3460], [11680, -3090], [11530, -2720]]
  hills:
    - height: 230
      outline: [[8500, 4600], [8350, 3300], [8600, 2300], [8820, 1860], [9060, 1650], [8950, 900], [9200, 1100], [9720, 1980],
                [9730, 2260], [10000, 2900], [10300, 3800], [9600, 5000]]
    - height: 260
      outline: [[8640, -1050], [8600, -120], [8080, 80], [7650, 40], [7120, -310], [6990, -1220], [7220, -1940], [7720, -2020],
                [8230, -1800]]
    - height: 190
      outline: [[8220, -3470], [7910, -2920], [7450, -2480], [7040, -2880], [6700, -3360], [6870, -4060], [7310, -4430], [7820, -4620],
                [8090, -4080]]
    - height: 300
      outline: [[13690, 2430], [13810, 2950], [13250, 3530], [12480, 3940], [11760, 3860], [11720, 3310], [11970, 2780], [12480, 2130],
                [13240, 2160]]
    - height: 340
      outline: [[15450, -1500], [15240, -640], [14840, -20], [14340, -320], [14040, -1050], [13950, -2010], [14220, -3050], [14860, -3200],
                [15400, -2600]]
    - height: 200
      outline: [[13030, -5000], [12860, -4560], [12150, -4740], [11510, -4930], [11400, -5390], [11480, -5770], [11880, -6100], [12530, -5770],
                [13080, -5430]]
    - height: 90
      outline: [[1670, 2280], [1390, 2550], [850, 2570], [300, 2320], [90, 1900], [180, 1520], [720, 1550], [1190, 1580],
                [1680, 1880]]
    - height: 130
      outline: [[7310, 2370], [7260, 2870], [6750, 3230], [6190, 3310], [5820, 3100], [5500, 2780], [5810, 2340], [6320, 2000],
                [6870, 2120]]
  woods:
    - outline: [[8300, 4800], [7900, 3300], [8350, 2300], [8950, 1850], [8750, 1000], [9250, 1150], [9750, 1800], [9900, 2500],
                [10700, 3000], [10400, 4300], [9600, 5200]]
    - outline: [[8800, -1260], [8810, -250], [8330, 370], [7690, 60], [7260, -570], [7000, -1430], [7280, -2170], [7800, -2710],
                [8470, -2220]]
    - outline: [[8370, -3350], [8090, -2550], [7440, -2150], [6940, -2650], [6530, -3230], [6700, -4080], [7230, -4640], [7800, -4450],
                [8160, -4020]]
    - outline: [[13760, 2230], [13950, 2850], [13320, 3610], [12340, 4090], [11680, 3750], [11380, 3270], [11700, 2610], [12390, 2070],
                [13330, 1730]]
    - outline: [[15340, -1500], [15300, -220], [14680, 420], [13940, 360], [13660, -920], [13660, -2080], [13970, -3240], [14680, -3430],
                [15190, -2610]]
    - outline: [[13030, -4760], [12770, -4290], [12020, -4360], [11420, -4710], [11020, -5210], [11200, -5710], [11810, -5920], [12540, -5750],
                [13000, -5260]]
    - outline: [[1860, 2330], [1340, 2450], [900, 2600], [470, 2270], [20, 1890], [400, 1630], [690, 1330], [1290, 1510],
                [1760, 1870]]
    - outline: [[7460, 2250], [7420, 2730], [6890, 3150], [6200, 3320], [5660, 3150], [5410, 2730], [5860, 2260], [6440, 1870],
                [7010, 2030]]
    - outline: [[12660, -1690], [12520, -1670], [12110, -1790], [12200, -2180], [12330, -2310]]
    - outline: [[6000, -1060], [5940, -810], [5580, -620], [5190, -550], [4920, -660], [4740, -860], [5070, -1080], [5410, -1190],
                [5750, -1190]]

expect:
  - {collisions: 0}
  - {stuck: 0}
  - {max_delay: 15}
