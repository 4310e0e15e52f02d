# Ten kilometres of main line along a bay, with a slow curve on to the viaduct
# and a stopping train ahead.
version: 1
name: {en: Asahi Bay Main Line, ja: 朝日湾本線}
start_time: "17:30"

scenario:
  role: drive
  order: 610
  title: {en: The evening express, ja: 夕暮れの特急}
  summary: {en: "160 km/h, a tight schedule and no train protection.", ja: 160 km/h、余裕のないダイヤ、保安装置なし。}
  briefing:
    en: Run non-stop to Asahi, with train protection out of use. From 160 km/h you need well over a kilometre to stop. The curve on to the bay viaduct is slow, and a local ahead of you has yet to get out of the way.
    ja: 朝日までノンストップ。保安装置は使えません。160 km/h から止まるには 1 km 以上かかります。湾の高架橋の手前には急曲線があり、先行の普通列車もまだ待避していません。
  train: express
  protection: "off"
  stop_tolerance: 1
  time_tolerance: 5
  time_limit: 10 min
  stars: [500, 800, 930]
  goals:
    - text: {en: "Stop at Asahi by 17:37", ja: "17:37 までに朝日駅に停車する"}
      when: {arrived: asahi}
      by: "17:37"
  hints:
    - text:
        en: "Nothing will brake for you today, for a limit or for a red signal."
        ja: "今日は、制限でも停止信号でも自動ブレーキはかかりません。"
    - text:
        en: "A yellow signal means that the next one is red. The local is booked to wait for you in the loop at Matsubara."
        ja: "黄色の信号の次は赤です。先行の普通列車は松原で待避するダイヤです。"
      when: {run: 300}
    - text:
        en: "The curve on to the viaduct is limited to 100 km/h."
        ja: "高架橋の手前の曲線は、制限 100 km/h です。"
      when: {run: 4000}
    - text:
        en: "A good stop at Asahi is within 1 m of the mark."
        ja: "朝日駅では、停止位置から 1 m 以内が合格です。"
      when: {near: 2000}

nodes:
  down-west: {at: [0, 0], heading: 0, height: 14}
  up-west: {at: [0, -4.5], heading: 0}
  loop-west: {track: down, at: 2900}
  loop-east: {track: down, at: 3500}

tracks:
  down:
    from: down-west
    speed: 160
    direction: forward
    layer: [{from: 1080, to: 1240, layer: 1}, {from: 4250, to: 5150, layer: -1}, {from: 7150, to: 8150, layer: 1}]
    grades: [{at: 0, permille: 0}, {at: 3700, permille: 8}, {at: 4700, permille: -10}, {at: 6200, permille: 0}]
    limits: [{from: 0, to: 500, speed: 80}]
    path:
      - straight: 1500
      - curve: {turn: left, radius: 1600, angle: 24, transition: 130, cant: 120}
      - straight: 1500
      - curve: {turn: right, radius: 1800, angle: 36, transition: 120, cant: 110}
      - straight: 1400
      - curve: {turn: left, radius: 500, angle: 48, transition: 110, cant: 110}
      - straight: 1380
      - curve: {turn: right, radius: 1500, angle: 26, transition: 120, cant: 110}
      - straight: 1200
  up:
    from: up-west
    speed: 160
    direction: backward
    layer: [{from: 1080, to: 1240, layer: 1}, {from: 4251, to: 5149, layer: -1}, {from: 7153, to: 8153, layer: 1}]
    grades: [{at: 0, permille: 0}, {at: 3700, permille: 8}, {at: 4700, permille: -10}, {at: 6200, permille: 0}]
    path:
      - straight: 1500
      - curve: {turn: left, radius: 1604.5, angle: 24, transition: 130, cant: 120}
      - straight: 1500
      - curve: {turn: right, radius: 1795.5, angle: 36, transition: 120, cant: 110}
      - straight: 1400
      - curve: {turn: left, radius: 504.5, angle: 48, transition: 110, cant: 110}
      - straight: 1380
      - curve: {turn: right, radius: 1495.5, angle: 26, transition: 120, cant: 110}
      - straight: 1200
  loop:
    from: loop-west
    to: loop-east
    speed: 60
    direction: forward
    path:
      - shift: {left: 5, over: 130}
      - straight: 340
      - connect

