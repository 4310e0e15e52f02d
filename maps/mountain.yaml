# A branch that climbs a gorge by a horseshoe, tunnels under the pass and drops
# to a spa on the far side.
version: 1
name: {en: Kirigamine Branch, ja: 霧ヶ峰線}
gauge: 1067
start_time: "14:20"

scenario:
  role: drive
  order: 410
  title: {en: Over the pass, ja: 峠越え}
  summary: {en: "A railcar, a horseshoe curve and 33 ‰ both ways.", ja: 気動車で挑む、馬蹄形カーブと 33 ‰ の上り下り。}
  briefing:
    en: The railcar has little power to spare on the climb, so keep what speed you have. Uphill it stops sooner than you expect. Beyond the summit tunnel it runs away unless you hold it on the brake.
    ja: 上り坂では気動車の力に余裕がありません。速度を無駄にしないこと。上りでは思ったより早く止まり、峠のトンネルを抜けた先の下りでは、ブレーキで抑えないと加速し続けます。
  train: railcar
  protection: "on"
  stop_tolerance: 2
  time_tolerance: 10
  time_limit: 15 min
  stars: [500, 780, 920]
  goals:
    - text: {en: Stop at Takimi, ja: 滝見駅に停車する}
      when: {arrived: takimi}
    - text: {en: Stop at Toge, ja: 峠駅に停車する}
      when: {arrived: toge}
    - text: {en: Stop at Yunosawa, ja: 湯ノ沢駅に停車する}
      when: {arrived: yunosawa}
  hints:
    - text:
        en: "The climb starts at the first curve. The strip gives each grade in ‰: metres of rise in a kilometre."
        ja: "上り坂は最初の曲線から。帯に出る ‰ は、1 km あたり何 m 上るかを表します。"
    - text:
        en: "Uphill the grade helps the brake, so the same notch stops the train sooner."
        ja: "上り坂では勾配がブレーキを助けるので、同じノッチでも早く止まります。"
      when: {near: 300}
    - text:
        en: "The horseshoe beyond Takimi climbs at 33‰. Even so, full power can take you over its limit."
        ja: "滝見の先の馬蹄形カーブは 33 ‰ の上り。それでもフルノッチのままでは制限を超えます。"
      when: {arrived: takimi}
    - text:
        en: "From the summit tunnel the line falls at 33‰, where a coasting train gains speed."
        ja: "峠のトンネルからは 33 ‰ の下り。惰行のままでは加速していきます。"
      when: {run: 3050}
    - text:
        en: "The line ends at a buffer stop, just past the platform at Yunosawa."
        ja: "湯ノ沢のホームのすぐ先は車止めです。"
      when: {run: 4000}

nodes:
  foot: {at: [0, 0], heading: 0, height: 412}

tracks:
  branch:
    from: foot
    speed: 65
    layer:
      - {from: 740, to: 860, layer: 1}
      - {from: 1650, to: 1900, layer: -1}
      - {from: 2130, to: 2310, layer: 1}
      - {from: 3130, to: 3560, layer: -1}
      - {from: 3800, to: 3900, layer: 1}
    grades:
      - {at: 0, permille: 0}
      - {at: 380, permille: 25}
      - {at: 1300, permille: 10}
      - {at: 1480, permille: 33}
      - {at: 2880, permille: 0}
      - {at: 3150, permille: -33}
      - {at: 4300, permille: -10}
    path:
      - straight: 380
      - curve: {turn: left, radius: 250, angle: 50, transition: 45}
      - straight: 320
      - curve: {turn: right, radius: 200, angle: 70, transition: 40}
      - straight: 300
      - curve: {turn: left, radius: 160, angle: 150, transition: 40}
      - straight: 420
      - curve: {turn: right, radius: 180, angle: 140, transition: 40}
      - straight: 560
      - curve: {turn: right, radius: 220, angle: 45, transition: 40}
      - straight: 330
      - curve: {turn: left, radius: 200, angle: 60, transition: 40}
      - straight: 320

stations:
  fumoto:
    name: {en: Fumoto, ja: 麓}
    platforms: {"1": {track: branch, from: 30, to: 100, side: right}}
  takimi:
    name: {en: Takimi, ja: 滝見}
    platforms: {"1": {track: branch, from: 1370, to: 1440, side: right}}
  toge:
    name: {en: Toge, ja: 峠}
    platforms: {"1": {track: branch, from: 2980, to: 3050, side: left}}
  yunosawa:
    name: {en: Yunosawa, ja: 湯ノ沢}
    platforms: {"1": {track: branch, from: 4460, to: 4530, side: right}}

