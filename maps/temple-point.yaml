# A coast line that was built cheaply, round every cove. Widening a curve in a cove
# takes it out over the water, and on the point the temple is in the way. The line
# can be eased a little everywhere, or taken behind the temple over the saddle.
version: 1
name: {en: Kannon Point, ja: 観音崎}
gauge: 1067
start_time: "10:30"

scenario:
  role: build
  realign: true
  order: 250
  title: {en: Ninety seconds, ja: 90秒を削り出せ}
  summary: {en: Ease a winding coast line without touching the temple., ja: お寺を避けて、海沿いの急曲線を緩やかに。}
  briefing:
    en: The new coast road has made the bus quicker than the train. The line is closed until noon, and you may reshape any of its nine curves. Take 90 seconds off the run to Shiomi, without touching the temple or the pine grove. You pay for every metre that you move, and the less you spend, the more stars you earn.
    ja: 海岸道路が開通して、バスのほうが列車より速くなってしまいました。正午まで線路を閉鎖します。9つの曲線を改良して、潮見までの所要時間を90秒縮めてください。お寺と松原には手を付けられません。線路は動かした分だけ工費がかかり、安く仕上げるほど星が増えます。
  budget: 260000
  stars: [0, 620, 730]
  time_limit: 90 min
  protected:
    - name: {en: Kannon Temple, ja: 観音寺}
      outline: [[2330, 300], [2450, 235], [2590, 290], [2620, 450], [2470, 520], [2320, 460]]
    - name: {en: The pine grove, ja: 千本松原}
      outline: [[4425, 400], [4620, 375], [4770, 420], [4750, 540], [4530, 570], [4390, 500]]
  goals:
    - text: {en: Take 90 seconds off the run to Shiomi, ja: 潮見までの所要時間を90秒縮める}
      when: {train: rapid, journey: 358.14}
  hints:
    - text: {en: "Each board shows a curve's limit. Pick a slow one, and make its radius larger.", ja: 標識の数字は曲線の制限速度です。遅い曲線を選んで、半径を大きくしてみましょう。}
      until: {train: rapid, journey: 440}
    - text: {en: "A train needs room to gather speed. Ease neighbouring curves together, and watch the dips in the chart.", ja: 加速には距離が必要です。グラフの谷を見ながら、隣り合う曲線をそろえて改良しましょう。}
      until: {train: rapid, journey: 400}
    - text: {en: "Where water or the temple is in the way, try moving the curve's corner.", ja: 海やお寺が邪魔になるところでは、曲線の交点を動かしてみましょう。}
      until: {train: rapid, journey: 358.14}
    - text: {en: "That will do. Race the old line, look for savings, or open the line.", ja: 目標達成です。旧線と競走するもよし、工費を削るもよし。よければ開通させましょう。}
      when: {train: rapid, journey: 358.14}

nodes:
  west: {at: [0, 300], heading: 0, height: 7}

tracks:
  main:
    from: west
    speed: 100
    path:
      - straight: 600
      - curve: {turn: left, radius: 160, angle: 51}
      - straight: 530
      - curve: {turn: right, radius: 130, angle: 47}
      - straight: 575
      - curve: {turn: right, radius: 130, angle: 61}
      - straight: 735
      - curve: {turn: left, radius: 120, angle: 104}
      - straight: 765
      - curve: {turn: right, radius: 200, angle: 32}
      - straight: 590
      - curve: {turn: right, radius: 120, angle: 67}
      - straight: 635
      - curve: {turn: left, radius: 140, angle: 48}
      - straight: 630
      - curve: {turn: left, radius: 130, angle: 52}
      - straight: 420
      - curve: {turn: right, radius: 160, angle: 48}
      - straight: 505

stations:
  isohama:
    name: {en: Isohama, ja: 磯浜}
    platforms: {"1": {track: main, from: 20, to: 130}}
  shiomi:
    name: {en: Shiomi, ja: 潮見}
    platforms: {"1": {track: main, from: 7490, to: 7600}}

trains:
  rapid:
    name: {en: Rapid, ja: 快速}
    livery: "#e2453c"
    track: main
    at: 130
    stops: [{station: isohama, depart: "12:05"}, shiomi]

towns:
  isohama: {name: {en: Isohama, ja: 磯浜}, at: [150, 480], population: 5000, radius: 300}
  monzen: {name: {en: Monzen, ja: 門前}, at: [3450, 1200], population: 900, radius: 170}
  shiomi: {name: {en: Shiomi, ja: 潮見}, at: [6080, 920], population: 6000, radius: 320}

scenery:
  ground: {level: 6}
  water:
    - outline: [[-7000, -500], [-4600, 150], [-2600, -200], [-900, 130], [100, 100], [720, 150], [1020, 480], [1240, 745], [1520, 770], [1800, 770], [2020, 500], [2200, 150], [2330, -90], [2520, -130], [2760, 150], [3080, 540], [3450, 750], [3790, 850], [4040, 620], [4270, 270], [4700, 170], [5250, 140], [5560, 430], [5900, 570], [6700, 480], [8800, 100], [10800, 500], [13000, -200], [13000, -7000], [3000, -7500], [-7000, -7000]]
  rivers:
    - {course: [[1250, 3800], [1650, 2600], [1400, 1700], [1560, 1150], [1520, 650]], width: 36}
  hills:
    - height: 26
      outline: [[2230, 600], [2330, 330], [2460, 200], [2610, 330], [2760, 620], [2640, 960], [2330, 980]]
    - height: 150
      outline: [[1850, 1650], [2500, 1250], [3100, 1500], [3900, 1600], [4300, 2300], [3300, 3000], [2100, 2700]]
    - height: 110
      outline: [[-900, 1300], [100, 1000], [800, 1150], [1150, 1800], [700, 2600], [-600, 2500]]
    - height: 90
      outline: [[4350, 1000], [4800, 720], [5250, 850], [5600, 1500], [5300, 2200], [4500, 1900]]
  woods:
    - outline: [[2290, 620], [2480, 560], [2690, 640], [2650, 1050], [3000, 1480], [3900, 1750], [3900, 2600], [2200, 2600], [1950, 1600], [2330, 1100]]
    - outline: [[-700, 1350], [200, 1100], [850, 1300], [900, 2200], [-400, 2400]]
    - outline: [[4500, 1100], [4900, 850], [5350, 1200], [5250, 2000], [4600, 1800]]
  cover:
    - {kind: park, outline: 2330 300 120 -65 140 55 30 160 -150 70 -150 -60}
    - {kind: wood, outline: 4425 400 195 -25 150 45 -20 120 -220 30 -140 -70}
  buildings:
    - {outline: 2448 436 44 0 0 28 -44 0, height: 17, roof: pitched, colour: "#b5482f"}
    - {outline: 2383 333 14 0 0 14 -14 0, height: 34, roof: pointed, colour: "#b5482f"}
    - {outline: 2444 270 22 0 0 10 -22 0, height: 11, roof: pitched, colour: "#b5482f"}
    - {outline: 2547 333 16 0 0 34 -16 0, height: 8, roof: pitched, colour: "#efe6d2"}
