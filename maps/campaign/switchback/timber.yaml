# A train too heavy for the bank, which gets up it only on the speed that it brings.
start_time: "13:30"

scenario:
  role: drive
  order: 430
  title: {en: Rushing the bank, ja: 重量貨物、急勾配へ}
  summary: {en: "900 tonnes, and an engine too weak for the hill.", ja: 900 トン。機関車の力だけでは登れない坂。}
  briefing:
    en: Your engine cannot pull 900 tonnes up the 33 ‰ to Kamoshika. The train slows all the way, so it must reach the foot as fast as the curve there allows, or it will stall. First you cross a railcar at Iwabuchi. A goods train's brakes are weak, so begin early.
    ja: この機関車の力では、900 トンを羚羊平への 33 ‰ で引き上げられません。坂では速度が落ちる一方なので、ふもとの曲線に制限いっぱいで入らないと途中で止まってしまいます。まずは岩淵で気動車と行き違い。貨物列車はブレーキが弱いので、早めに。
  train: timber
  protection: "off"
  stop_tolerance: 2
  time_tolerance: 10
  time_limit: 16 min
  stars: [600, 880, 975]
  goals:
    - text: {en: Stop at Iwabuchi, ja: 岩淵駅に停車する}
      when: {arrived: iwabuchi}
    - text: {en: "Reach Kamoshika by 13:41", ja: "13:41 までに羚羊平へ到着する"}
      when: {arrived: kamoshika}
      by: "13:41"
  hints:
    - text: {en: "The train is 200 m long. A limit holds until its last wagon is past.", ja: 列車の長さは 200 m。最後の貨車が抜けるまで、制限は続きます。}
    - text: {en: "The climb ends before Iwabuchi, and with it the help for your brake.", ja: 上り坂は岩淵の手前で終わり、ブレーキの効きも鈍ります。}
      when: {run: 1000}
    - text: {en: "The fall to the river is your run-up. Every km/h that you gain there is height on the bank.", ja: 川への下りが助走区間です。ここで稼いだ速度が、そのまま坂を登る力になります。}
      when: {departed: iwabuchi}
    - text: {en: "Stay on full power, though the speed falls. A train that stops here cannot start again.", ja: 速度が落ちてもフルノッチのまま。ここで止まると、もう動き出せません。}
      when: {run: 3150}
    - text: {en: "As the wagons come over the top, the train picks up again. The points are slow.", ja: 貨車が坂を越えるにつれ、また加速し始めます。分岐器の制限に注意。}
      when: {run: 4100}

trains:
  timber:
    name: {en: Timber train, ja: 木材貨物}
    stock: timber
    stops:
      - {station: kawai, platform: "1", dwell: 0}
      - {station: iwabuchi, platform: "2", arrive: "13:33:25", depart: +0:45}
      - {station: kamoshika, platform: "2", arrive: +5:00}
  railcar:
    name: {en: Kawai local, ja: 川合行}
    stock: climber
    then: leave
    stops: [{station: kamoshika, platform: "1", depart: "13:30:10"}, {station: iwabuchi, platform: "1", depart: "13:34:20"}, kawai]