signals:
  d1: {track: down, at: 330}
  d2: {track: down, at: 1500}
  d3: {track: down, at: 2820}
  d4: {track: down, at: 3350}
  loop: {track: loop, at: 450}
  d5: {track: down, at: 5300}
  d6: {track: down, at: 7000}
  d7: {track: down, at: 8700}
  d8: {track: down, at: 10200}
  u1: {track: up, at: 9850, facing: backward}
  u2: {track: up, at: 7000, facing: backward}
  u3: {track: up, at: 3700, facing: backward}
  u4: {track: up, at: 1500, facing: backward}

stations:
  nishihama:
    name: {en: Nishihama, ja: 西浜}
    platforms:
      "1": {track: down, from: 60, to: 300}
      "2": {track: up, from: 60, to: 300}
  matsubara:
    name: {en: Matsubara, ja: 松原}
    platforms:
      "1": {track: loop, from: 240, to: 420}
      "2": {track: up, from: 3140, to: 3320}
  asahi:
    name: {en: Asahi, ja: 朝日}
    platforms:
      "1": {track: down, from: 9880, to: 10120}
      "2": {track: up, from: 9880, to: 10120}

trains:
  express:
    stock: express
    track: down
    at: 300
    stops:
      - {station: nishihama, dwell: 0}
      - {station: asahi, arrive: "17:36"}
  local:
    stock: emu
    track: down
    at: 1900
    stops:
      - {station: matsubara, depart: "17:34"}
      - {station: asahi}
  up-express:
    stock: express
    track: up
    at: 9880
    facing: backward
    stops:
      - {station: asahi, depart: "17:30:40"}
      - {station: nishihama}

towns:
  nishihama: {name: {en: Nishihama, ja: 西浜}, at: [150, 200], population: 24000, radius: 700}
  matsubara: {name: {en: Matsubara, ja: 松原}, at: [3050, 760], population: 6000, radius: 400}
  misaki: {name: {en: Misaki, ja: 岬}, at: [6200, 330], population: 1500, radius: 220}
  asahi: {name: {en: Asahi, ja: 朝日}, at: [9450, 2150], population: 40000, radius: 900}

scenery:
  water:
    - outline: [[-2500, -1200], [-300, -750], [900, -420], [2100, -330], [3200, 150], [3900, 100], [4600, -350], [5400, 50], [6200, -50], [6750, 350], [6900, 900], [6650, 1600], [6900, 2400], [7400, 2300], [7620, 1500], [8100, 1200], [9200, 1150], [10500, 1100], [12500, 400], [12500, -4000], [5000, -4500], [-2500, -4000]]
  rivers:
    - {course: [[700, 3600], [1300, 2500], [950, 1500], [1220, 600], [1160, 0], [1250, -600]], width: 90}
    - {course: [[6300, 4300], [6900, 3400], [6800, 2800], [7050, 2200]], width: 70}
  hills:
    - height: 140
      outline: [[4080, 900], [4250, 250], [4500, 280], [4700, 0], [4830, 350], [5000, 500], [4980, 1000], [5500, 1700], [5320, 2090], [5200, 2800], [4610, 2630], [4200, 2700], [3900, 1700]]
    - height: 150
      outline: [[1700, 1700], [2300, 1350], [2670, 1620], [3100, 1800], [2990, 2290], [3000, 2700], [2000, 2800]]
    - height: 120
      outline: [[7800, 3100], [8500, 2950], [9300, 3400], [9050, 3760], [8900, 4100], [8450, 3950], [7900, 3900], [7890, 3440]]
  woods:
    - outline: [[3800, 1200], [4240, 1020], [4200, 350], [4800, 150], [5140, 740], [5800, 1100], [6200, 1100], [6300, 2300], [5000, 2900], [4490, 2270], [3900, 2300]]
    - outline: [[1550, 500], [1950, 680], [2200, 450], [2500, 1200], [3100, 2200], [2100, 2600], [1850, 1920], [1450, 1600]]
    - outline: [[1500, -150], [2020, -80], [2200, -130], [3000, 280], [2900, 380], [2440, 160], [1930, -30]]
    - outline: [[7700, 2300], [8000, 2360], [8200, 2100], [8500, 2900], [9100, 3600], [7900, 3800], [7880, 2920]]