stock:
  climber: {like: railcar, livery: "#d9662b"}

trains:
  railcar:
    stock: climber
    track: branch
    at: 100
    stops:
      - {station: fumoto, dwell: 0}
      - {station: takimi, arrive: "14:21:55", dwell: 15}
      - {station: toge, arrive: "14:24:35", dwell: 15}
      - {station: yunosawa, arrive: "14:26:55"}

towns:
  fumoto: {name: {en: Fumoto, ja: 麓}, at: [90, -140], population: 4500, radius: 320}
  takimi: {name: {en: Takimi, ja: 滝見}, at: [1180, 260], population: 600, radius: 120}
  toge: {name: {en: Toge, ja: 峠}, at: [1560, 1290], population: 300, radius: 90}
  yunosawa: {name: {en: Yunosawa, ja: 湯ノ沢}, at: [2820, 500], population: 3000, radius: 270}

scenery:
  water:
    - outline: [[2480, 1330], [2600, 1150], [2760, 1170], [2900, 1090], [3100, 1220], [2930, 1300], [2860, 1470], [2680, 1380]]
  rivers:
    - {course: [[1640, 900], [1400, 735], [1150, 660], [880, 620], [660, 420], [710, 225], [800, 20], [680, -300], [300, -620], [-400, -760]], width: 26}
    - {course: [[2650, 1200], [2470, 960], [2260, 850], [2130, 600], [2280, 250], [2650, 50], [3400, -80]], width: 22}
  hills:
    - height: 85
      outline: [[1450, 400], [1490, 220], [1620, 170], [1750, 60], [1870, 160], [2000, 230], [1980, 600], [1750, 690], [1540, 560], [1510, 470]]
    - height: 190
      outline: [[1660, 1180], [1740, 950], [1890, 930], [1980, 860], [2040, 990], [2110, 1080], [2210, 1270], [2330, 1400], [2150, 1900], [1750, 1750]]
    - height: 260
      outline: [[-200, 600], [100, 490], [250, 330], [560, 560], [760, 740], [950, 800], [960, 1020], [1080, 1200], [900, 1700], [460, 1570], [100, 1550]]
    - height: 150
      outline: [[950, -150], [1160, -110], [1300, 30], [1750, -200], [1800, -700], [1470, -670], [1150, -750]]
    - height: 170
      outline: [[2450, -150], [2640, -200], [2850, -200], [3030, -280], [3350, -330], [3270, -600], [3300, -900], [2880, -840], [2600, -900], [2200, -480]]
    - height: 130
      outline: [[3180, 350], [3380, 270], [3500, 150], [3780, 320], [4000, 400], [3950, 670], [4000, 1100], [3710, 1060], [3500, 1150], [3340, 920], [3200, 800], [3240, 580]]
    - height: 85
      outline: [[-1200, -300], [-950, -280], [-650, -380], [-560, -200], [-380, 0], [-450, 180], [-480, 450], [-800, 470], [-1100, 600], [-1110, 60]]
  woods:
    - outline: [[-150, 400], [250, 400], [400, 180], [530, 470], [620, 520], [870, 710], [1100, 760], [1020, 1040], [1130, 1300], [1350, 1600], [880, 1510], [700, 1750], [460, 1420], [0, 1300], [30, 790]]
    - outline: [[1180, 520], [1450, 430], [1450, 150], [1280, 100], [1000, 0], [1130, -180], [1050, -550], [1440, -450], [1800, -500], [1900, -70], [2120, 200], [2010, 460], [2050, 750], [1790, 640], [1650, 770], [1440, 600]]
    - outline: [[1380, 980], [1620, 1020], [1750, 900], [1950, 980], [2250, 1000], [2280, 1290], [2420, 1500], [2170, 1620], [2000, 1850], [1870, 1560], [1720, 1450], [1740, 1260], [1680, 1130], [1580, 1140], [1420, 1120], [1490, 1090]]
    - outline: [[2520, 850], [2760, 850], [2900, 790], [3350, 850], [3290, 990], [3350, 1150], [2900, 1020], [2790, 940]]
