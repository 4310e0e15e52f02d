build:
  tool:
    look: 選択
    track: 線路
    station: 駅
    service: 運行
    loop: 待避線
    double: 複線
    crossover: 渡り線
    signal: 信号
    bezier: ベジェ
    remove: 撤去
  key:
    undo: 元に戻す
    redo: やり直す
    flip: 向きを反転
    confirm: 建設・運行開始
  prompt:
    track-start: 線路の始点をクリックします。線路の途中から始めると分岐器ができます。
    track-on: クリックするたびに線路が延びます。右クリックで終了します。
    track-switch: クリックして分岐線を敷きます。{{.Flip}} で分岐の向きを反転します。
    bezier-start: 曲線の始点をクリックします。
    bezier-end: 終点をクリックします。
    bezier-shape: ハンドルをドラッグします。くしの歯が長いほど急な曲線です。
    loop-start: ホームをクリックすると交換駅になります。駅間では待避線の始点をクリックします。
    double-start: 複線の始点をクリックします。信号も設置され、列車は左側を通行します。
    loop-end: 線路を増やしたい側で、終点をクリックします。
    crossover: 並行する線路の間をクリックします。{{.Flip}} で向きを反転します。
    signal: 列車から見て線路の左側をクリックします。{{.Flip}} で向きを反転します。
    station: 線路をクリックして駅を開きます。ホームの増設や移動もできます。
    service-none: 運行には駅がふたつ必要です。駅ツールで開きましょう。
    service-start: 停車する順に駅をクリックします。
    service-on: 列車は往復します。最初の駅をクリックで環状運転、最後の駅をクリックで取り消し。
    remove: 撤去する線路・信号・ホームをクリックします。
    rename: 新しい駅名を入力します。
  option:
    radius: 曲線半径
    auto: 自動
    speed: 最高速度
    level: 構造
    grade: 勾配
    flat: 水平
    platform: ホーム長
    stock: 車両
    trains: 列車の本数
  level:
    tunnel: トンネル
    ground: 地平
    bridge: 高架
    high: 二層高架
  stock-facts: "{{.Length}} · {{.Speed}} · 定員 {{.Places}}人"
  stock:
    emu: 通勤電車
    railcar: 気動車
    express: 特急
    high-speed: 高速列車
    freight: 貨物列車
    tram: 路面電車
  obstacle:
    too-short: 短すぎます
    too-tight: 曲線が急すぎます
    no-fit: なめらかにつなげません
    needs-track: 線路を指してください
    no-route: 同じ路線上にありません
    no-neighbour: 並行する線路がありません
    no-room: 場所が足りません
    too-few-stops: 駅をふたつ以上選んでください
  problem:
    tracks: 線路がうまくつながりません
    signals: 信号の位置に問題があります
    stations: ホームの位置に問題があります
    trains: 運行できない列車があります
    trains-doubt: 運行に支障が出るおそれがあります
    map: マップに問題があります
  finance:
    cash: 資金
    built: 建設費
    fares: 運賃収入（毎時）
    running: 運営費（毎時）
    profit: 利益（毎時）
    passengers: 待ち / 乗車中
    arrived: 輸送人員
  problems: "問題 {{.N}} 件"
  straight: 直線
  radius: 半径 {{.R}}
  too-dear: "{{.Cost}}：資金が足りません"
  refund: "{{.Sum}} 払い戻し"
  serves: "{{.Towns}} から徒歩圏内"
  serves-nobody: 徒歩圏内に町がありません
  withdraws: "列車 {{.N}} 本も廃止されます"
  lay-curve: 曲線を敷く
  start-service: 運行開始
  change-service: 変更
  edit-service: 停車駅や車両を変更
  more-trains: 1本増やす
  fewer-trains: 1本減らす
  rename: 名前を変更
