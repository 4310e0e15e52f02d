# A 300 km/h line over a plain, under a range and along a coast. Trains that stop on the way
# stand in loops while others run through. Crossovers at each end of the long tunnel let
# either track there be worked both ways.
version: 1
name: {en: Akatsuki High-Speed Line, ja: 暁新幹線}
start_time: "08:59"

nodes:
  miyako: {at: [0, 0], heading: 0, height: 22}
  miyako-a1: {track: up, at: 340}
  miyako-a2: {track: down, at: 470}
  miyako-b1: {track: down, at: 490}
  miyako-b2: {track: up, at: 620}
  nagisa-a1: {track: down, at: 43360}
  nagisa-a2: {track: up, at: 43490}
  nagisa-b1: {track: up, at: 43510}
  nagisa-b2: {track: down, at: 43650}
  portal-w1: {track: down, at: 21000}
  portal-w2: {track: up, at: 21240}
  portal-e1: {track: up, at: 26260}
  portal-e2: {track: down, at: 26500}
  inaho-down-w: {track: down, at: 15600}
  inaho-down-e: {track: down, at: 16400}
  inaho-up-w: {track: up, at: 15600}
  inaho-up-e: {track: up, at: 16400}
  shiosai-down-w: {track: down, at: 31100}
  shiosai-down-e: {track: down, at: 31900}
  shiosai-up-w: {track: up, at: 31100}
  shiosai-up-e: {track: up, at: 31900}

tracks:
  down:
    from: miyako
    speed: 300
    limits: &limits [{from: 0, to: 700, speed: 70}, {from: 700, to: 2200, speed: 130}, {from: 43300, to: 43980, speed: 70}]
    layer: [{from: 1500, to: 5200, layer: 1}, {from: 8300, to: 10600, layer: 1}, {from: 21600, to: 25800, layer: -1},
            {from: 27200, to: 28300, layer: 1}, {from: 34200, to: 35300, layer: -1}, {from: 37300, to: 39600, layer: 1}]
    grades: [{at: 11000, permille: 4}, {at: 15000, permille: 0}, {at: 17000, permille: 15}, {at: 20600, permille: 3},
             {at: 23700, permille: -12}, {at: 25900, permille: -3}, {at: 26900, permille: -14}, {at: 30400, permille: 0}]
    path:
      - straight_to: 900
      - curve: {turn: left, radius: 1000, length: 700, transition: 130, design_speed: 130}
      - straight_to: 5400
      - curve: {turn: right, radius: 4500, length: 3400, transition: 400, design_speed: 300}
      - straight_to: 11200
      - curve: {turn: left, radius: 4500, length: 2800, transition: 400, design_speed: 300}
      - straight_to: 17000
      - curve: {turn: right, radius: 5000, length: 2600, transition: 400, design_speed: 300}
      - straight_to: 27200
      - curve: {turn: left, radius: 4000, length: 3200, transition: 400, design_speed: 300}
      - straight_to: 33000
      - curve: {turn: right, radius: 4500, length: 3000, transition: 400, design_speed: 300}
      - straight_to: 39800
      - curve: {turn: right, radius: 2000, length: 1500, transition: 250, design_speed: 220}
      - straight_to: 44000
  up:
    speed: 300
    limits: *limits
    path: [{parallel: {track: down, right: 4.3}}]

  miyako-a: {from: miyako-a1, to: miyako-a2, speed: 70, path: [connect]}
  miyako-b: {from: miyako-b1, to: miyako-b2, speed: 70, path: [connect]}
  nagisa-a: {from: nagisa-a1, to: nagisa-a2, speed: 70, path: [connect]}
  nagisa-b: {from: nagisa-b1, to: nagisa-b2, speed: 70, path: [connect]}
  portal-w: {from: portal-w1, to: portal-w2, speed: 100, grades: auto, path: [connect]}
  portal-e: {from: portal-e1, to: portal-e2, speed: 100, grades: auto, path: [connect]}
  inaho-down: {from: inaho-down-w, to: inaho-down-e, speed: 80, direction: forward, path: &left [{shift: {left: 6, over: 200}}, {straight: 400}, connect]}
  inaho-up: {from: inaho-up-w, to: inaho-up-e, speed: 80, direction: backward, path: &right [{shift: {right: 6, over: 200}}, {straight: 400}, connect]}
  shiosai-down: {from: shiosai-down-w, to: shiosai-down-e, speed: 80, direction: forward, path: *left}
  shiosai-up: {from: shiosai-up-w, to: shiosai-up-e, speed: 80, direction: backward, path: *right}

