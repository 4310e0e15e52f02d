# A double-track main line for a faster train. The second track follows the first.
# Curves near the ends are taken slowly whatever their radius, the halt holds its
# straight in place, and the tomb can be passed on either side.
version: 1
name: {en: Asuka Plain, ja: 飛鳥野}
start_time: "10:30"

scenario:
  role: build
  realign: true
  order: 650
  title: {en: Round the king's tomb, ja: 大王の古墳を避けて}
  summary: {en: Rebuild a main line for 200 km/h on crowded ground., ja: 史跡だらけの平野で、幹線を時速200キロ対応に。}
  briefing:
    en: The new trains can do 200 km/h, but on this line they never reach 160. At such speeds a curve needs a radius of a mile, and the plain is full of things that cannot be moved. The money will not stretch to every curve, so spend it where the train would otherwise be fast. Both tracks move together.
    ja: 新型車両の最高速度は時速200キロ。しかしこの線では、160キロにも届きません。全速で曲がるには半径1,600 m以上が必要ですが、平野には動かせないものがいくつもあります。すべての曲線を直す予算はありません。曲線さえなければ速く走れる場所を見極めましょう。上下線は一緒に動きます。
  budget: 1500000
  stars: [0, 560, 630]
  time_limit: 90 min
  protected:
    - name: {en: The cranes' marsh, ja: 鶴の湿原}
      outline: [[2750, 700], [3200, 820], [3700, 640], [3650, 250], [3200, 120], [2800, 300]]
    - name: {en: The king's tomb, ja: 大王の古墳}
      outline: [[7900, 560], [8400, 560], [8420, 1050], [8300, 1250], [8000, 1250], [7880, 1050]]
    - name: {en: The old palace, ja: 宮殿跡}
      outline: [[11250, 950], [11700, 1080], [11900, 750], [11650, 480], [11300, 560]]
  goals:
    - text: {en: Reach Miyako in 6 min 40 s, ja: 都まで6分40秒で走る}
      when: {train: limited, journey: 6 min 40 s}
  hints:
    - text: {en: "The chart shows where a curve holds the train back, and where it is slow anyway.", ja: グラフを見れば、曲線のせいで遅い場所と、もともと速度の出ない場所がわかります。}
      until: {train: limited, journey: 455}
    - text: {en: "A corner can be dragged right across protected land, to pass on its other side.", ja: 交点は保護区域の向こう側まで動かせます。反対側を通す手もあります。}
      until: {train: limited, journey: 6 min 40 s}

nodes:
  west: {at: [0, 0], heading: 0, height: 41}

tracks:
  down:
    from: west
    speed: 200
    path:
      - straight: 1060
      - curve: {turn: left, radius: 600, angle: 35, design_speed: 121}
      - straight: 1535
      - curve: {turn: right, radius: 600, angle: 63, design_speed: 121}
      - straight: 1385
      - curve: {turn: left, radius: 700, angle: 28, design_speed: 131}
      - straight: 1495
      - curve: {turn: left, radius: 500, angle: 49, design_speed: 110}
      - straight: 1165
      - curve: {turn: right, radius: 450, angle: 88, design_speed: 105}
      - straight: 1060
      - curve: {turn: left, radius: 600, angle: 68, design_speed: 121}
      - straight: 1135
      - curve: {turn: right, radius: 600, angle: 54, design_speed: 121}
      - straight: 1255
      - curve: {turn: left, radius: 500, angle: 25, design_speed: 110}
      - straight: 845
  up:
    speed: 200
    path: [{parallel: {track: down, right: 4.3}}]

stations:
  kawachi:
    name: {en: Kawachi, ja: 河内}
    platforms:
      "1": {track: down, from: 30, to: 260}
      "2": {track: up, from: 30, to: 260}
  nonaka:
    name: {en: Nonaka, ja: 野中}
    platforms:
      "1": {track: down, from: 6350, to: 6470}
      "2": {track: up, from: 6350, to: 6470}
  miyako:
    name: {en: Miyako, ja: 都}
    platforms:
      "1": {track: down, from: 15410, to: 15640}
      "2": {track: up, from: 15410, to: 15640}

stock:
  limited: {like: high-speed, max_speed: 200, acceleration: 2.6}

trains:
  limited:
    name: {en: Limited express, ja: 特急}
    stock: limited
    livery: "#1f74d0"
    track: down
    at: 260
    stops: [{station: kawachi, depart: "12:05"}, miyako]

towns:
  kawachi: {name: {en: Kawachi, ja: 河内}, at: [100, -100], population: 30000, radius: 750}
  nonaka: {name: {en: Nonaka, ja: 野中}, at: [5900, 60], population: 4000, radius: 380}
  miyako: {name: {en: Miyako, ja: 都}, at: [13900, 700], population: 45000, radius: 850}

scenery:
  ground: {level: 40}
  rivers:
    - {course: [[4600, 6000], [5300, 3600], [5000, 1900], [5450, 500], [5000, -1200], [5600, -5000]], width: 60}
  water:
    - outline: [[9150, -150], [9600, 180], [10200, 100], [10450, -350], [9900, -750], [9300, -600]]
  hills:
    - height: 36
      outline: [[7450, -250], [7750, 330], [8300, 450], [8850, 250], [8900, -500], [8200, -950]]
    - height: 220
      outline: [[300, 1900], [1800, 1700], [3300, 2100], [4200, 3300], [3000, 4600], [600, 4200]]
    - height: 260
      outline: [[6300, 2700], [7800, 2300], [9700, 1900], [11500, 2400], [12000, 4000], [9000, 5000], [6500, 4300]]
    - height: 180
      outline: [[1500, -1300], [3200, -900], [4300, -1600], [3900, -3200], [1800, -3000]]
    - height: 160
      outline: [[10500, -1300], [12000, -700], [13300, -1400], [13000, -3000], [10800, -2900]]
  woods:
    - outline: [[500, 2100], [2000, 1900], [3800, 2900], [3000, 4300], [800, 3900]]
    - outline: [[6600, 2900], [9600, 2150], [11400, 2700], [11300, 4000], [7000, 4200]]
    - outline: [[7600, -250], [7900, 200], [8650, 150], [8700, -500], [8200, -800]]
    - outline: [[1700, -1450], [3300, -1150], [4000, -1900], [3500, -3000], [2000, -2800]]
  cover:
    - {kind: scrub, outline: 2750 700 450 120 500 -180 -50 -390 -450 -130 -400 180}
    - {kind: water, outline: 3000 560 200 100 280 -100 -50 -180 -200 40 -170 -60}
    - {kind: wood, outline: 8215 887 35 29 22 40 8 44 -8 44 -22 40 -35 29 -42 15 -46 0 -42 -15 -35 -29 -22 -40 -8 -44 8 -44 22 -40 35 -29 -59 -186 248 0}
    - kind: water
      outline: 8242 875 50 41 32 56 11 63 -11 63 -32 56 -50 41 -60 22 -64 0 -60 -22 -50 -41 -32 -56 -11 -63 11 -63 32 -56 50 -41 -84 -265 352 0
      holes: [8215 887 35 29 22 40 8 44 -8 44 -22 40 -35 29 -42 15 -46 0 -42 -15 -35 -29 -22 -40 -8 -44 8 -44 22 -40 35 -29 -59 -186 248 0]
    - {kind: park, outline: 11250 950 450 130 200 -330 -250 -270 -350 80}
  buildings:
    - {outline: 11545 885 70 0 0 30 -70 0, height: 24, roof: pitched, colour: "#b5482f"}
    - {outline: 11560 613 40 0 0 14 -40 0, height: 18, roof: pitched, colour: "#b5482f"}
