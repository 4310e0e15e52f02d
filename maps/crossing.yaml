# A single line up a river valley, with two passing loops. Each loop's tracks
# are one-way, so the dispatcher's only choice is who gets the line next.
version: 1
name: {en: Ayukawa Valley, ja: 鮎川線}
gauge: 1067
start_time: "09:00"

scenario:
  role: dispatch
  order: 140
  title: {en: Crossing trains, ja: 単線の行き違い}
  summary: {en: "One track, two loops and a late express.", ja: 線路は1本、交換駅はふたつ、特急は遅れている。}
  briefing:
    en: Trains can pass each other only at Nakase and Yanagi. None leaves a station until you give it the line. Keep the locals on time, and see that the express makes its connection at Kawaguchi.
    ja: 列車が行き違えるのは中瀬と柳だけ。進路を開通させるまで、列車は駅を出られません。普通列車を定時で走らせ、特急を川口での接続に間に合わせてください。
  time_limit: 25 min
  stars: [300, 700, 860]
  goals:
    - text: {en: "The express reaches Kawaguchi by 09:11:15", ja: "特急を 9:11:15 までに川口へ到着させる"}
      when: {train: express, arrived: kawaguchi}
      by: "09:11:15"
    - text: {en: All four trains finish their runs, ja: 4本すべてを終点まで走らせる}
      when: {finished: 4}
  hints:
    - text: {en: "Choose the square signal at Kawaguchi, on the left. Then choose the outlined signal that it leads to.", ja: 左端の川口駅で四角い信号を選び、続けて枠で示された行き先の信号を選びます。}
      until: {cleared: kawaguchi}
    - text: {en: "That is a route. Now set one for the train at Yanagi, so that the two cross at Nakase.", ja: これが進路です。次は柳駅の列車にも進路を引き、中瀬で行き違いをさせましょう。}
      until: {cleared: yanagi-up}
    - text: {en: "Use {faster} to hurry the clock, and {panel} to swap between the panel and the map.", ja: "{faster} で時間を早送り、{panel} で制御盤と地図を切り替えられます。"}
    - text: {en: "Once both are in the loop, the line is free on each side. Send them on.", ja: 両方が交換駅に入れば、両側の線路が空きます。それぞれ発車させましょう。}
      when: {train: local-1, arrived: nakase}
      until: {train: local-1, departed: nakase}
    - text: {en: "Send this local on, and the express must wait for it. Hold it at Yanagi instead.", ja: この普通列車を先に出すと、特急を待たせてしまいます。柳で待たせましょう。}
      when: {train: local-1, arrived: yanagi}
      until: {train: express, departed: okuyama}
    - text: {en: "Set the express's routes well ahead, and keep the next local at Nakase until it has passed.", ja: 特急の進路は早めに。次の普通列車は、特急が通過するまで中瀬で待たせます。}
      when: {train: express, departed: okuyama}
  events:
    - at: "09:04"
      delay: express
      for: 2 min
      text: {en: "The express is waiting for a bus at Okuyama. It will leave at 09:06, two minutes late.", ja: "特急は奥山でバスの接続待ち。2分遅れの 9:06 に発車します。"}

nodes:
  west: {at: [0, 0], heading: 0, height: 7} # metres above the sea
  west-2: {at: [0, -9], heading: 0}

tracks:
  kawaguchi-1: {from: west, to: a, speed: 60, direction: forward, path: [{straight: 300}]}
  kawaguchi-2: {from: west-2, to: a, speed: 60, direction: backward, path: [{straight: 160}, connect]}
  lower:
    from: a
    to: b
    speed: 85
    layer: [{from: 420, to: 560, layer: 1}]
    path:
      - curve: {turn: left, radius: 500, angle: 25, transition: 50}
      - straight: 500
      - curve: {turn: right, radius: 500, angle: 35, transition: 50}
      - straight: 200
  nakase-2: {from: b, to: c, speed: 85, direction: backward, path: [{straight: 400}]}
  nakase-1: {from: b, to: c, speed: 45, direction: forward, path: [{shift: {left: 5, over: 100}}, {straight: 200}, connect]}
  middle:
    from: c
    to: d
    speed: 85
    layer: [{from: 760, to: 900, layer: 1}]
    path:
      - straight: 300
      - curve: {turn: left, radius: 450, angle: 40, transition: 50}
      - straight: 400
      - curve: {turn: right, radius: 500, angle: 30, transition: 50}
      - straight: 150
  yanagi-2: {from: d, to: e, speed: 85, direction: backward, path: [{straight: 400}]}
  yanagi-1: {from: d, to: e, speed: 45, direction: forward, path: [{shift: {left: 5, over: 100}}, {straight: 200}, connect]}
  upper:
    from: e
    to: f
    speed: 85
    layer: [{from: 420, to: 860, layer: -1}]
    path:
      - straight: 250
      - curve: {turn: right, radius: 450, angle: 35, transition: 50}
      - straight: 400
      - curve: {turn: left, radius: 500, angle: 25, transition: 50}
      - straight: 100
  okuyama-2: {from: f, speed: 60, direction: backward, path: [{straight: 300}]}
  okuyama-1: {from: f, speed: 60, direction: forward, path: [{shift: {left: 9, over: 140}}, {straight: 160}]}

