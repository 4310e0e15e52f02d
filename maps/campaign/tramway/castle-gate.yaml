# The junction in the morning peak. Each ferry express is booked to reach it just after a tram
# from the spa, which it could not pass beyond. The second is late enough to let that tram go.
start_time: "07:50"

scenario:
  role: dispatch
  order: 320
  title: {en: Castle Gate junction, ja: 大手門の分岐点}
  summary: {en: "Two routes, three signals, and no overtaking.", ja: 系統はふたつ、信号は3つ。追い越しはできない。}
  briefing:
    en: Send route 1 straight on to the spa, and route 2 right to the pier, across the other line. Trams for the station join one track here, and arrive in the order that you let them go. Two ferry expresses have trains to catch, so do not put a stopping tram just in front of either.
    ja: 1系統は直進して温泉へ、2系統は反対側の線路を横切って桟橋へ。駅前行はここで合流し、通した順に駅前へ着きます。フェリー連絡の急行2本は列車に接続するので、すぐ前に各停を入れないように。
  from: "07:56"
  signals: [G1, G2, G3]
  time_tolerance: 30
  time_limit: 25 min
  stars: [500, 850, 950]
  goals:
    - text: {en: "The first express reaches the station by 08:06:30", ja: "1本目の急行を 8:06:30 までに駅前へ到着させる"}
      when: {train: express, arrived: square}
      by: "08:06:30"
    - text: {en: "The second reaches it by 08:17", ja: "2本目の急行を 8:17 までに駅前へ到着させる"}
      when: {train: express-2, arrived: square}
      by: "08:17"
    - text: {en: Fifteen trams finish their runs, ja: 15本を終点まで走らせる}
      when: {finished: 15}
  hints:
    - text: {en: "A tram goes wherever its route leads. From G1, green route 1 needs O4, and orange route 2 needs P1.", ja: 電車は進路のとおりに進みます。G1 からは、緑の1系統を O4 へ、橙の2系統を P1 へ。}
      until: {time: "07:57:30"}
    - text: {en: "A tram turning to the pier crosses the line from the spa. One coming from the pier can move at the same time.", ja: 桟橋へ曲がる電車は、温泉からの線路を横切ります。桟橋から来る電車とは同時に通せます。}
      when: {time: "07:58"}
    - text: {en: "The red express is on its way from the pier. Keep the next tram from the spa at G2 until it has gone by.", ja: 赤い急行が桟橋を出ました。温泉から来る次の電車は、急行が通るまで G2 で待たせましょう。}
      when: {time: "07:59:30"}
      until: {time: "08:02"}
  events:
    - at: "08:06:25"
      delay: express-2
      for: 2 min
      text: {en: "The ferry is late, and the second express will leave two minutes late. Is it still worth waiting for?", ja: フェリーの到着が遅れ、2本目の急行は2分遅れで発車します。それでも待たせるべきでしょうか。}

trains:
  spa:
    name: {en: "1 Spa", ja: 1系統 温泉行}
    stock: car
    every: 4 min
    until: "08:04"
    stops: [{station: square, platform: "1", depart: "07:52"}, arcade, hall, bridge, gate, {station: college, arrive: +6:20}, gardens, spa]
  pier:
    name: {en: "2 Market", ja: 2系統 魚市場行}
    stock: car
    livery: "#e8782a"
    every: 4 min
    until: "08:06"
    stops: [{station: square, platform: "1", depart: "07:54"}, arcade, hall, bridge, gate, {station: brewery, arrive: +6:35}, canal, market]
  from-spa:
    name: {en: "1 Station", ja: 1系統 駅前行}
    stock: car
    priority: 1
    every: 4 min
    until: "08:06"
    stops: [{station: spa, depart: "07:53:30"}, gardens, college, gate, bridge, hall, arcade, {station: square, platform: "2", arrive: +10:00}]
  from-pier:
    name: {en: "2 Station", ja: 2系統 駅前行}
    stock: car
    livery: "#e8782a"
    every: 6 min
    until: "08:00"
    stops: [{station: pier, depart: "07:53:40"}, market, canal, brewery, gate, bridge, hall, arcade, {station: square, platform: "2", arrive: +11:10}]
  express:
    name: {en: Ferry express, ja: 連絡急行}
    stock: car
    livery: "#d6332c"
    every: 8 min
    until: "08:07"
    stops: [{station: pier, depart: "07:58:25"}, {station: square, platform: "2", arrive: +7:15}]
