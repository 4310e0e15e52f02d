# A down train fails in the long tunnel, so both ways share the up line between the portals.
start_time: "14:50"

scenario:
  role: dispatch
  order: 660
  title: {en: Single-line working, ja: 単線運転}
  summary: {en: "A train fails in the tunnel. One track must do for both.", ja: トンネル内で列車が故障。残る1線で上下をさばく。}
  briefing:
    en: A Breeze has failed on the down line in the long tunnel. Take down trains over the crossover at D10 and along the up line, by D11u. Nothing stops you sending two trains at each other there, so work one way at a time. Trains that follow each other need far less time than trains that take turns.
    ja: 長大トンネルの下り線で「そよかぜ」が故障しました。下り列車は D10 から渡り線で上り線に入れ、D11u 経由で通します。向かい合わせの進路も引けてしまうので、必ず一方向ずつ。交互に通すより、同じ向きに続けて通すほうがずっと速く済みます。
  from: "15:00"
  signals: [D10, U9]
  time_tolerance: 4 min
  time_limit: 50 min
  stars: [450, 750, 865]
  goals:
    - text: {en: "Dawn 3 reaches Nagisa by 15:15", ja: "あかつき3号を 15:15 までに渚へ到着させる"}
      when: {train: "3", arrived: nagisa}
      by: "15:15"
    - text: {en: "Dawn 6 reaches Miyako by 15:30:45", ja: "あかつき6号を 15:30:45 までに都へ到着させる"}
      when: {train: "6", arrived: miyako}
      by: "15:30:45"
    - text: {en: "Ten trains finish their runs by 15:45", ja: "15:45 までに10本を終点まで走らせる"}
      when: {finished: 10}
      by: "15:45"
  hints:
    - text: {en: "D11 is behind the failed train, and a train sent there is trapped. From D10, choose D11u.", ja: D11 の先には故障列車がいて、そこへ送ると動けなくなります。D10 からは D11u を選びましょう。}
      until: {cleared: D10}
    - text: {en: "Set nothing from U9 until the last down train is back on its own line.", ja: 下り列車がすべて下り線に戻るまで、U9 の進路は引かないこと。}
      when: {cleared: D10}
      until: {time: "15:06"}
    - text: {en: "A second train can enter as soon as the first is past the signal in the middle.", ja: 先行列車が中間の信号を過ぎれば、続行列車を入れられます。}
      when: {time: "15:07"}
  events:
    - at: "14:57:38"
      fail: failed
      text: {en: "Breeze 31 has lost power in the tunnel. It will not move this afternoon.", ja: そよかぜ31号がトンネル内で停止しました。当分動けません。}

trains:
  failed:
    name: {en: Breeze 31, ja: そよかぜ31号}
    stock: breeze
    stops: [{station: inaho, platform: "1", depart: "14:55"}, shiosai]
  "1":
    name: {en: Dawn 1, ja: あかつき1号}
    stock: dawn
    then: leave
    stops: [{station: miyako, platform: "1", depart: "14:56"}, {station: nagisa, platform: "1", arrive: +12:45}]
  "3":
    name: {en: Dawn 3, ja: あかつき3号}
    stock: dawn
    then: leave
    stops: [{station: miyako, platform: "1", depart: "14:59"}, {station: nagisa, platform: "1", arrive: +12:45}]
  "33":
    name: {en: Breeze 33, ja: そよかぜ33号}
    stock: breeze
    then: leave
    stops: [{station: miyako, platform: "1", depart: "15:02"}, inaho, shiosai, {station: nagisa, platform: "1", arrive: +19:00}]
  "5":
    name: {en: Dawn 5, ja: あかつき5号}
    stock: dawn
    then: leave
    stops: [{station: miyako, platform: "1", depart: "15:09"}, {station: nagisa, platform: "1", arrive: +12:45}]
  "35":
    name: {en: Breeze 35, ja: そよかぜ35号}
    stock: breeze
    then: leave
    stops: [{station: miyako, platform: "1", depart: "15:12"}, inaho, shiosai, {station: nagisa, platform: "1", arrive: +19:00}]
  "2":
    name: {en: Dawn 2, ja: あかつき2号}
    stock: dawn
    then: leave
    stops: [{station: nagisa, platform: "2", depart: "14:58"}, {station: miyako, platform: "2", arrive: +12:45}]
  "4":
    name: {en: Dawn 4, ja: あかつき4号}
    stock: dawn
    then: leave
    stops: [{station: nagisa, platform: "2", depart: "15:02"}, {station: miyako, platform: "2", arrive: +12:45}]
  "32":
    name: {en: Breeze 32, ja: そよかぜ32号}
    stock: breeze
    then: leave
    stops: [{station: nagisa, platform: "2", depart: "15:05"}, shiosai, inaho, {station: miyako, platform: "2", arrive: +19:00}]
  "6":
    name: {en: Dawn 6, ja: あかつき6号}
    stock: dawn
    then: leave
    stops: [{station: nagisa, platform: "2", depart: "15:12"}, {station: miyako, platform: "2", arrive: +12:45}]
  "34":
    name: {en: Breeze 34, ja: そよかぜ34号}
    stock: breeze
    then: leave
    stops: [{station: nagisa, platform: "2", depart: "15:15"}, shiosai, inaho, {station: miyako, platform: "2", arrive: +19:00}]
