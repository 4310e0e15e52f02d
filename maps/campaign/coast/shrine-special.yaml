# A non-stop special must pass the local ahead of it and cross two others. Holding both of
# the first two locals at Amimoto fills its loop, and shuts the special out.
start_time: "10:00"

scenario:
  role: dispatch
  order: 230
  title: {en: The festival special, ja: 例大祭の臨時列車}
  summary: {en: "Thread an extra train through the locals.", ja: 普通列車の合間に、臨時列車を1本通す。}
  briefing:
    en: A special leaves Tsubaki at 10:06 for the festival, and stops nowhere. It must pass the local ahead of it and cross two coming the other way. A loop has only two tracks, so wherever a local waits, the other must be free. Track 2 is the straight, fast one.
    ja: 10:06 に椿を出る例大祭の臨時列車は、深山宮まで停まりません。先行の普通を追い越し、対向の2本と行き違います。交換駅の線路は2本だけ。普通を待たせる駅では、もう1本を空けておきましょう。速く通過できるのは直線側の2番線です。
  signals: [Fu1, Fu3, Fu2, Fu4, Am1, Am3, Am2, Am4, Ku1, Ku3, Ku2, Ku4, Mi1, Mi3, Mi2, Mi4]
  time_tolerance: 3 min
  time_limit: 45 min
  stars: [300, 700, 860]
  goals:
    - text: {en: "The special reaches the shrine by 10:23", ja: "臨時列車を 10:23 までに深山宮へ到着させる"}
      when: {train: special, arrived: miyama}
      by: "10:23"
    - text: {en: All four trains finish their runs, ja: 4本すべてを終点まで走らせる}
      when: {finished: 4}
  hints:
    - text: {en: "A route runs from one loop to a signal at the next, so you choose the track there too. Track 1 is the slow one, so put locals there.", ja: 進路は次の交換駅の信号まで引くので、入る線路も選べます。普通列車は、制限のある1番線に入れましょう。}
      until: {time: "10:02:30"}
    - text: {en: "Locals 11 and 12 cross at Amimoto. If both stay there, the special has no track.", ja: 普通11と普通12は網元で行き違います。2本とも留めると、臨時列車の通る線路がなくなります。}
      when: {time: "10:04"}
      until: {time: "10:06"}
    - text: {en: "Send one of the two on, and keep the other for the special. Which way is the special coming from?", ja: 片方は先へ進め、もう片方は臨時列車を待たせます。臨時列車はどちらから来るでしょう。}
      when: {time: "10:07"}
      until: {time: "10:09"}
    - text: {en: "The special can pass Local 11 at Kujira Loop. Keep Local 14 out of its way.", ja: 鯨信号場で普通11を追い越せます。普通14が行く手をふさがないように。}
      when: {time: "10:11"}
      until: {time: "10:15"}

trains:
  "11":
    name: {en: Local 11, ja: 普通11}
    stock: coaster
    livery: "#13a077"
    priority: 1
    then: leave
    stops:
      - {station: tsubaki, platform: "1", depart: "10:00:10"}
      - shiomi
      - {station: funakoshi, depart: "10:03:35"}
      - matsukaze
      - shirahama
      - {station: amimoto, arrive: "10:07:50", depart: "10:08:20"}
      - todai
      - {station: kujira, depart: "10:12:30"}
      - isobe
      - kamome
      - {station: minato, arrive: "10:16:50"}
  "12":
    name: {en: Local 12, ja: 普通12}
    stock: coaster
    livery: "#12a5c4"
    priority: 1
    then: leave
    track: main
    at: 6070
    facing: backward
    stops:
      - {station: kujira, depart: "10:03:40"}
      - todai
      - {station: amimoto, arrive: "10:07:30", depart: "10:08:20"}
      - shirahama
      - matsukaze
      - {station: funakoshi, arrive: "10:12:40", depart: "10:13:10"}
      - shiomi
      - {station: tsubaki, arrive: "10:16:10"}
  "14":
    name: {en: Local 14, ja: 普通14}
    stock: coaster
    livery: "#f29a1f"
    priority: 1
    then: leave
    stops:
      - {station: miyama, depart: "10:07:30"}
      - sando
      - {station: yunosawa, depart: "10:11"}
      - mikan
      - shioya
      - {station: minato, platform: "1", arrive: "10:15:20", depart: "10:17:10"}
      - kamome
      - isobe
      - {station: kujira, depart: "10:22"}
      - todai
      - {station: amimoto, arrive: "10:25:50"}
  special:
    name: {en: Festival special, ja: 臨時 例大祭号}
    stock: coaster
    livery: "#e2453c"
    stops: [{station: tsubaki, platform: "2", depart: "10:06"}, {station: miyama, arrive: "10:19"}]
