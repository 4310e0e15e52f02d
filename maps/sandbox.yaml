# Empty land round a bay, with no budget and no goal.
version: 1
name: {en: Nagisa Province, ja: 渚の国}
gauge: 1067

scenario:
  role: build
  order: 90
  title: {en: Sandbox, ja: 自由建設}
  summary: {en: "Seven towns, no budget, no clock.", ja: 7つの町。予算も制限時間もなし。}
  briefing:
    en: Build whatever you like. The balance shows whether your railway pays, and may go as low as you please. Save your railway, and it is a map that you can edit as text or give to a friend.
    ja: 好きなように建設してください。収支は記録されますが、制限はありません。保存した鉄道はマップになり、テキストで編集したり、人に渡したりできます。

tracks: {}

towns:
  nagisa: {name: {en: Nagisa, ja: 渚}, at: [0, 0], population: 22000, radius: 680}
  isobe: {name: {en: Isobe, ja: 磯部}, at: [-2700, -500], population: 6000, radius: 380}
  tsukimi: {name: {en: Tsukimi, ja: 月見}, at: [2700, 100], population: 10000, radius: 480}
  misaki: {name: {en: Misaki, ja: 岬}, at: [3900, -1900], population: 3000, radius: 280}
  hanazono: {name: {en: Hanazono, ja: 花園}, at: [300, 2300], population: 8000, radius: 430}
  yamate: {name: {en: Yamate, ja: 山手}, at: [-2600, 2500], population: 3500, radius: 300}
  kosui: {name: {en: Kosui, ja: 湖水}, at: [3300, 3000], population: 4500, radius: 340}

scenery:
  ground: {level: 5}
  water:
    - outline: [[-6000, -1500], [-3800, -1350], [-2400, -1250], [-1400, -750], [-300, -900], [800, -750], [1900, -700], [2800, -1250], [3200, -2200], [3900, -2650], [4700, -2100], [5400, -1000], [7000, -900], [7000, -5000], [500, -5600], [-6000, -5000]]
    - outline: [[1700, 3500], [2100, 3080], [2700, 3300], [3100, 3700], [2700, 4150], [2000, 4050]]
  rivers:
    - {course: [[2200, 3300], [1650, 2600], [1750, 1800], [1200, 1000], [1350, 100], [1200, -1000]], width: 70}
    - {course: [[-4200, 3600], [-3500, 2400], [-3700, 1400], [-3400, 400], [-3650, -500], [-3500, -1600]], width: 35}
  hills:
    - height: 130
      outline: [[-2500, 900], [-1700, 450], [-900, 950], [-950, 1370], [-800, 1800], [-1500, 2050], [-1790, 1800], [-2300, 1650]]
    - height: 210
      outline: [[2700, 1400], [3240, 1190], [3600, 850], [4120, 970], [4700, 1000], [4730, 1480], [5000, 2000], [4100, 2400], [3000, 2100]]
    - height: 280
      outline: [[-2000, 3500], [-1460, 3400], [-900, 3100], [-410, 3330], [500, 3400], [480, 3940], [700, 4400], [-160, 4510], [-800, 4800], [-1900, 4400], [-1880, 3980]]
  woods:
    - outline: [[-2800, 700], [-2280, 620], [-1700, 300], [-800, 900], [-1000, 1360], [-900, 1900], [-2300, 1800], [-2380, 1200]]
    - outline: [[2300, 1300], [3110, 1030], [3500, 750], [4900, 500], [4640, 1340], [5000, 2200], [3900, 2450], [3170, 2200], [2600, 2200]]
    - outline: [[-2300, 3300], [-1120, 3210], [-700, 2950], [1200, 3200], [690, 3750], [1100, 4300], [-1400, 4500], [-1750, 3760]]
    - outline: [[3500, -900], [3870, -740], [4200, -450], [4800, -800], [4400, -1400], [4010, -1310], [3700, -1350]]