signals:
  D0: {track: down, at: 300}
  D0u: {track: up, at: 300}
  D1: {track: down, at: 1500}
  D2: {track: down, at: 3500}
  D3: {track: down, at: 6000}
  D4: {track: down, at: 8500}
  D5: {track: down, at: 11000}
  D6: {track: down, at: 13300}
  D7: {track: down, at: 15200}
  D8: {track: down, at: 16170}
  D9: {track: down, at: 18500}
  D10: {track: down, at: 20800}
  D11: {track: down, at: 23700}
  D12: {track: down, at: 26900}
  D13: {track: down, at: 29000}
  D14: {track: down, at: 30700}
  D15: {track: down, at: 31670}
  D16: {track: down, at: 34000}
  D17: {track: down, at: 36500}
  D18: {track: down, at: 39000}
  D19: {track: down, at: 41300}
  D20: {track: down, at: 43100}
  U0: {track: up, at: 43690, facing: backward}
  U0d: {track: down, at: 43690, facing: backward}
  U1: {track: up, at: 42500, facing: backward}
  U2: {track: up, at: 40500, facing: backward}
  U3: {track: up, at: 38000, facing: backward}
  U4: {track: up, at: 35500, facing: backward}
  U5: {track: up, at: 33700, facing: backward}
  U6: {track: up, at: 32300, facing: backward}
  U7: {track: up, at: 31330, facing: backward}
  U8: {track: up, at: 29200, facing: backward}
  U9: {track: up, at: 26700, facing: backward}
  U10: {track: up, at: 23800, facing: backward}
  U11: {track: up, at: 20600, facing: backward}
  U12: {track: up, at: 18300, facing: backward}
  U13: {track: up, at: 16800, facing: backward}
  U14: {track: up, at: 15830, facing: backward}
  U15: {track: up, at: 13800, facing: backward}
  U16: {track: up, at: 11300, facing: backward}
  U17: {track: up, at: 8800, facing: backward}
  U18: {track: up, at: 6300, facing: backward}
  U19: {track: up, at: 3800, facing: backward}
  U20: {track: up, at: 2200, facing: backward}
  U21: {track: up, at: 900, facing: backward}
  ID: {track: inaho-down, at: 570}
  IU: {track: inaho-up, at: 230, facing: backward}
  SD: {track: shiosai-down, at: 570}
  SU: {track: shiosai-up, at: 230, facing: backward}
  D11u: {track: up, at: 23700} # for a down train on the up line

stations:
  miyako:
    name: {en: Miyako, ja: 都}
    platforms: {"1": {track: down, from: 40, to: 270}, "2": {track: up, from: 40, to: 270}}
  inaho:
    name: {en: Inaho, ja: 稲穂}
    platforms: {"1": {track: inaho-down, from: 280, to: 520}, "2": {track: inaho-up, from: 280, to: 520}}
  shiosai:
    name: {en: Shiosai, ja: 潮騒}
    platforms: {"1": {track: shiosai-down, from: 280, to: 520}, "2": {track: shiosai-up, from: 280, to: 520}}
  nagisa:
    name: {en: Nagisa, ja: 渚}
    platforms: {"1": {track: down, from: 43720, to: 43950}, "2": {track: up, from: 43720, to: 43950}}

stock:
  dawn: {like: high-speed, livery: "#d6336c"}
  breeze: {like: high-speed, max_speed: 260, livery: "#1f6fc4"}

trains:
  dawn-down:
    name: {en: Dawn for Nagisa, ja: あかつき 渚行}
    stock: dawn
    priority: 1
    every: 20 min
    until: "22:00"
    forms: dawn-up
    stops: [{station: miyako, depart: "09:05"}, {station: inaho, pass: +5:15}, {station: nagisa, arrive: +7:30}]
  dawn-up:
    name: {en: Dawn for Miyako, ja: あかつき 都行}
    priority: 1
    every: 20 min
    until: "22:05"
    forms: dawn-down
    stops: [{station: nagisa, depart: "09:25"}, {station: shiosai, pass: +4:20}, {station: miyako, arrive: +8:25}]
  breeze-down:
    name: {en: Breeze for Nagisa, ja: そよかぜ 渚行}
    stock: breeze
    every: 20 min
    until: "22:00"
    forms: breeze-up
    stops:
      - {station: miyako, depart: "09:00"}
      - {station: inaho, arrive: +6:40, depart: +4:50, after: dawn-down}
      - {station: shiosai, arrive: +6:30, depart: +1:00}
      - {station: nagisa, arrive: +5:45}
  breeze-up:
    name: {en: Breeze for Miyako, ja: そよかぜ 都行}
    every: 20 min
    until: "22:40"
    forms: breeze-down
    stops:
      - {station: nagisa, depart: "09:33"}
      - {station: shiosai, arrive: +6:30, depart: +1:00}
      - {station: inaho, arrive: +6:30, depart: +1:00}
      - {station: miyako, arrive: +6:45}

towns:
  miyako: {name: {en: Miyako, ja: 都}, at: [500, 250], population: 220000, radius: 1700}
  suburb: {name: {en: East Miyako, ja: 東都}, at: [3300, 1500], population: 30000, radius: 800}
  kawanishi: {name: {en: Kawanishi, ja: 川西}, at: [7000, 2600], population: 6000, radius: 420}
  inaho: {name: {en: Inaho, ja: 稲穂}, at: [14850, 4350], population: 40000, radius: 900}
  tanima: {name: {en: Tanima, ja: 谷間}, at: [26200, 4800], population: 1500, radius: 240}
  shiosai: {name: {en: Shiosai, ja: 潮騒}, at: [29600, 6950], population: 45000, radius: 900}
  isohama: {name: {en: Isohama, ja: 磯浜}, at: [34100, 8900], population: 4000, radius: 350}
  nagisa: {name: {en: Nagisa, ja: 渚}, at: [40900, 8150], population: 160000, radius: 1450}

