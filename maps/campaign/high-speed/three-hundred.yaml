# The first Dawn of the day, passing a Breeze at Inaho.
start_time: "05:20"

scenario:
  role: drive
  order: 620
  title: {en: Three hundred, ja: 時速300キロ}
  summary: {en: "Brake five kilometres out, and stop within 50 cm.", ja: 5 km 手前からブレーキをかけ、50 cm 以内に止める。}
  briefing:
    en: Take the first Dawn to Nagisa, stopping only at Shiosai. At 300 km/h a kilometre goes by in twelve seconds, and you need five kilometres to stop. Nothing that you can see from the cab is far enough away to brake by. The platforms have doors, so a good stop is within 50 cm.
    ja: 始発の「あかつき」で渚へ。途中の停車は潮騒だけです。300 km/h では 1 km が12秒、止まるには 5 km かかり、前方を見てからでは間に合いません。ホームドアがあるので、停止位置の許容は 50 cm です。
  train: dawn
  protection: "on"
  stop_tolerance: 0.5
  time_tolerance: 10
  time_limit: 22 min
  stars: [550, 800, 930]
  goals:
    - text: {en: Stop at Shiosai, ja: 潮騒駅に停車する}
      when: {arrived: shiosai}
    - text: {en: "Reach Nagisa by 05:40", ja: "5:40 までに渚へ到着する"}
      when: {arrived: nagisa}
      by: "05:40"
  hints:
    - text: {en: "The limit rises in steps as you leave the city: 70, 130, and then 300.", ja: 市街を抜けるにつれ、制限は 70、130、300 と上がります。}
    - text: {en: "At this speed most of the power goes on pushing the air. Shut off, and the train slows at once.", ja: この速度では、力の大半が空気抵抗に消えます。ノッチを切ればすぐ減速します。}
      when: {speed: 260}
    - text: {en: "A Breeze is waiting for you in the loop at Inaho. Then the line climbs to the long tunnel.", ja: 稲穂の待避線で「そよかぜ」が待っています。その先は、長いトンネルへの上りです。}
      when: {run: 13500}
    - text: {en: "From the tunnel the line falls to Shiosai, which lengthens the braking. Its loop is limited to 80 km/h.", ja: トンネルから潮騒までは下り坂で、ブレーキの距離が延びます。待避線の制限は 80 km/h です。}
      when: {near: 8500}
    - text: {en: "Across the bay, and then a slower curve leads into Nagisa.", ja: 入り江を渡ると、制限のある曲線を経て終点の渚です。}
      when: {departed: shiosai}

trains:
  dawn:
    name: {en: Dawn for Nagisa, ja: あかつき 渚行}
    stock: dawn
    stops:
      - {station: miyako, platform: "1", dwell: 0}
      - {station: shiosai, arrive: "05:30:55", depart: +0:40}
      - {station: nagisa, platform: "1", arrive: +6:10}
  breeze:
    name: {en: Breeze for Nagisa, ja: そよかぜ 渚行}
    stock: breeze
    stops: [{station: inaho, platform: "1", dwell: 6 min, depart: "05:27"}, shiosai, {station: nagisa, platform: "2"}]
  opposite:
    name: {en: Dawn for Miyako, ja: あかつき 都行}
    stock: dawn
    every: 9 min
    until: "05:30"
    stops: [{station: nagisa, platform: "2", depart: "05:20:30"}, {station: miyako, platform: "2"}]
