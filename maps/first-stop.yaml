# One short hop along the sea wall: the first thing a new player drives.
version: 1
name: {en: Shiokaze Coast, ja: 潮風海岸}
gauge: 1067

scenario:
  role: drive
  order: 110
  title: {en: First stop, ja: はじめての停車}
  summary: {en: "Start, coast, brake. One minute by the sea.", ja: 加速、惰行、ブレーキ。海沿いを1分だけ。}
  briefing:
    en: Take the morning local over the river to Minato, and stop with the cab at the far end of the platform. The advice at the top of the screen tells you how to move the handle, and when.
    ja: 朝の普通列車で川を渡り、港駅へ向かいます。ホーム先端の停止位置に止めましょう。ハンドルの動かし方とタイミングは、画面上のアドバイスが案内します。
  train: local
  protection: "on"
  stop_tolerance: 10
  time_tolerance: 20
  time_limit: 5 min
  stars: [0, 700, 900]
  goals:
    - text: {en: Stop at Minato, ja: 港駅に停車する}
      when: {arrived: minato}
  hints:
    - text:
        en: "The handle has power at the top. {power} and {brake} move it by one notch."
        ja: "ハンドルは上が力行です。{power} や {brake} を押すたびに1ノッチ動きます。"
      until: {speed: 15}
    - text:
        en: "The round sign under the dial is the speed limit."
        ja: "速度計の下の丸い標識が制限速度です。"
      when: {speed: 20}
    - text:
        en: "With no power a train still rolls a long way. That is coasting."
        ja: "列車はノッチを切っても遠くまで走ります。これが惰行です。"
      when: {speed: 55}
    - text:
        en: "The diamond is the stopping mark. When you brake, the curve on the strip ends where the train will stop."
        ja: "ひし形が停止位置です。ブレーキ中は、下の帯の曲線の先端が止まる場所を示します。"
      when: {near: 400}
      until: {near: 120}
    - text:
        en: "A stop within 10 m of the mark is good. The nearer, the more points."
        ja: "停止位置から 10 m 以内なら合格。近いほど高得点です。"
      when: {near: 120}

nodes:
  down-west: {at: [-900, -260], heading: 0, height: 7}
  up-west: {at: [-900, -264], heading: 0}

tracks:
  down:
    from: down-west
    speed: 70
    direction: forward
    layer: [{from: 0, to: 240, layer: -1}, {from: 900, to: 1060, layer: 1}, {from: 2230, to: 2515, layer: -1}]
    path:
      - straight: 300
      - curve: {turn: left, radius: 600, angle: 25, transition: 50}
      - straight: 330
      - curve: {turn: right, radius: 900, angle: 16, transition: 40}
      - straight: 520
      - curve: {turn: right, radius: 600, angle: 30, transition: 50}
      - straight: 400
  up:
    from: up-west
    speed: 70
    direction: backward
    layer: [{from: 0, to: 240, layer: -1}, {from: 902, to: 1062, layer: 1}, {from: 2228, to: 2513, layer: -1}]
    path:
      - straight: 300
      - curve: {turn: left, radius: 604, angle: 25, transition: 50}
      - straight: 330
      - curve: {turn: right, radius: 896, angle: 16, transition: 40}
      - straight: 520
      - curve: {turn: right, radius: 596, angle: 30, transition: 50}
      - straight: 400

signals:
  d1: {track: down, at: 790}
  d2: {track: down, at: 1540}
  u1: {track: up, at: 1340, facing: backward}
  u2: {track: up, at: 630, facing: backward}

stations:
  shiohama:
    name: {en: Shiohama, ja: 潮浜}
    platforms:
      "1": {track: down, from: 660, to: 760}
      "2": {track: up, from: 662, to: 762}
  minato:
    name: {en: Minato, ja: 港}
    platforms:
      "1": {track: down, from: 1370, to: 1470}
      "2": {track: up, from: 1370, to: 1470}

stock:
  seaside: {like: emu, cars: 4, mass: 140, livery: "#1f8fc4"}

trains:
  local:
    stock: seaside
    track: down
    at: 760
    stops:
      - {station: shiohama, dwell: 0}
      - {station: minato, arrive: "08:01:20"}
  opposite:
    stock: seaside
    livery: "#e8782a"
    track: up
    at: 1370
    facing: backward
    stops:
      - {station: minato, dwell: 5}
      - {station: shiohama}

towns:
  shiohama: {name: {en: Shiohama, ja: 潮浜}, at: [-330, 20], population: 3500, radius: 260}
  minato: {name: {en: Minato, ja: 港町}, at: [520, 230], population: 7000, radius: 360}

scenery:
  water:
    - outline: [[-1900, -800], [-1100, -620], [-720, -470], [-400, -330], [-100, -210], [60, -110], [280, -70], [480, -150], [600, -60], [900, -10], [1150, -110], [1400, -330], [1800, -380], [2500, -600], [2500, -2000], [300, -2300], [-1900, -2000]]
  rivers:
    - {course: [[-350, 1700], [-80, 1150], [-160, 750], [30, 420], [-10, 150], [40, -40], [110, -260]], width: 70}
  hills:
    - height: 85
      outline: [[-1500, -480], [-1000, -500], [-890, -410], [-700, -370], [-650, -150], [-760, 220], [-960, 340], [-1100, 520], [-1600, 300], [-1490, -20]]
    - height: 100
      outline: [[1230, 60], [1300, -50], [1330, -180], [1560, -170], [1700, -270], [2150, -100], [2090, 170], [2100, 500], [1600, 720], [1250, 480]]
  woods:
    - outline: [[-1400, -400], [-1030, -220], [-800, -420], [-740, -120], [-680, 0], [-670, 240], [-620, 420], [-530, 460], [-330, 600], [-420, 980], [-740, 800], [-1200, 800], [-1160, 330]]
    - outline: [[1050, 250], [1190, 160], [1350, -130], [1610, -40], [1900, -120], [1830, 220], [1950, 600], [1460, 780], [1200, 1000], [890, 890], [400, 950], [470, 780], [300, 720], [750, 610], [850, 600], [980, 430]]
