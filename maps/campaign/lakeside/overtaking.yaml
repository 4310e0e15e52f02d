# Nonaka on an evening of late expresses. A local is booked to wait there for each: that is
# right when the express is a little late, and wrong when it is very late.
start_time: "17:00"

scenario:
  role: dispatch
  order: 520
  title: {en: Wait or go, ja: 待避か、先行か}
  summary: {en: "The express is late. Does the local wait?", ja: 特急が遅れている。普通は待つか、逃げるか。}
  briefing:
    en: Each local waits in the loop at Nonaka for an express to pass, and tonight the expresses are late. Keep a local, and it is late too. Send it on, and the express may be stuck behind it. A local needs 6 minutes more than an express to reach Swan Harbour, but only 3 more to Castle Town.
    ja: 普通列車は野中の待避線で特急を待ち合わせますが、今夜は特急が遅れています。待たせれば普通も遅れ、先に出せば特急が頭を押さえられます。普通と特急の所要時間の差は、白鳥港までなら6分、城下までなら3分です。
  from: "17:12"
  signals: [ND, NU, D9, U24]
  time_tolerance: 1 min
  time_limit: 55 min
  stars: [450, 680, 800]
  goals:
    - text: {en: "Express 1 reaches Swan Harbour by 17:22", ja: "特急1を 17:22 までに白鳥港へ到着させる"}
      when: {train: E1, arrived: otsu}
      by: "17:22"
    - text: {en: "Local 14 reaches Castle Town by 17:36", ja: "普通14を 17:36 までに城下へ到着させる"}
      when: {train: L14, arrived: castle}
      by: "17:36"
    - text: {en: All twelve trains finish their runs, ja: 12本すべてを終点まで走らせる}
      when: {finished: 12}
  hints:
    - text: {en: "ND and NU start the locals from their loops. D9 and U24 let the expresses through: set those early.", ja: ND と NU は待避線の出発信号、D9 と U24 は特急が通る本線の信号です。本線の進路は早めに。}
      until: {time: "17:13:30"}
    - text: {en: "Express 1 is only two minutes late. A local sent ahead would be caught long before Swan Harbour.", ja: 特急1の遅れは2分だけ。普通を先に出すと、白鳥港のずっと手前で追いつかれます。}
      when: {time: "17:14"}
      until: {time: "17:16"}
    - text: {en: "The board gives each train's delay. If it is more than the local loses on the way, let the local go.", ja: 遅れは列車一覧に出ています。所要時間の差より大きく遅れているなら、普通を先に出しましょう。}
      when: {time: "17:22"}
      until: {time: "17:26"}
  events:
    - {at: "17:10", delay: E1, for: 2 min, text: {en: Express 1 is two minutes late from Castle Town., ja: 特急1は城下を2分遅れで発車します。}}
    - {at: "17:21:30", delay: E4, for: 6 min, text: {en: "Express 4 is waiting for the ferry at Swan Harbour, and will be six minutes late.", ja: 特急4は白鳥港で連絡船を待つため、6分遅れます。}}
    - {at: "17:22", delay: E3, for: 8 min, text: {en: "Express 3 has a door fault at Castle Town, and will be eight minutes late.", ja: 特急3は城下でドア点検のため、8分遅れます。}}
    - {at: "17:33:30", delay: E6, for: 90 s, text: {en: Express 6 will leave Swan Harbour a minute and a half late., ja: 特急6は白鳥港を1分半遅れで発車します。}}

trains:
  E1:
    name: {en: Express 1, ja: 特急1}
    stock: swan
    then: leave
    stops: [{station: castle, platform: "1", depart: "17:10"}, {station: nonaka, pass: +3:35}, {station: otsu, platform: "2", arrive: +5:15}]
  L11:
    name: {en: Local 11, ja: 普通11}
    stock: commuter
    priority: 1
    then: leave
    stops: [{station: castle, platform: "1", depart: "17:04:30"}, teramachi, kawabata, {station: nonaka, arrive: +6:40, depart: +3:20},
            kuwahara, yamaguchi, {station: kitaura, arrive: +6:40}, ashihara, {station: otsu, platform: "1", arrive: +4:30}]
  E2:
    name: {en: Express 2, ja: 特急2}
    stock: swan
    then: leave
    stops: [{station: otsu, platform: "3", depart: "17:09:30"}, {station: nonaka, pass: +5:20}, {station: castle, platform: "2", arrive: +3:40}]
  L12:
    name: {en: Local 12, ja: 普通12}
    stock: commuter
    priority: 1
    then: leave
    stops: [{station: otsu, platform: "4", depart: "17:01:30"}, ashihara, kitaura, yamaguchi, kuwahara,
            {station: nonaka, arrive: +11:00, depart: +3:15}, {station: kawabata, arrive: +1:55}, teramachi, {station: castle, platform: "2", arrive: +4:30}]
  E3:
    name: {en: Express 3, ja: 特急3}
    stock: swan
    then: leave
    stops: [{station: castle, platform: "1", depart: "17:22"}, {station: nonaka, pass: +3:35}, {station: otsu, platform: "2", arrive: +5:15}]
  L13:
    name: {en: Local 13, ja: 普通13}
    stock: commuter
    priority: 1
    then: leave
    stops: [{station: castle, platform: "1", depart: "17:16:30"}, teramachi, kawabata, {station: nonaka, arrive: +6:40, depart: +3:20},
            kuwahara, yamaguchi, {station: kitaura, arrive: +6:40}, ashihara, {station: otsu, platform: "1", arrive: +4:30}]
  E4:
    name: {en: Express 4, ja: 特急4}
    stock: swan
    then: leave
    stops: [{station: otsu, platform: "3", depart: "17:21:30"}, {station: nonaka, pass: +5:20}, {station: castle, platform: "2", arrive: +3:40}]
  L14:
    name: {en: Local 14, ja: 普通14}
    stock: commuter
    priority: 1
    then: leave
    stops: [{station: otsu, platform: "4", depart: "17:13:30"}, ashihara, kitaura, yamaguchi, kuwahara,
            {station: nonaka, arrive: +11:00, depart: +3:15}, {station: kawabata, arrive: +1:55}, teramachi, {station: castle, platform: "2", arrive: +4:30}]
  E5:
    name: {en: Express 5, ja: 特急5}
    stock: swan
    then: leave
    stops: [{station: castle, platform: "1", depart: "17:34"}, {station: nonaka, pass: +3:35}, {station: otsu, platform: "2", arrive: +5:15}]
  L15:
    name: {en: Local 15, ja: 普通15}
    stock: commuter
    priority: 1
    then: leave
    stops: [{station: castle, platform: "1", depart: "17:28:30"}, teramachi, kawabata, {station: nonaka, arrive: +6:40, depart: +3:20},
            kuwahara, yamaguchi, {station: kitaura, arrive: +6:40}, ashihara, {station: otsu, platform: "1", arrive: +4:30}]
  E6:
    name: {en: Express 6, ja: 特急6}
    stock: swan
    then: leave
    stops: [{station: otsu, platform: "3", depart: "17:33:30"}, {station: nonaka, pass: +5:20}, {station: castle, platform: "2", arrive: +3:40}]
  L16:
    name: {en: Local 16, ja: 普通16}
    stock: commuter
    priority: 1
    then: leave
    stops: [{station: otsu, platform: "4", depart: "17:25:30"}, ashihara, kitaura, yamaguchi, kuwahara,
            {station: nonaka, arrive: +11:00, depart: +3:15}, {station: kawabata, arrive: +1:55}, teramachi, {station: castle, platform: "2", arrive: +4:30}]
