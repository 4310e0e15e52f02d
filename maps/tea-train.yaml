# A mountain line of bare arcs with little cant. Transitions and cant are cheap, since
# they hardly move the track, but the tightest curves need more than that. Near
# the top the train is slowing, and there cant can be too much.
version: 1
name: {en: Momiji Gorge, ja: 紅葉渓谷}
gauge: 1067
start_time: "10:30"

scenario:
  role: build
  realign: true
  order: 450
  title: {en: Not a drop spilt, ja: 一滴もこぼさずに}
  summary: {en: Smooth a mountain line with transitions and cant., ja: 緩和曲線とカントで、山の線路をなめらかに。}
  briefing:
    en: From this autumn, tea will be served on the train up the gorge. But the line was laid for timber, in bare arcs with hardly any cant, and every curve begins with a lurch. Cant takes away the sideways push, and a transition brings it on gently. Keep the tea in the cups, and the train to its new timetable. The old cedars and the inn must stay.
    ja: この秋から、渓谷を登る列車でお茶をお出しします。ところが元は木材を運んだ線路。緩和曲線がなくカントもわずかで、曲線に入るたびに大きく揺れます。横に押される力はカントで打ち消し、その変化は緩和曲線でなだらかにできます。お茶をこぼさず、新しいダイヤにも間に合う線路にしてください。杉の巨木と湯宿には手を付けられません。
  budget: 160000
  stars: [0, 620, 750]
  time_limit: 90 min
  protected:
    - name: {en: The cedar grove, ja: 千年杉の森}
      outline: [[1330, 330], [1480, 290], [1570, 400], [1520, 560], [1360, 560], [1290, 450]]
    - name: {en: The inn, ja: 湯宿}
      outline: [[2160, 755], [2250, 782], [2340, 690], [2310, 600], [2160, 610]]
  goals:
    - text: {en: Keep sway within 0.30 m/s², ja: 左右加速度を0.30 m/s²以下に}
      when: {train: tea, sway: 0.3}
    - text: {en: Keep jerk within 0.20 m/s³, ja: ジャークを0.20 m/s³以下に}
      when: {train: tea, jerk: 0.2}
    - text: {en: Reach Okunoyu in 5 min 25 s, ja: 奥の湯まで5分25秒で走る}
      when: {train: tea, journey: 5 min 25 s}
  hints:
    - text: {en: "Red marks show where the tea spills. Pick a curve, and give it transitions and cant.", ja: 赤い印はお茶がこぼれる場所です。曲線を選んで、緩和曲線とカントを付けましょう。}
      until: {train: tea, journey: 365}
    - text: {en: "A curve that is red at its ends needs longer transitions. One that is red all round needs other cant, or a larger radius.", ja: 曲線の出入口が赤ければ緩和曲線を長く。全体が赤ければ、カントか半径を見直しましょう。}
      until: {train: tea, journey: 5 min 25 s}
    - text: {en: "Widen what is still red. Where land is in the way, zoom in and move the corner just a few metres, or set full cant and let shorter transitions slow the train.", ja: まだ赤い曲線は半径を大きく。土地が邪魔なら、拡大して交点を数メートルだけ動かすか、カントを最大にしたうえで緩和曲線を短くし、速度を抑えましょう。}
      until: {train: tea, sway: 0.3, jerk: 0.2}

nodes:
  foot: {at: [0, 0], heading: 0, height: 302}

tracks:
  main:
    from: foot
    speed: 55
    path:
      - straight: 420
      - curve: {turn: left, radius: 200, angle: 54, transition: 0, cant: 20}
      - straight: 375
      - curve: {turn: right, radius: 160, angle: 92, transition: 0, cant: 20}
      - straight: 330
      - curve: {turn: left, radius: 160, angle: 91, transition: 0, cant: 30}
      - straight: 460
      - curve: {turn: right, radius: 300, angle: 37, transition: 0, cant: 0}
      - straight: 235
      - curve: {turn: right, radius: 160, angle: 61, transition: 0, cant: 20}
      - straight: 505
      - curve: {turn: left, radius: 180, angle: 54, transition: 0, cant: 30}
      - straight: 375
      - curve: {turn: left, radius: 250, angle: 40, transition: 0, cant: 20}
      - straight: 290
      - curve: {turn: right, radius: 160, angle: 49, transition: 0, cant: 20}
      - straight: 225
    grades: [{at: 250, permille: 12}, {at: 4400, permille: 0}]

stations:
  deai:
    name: {en: Deai, ja: 出合}
    platforms: {"1": {track: main, from: 20, to: 90}}
  okunoyu:
    name: {en: Okunoyu, ja: 奥の湯}
    platforms: {"1": {track: main, from: 4650, to: 4720}}

trains:
  tea:
    name: {en: Tea train, ja: お茶列車}
    stock: railcar
    livery: "#86a91c"
    track: main
    at: 90
    stops: [{station: deai, depart: "12:05"}, okunoyu]

towns:
  deai: {name: {en: Deai, ja: 出合}, at: [40, -130], population: 1500, radius: 170}
  okunoyu: {name: {en: Okunoyu, ja: 奥の湯}, at: [3800, 860], population: 700, radius: 130}

scenery:
  rivers:
    - {course: [[5600, 900], [4400, 520], [3750, 480], [3350, 220], [2750, 130], [2300, 380], [1950, 380], [1500, -90], [1150, 60], [900, 220], [620, -200], [100, -380], [-1500, -300]], width: 26}
  hills:
    - height: 230
      outline: [[-700, 500], [100, 200], [480, 260], [760, 720], [1000, 1300], [500, 2000], [-600, 1700]]
    - height: 260
      outline: [[980, 700], [1200, 450], [1420, 290], [1600, 540], [1800, 880], [2200, 1100], [2100, 1900], [1200, 1900]]
    - height: 280
      outline: [[2330, 1000], [2560, 700], [2800, 480], [3200, 550], [3450, 900], [3900, 1200], [3700, 2000], [2500, 2000]]
    - height: 240
      outline: [[700, -550], [980, -80], [1500, -300], [1900, -100], [2150, 200], [2600, -50], [2700, -900], [1600, -1400]]
    - height: 270
      outline: [[2750, -150], [3350, 30], [3900, 300], [4700, 300], [4900, -600], [3900, -1300], [2900, -1000]]
  woods:
    - outline: [[-600, 550], [350, 280], [800, 780], [1400, 650], [1850, 950], [2350, 1000], [2850, 540], [3400, 950], [3800, 1300], [3500, 1900], [1500, 1800], [-400, 1600]]
    - outline: [[800, -500], [1050, -150], [1550, -330], [2150, 120], [2800, -80], [3900, 230], [4600, 100], [4300, -900], [2700, -900], [1600, -1200]]
  cover:
    - {kind: wood, outline: 1330 330 150 -40 90 110 -50 160 -160 0 -70 -110}
    - {kind: park, outline: 2160 755 90 27 90 -92 -30 -90 -150 10}
  buildings:
    - {outline: 2213 724 46 6 -2 16 -46 -6, height: 12, roof: pitched, colour: "#8a6a4a"}
    - {outline: 2274 654 16 2 -4 30 -16 -2, height: 9, roof: pitched, colour: "#efe6d2"}
