# A railcar from Iwabuchi to the plateau, changing ends twice.
start_time: "06:10"

scenario:
  role: drive
  order: 420
  title: {en: The zigzag, ja: スイッチバック}
  summary: {en: "Two dead ends on the way to the plateau.", ja: 行き止まりで2度向きを変え、高原へ。}
  briefing:
    en: The mountain is too steep to climb straight, so the line zigzags. At Kamoshika and at Top Points you run up to a buffer stop, change ends and set off the other way. Each dead end is level, and comes just after a climb, so the grade stops helping the brake when you need it most.
    ja: 山が険しく、線路はジグザグに登ります。羚羊平と上の折返しでは、車止めの手前で停まり、運転台を替えて逆向きに発車します。どちらも上り坂のすぐ先の平坦線。止まりたいところで、勾配の助けがなくなります。
  train: railcar
  protection: "off"
  stop_tolerance: 1.5
  time_tolerance: 10
  time_limit: 22 min
  stars: [600, 820, 940]
  goals:
    - text: {en: Reverse at Kamoshika, ja: 羚羊平で折り返す}
      when: {departed: kamoshika}
    - text: {en: Reverse at Top Points, ja: 上の折返しで折り返す}
      when: {departed: spur}
    - text: {en: "Reach Tengu Plateau by 06:25", ja: "6:25 までに天狗高原へ到着する"}
      when: {arrived: plateau}
      by: "06:25"
  hints:
    - text: {en: "The line drops to the river, and the climb begins beyond the bridge.", ja: 線路はいったん川へ下り、鉄橋の先から上りが始まります。}
    - text: {en: "The line coming down on your left is the one that you leave by. The points are slow.", ja: 左から下りてくるのが、このあと登る線路です。分岐器の制限に注意。}
      when: {run: 1950}
    - text: {en: "You change ends while the train stands. It leaves forwards, from the other cab.", ja: 停車中に反対側の運転台へ移ります。発車は、そちらから見て前進です。}
      when: {arrived: kamoshika}
      until: {departed: kamoshika}
    - text: {en: "The spur at Top Points is short. Its buffer stop is 20 m past the mark.", ja: 上の折返しの引上線は短く、停止位置の 20 m 先は車止めです。}
      when: {departed: kamoshika, near: 400}
    - text: {en: "Beyond Cloud View the line turns right round inside the mountain, and comes out on a bridge.", ja: 雲見の先は、山の中で大きく向きを変え、鉄橋に出ます。}
      when: {arrived: unkai}

trains:
  railcar:
    name: {en: Plateau local, ja: 天狗高原行}
    stock: climber
    stops:
      - {station: iwabuchi, platform: "2", dwell: 0}
      - {station: kamoshika, platform: "2", arrive: "06:13:35", depart: +0:30}
      - {station: spur, arrive: +3:00, depart: +0:25, dwell: 20}
      - {station: unkai, arrive: +2:15, dwell: 15}
      - {station: plateau, platform: "2", arrive: +3:20}
  opposite:
    name: {en: Kawai local, ja: 川合行}
    stock: climber
    livery: "#1f8fc4"
    then: leave
    stops: [{station: spur, depart: "06:10:10"}, {station: kamoshika, platform: "1", depart: "06:15"}, iwabuchi, kawai]
