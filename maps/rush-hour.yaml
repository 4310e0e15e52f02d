# A four-platform terminus behind one scissors crossover. Platforms 1 and 2 lie
# on the departure side and 3 and 4 on the arrival side, so every train crosses
# the other line once: either on its way in or on its way out.
version: 1
name: {en: Chuo Terminus, ja: 中央ターミナル}
gauge: 1067
start_time: "07:45"

scenario:
  role: dispatch
  order: 540
  title: {en: Rush hour, ja: 朝ラッシュの終着駅}
  summary: {en: "Eight trains, four platforms, one crossover.", ja: 列車8本、ホーム4線、渡り線はひとつ。}
  briefing:
    en: A train comes in every 80 seconds. Give each a platform, then get it out again on time. Every train must cross the other line once, so pick platforms that let an arrival and a departure move together. Keep platform 1 free for the airport express, and expect trouble.
    ja: 列車は80秒おきに到着します。ホームを割り当て、定時に折り返させてください。どの列車も一度は反対側の線路を横切ります。到着と出発を同時に通せるホームを選びましょう。1番線は空港特急のために空けておくこと。トラブルにも備えて。
  time_tolerance: 20
  time_limit: 25 min
  stars: [400, 800, 930]
  goals:
    - text: {en: "Bring the airport express in by 07:55", ja: "空港特急を 7:55 までに到着させる"}
      when: {train: airport, arrived: chuo}
      by: "07:55"
    - text: {en: "Turn all eight trains round by 08:05", ja: "8:05 までに8本すべてを折り返す"}
      when: {finished: 8}
      by: "08:05"
  hints:
    - text: {en: "Choose the square signal called home, then a platform.", ja: 四角い信号 home を選び、続けてホームを選びます。}
      until: {cleared: home}
    - text: {en: "Clear a platform's signal shortly before its train is due out. Too soon, and the route blocks arrivals.", ja: 出発信号は発車の少し前に。早すぎると、到着列車の進路をふさぎます。}
      when: {time: "07:48"}
    - text: {en: "A train can leave 1 or 2 while another runs into 3 or 4.", ja: 1・2番線からの出発と、3・4番線への到着は同時にできます。}
      when: {time: "07:48:40"}
    - text: {en: "The airport express is the sixth train, due at 07:53:40. Leave platform 1 for it.", ja: "空港特急は6本目、7:53:40 着です。1番線を空けておきましょう。"}
      when: {time: "07:49:20"}
  events:
    - at: "07:49"
      close: chuo
      platform: "4"
      for: 6 min
      text: {en: "Platform 4 is overcrowded, and closed until 07:55.", ja: "4番線は混雑のため 7:55 まで閉鎖します。"}
    - at: "07:52:30"
      fail: local-4
      for: 3 min
      text: {en: "local-4 has a door fault, and cannot move for three minutes.", ja: 普通4はドア故障のため、3分間動けません。}

nodes:
  buffer-1: {at: [0, 12], heading: 0, height: 7}
  buffer-2: {at: [0, 2], heading: 0}
  buffer-3: {at: [0, -2], heading: 0}
  buffer-4: {at: [0, -12], heading: 0}

tracks:
  platform-1: {from: buffer-1, to: north, speed: 45, path: [{straight: 170}, connect]}
  platform-2: {from: buffer-2, to: north, speed: 45, path: [{straight: 310}]}
  platform-3: {from: buffer-3, to: south, speed: 45, path: [{straight: 310}]}
  platform-4: {from: buffer-4, to: south, speed: 45, path: [{straight: 170}, connect]}
  throat-out: {from: north, to: out, speed: 45, direction: forward, path: [{straight: 90}]}
  throat-in: {from: south, to: in, speed: 45, direction: backward, path: [{straight: 90}]}
  cross-out: {from: south, to: out, speed: 45, direction: forward, path: [connect]}
  cross-in: {from: north, to: in, speed: 45, direction: backward, path: [connect]}
  outbound:
    from: out
    speed: 80
    direction: forward
    layer: [{from: 560, to: 760, layer: 1}, {from: 1400, to: 1640, layer: -1}]
    path:
      - straight: 220
      - curve: {turn: left, radius: 498, angle: 30, transition: 50}
      - straight: 300
      - curve: {turn: right, radius: 602, angle: 20, transition: 50}
      - straight: 550
  inbound:
    from: in
    speed: 80
    direction: backward
    layer: [{from: 562, to: 762, layer: 1}, {from: 1400, to: 1640, layer: -1}]
    path:
      - straight: 220
      - curve: {turn: left, radius: 502, angle: 30, transition: 50}
      - straight: 300
      - curve: {turn: right, radius: 598, angle: 20, transition: 50}
      - straight: 550

signals:
  "1": {track: platform-1, at: 175, manual: true}
  "2": {track: platform-2, at: 175, manual: true}
  "3": {track: platform-3, at: 175, manual: true}
  "4": {track: platform-4, at: 175, manual: true}
  home: {track: inbound, at: 40, facing: backward, manual: true}
  in-1: {track: inbound, at: 1100, facing: backward}
  in-2: {track: inbound, at: 500, facing: backward}
  out-1: {track: outbound, at: 170}
  out-2: {track: outbound, at: 620}
  out-3: {track: outbound, at: 1060}

