# An express behind a local that has missed its place in the loop at Nonaka, and so stops at
# every station to Swan Harbour.
start_time: "18:00"

scenario:
  role: drive
  order: 530
  title: {en: Following yellows, ja: 黄信号を追って}
  summary: {en: "An express, stuck behind a stopping train.", ja: 特急の前を、各駅停車が走っている。}
  briefing:
    en: The local ahead cannot let you by until Swan Harbour. A yellow signal means that the next is red. Rush at it and you will stand, and start again from nothing. Hang back at the local's average speed, and the signals clear as you come. Train protection is out of use.
    ja: 先行の普通列車を追い越せるのは白鳥港です。黄信号の次は赤。追いつけば止められ、また一から加速することになります。普通列車の平均速度で間合いを保てば、信号は目の前で変わっていきます。保安装置は使えません。
  train: express
  protection: "off"
  stop_tolerance: 1.5
  time_tolerance: 15
  time_limit: 26 min
  stars: [650, 850, 965]
  goals:
    - text: {en: Stop at Swan Harbour, ja: 白鳥港駅に停車する}
      when: {arrived: otsu}
    - text: {en: "Reach Mirror Lake by 18:21", ja: "18:21 までに鏡湖へ到着する"}
      when: {arrived: kosui}
      by: "18:21"
  hints:
    - text: {en: "The line is clear as far as the river. The strip shows each signal ahead.", ja: 川までは開通しています。前方の信号は下の帯で確かめられます。}
    - text: {en: "The local has left Nonaka ahead of you. With its stops, it averages about 55 km/h.", ja: 普通列車は野中を先に出ました。停車時間を含めた平均速度は 55 km/h ほどです。}
      when: {run: 4000}
    - text: {en: "Signals are 500 m apart near stations. From 120 km/h you need more than that to stop.", ja: 駅の近くの信号間隔は 500 m。120 km/h からでは止まりきれません。}
      when: {run: 6200}
    - text: {en: "The local turns into the loop at Swan Harbour. Once it is in, the line is yours.", ja: 普通列車は白鳥港で待避線に入ります。入りきれば、前は開きます。}
      when: {run: 13000}
    - text: {en: "Now run at the limit. The points outside Mirror Lake are slow, and the line ends there.", ja: ここからは制限いっぱいで。終点の鏡湖は、手前の分岐器の制限に注意。}
      when: {departed: otsu}

trains:
  express:
    name: {en: Lake express, ja: 特急 鏡湖行}
    stock: swan
    stops:
      - {station: castle, platform: "1", dwell: 0}
      - {station: otsu, platform: "2", arrive: "18:14:20", depart: +0:30}
      - {station: kosui, platform: "1", arrive: +4:20}
  local:
    name: {en: Lake local, ja: 普通 鏡湖行}
    stock: commuter
    priority: 1
    stops:
      - {station: kawabata, platform: "1", depart: "18:00:10"}
      - nonaka
      - kuwahara
      - yamaguchi
      - kitaura
      - ashihara
      - {station: otsu, platform: "1", depart: "18:17"}
      - karasaki
      - wakamiya
      - {station: kosui, platform: "2"}
  local-up:
    name: {en: Castle local, ja: 普通 城下行}
    stock: commuter
    every: 8 min
    until: "18:09"
    stops: [{station: kosui, platform: "2", depart: "18:01"}, wakamiya, karasaki, otsu, ashihara, kitaura, yamaguchi, kuwahara, nonaka]
