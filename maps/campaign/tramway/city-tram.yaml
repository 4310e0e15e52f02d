# Route 2 from the square to the pier. The marks are tight and the times easy, so the game
# is in the jolts.
start_time: "16:40"

scenario:
  role: drive
  order: 310
  title: {en: Standing room only, ja: 満員の路面電車}
  summary: {en: "A tram stops in a moment. Its passengers do not.", ja: 電車はすぐ止まる。立っている乗客は止まれない。}
  briefing:
    en: Take a full tram through the streets to the pier. Its motors and brakes are far stronger than a train's, and the top notches throw people over. Use the middle ones, move the handle a notch at a time, and creep round the street corners.
    ja: 満員の電車で街を抜け、桟橋へ向かいます。路面電車の加速とブレーキは強力で、最大ノッチでは乗客が倒れてしまいます。中ほどのノッチを1段ずつ使い、交差点の急曲線は徐行しましょう。
  train: tram
  protection: "off"
  stop_tolerance: 1.5
  time_tolerance: 15
  time_limit: 20 min
  stars: [650, 870, 945]
  goals:
    - text: {en: Stop at City Hall, ja: 市役所前に停車する}
      when: {arrived: hall}
    - text: {en: Stop at Castle Gate, ja: 大手門に停車する}
      when: {arrived: gate}
    - text: {en: Stop at Ferry Pier, ja: 桟橋に停車する}
      when: {arrived: pier}
  hints:
    - text: {en: "The lower strap shows what standing passengers feel. Keep it from swinging.", ja: 下のつり革は、立っている乗客が感じる揺れです。大きく振らせないように。}
    - text: {en: "Just past City Hall the line turns a street corner, at little more than a walk.", ja: 市役所前を出るとすぐ、交差点の急曲線です。最徐行で。}
      when: {arrived: hall}
    - text: {en: "Willow Bridge is humped: 25‰ up, and 25‰ down again.", ja: 柳橋は太鼓橋。25 ‰ で上り、25 ‰ で下ります。}
      when: {arrived: bridge}
    - text: {en: "At the junction you turn right, across the other line. Wait for the signal.", ja: 分岐点では反対側の線路を横切って右折します。信号を待ちましょう。}
      when: {arrived: gate}
      until: {departed: gate}
    - text: {en: "One more corner, and then the track ends at the water.", ja: 角をもうひとつ曲がれば、線路は海辺で終わります。}
      when: {departed: market}

trains:
  tram:
    name: {en: "2 Pier", ja: 2系統 桟橋行}
    stock: car
    livery: "#e8782a"
    stops:
      - {station: square, platform: "1", dwell: 0}
      - {station: arcade, arrive: "16:41:05", dwell: 12}
      - {station: hall, arrive: +1:00, dwell: 12}
      - {station: bridge, arrive: +1:25, dwell: 12}
      - {station: gate, arrive: +1:40, dwell: 12}
      - {station: brewery, arrive: +1:45, dwell: 12}
      - {station: canal, arrive: +1:30, dwell: 12}
      - {station: market, arrive: +1:30, dwell: 12}
      - {station: pier, arrive: +1:45}
  from-spa:
    name: {en: "1 Station", ja: 1系統 駅前行}
    stock: car
    every: 4 min
    until: "16:48"
    stops: [{station: college, platform: "2", depart: "16:40:15"}, gate, bridge, hall, arcade, square]
  from-pier:
    name: {en: "2 Station", ja: 2系統 駅前行}
    stock: car
    livery: "#e8782a"
    then: leave
    stops: [{station: pier, depart: "16:44:30"}, market, canal, brewery, gate, bridge, hall, arcade, square]
