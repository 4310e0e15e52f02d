# Two towns and a low rise between them: the builder's first lesson.
version: 1
name: {en: Wakaba Plain, ja: 若葉平野}
gauge: 1067

scenario:
  role: build
  order: 130
  title: {en: First line, ja: はじめての鉄道}
  summary: {en: "Lay track, open two stations, run a train.", ja: 線路を敷き、駅をふたつ開き、列車を走らせる。}
  briefing:
    en: The people of Aoba and Wakaba are tired of the road. Build them a railway. Hints will lead you step by step, and whatever you undo is refunded in full.
    ja: 青葉と若葉の人々は、道路の移動にうんざりしています。鉄道を建設しましょう。手順はヒントで案内します。取り消した工事の費用は全額戻ります。
  budget: 900000
  time_limit: 90 min
  stars: [0, 700, 920]
  goals:
    - text: {en: Open a station in each town, ja: 両方の町に駅を開く}
      when: {stations: 2}
    - text: {en: Carry 300 passengers, ja: 300人を運ぶ}
      when: {passengers: 300}
  hints:
    - text: {en: "Choose the track tool. Pick the middle of Aoba, and then the middle of Wakaba. The chart shows how the line will cross the rise between them.", ja: 線路ツールを選び、青葉の中心、若葉の中心の順に指定します。途中の丘をどう越えるかは縦断面図に表示されます。}
      until: {track: 1500}
    - text: {en: "Choose the station tool, and open a station on the track in each town. The nearer the centre, the more people come.", ja: 駅ツールを選び、それぞれの町の線路に駅を開きます。中心に近いほど利用者が増えます。}
      when: {track: 1500}
      until: {stations: 2}
    - text: {en: "Choose the service tool, pick both stations, and start the service.", ja: 運行ツールを選び、ふたつの駅を選んで運行を始めます。}
      when: {stations: 2}
      until: {trains: 1}
    - text: {en: "Your railway is open. Choose Ride to see it from the cab, or speed up time with {faster} and watch the platforms fill.", ja: "開業です。「試乗」で運転台からの眺めを楽しむか、{faster} で早送りしてホームに人が集まる様子を見ましょう。"}
      when: {trains: 1}
      until: {passengers: 1}
    - text: {en: "Passengers pay when they arrive. Quicker and more frequent trains attract more of them.", ja: 運賃は到着時に入ります。速く、本数が多いほど乗客は増えます。}
      when: {passengers: 1}
      until: {passengers: 200}

tracks: {}

towns:
  aoba: {name: {en: Aoba, ja: 青葉}, at: [0, 0], population: 6000, radius: 400}
  wakaba: {name: {en: Wakaba, ja: 若葉}, at: [2400, 300], population: 4500, radius: 350}

scenery:
  ground: {level: 40}
  water:
    - outline: [[850, -560], [980, -380], [1220, -400], [1420, -270], [1680, -330], [1850, -560], [1620, -680], [1480, -850], [1150, -760]]
  rivers:
    - {course: [[1700, -600], [2200, -650], [2700, -420], [3200, -520], [4000, -300]], width: 35}
    - {course: [[-1500, -1100], [-600, -750], [100, -900], [600, -700], [1000, -600]], width: 28}
  hills:
    - height: 85
      outline: [[550, 850], [1050, 560], [1350, 710], [1650, 720], [1680, 1010], [1800, 1250], [1500, 1380], [1200, 1600], [960, 1450], [600, 1400], [630, 1120]]
    - height: 14
      outline: [[850, 150], [1150, -150], [1500, 0], [1600, 400], [1300, 650], [950, 520]]
  woods:
    - outline: [[350, 750], [900, 430], [1260, 550], [1600, 560], [1620, 870], [1900, 1100], [1490, 1240], [1200, 1450], [450, 1250], [490, 990]]
    - outline: [[-1300, 200], [-1010, 110], [-800, -100], [-700, 220], [-560, 400], [-690, 610], [-750, 900], [-980, 750], [-1250, 800]]
    - outline: [[1950, -850], [2350, -780], [2600, -680], [2820, -850], [3100, -900], [2700, -1350], [2350, -1270], [2050, -1300], [2110, -1040]]
