# A new town west of the city. A line of its own to the centre is beyond the budget, but one
# that meets the tramway lets people change.
scenario:
  role: build
  order: 330
  title: {en: Change here, ja: 乗り換えでつなぐ}
  summary: {en: "A short line can reach a whole city.", ja: 短い支線でも、つなげば街じゅうへ行ける。}
  briefing:
    en: The people of Nishigaoka work all over the city, and you cannot afford a line to its centre. You need not build one. Bring a line to one of the tramway's stops, open a platform beside it, and they will change there.
    ja: 西ヶ丘の住民の行き先は街じゅうに散らばっていますが、都心まで線路を敷く資金はありません。市電の停留場まで支線を敷き、すぐ隣にホームを作れば、乗客はそこで乗り換えてくれます。
  from: "10:20"
  budget: 520000
  time_limit: 90 min
  stars: [0, 760, 850]
  goals:
    - text: {en: "Open a tenth station, in Nishigaoka", ja: 10番目の駅を西ヶ丘に開く}
      when: {stations: 10}
    - text: {en: "Bring 1,500 passengers to Nishigaoka", ja: "西ヶ丘へ1,500人を運ぶ"}
      when: {passengers: 1500, town: nishigaoka}
  hints:
    - text: {en: "Your track need not join the tramway's. End it just short of a stop, and a platform there becomes part of that stop. One with a new name is too far off.", ja: 線路を市電につなぐ必要はありません。停留場のすぐ手前で止めてホームを作れば、同じ駅になります。別の駅名が付いたら、離れすぎです。}
      until: {stations: 10}
    - text: {en: "Both routes call at Castle Gate, so there is half the wait there. It is also further.", ja: 大手門には両方の系統が停まるので、待ち時間は半分。そのぶん距離は延びます。}
      when: {stations: 10}

# Smaller than the tramway's own, so that the city's fares do not pay for the line.
towns:
  square: {name: {en: Station Square, ja: 駅前}, at: [130, 0], population: 7500, radius: 380}
  hall: {name: {en: City Hall, ja: 市役所前}, at: [640, 60], population: 6000, radius: 330}
  gate: {name: {en: Castle Gate, ja: 大手門}, at: [760, 740], population: 4000, radius: 290}
  college: {name: {en: College, ja: 大学前}, at: [660, 1290], population: 2200, radius: 300}
  gardens: {name: {en: Gardens, ja: 植物園}, at: [470, 1700], population: 800, radius: 170}
  spa: {name: {en: Minamo Spa, ja: 水面温泉}, at: [260, 2170], population: 1200, radius: 230}
  brewery: {name: {en: Brewery Lane, ja: 酒蔵通}, at: [1130, 890], population: 2000, radius: 260}
  canal: {name: {en: Canal, ja: 運河前}, at: [1480, 710], population: 1200, radius: 210}
  market: {name: {en: Fish Market, ja: 魚市場}, at: [1950, 480], population: 2200, radius: 270}
  nishigaoka: {name: {en: Nishigaoka, ja: 西ヶ丘}, at: [-1500, 1400], population: 14000, radius: 380}
