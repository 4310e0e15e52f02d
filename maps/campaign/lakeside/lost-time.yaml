# A local leaves Nonaka 50 s late. Its legs have about 20 s each in hand, if it is driven
# as hard as it can be.
start_time: "08:11:30"

scenario:
  role: drive
  order: 510
  title: {en: Making up time, ja: 回復運転}
  summary: {en: "Fifty seconds late, and a connection to make.", ja: 50秒の遅れ。接続に間に合わせる。}
  briefing:
    en: You leave Nonaka fifty seconds late, and your passengers change to a ferry at Swan Harbour. Each leg has a few seconds in hand. Win them by full power, by keeping close to the limit and by braking late. Speeding costs far more than it gains.
    ja: 野中を50秒遅れで発車します。乗客は白鳥港で連絡船に乗り継ぎます。各駅間の余裕はわずか。フルノッチで加速し、制限いっぱいで走り、ブレーキを詰めて取り戻しましょう。速度超過は、稼ぐ以上に失います。
  from: "08:12:40"
  train: local
  protection: "on"
  stop_tolerance: 2
  time_tolerance: 35
  time_limit: 16 min
  stars: [600, 860, 950]
  goals:
    - text: {en: Stop at Hillfoot, ja: 山口駅に停車する}
      when: {arrived: yamaguchi}
    - text: {en: Stop at Reedbeds, ja: 葦原駅に停車する}
      when: {arrived: ashihara}
    - text: {en: "Reach Swan Harbour by 08:24:45", ja: "8:24:45 までに白鳥港へ到着する"}
      when: {arrived: otsu}
      by: "08:24:45"
  hints:
    - text: {en: "Today there is no coasting. The stop panel shows how late you are.", ja: 今日は惰行の余裕はありません。遅れは停止位置のパネルに出ます。}
    - text: {en: "Most time is lost at the end of a stop. Brake firmly, and do not creep up to the mark.", ja: 時間を失いやすいのは停止の間際です。しっかりブレーキをかけ、だらだら寄せないこと。}
      when: {near: 900}
    - text: {en: "Be ready on the handle as the doors close. Each second at the platform counts too.", ja: ドアが閉まったらすぐノッチを。ホームでの1秒も、走行中の1秒と同じです。}
      when: {arrived: kuwahara}
    - text: {en: "Beyond the tunnel the line falls to North Cove, so the brake needs more room.", ja: トンネルの先は北浦まで下り坂。ブレーキの距離が延びます。}
      when: {departed: yamaguchi}
    - text: {en: "One leg to go, and the ferry is at the quay.", ja: あと1駅。連絡船はもう岸壁に着いています。}
      when: {departed: ashihara}
  events:
    - {at: "08:12", delay: local, for: 50 s, text: {en: A bag is caught in the doors., ja: ドアに荷物が挟まっています。}}

trains:
  local:
    name: {en: Lake local, ja: 普通 鏡湖行}
    stock: commuter
    stops:
      - {station: nonaka, platform: "1", depart: "08:12"}
      - {station: kuwahara, arrive: "08:14:05", dwell: 20}
      - {station: yamaguchi, arrive: +2:20, dwell: 20}
      - {station: kitaura, arrive: +2:30, dwell: 20}
      - {station: ashihara, arrive: +2:20, dwell: 20}
      - {station: otsu, platform: "2", arrive: +2:20}
  express-up:
    name: {en: Castle express, ja: 特急 城下行}
    stock: swan
    then: leave
    stops: [{station: otsu, platform: "3", depart: "08:15"}, castle]
  local-up:
    name: {en: Castle local, ja: 普通 城下行}
    stock: commuter
    then: leave
    stops: [{station: otsu, platform: "4", depart: "08:17"}, ashihara, kitaura, yamaguchi, kuwahara, nonaka]