signals:
  kawaguchi: {track: kawaguchi-1, at: 170, manual: true}
  nakase-down-home: {track: lower, at: 1080}
  nakase-down: {track: nakase-1, at: 290, manual: true}
  yanagi-down-home: {track: middle, at: 1280}
  yanagi-down: {track: yanagi-1, at: 290, manual: true}
  okuyama-home: {track: upper, at: 1120}
  okuyama: {track: okuyama-2, at: 130, facing: backward, manual: true}
  yanagi-up-home: {track: upper, at: 240, facing: backward}
  yanagi-up: {track: yanagi-2, at: 110, facing: backward, manual: true}
  nakase-up-home: {track: middle, at: 240, facing: backward}
  nakase-up: {track: nakase-2, at: 110, facing: backward, manual: true}
  kawaguchi-home: {track: lower, at: 240, facing: backward}

stations:
  kawaguchi:
    name: {en: Kawaguchi, ja: 川口}
    platforms:
      "1": {track: kawaguchi-1, from: 20, to: 150, side: right}
      "2": {track: kawaguchi-2, from: 20, to: 150, side: left}
  nakase:
    name: {en: Nakase, ja: 中瀬}
    platforms:
      "1": {track: nakase-1, from: 130, to: 270}
      "2": {track: nakase-2, from: 130, to: 270}
  yanagi:
    name: {en: Yanagi, ja: 柳}
    platforms:
      "1": {track: yanagi-1, from: 130, to: 270}
      "2": {track: yanagi-2, from: 130, to: 270}
  okuyama:
    name: {en: Okuyama, ja: 奥山}
    platforms:
      "1": {track: okuyama-1, from: 150, to: 280, side: right}
      "2": {track: okuyama-2, from: 150, to: 280, side: left}

stock:
  local: {like: emu, cars: 3, mass: 105, livery: "#2e9464"}
  limited: {like: emu, cars: 5, mass: 175, livery: "#c8372d"}

trains:
  local-1:
    name: {en: local-1, ja: 普通1}
    stock: local
    then: leave
    stops:
      - {station: kawaguchi, platform: "1", depart: "09:00:20"}
      - {station: nakase, arrive: "09:02:30", depart: "09:03"}
      - {station: yanagi, arrive: "09:05:10", depart: "09:05:40"}
      - {station: okuyama, arrive: "09:07:40"}
  local-2:
    name: {en: local-2, ja: 普通2}
    stock: local
    then: leave
    track: yanagi-2
    at: 130
    facing: backward
    stops:
      - {station: yanagi, depart: "09:00:30"}
      - {station: nakase, arrive: "09:02:40", depart: "09:03:10"}
      - {station: kawaguchi, arrive: "09:05:20"}
  express:
    name: {en: express, ja: 特急}
    stock: limited
    then: leave
    track: okuyama-2
    at: 150
    facing: backward
    stops:
      - {station: okuyama, depart: "09:04"}
      - {station: kawaguchi, arrive: "09:08:30"}
  local-3:
    name: {en: local-3, ja: 普通3}
    stock: local
    then: leave
    enter: "09:04"
    stops:
      - {station: kawaguchi, platform: "1", depart: "09:05:10"}
      - {station: nakase, arrive: "09:07:10", depart: "09:07:40"}
      - {station: yanagi, arrive: "09:09:50", depart: "09:10:20"}
      - {station: okuyama, arrive: "09:12:20"}

towns:
  kawaguchi: {name: {en: Kawaguchi, ja: 川口}, at: [60, 130], population: 9000, radius: 430}
  nakase: {name: {en: Nakase, ja: 中瀬}, at: [1780, 90], population: 2500, radius: 250}
  yanagi: {name: {en: Yanagi, ja: 柳}, at: [3600, 660], population: 2000, radius: 230}
  okuyama: {name: {en: Okuyama, ja: 奥山}, at: [5250, -130], population: 3500, radius: 290}

scenery:
  water:
    - outline: [[-1900, 500], [-900, 200], [-520, -150], [-150, -480], [450, -620], [750, -1000], [500, -1900], [-1900, -1900]]
  rivers:
    - {course: [[6300, -900], [5300, -620], [4600, -560], [3950, -250], [3450, 120], [2980, 130], [2740, 310], [2450, 560], [1900, 640], [1300, 700], [850, 480], [760, 150], [720, -200], [450, -750]], width: 55}
  hills:
    - height: 80
      outline: [[4190, 480], [4230, 350], [4200, 130], [4350, 100], [4420, -80], [4590, 230], [4720, 370], [5000, 520], [5000, 820], [5100, 1100], [4760, 1110], [4450, 1250], [4350, 820]]
    - height: 130
      outline: [[900, 1150], [1700, 930], [2260, 1000], [2700, 950], [2760, 1190], [3000, 1500], [2530, 1690], [2200, 1950], [1640, 1810], [1100, 1750]]
    - height: 105
      outline: [[1300, -550], [2100, -330], [2540, -360], [3000, -260], [3150, -530], [3400, -750], [2700, -1300], [1600, -1200], [1500, -820]]
  woods:
    - outline: [[4050, 700], [4210, 390], [4100, 100], [4380, 90], [4450, -150], [4800, 330], [5090, 400], [5500, 400], [5400, 1100], [4850, 1070], [4400, 1200]]
    - outline: [[750, 900], [1240, 900], [1600, 830], [2190, 810], [2600, 730], [2720, 850], [3150, 900], [2780, 1280], [2900, 1600], [1950, 1500], [1200, 1650]]
    - outline: [[1050, -250], [1410, -310], [1500, -300], [2060, -260], [2300, -80], [3200, -120], [3600, -600], [2600, -1150], [2110, -970], [1300, -950], [1440, -570]]
