# Three towns round an estuary. The straight way across costs more than the
# budget; the river is narrow only above the bay. North of Higashiura a line
# must cut through a hill, climb it steeply, or squeeze along the shore.
version: 1
name: {en: Shirasagi Estuary, ja: 白鷺の入り江}
gauge: 1067

scenario:
  role: build
  order: 220
  title: {en: Round the estuary, ja: 入り江をめぐる}
  summary: {en: "Bridges are dear, and tight curves are slow.", ja: 橋は高く、急曲線は遅い。}
  briefing:
    en: Nishiura and Higashiura face each other across the water, but a bridge costs six times as much as plain track. Go round by Kamihashi, where the river is narrow, on curves wide enough to keep your trains fast.
    ja: 西浦と東浦は入り江を挟んで向かい合っていますが、橋の費用は普通の線路の6倍。川幅の狭い上橋を経由し、速度を落とさずに済む緩やかな曲線で結びましょう。
  budget: 950000
  time_limit: 80 min
  stars: [0, 620, 750]
  goals:
    - text: {en: Open a station in all three towns, ja: 3つの町すべてに駅を開く}
      when: {stations: 3}
    - text: {en: "Bring 1,200 passengers to Higashiura", ja: "東浦へ1,200人を運ぶ"}
      when: {passengers: 1200, town: higashiura}
    - text: {en: "Make a profit of ¥150,000", ja: 15万円の利益を上げる}
      when: {profit: 150000}
  hints:
    - text: {en: "Before you build, the preview shows what a piece costs, how fast it can be taken, and how it meets the land.", ja: 建設する前に、プレビューで費用・通過速度・縦断面を確認できます。}
      until: {track: 1000}
    - text: {en: "One service can call at all three towns.", ja: ひとつの系統で3つの町すべてに停車できます。}
      when: {stations: 3}
      until: {trains: 1}
    - text: {en: "If crowds are left on the platform, a passing loop at Kamihashi makes room for a second train.", ja: 積み残しが出たら、上橋に待避線を。交換設備があれば、2本目の列車を走らせられます。}
      when: {trains: 1}
      until: {trains: 2}

tracks: {}

towns:
  nishiura: {name: {en: Nishiura, ja: 西浦}, at: [-1700, 0], population: 12000, radius: 480}
  kamihashi: {name: {en: Kamihashi, ja: 上橋}, at: [-300, 1750], population: 3000, radius: 280}
  higashiura: {name: {en: Higashiura, ja: 東浦}, at: [1700, 0], population: 11000, radius: 450}

scenery:
  ground: {level: 5}
  water:
    - outline: [[-3800, -1500], [-2200, -950], [-1250, -550], [-1080, 0], [-800, 250], [-720, 680], [-330, 800], [-40, 1080], [230, 1270], [430, 1000], [480, 680], [850, 480], [1100, 50], [1060, -330], [1350, -650], [2100, -900], [3800, -1300], [3800, -3500], [0, -3900], [-3800, -3500]]
  rivers:
    - {course: [[900, 4000], [350, 3200], [520, 2500], [230, 1900], [250, 1450], [150, 1000]], width: 70}
  hills:
    - height: 150
      outline: [[-3100, 1300], [-2300, 1050], [-1650, 1650], [-1300, 2500], [-2100, 3000], [-2530, 2690], [-3100, 2500], [-3060, 1830]]
    - height: 175
      outline: [[1350, 2150], [1720, 1840], [1900, 1450], [2700, 1100], [3300, 1800], [2930, 2340], [2800, 2800], [1700, 2900], [1610, 2490]]
    - height: 44
      outline: [[800, 850], [1000, 560], [1450, 650], [1950, 1000], [2000, 1500], [1500, 1550], [1050, 1250]]
  woods:
    - outline: [[-3200, 700], [-2460, 1040], [-2200, 750], [-1400, 1700], [-1280, 2040], [-800, 2500], [-1420, 2570], [-1800, 2900], [-2280, 2460], [-3000, 2200], [-2970, 1380]]
    - outline: [[850, 2300], [1360, 1850], [1700, 1400], [2450, 600], [3200, 900], [2790, 1590], [2900, 2400], [2200, 2400], [1400, 3000], [1230, 2470]]
    - outline: [[2350, -400], [2650, -500], [2900, -750], [3140, -530], [3400, -450], [3160, -220], [3100, 100], [2500, 100]]