stations:
  chuo:
    name: {en: Chuo, ja: 中央}
    platforms:
      "1": {track: platform-1, from: 10, to: 160, side: right}
      "2": {track: platform-2, from: 10, to: 160, side: left}
      "3": {track: platform-3, from: 10, to: 160, side: right}
      "4": {track: platform-4, from: 10, to: 160, side: left}
  sakuradai:
    name: {en: Sakuradai, ja: 桜台}
    platforms:
      "1": {track: outbound, from: 1120, to: 1270}
      "2": {track: inbound, from: 1120, to: 1270}

stock:
  local: {like: emu, cars: 6, mass: 200, livery: "#e2a616"}
  rapid: {like: emu, cars: 7, mass: 230, livery: "#d94f2b"}
  airport: {like: express, cars: 6, car_length: 22, mass: 290, livery: "#3b4fb5"}

trains:
  local-1:
    name: {en: local-1, ja: 普通1}
    stock: local
    track: inbound
    at: 1120
    facing: backward
    then: leave
    stops:
      - {station: sakuradai, platform: "2", depart: "07:45:10", dwell: 10}
      - {station: chuo, arrive: "07:47", depart: "07:49", dwell: 60}
      - {station: sakuradai, platform: "1", arrive: "07:50:50", dwell: 15}
  local-2:
    name: {en: local-2, ja: 普通2}
    stock: local
    track: inbound
    at: 1120
    facing: backward
    enter: "07:46:10"
    then: leave
    stops:
      - {station: sakuradai, platform: "2", depart: "07:46:20", dwell: 10}
      - {station: chuo, arrive: "07:48:20", depart: "07:50:20", dwell: 60}
      - {station: sakuradai, platform: "1", arrive: "07:52:10", dwell: 15}
  rapid-3:
    name: {en: rapid-3, ja: 快速3}
    stock: rapid
    track: inbound
    at: 1120
    facing: backward
    enter: "07:47:30"
    then: leave
    stops:
      - {station: sakuradai, platform: "2", depart: "07:47:40", dwell: 10}
      - {station: chuo, arrive: "07:49:40", depart: "07:51:40", dwell: 60}
      - {station: sakuradai, platform: "1", arrive: "07:53:30", dwell: 15}
  local-4:
    name: {en: local-4, ja: 普通4}
    stock: local
    track: inbound
    at: 1120
    facing: backward
    enter: "07:48:50"
    then: leave
    stops:
      - {station: sakuradai, platform: "2", depart: "07:49", dwell: 10}
      - {station: chuo, arrive: "07:51", depart: "07:53", dwell: 60}
      - {station: sakuradai, platform: "1", arrive: "07:54:50", dwell: 15}
  local-5:
    name: {en: local-5, ja: 普通5}
    stock: local
    track: inbound
    at: 1120
    facing: backward
    enter: "07:50:10"
    then: leave
    stops:
      - {station: sakuradai, platform: "2", depart: "07:50:20", dwell: 10}
      - {station: chuo, arrive: "07:52:20", depart: "07:54:20", dwell: 60}
      - {station: sakuradai, platform: "1", arrive: "07:56:10", dwell: 15}
  airport:
    name: {en: airport, ja: 空港特急}
    stock: airport
    track: inbound
    at: 1120
    facing: backward
    enter: "07:51:30"
    then: leave
    stops:
      - {station: sakuradai, platform: "2", depart: "07:51:40", dwell: 10}
      - {station: chuo, platform: "1", arrive: "07:53:40", depart: "07:55:40", dwell: 60}
      - {station: sakuradai, platform: "1", arrive: "07:57:30", dwell: 15}
  local-7:
    name: {en: local-7, ja: 普通7}
    stock: local
    track: inbound
    at: 1120
    facing: backward
    enter: "07:52:50"
    then: leave
    stops:
      - {station: sakuradai, platform: "2", depart: "07:53", dwell: 10}
      - {station: chuo, arrive: "07:55", depart: "07:57", dwell: 60}
      - {station: sakuradai, platform: "1", arrive: "07:58:50", dwell: 15}
  local-8:
    name: {en: local-8, ja: 普通8}
    stock: local
    track: inbound
    at: 1120
    facing: backward
    enter: "07:54:10"
    then: leave
    stops:
      - {station: sakuradai, platform: "2", depart: "07:54:20", dwell: 10}
      - {station: chuo, arrive: "07:56:20", depart: "07:58:20", dwell: 60}
      - {station: sakuradai, platform: "1", arrive: "08:00:10", dwell: 15}

towns:
  chuo: {name: {en: Chuo, ja: 中央区}, at: [80, 60], population: 45000, radius: 720}
  sakuradai: {name: {en: Sakuradai, ja: 桜台}, at: [1480, 230], population: 14000, radius: 380}

scenery:
  water:
    - outline: [[-1500, -700], [-500, -640], [100, -700], [350, -520], [650, -600], [1100, -480], [1700, -600], [2900, -750], [2900, -2000], [-1500, -2000]]
    - outline: [[330, 640], [450, 560], [590, 620], [540, 740], [400, 750]]
  rivers:
    - {course: [[500, 1900], [850, 1200], [800, 650], [1030, 145], [1070, -200], [950, -650]], width: 110}
  hills:
    - height: 55
      outline: [[1730, 380], [1850, 260], [1900, 80], [2130, 90], [2400, 0], [2700, 550], [2300, 1050], [1800, 850], [1810, 610]]
  woods:
    - outline: [[220, 620], [360, 550], [430, 470], [690, 560], [650, 680], [660, 850], [330, 880], [290, 730]]
    - outline: [[1700, 600], [1900, 100], [2080, 190], [2450, 100], [2550, 750], [1900, 1100], [1650, 940], [1250, 1000], [1200, 720]]
