# The last train of the night, from the shrine down to Tsubaki. It runs through the smaller
# halts, and crosses two trains on their way out.
start_time: "22:40"

scenario:
  role: drive
  order: 260
  title: {en: The last train, ja: 月夜の終電}
  summary: {en: "The whole line by moonlight, to a metre.", ja: 月明かりの全線を、誤差 1 m で。}
  briefing:
    en: Take the last train from the shrine down to Tsubaki, where the main line's last train will not wait. In the dark you see the signs late, so drive by the strip. You run through some halts and stop at others, and a good stop is within a metre.
    ja: 深山宮から椿まで、終電を運転します。椿で接続する本線の最終列車は待ってくれません。夜は標識が直前まで見えないので、下の帯が頼りです。通過する駅と停まる駅があり、停止位置の許容は 1 m です。
  train: last
  protection: "off"
  stop_tolerance: 1
  time_tolerance: 10
  time_limit: 30 min
  stars: [650, 850, 950]
  goals:
    - text: {en: Stop at Kominato, ja: 小湊駅に停車する}
      when: {arrived: minato}
    - text: {en: Stop at Lighthouse, ja: 灯台前駅に停車する}
      when: {arrived: todai}
    - text: {en: "Reach Tsubaki by 23:01", ja: "23:01 までに椿駅に到着する"}
      when: {arrived: tsubaki}
      by: "23:01"
  hints:
    - text: {en: "From the shrine the line falls at 22‰. Once the train is rolling, the grade does the work.", ja: 深山宮からは 22 ‰ の下り。動き出したら、あとは勾配が運んでくれます。}
    - text: {en: "You run through Orchard and Saltworks. The diamond on the strip is always your next stop.", ja: 蜜柑畑と塩屋は通過します。帯のひし形が、いつでも次の停止位置です。}
      when: {departed: yunosawa}
    - text: {en: "You cross a train here. Look at the signal before you start.", ja: この駅で行き違いをします。発車の前に出発信号の確認を。}
      when: {arrived: minato}
      until: {departed: minato}
    - text: {en: "You do not stop at Kujira Loop. Lighthouse is at the top of the climb beyond it.", ja: 鯨信号場は通過。その先の坂を上りきると灯台前です。}
      when: {departed: isobe}
    - text: {en: "Through the tunnel the line falls to Amimoto, where you cross the second train.", ja: トンネルを抜けて網元へ下ります。網元で2本目と行き違います。}
      when: {departed: todai}
    - text: {en: "One more hill, and then the lights of Tsubaki.", ja: もうひと坂越えれば、椿の町の灯りが見えてきます。}
      when: {departed: funakoshi}

trains:
  last:
    name: {en: Last for Tsubaki, ja: 終電 椿行}
    stock: coaster
    livery: "#8a5cd6"
    stops:
      - {station: miyama, platform: "2", dwell: 0}
      - {station: yunosawa, platform: "2", arrive: "22:42:20", dwell: 15}
      - {station: minato, platform: "2", arrive: +2:50, depart: +0:25, dwell: 15}
      - {station: isobe, arrive: +2:00, dwell: 15}
      - {station: todai, arrive: +2:40, dwell: 15}
      - {station: amimoto, platform: "2", arrive: +2:00, depart: +0:25, dwell: 15}
      - {station: shirahama, arrive: +1:15, dwell: 15}
      - {station: funakoshi, platform: "2", arrive: +2:10, dwell: 15}
      - {station: shiomi, arrive: +1:40, dwell: 15}
      - {station: tsubaki, platform: "2", arrive: +1:35}
  late:
    name: {en: Miyama local, ja: 深山宮行}
    stock: coaster
    livery: "#f29a1f"
    stops:
      - {station: kujira, platform: "1", depart: "22:40:20"}
      - isobe
      - kamome
      - {station: minato, platform: "1", depart: "22:45:35"}
      - {station: yunosawa, platform: "1"}
      - {station: miyama, platform: "1"}
  later:
    name: {en: Last for Kominato, ja: 終電 小湊行}
    stock: coaster
    livery: "#12a5c4"
    stops:
      - {station: tsubaki, platform: "1", depart: "22:43:30"}
      - shiomi
      - {station: funakoshi, platform: "1"}
      - matsukaze
      - shirahama
      - {station: amimoto, platform: "1", depart: "22:52:40"}
      - todai
      - {station: minato, platform: "1"}
