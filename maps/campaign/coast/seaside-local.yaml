# The morning local from Tsubaki to Amimoto. The train that it crosses at Funakoshi is
# late, so the signal there is still at stop when it is time to leave.
start_time: "07:10"

scenario:
  role: drive
  order: 210
  title: {en: The seaside local, ja: 海辺の各駅停車}
  summary: {en: "Five stops on a single line, and a signal to wait for.", ja: 単線を5駅。発車は信号を確かめてから。}
  briefing:
    en: The Camellia Coast Line has one track, and trains pass only at its loops. You cross the Tsubaki train at Funakoshi. The timetable says when you may leave, but only the signal says that the line is yours. Train protection is not fitted here.
    ja: 椿海岸線は単線で、行き違いができるのは交換駅だけ。この列車は船越で椿行と交換します。発車時刻になっても、出発信号が赤のうちは進めません。この線に保安装置はありません。
  train: local
  protection: "off"
  stop_tolerance: 3
  time_tolerance: 15
  time_limit: 18 min
  stars: [600, 800, 930]
  goals:
    - text: {en: Stop at Funakoshi, ja: 船越駅に停車する}
      when: {arrived: funakoshi}
    - text: {en: Stop at White Sands, ja: 白浜駅に停車する}
      when: {arrived: shirahama}
    - text: {en: Stop at Amimoto, ja: 網元駅に停車する}
      when: {arrived: amimoto}
  hints:
    - text: {en: "The stops are a minute apart. Reach 50 km/h or so, then coast.", ja: 駅間は1分ほど。50 km/h あたりまで加速したら、あとは惰行です。}
    - text: {en: "The line falls towards Funakoshi, and the points into its loop are slow.", ja: 船越へは下り坂。交換駅に入る分岐器には速度制限があります。}
      when: {departed: shiomi}
    - text: {en: "The signal at the platform's end guards the single line. Stay until it clears, whatever the clock says.", ja: ホームの先の出発信号が単線区間を守っています。時刻になっても、信号が変わるまで待ちましょう。}
      when: {arrived: funakoshi}
      until: {departed: funakoshi}
    - text: {en: "The timetable has time in hand from here. Run close to the limit, and you will win it back.", ja: ここから先のダイヤには余裕があります。制限速度近くで走れば、遅れは取り戻せます。}
      when: {departed: funakoshi}
    - text: {en: "Amimoto is the last stop. Its loop is as slow as Funakoshi's.", ja: 次は終点の網元。船越と同じく、分岐器の制限に注意。}
      when: {departed: shirahama}
  events:
    - at: "07:12:20"
      delay: opposite
      for: 40 s
      text: {en: The Tsubaki train is waiting for a school party at Pine Wind., ja: 対向の椿行は、松風で遠足の団体の乗車を待っています。}

trains:
  local:
    name: {en: Amimoto local, ja: 網元行}
    stock: coaster
    livery: "#13a077"
    stops:
      - {station: tsubaki, platform: "1", dwell: 0}
      - {station: shiomi, arrive: "07:11:25", dwell: 15}
      - {station: funakoshi, platform: "1", arrive: +1:45, depart: +0:20, dwell: 15}
      - {station: matsukaze, arrive: +2:00, dwell: 15}
      - {station: shirahama, arrive: +1:30, dwell: 15}
      - {station: amimoto, platform: "1", arrive: +1:35}
  opposite:
    name: {en: Tsubaki local, ja: 椿行}
    stock: coaster
    livery: "#e2453c"
    then: leave
    stops:
      - {station: shirahama, depart: "07:10:45"}
      - {station: matsukaze, depart: "07:12:20"}
      - {station: funakoshi, platform: "2", depart: +1:40}
      - shiomi
      - {station: tsubaki, platform: "2"}
