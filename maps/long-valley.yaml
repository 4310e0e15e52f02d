# Four towns strung along a valley, too far apart to afford double track.
version: 1
name: {en: Nagatani Valley, ja: 長谷の谷}
gauge: 1067

scenario:
  role: build
  order: 460
  title: {en: The long valley, ja: 長い谷の単線}
  summary: {en: "Many passengers, little money: put the loops where trains meet.", ja: 乗客は多く、資金は少ない。交換設備は列車が出会う場所に。}
  briefing:
    en: The whole valley wants to travel, and you can afford one track. A single train will never carry them all. Open the line, then spend the fares on passing loops and more trains.
    ja: 谷じゅうの人が鉄道を待っていますが、資金は単線の分だけ。列車1本ではとても運びきれません。まず開業し、運賃収入で交換設備と列車を増やしましょう。
  budget: 1300000
  time_limit: 90 min
  stars: [0, 550, 745]
  goals:
    - text: {en: Open a station in all four towns, ja: 4つの町すべてに駅を開く}
      when: {stations: 4}
    - text: {en: "Carry 12,000 passengers", ja: "12,000人を運ぶ"}
      when: {passengers: 12000}
  hints:
    - text: {en: "Cuttings and tunnels are dear. Watch the profile, and follow the valley round the spur above Ninose.", ja: 切土やトンネルは高くつきます。縦断面図を見ながら谷に沿い、二ノ瀬の先の尾根は迂回しましょう。}
      until: {track: 2000}
    - text: {en: "A railcar is too small for this valley. When you start the service, set its stock to Commuter.", ja: この谷の乗客は気動車では運びきれません。運行を始めるときは、車両に通勤電車を選びましょう。}
      when: {stations: 4}
      until: {trains: 1}
    - text: {en: "Trains lose least time when they cross where they stop anyway: at stations.", ja: 行き違いは、どのみち停車する駅で行うのが最も効率的です。}
      when: {trains: 1}

tracks: {}

towns:
  shimoda: {name: {en: Shimoda, ja: 下田}, at: [0, 0], population: 21000, radius: 520}
  ichinose: {name: {en: Ichinose, ja: 一ノ瀬}, at: [2400, 900], population: 9000, radius: 320}
  ninose: {name: {en: Ninose, ja: 二ノ瀬}, at: [4900, 300], population: 10000, radius: 350}
  kamiyama: {name: {en: Kamiyama, ja: 上山}, at: [7200, 1300], population: 17000, radius: 460}

scenery:
  ground: # the valley climbs to the east, most steeply above Ichinose
    at: [-1200, 0]
    spacing: 1200
    rows:
      - 146 150 156 164 186 208 216 230 234
      - 146 150 156 164 186 208 216 230 234
  water:
    - outline: [[7700, 350], [8100, 100], [8700, 350], [8850, 850], [8400, 950], [7950, 700]]
  rivers:
    - {course: [[8000, 450], [7100, 500], [6200, 50], [5200, -280], [4300, 0], [3700, 620], [3100, 1350], [2300, 1480], [1400, 1100], [600, 850], [-400, 800], [-1600, 300], [-2700, 550], [-4200, -100], [-6000, 200]], width: 45}
  hills:
    - height: 190
      outline: [[1100, -450], [1900, 150], [2300, 120], [2700, 300], [3030, 20], [3400, -100], [3420, -570], [3700, -900], [2700, -1600], [1960, -1370], [1400, -1400], [1350, -950]]
    - height: 260
      outline: [[3800, 1600], [4170, 1340], [4400, 1020], [4760, 1080], [5200, 950], [6000, 1500], [6200, 2400], [5640, 2520], [5000, 2900], [4580, 2620], [3900, 2500]]
    - height: 210
      outline: [[-300, 1600], [800, 1400], [1400, 1710], [2000, 1950], [1890, 2240], [2100, 2700], [1220, 2780], [700, 2900], [220, 2620], [-400, 2400]]
    - height: 150
      outline: [[5600, -800], [6190, -560], [6500, -350], [7500, -250], [7800, -1100], [6600, -1600]]
    - height: 42
      outline: [[5750, 800], [6050, 480], [6400, 650], [6500, 1150], [6250, 1700], [5750, 1400]]
  woods:
    - outline: [[900, -500], [1630, -280], [1800, 50], [2900, 250], [3120, -70], [3700, -350], [3300, -1300], [1500, -1300], [1390, -920]]
    - outline: [[3400, 1800], [4030, 1530], [4300, 1050], [5400, 1050], [5610, 1470], [6400, 1800], [5600, 2700], [4690, 2460], [4000, 2600]]
    - outline: [[-500, 1300], [800, 1250], [1540, 1610], [2200, 1800], [1700, 2600], [800, 2450], [0, 2500]]
    - outline: [[5000, -750], [5780, -560], [6300, -250], [7500, 0], [7600, -1000], [6730, -1100], [6200, -1400]]