scenery:
  water:
    - outline: [[28300, 2000], [28900, 4900], [29900, 6100], [31000, 7100], [32200, 7700], [33300, 8200], [34400, 8550],
                [34950, 9000], [35300, 9900], [36200, 10300], [36900, 9900], [37100, 9100], [37900, 8700], [39000, 8100],
                [40200, 7100], [41800, 6500], [44000, 6200], [47000, 3000], [46000, -3000], [36000, -4500], [29500, -2500]]
  rivers:
    - width: 420
      course: [[11500, 24000], [9500, 17000], [10500, 11000], [9300, 8000], [9500, 5500], [8800, 3700], [8700, 2950], [8500, 2000],
               [9200, -500], [8300, -3500], [9000, -6000], [7000, -12000], [8500, -19000]]
    - width: 110
      course: [[25500, 10500], [26500, 8000], [26300, 6000], [26500, 5080], [26900, 4200], [28000, 3700], [28900, 3800]]
  hills:
    - height: 620
      outline: [[24500, 5200], [24300, 7500], [23000, 8400], [21700, 8900], [20600, 7400], [20200, 5200], [20700, 3100],
                [21800, 2200], [23100, 1600], [24000, 3200]]
    - height: 90
      outline: [[32900, 8750], [32700, 9200], [32350, 9350], [32000, 9200], [31800, 8750], [32000, 8300], [32350, 8000],
                [32700, 8300]]
    - height: 1500
      outline: [[21700, 12500], [20700, 14500], [18800, 16000], [16400, 15500], [14200, 14500], [12900, 12500], [14400, 10600],
                [16200, 9000], [18700, 9300], [20700, 10500]]
    - height: 480
      outline: [[25100, -300], [24300, 1300], [22500, 2600], [20200, 1700], [19300, -300], [20200, -2300], [22500, -3200],
                [24400, -1900]]
    - height: 520
      outline: [[26100, 10500], [25400, 12200], [23800, 12900], [22000, 12400], [21400, 10500], [22000, 8600], [23800, 8400],
                [25500, 8800]]
    - height: 330
      outline: [[33900, 12100], [32800, 13000], [30900, 12800], [29300, 11800], [29300, 10400], [30100, 9300], [32100, 9700],
                [33600, 10700]]
    - height: 280
      outline: [[43100, 12000], [42100, 13200], [40000, 13500], [38200, 13000], [37400, 12000], [38000, 10800], [40000, 10200],
                [42200, 10800]]
    - height: 160
      outline: [[5500, 5900], [4600, 6500], [3000, 6500], [1900, 5500], [1500, 4500], [2500, 4000], [3900, 4100], [5300, 4900]]
    - height: 200
      outline: [[17800, 800], [16900, 1700], [15300, 1800], [13500, 1200], [13200, 0], [14200, -800], [15700, -900], [17500, -400]]
  woods:
    - outline: [[25400, 5200], [24800, 7900], [23200, 9200], [21600, 8900], [20500, 7400], [19900, 5200], [20400, 3000], [21500, 800],
                [23300, 800], [24700, 2600]]
    - outline: [[32900, 8900], [32750, 9500], [32350, 9750], [31850, 9600], [31800, 8900], [31900, 8200], [32350, 7950],
                [32800, 8250]]
    - outline: [[23100, 11500], [21000, 13800], [18000, 15100], [15100, 13800], [14000, 11500], [15200, 9300], [18000, 8100],
                [20900, 9300]]
    - outline: [[25300, -200], [25000, 2000], [22500, 2400], [20000, 2000], [19200, -200], [20100, -2300], [22500, -3100],
                [25000, -2400]]
    - outline: [[26500, 10300], [25600, 12200], [23800, 12900], [22000, 12200], [21200, 10300], [22000, 8500], [23800, 7700],
                [25400, 8700]]
    - outline: [[34200, 12000], [32800, 12800], [31000, 12500], [29500, 11500], [28700, 10000], [30300, 9300], [32100, 9400],
                [33800, 10400]]
    - outline: [[43100, 11900], [41900, 13000], [40000, 13400], [38000, 13000], [37500, 11900], [37800, 10700], [40000, 10500],
                [42300, 10600]]
    - outline: [[5400, 5900], [4600, 6500], [3000, 6500], [1500, 5500], [1500, 4500], [2300, 3800], [3900, 4000], [5400, 4900]]
    - outline: [[17600, 900], [17100, 1900], [15200, 2200], [13600, 1300], [12900, 0], [13900, -1000], [15700, -900], [17500, -300]]

expect:
  - {collisions: 0}
  - {stuck: 0}
  - {max_delay: 15}
