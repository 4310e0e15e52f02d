# Two curves of the same radius and angle round one lake. The first starts
# abruptly and has no cant; the second is eased by transitions, and canted.
version: 1
name: {en: Lake Kagami, ja: 鏡湖}
gauge: 1067
start_time: "10:00"

scenario:
  role: drive
  order: 120
  title: {en: Two curves, ja: ふたつの曲線}
  summary: {en: "The same curve, with and without a transition.", ja: 同じ曲線を、緩和曲線の有無で走り比べる。}
  briefing:
    en: Both curves round the lake have a radius of 300 m. The old one begins all at once, and you must crawl. The new one eases in along a transition, and you can take it at almost twice the speed. Watch the horizon.
    ja: 湖を回るふたつの曲線は、どちらも半径 300 m。古い曲線はいきなり始まるので徐行が必要です。新しい曲線には緩和曲線があり、倍近い速度で通過できます。地平線の傾きに注目してください。
  train: lakeside
  protection: "on"
  stop_tolerance: 5
  time_tolerance: 10
  time_limit: 10 min
  stars: [400, 750, 920]
  goals:
    - text: {en: Stop at Ukimido, ja: 浮御堂駅に停車する}
      when: {arrived: ukimido}
    - text: {en: Stop at Kagami Onsen, ja: 鏡温泉駅に停車する}
      when: {arrived: onsen}
  hints:
    - text:
        en: "The strip shows the line ahead. A lower limit starts at its sign, so the braking comes before it."
        ja: "下の帯は前方の線路です。制限は標識の位置から始まるので、減速はその手前で済ませます。"
    - text:
        en: "The old curve has no transition, so its sideways force comes all at once. The upper strap shows it."
        ja: "古い曲線には緩和曲線がなく、横向きの力が一気にかかります。上のつり革に表れます。"
      when: {run: 300}
    - text:
        en: "A limit holds until your last car has passed it."
        ja: "速度制限は、最後尾が抜けるまで続きます。"
      when: {run: 780}
    - text:
        en: "A stop on a light brake, B3 or less, makes nobody stumble."
        ja: "B3 以下の弱いブレーキで止まれば、衝動はありません。"
      when: {near: 100}
    - text:
        en: "The new curve, beyond Ukimido, has transitions. Its limit is almost twice the old one's."
        ja: "浮御堂の先の新しい曲線には緩和曲線があり、制限速度は古い曲線の倍近くです。"
      when: {arrived: ukimido}
    - text:
        en: "The new curve has the same radius, but it tightens gently and the track leans into it."
        ja: "新しい曲線も半径は同じですが、少しずつ曲がり始め、線路も内側へ傾いています。"
      when: {run: 1520}

nodes:
  south: {at: [0, 0], heading: 0, height: 215}

tracks:
  lakeside:
    from: south
    speed: 80
    layer: [{from: 1440, to: 1560, layer: 1}]
    path:
      - straight: 520
      - curve: {turn: left, radius: 300, angle: 90, transition: 0, cant: 0}
      - straight: 760
      - curve: {turn: left, radius: 300, angle: 90, transition: 70, cant: 105}
      - straight: 620

stations:
  kohan:
    name: {en: Kohan, ja: 湖畔}
    platforms: {"1": {track: lakeside, from: 60, to: 160, side: right}}
  ukimido:
    name: {en: Ukimido, ja: 浮御堂}
    platforms: {"1": {track: lakeside, from: 1230, to: 1330, side: right}}
  onsen:
    name: {en: Kagami Onsen, ja: 鏡温泉}
    platforms: {"1": {track: lakeside, from: 2680, to: 2780, side: right}}

stock:
  lakeside: {like: emu, cars: 3, mass: 105, livery: "#c8372d"}

trains:
  lakeside:
    stock: lakeside
    track: lakeside
    at: 160
    stops:
      - {station: kohan, dwell: 0}
      - {station: ukimido, arrive: "10:02:10", dwell: 15}
      - {station: onsen, arrive: "10:04:15"}

towns:
  kohan: {name: {en: Kohan, ja: 湖畔}, at: [60, -170], population: 4000, radius: 300}
  ukimido: {name: {en: Ukimido, ja: 浮御堂}, at: [990, 560], population: 1500, radius: 190}
  onsen: {name: {en: Kagami Onsen, ja: 鏡温泉}, at: [20, 1560], population: 5000, radius: 320}

scenery:
  water:
    - outline: [[-620, 560], [-420, 230], [-60, 150], [250, 80], [560, 80], [730, 260], [740, 480], [640, 610], [750, 800], [740, 1090], [560, 1290], [260, 1300], [20, 1160], [-260, 1150], [-380, 900]]
  rivers:
    - {course: [[3400, 1100], [2800, 700], [2300, 780], [1750, 900], [1380, 760], [1100, 880], [820, 810], [600, 830]], width: 50}
    - {course: [[-1700, 250], [-1250, 480], [-900, 420], [-520, 560]], width: 24}
  hills:
    - height: 140
      outline: [[-1600, 900], [-1200, 850], [-950, 720], [-560, 1000], [-550, 1230], [-420, 1400], [-530, 1590], [-620, 1950], [-960, 1840], [-1400, 1850], [-1440, 1380]]
    - height: 115
      outline: [[850, 1500], [1100, 1150], [1700, 1130], [1770, 1410], [1950, 1650], [1720, 1820], [1450, 2100], [1210, 1990], [900, 1950]]
    - height: 70
      outline: [[850, -250], [1300, -520], [1580, -340], [1800, -250], [1720, -40], [1700, 300], [1390, 230], [1200, 230], [1060, -30]]
  woods:
    - outline: [[-1450, 750], [-1090, 820], [-650, 700], [-380, 1200], [-480, 1430], [-400, 1850], [-1200, 1900], [-1250, 1240]]
    - outline: [[480, 1520], [700, 1420], [950, 1010], [1250, 1100], [1650, 1050], [1700, 1800], [1190, 1740], [700, 1950]]
    - outline: [[480, -120], [780, -270], [900, -480], [1550, -250], [1390, 60], [1450, 330], [930, 240], [880, 110]]
    - outline: [[-1100, 200], [-940, 0], [-900, -250], [-450, -280], [-330, 60], [-520, 130], [-650, 300]]
