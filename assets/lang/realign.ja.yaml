build:
  tool:
    realign: 線形改良
  prompt:
    realign-pick: 曲線か、その速度標をクリック。
    realign-drag: 丸いハンドルをドラッグすると半径が変わり、ひし形をドラッグすると交点が動きます。
    realign-slide: 丸いハンドルで半径を変えます。片側の直線は固定されていて、ひし形はその上だけを動きます。
    realign-held: 丸いハンドルで半径を変えます。前後の直線が固定されているため、交点は動かせません。
    realign-pinned: この曲線にはホームや分岐器などがあるため、変えられるのはカントだけです。
  realign:
    speed: 速度
    curvature: 曲率
    cant: カント
    transitions: 緩和曲線
    sway: 左右加速度
    jerk: ジャーク
    auto: 自動
    less: 減らす
    more: 増やす
    limit:
      line: 線区の最高速度
      restriction: 速度制限による
      curve: 半径とカントによる制限
      transition: 緩和曲線の長さによる制限
    saved: 短縮
    lost: 増加
    journey: 所要時間
    in-hand: 目標に対する余裕
    to-find: 目標まであと
    cost: 工費
    race: 競走
    race-tip: 旧線を走るゴースト列車と競走します
    open: 開通させる
    not-yet: まだ達成していない目標があります。
    old-line: 旧線
    new-line: 新線
    ahead: リード
    behind: 遅れ
    arrived: "{{.Time}} で到着"
    from-above: 上から見る
    back: 戻る
  why:
    protected:
      what: "{{.Name}}には線路を敷けません"
      advice: 交点を動かして避けましょう
    realign-no-curve:
      what: この線路には曲線がありません
      advice: 曲線のある線路を選んでください
    realign-not-a-curve:
      what: この区間は自由曲線で、決まった半径がありません
      advice: 撤去して、線路ツールで敷き直してください
    realign-follower:
      what: この線路は隣の線路に沿っています
      advice: 隣の線路を改良すると、一緒に動きます
    realign-horseshoe:
      what: 折り返すほど曲がる曲線には交点がありません
      advice: 交角は175°までです
    realign-straight:
      what: 曲線の交角がほとんどなくなります
      advice: 一直線になる手前で止めるか、その先まで動かしてください
    realign-track-end:
      what: ここから先の線路は動かせません
      advice: 両端の位置と向きは変えられません
    realign-switch:
      what: 分岐器があって動かせません
      advice: 分岐器の位置は変えられません
    realign-platform:
      what: ホームがあって動かせません
      advice: ホームの位置は変えられません
    realign-second-track:
      what: ここで隣の線路が寄り添います
      advice: 並走が始まる位置は動かせません
    realign-next-curve:
      what: 隣の曲線との間に余地がありません
      advice: 交点どうしを離すか、隣の曲線の半径を小さくしてください
    realign-long-transitions:
      what: 緩和曲線どうしが重なります
      advice: 半径を大きくすれば、もっと長くできます
    realign-too-tight:
      what: これより急な曲線は曲がれません
      advice: 半径は15 m以上です
    realign-other-track:
      what: ほかの線路にぶつかります
      advice: 先にその線路を動かすか撤去してください
touch:
  build:
    prompt:
      realign-pick: 曲線か、その速度標をタップします。
tip:
  realigning: 費用のわりに効くのは、急曲線を少し緩める最初の一歩です。もともと速度の出ない曲線は、そのままで構いません。
