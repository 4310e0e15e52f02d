# Two timber trains, each of which stalls if it is stopped at K3 on the bank. The first must
# wait for a platform, and the second must be given the only one.
start_time: "10:00"

scenario:
  role: dispatch
  order: 440
  title: {en: A clear run, ja: 貨物を止めるな}
  summary: {en: "A goods train that stops on the bank stays there.", ja: 急勾配で止まった貨物は、二度と動けない。}
  briefing:
    en: Two timber trains must climb to Kamoshika, between the railcars that reverse there. Its home signal K3 stands on the bank, and a timber train that has to slow for it will stall. Let none leave Iwabuchi until its route is set right into a platform.
    ja: 羚羊平で折り返す気動車の合間に、木材貨物を2本登らせます。場内信号 K3 は急勾配の途中にあり、貨物はそこで減速すると登れなくなります。ホームまで進路が開くまでは、岩淵から出さないこと。
  signals: [I1, I2, I3, I4, K1, K2, K3, K4]
  time_tolerance: 2 min
  time_limit: 55 min
  stars: [300, 700, 860]
  goals:
    - text: {en: "Timber 71 reaches Kamoshika by 10:16", ja: "貨物71を 10:16 までに羚羊平へ到着させる"}
      when: {train: "71", arrived: kamoshika}
      by: "10:16"
    - text: {en: "Timber 73 reaches Kamoshika by 10:32", ja: "貨物73を 10:32 までに羚羊平へ到着させる"}
      when: {train: "73", arrived: kamoshika}
      by: "10:32"
    - text: {en: All six trains finish their runs, ja: 6本すべてを終点まで走らせる}
      when: {finished: 6}
  hints:
    - text: {en: "Every train reverses at Kamoshika. It comes in by K3 from below or K4 from above, and leaves by K1 or K2.", ja: 羚羊平では全列車が折り返します。下からは K3、上からは K4 で入り、K1 か K2 で出ていきます。}
      until: {time: "10:02"}
    - text: {en: "The line to Kamoshika may be free, but is a platform? Set the route from K3 first, and only then start the timber train.", ja: 線路が空いていても、ホームは空いているでしょうか。先に K3 の進路を引き、それから貨物を発車させます。}
      when: {train: "71", arrived: iwabuchi}
      until: {time: "10:08"}
    - text: {en: "With one platform, a railcar that waits in it for the single line shuts the timber train out. It can wait at K4.", ja: ホームが1本だけのとき、気動車をそこで待たせると貨物が入れません。K4 で待たせることもできます。}
      when: {time: "10:22"}
      until: {time: "10:26"}
  events:
    - at: "10:04:30"
      delay: "1"
      for: 5 min
      text: {en: "Deer are on the line above. Railcar 1 must stay at Kamoshika until 10:09:30.", ja: "上の線路に鹿の群れ。気動車1は 10:09:30 まで羚羊平で抑止します。"}
    - at: "10:20"
      close: kamoshika
      platform: "1"
      for: 20 min
      text: {en: "Logs have rolled on to platform 1 at Kamoshika. It is closed until 10:40.", ja: "羚羊平の1番線に丸太が崩れました。10:40 まで閉鎖します。"}

trains:
  "1":
    name: {en: Railcar 1, ja: 気動車1}
    stock: climber
    then: leave
    stops:
      - {station: iwabuchi, platform: "2", depart: "10:00:30"}
      - {station: kamoshika, arrive: "10:04:10", depart: "10:05:30"}
      - spur
      - unkai
      - {station: plateau, arrive: "10:14"}
  "2":
    name: {en: Railcar 2, ja: 気動車2}
    stock: climber
    livery: "#1f8fc4"
    then: leave
    stops:
      - {station: spur, depart: "10:00:30"}
      - {station: kamoshika, arrive: "10:03:10", depart: "10:05"}
      - {station: iwabuchi, arrive: "10:08:40", depart: "10:09:10"}
      - {station: kawai, arrive: "10:11:40"}
  "71":
    name: {en: Timber 71, ja: 貨物71}
    stock: timber
    then: leave
    stops:
      - {station: kawai, platform: "1", depart: "10:00:40"}
      - {station: iwabuchi, platform: "2"}
      - {station: kamoshika, arrive: "10:12"}
  "73":
    name: {en: Timber 73, ja: 貨物73}
    stock: timber
    then: leave
    stops:
      - {station: kawai, platform: "1", depart: "10:21"}
      - {station: iwabuchi, platform: "2"}
      - {station: kamoshika, arrive: "10:29"}
  "4":
    name: {en: Railcar 4, ja: 気動車4}
    stock: climber
    livery: "#1f8fc4"
    then: leave
    stops:
      - {station: plateau, depart: "10:18"}
      - unkai
      - spur
      - {station: kamoshika, arrive: "10:27", depart: "10:27:40"}
      - {station: iwabuchi, arrive: "10:31:20", depart: "10:32"}
      - {station: kawai, arrive: "10:34:20"}
  "3":
    name: {en: Railcar 3, ja: 気動車3}
    stock: climber
    then: leave
    stops:
      - {station: kawai, platform: "1", depart: "10:29"}
      - {station: iwabuchi, platform: "2", arrive: "10:31:20", depart: "10:32"}
      - {station: kamoshika, arrive: "10:35:40"}
