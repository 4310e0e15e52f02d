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
    regrade: 勾配改良
    ride: 試乗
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
    service-fixed: この列車は本数だけ変更できます。そのほかはマップのファイルで編集してください。
    regrade-start: 線路を指すと縦断面を表示します。勾配を改良する区間の始点をクリック。
    regrade-end: 終点をクリック。待避線と渡り線も一緒に高さが変わります。
    regrade-flat: このマップには地形データがないため、勾配の改良はできません。
    remove: 撤去する線路・信号・ホームをクリックします。
    rename: 新しい駅名を入力します。
  option:
    radius: 曲線半径
    auto: 自動
    speed: 最高速度
    level: 構造
    grade: 勾配
    flat: 水平
    ruling: 最急勾配
    compass: 15°刻み
    flyovers: 立体交差にする
    platform: ホーム長
    stock: 車両
    trains: 列車の本数
  level:
    tunnel: トンネル
    ground: 地平
    bridge: 高架
    high: 二層高架
  work:
    at-grade: 地平
    cutting: 切土
    embankment: 盛土
    bridge: 橋梁
    tunnel: トンネル
  ride:
    inspection: 試運転
    speed: 速度
    up: "上り {{.Grade}}"
    down: "下り {{.Grade}}"
    end: 試運転終点
    camera: カメラ切替
    back: 建設に戻る
    no-track: 先に線路を敷いてください。敷いた線路に試乗できます。
    too-short: 線路が短すぎて、試運転の車両が入れません。
  profile:
    summary: "延長 {{.Length}}・最急 {{.Grade}}"
    ends-above: 終端は地上 {{.Height}}
    ends-below: 終端は地下 {{.Height}}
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
    no-clearance: ほかの線路と高さが合いません
    no-relief: このマップには地形データがありません
    held: 隣接する線路があるため高さを変えられません
    unchanged: この最急勾配では、すでに最適な線形です
  advice:
    no-clearance: もっと手前から敷くか、最急勾配を大きくしてください
    held: 分岐や交差から離れた、より長い区間を選んでください
  problem:
    tracks: 線路がうまくつながりません
    signals: 信号の位置に問題があります
    stations: ホームの位置に問題があります
    trains: 運行できない列車があります
    map: マップに問題があります
  why:
    too-steep:
      what: "勾配が急すぎます：{{.Length}} で高低差 {{.Rise}}"
      advice: あと {{.More}} 長くなるよう迂回してください
      or-steeper: 最急勾配を {{.Grade}} にするか、あと {{.More}} 長くしてください
    train-in-the-way:
      what: "{{.Service}} の列車がこの線路を使用中です"
      advice: 通過を待つか、運行ツールで列車を廃止してください
    cuts-service:
      what: "{{.From}}から{{.To}}へ列車が走れなくなります"
      advice: 先にその系統を変更するか、廃止してください
    not-joined:
      what: "{{.From}}から{{.To}}へ通じる線路がありません。"
      advice: 線路ツールでつないでください。
    wrong-way:
      what: "丸印の分岐器（{{.Near}}から {{.Distance}}）が逆向きのため、{{.From}}から{{.To}}へ直通できません。"
      advice: 分岐の向きを反転して敷き直してください。
      or-call: "分岐の向きを反転して敷き直すか、{{.Beyond}}に停車して折り返してください。"
    signal-fouls:
      what: この信号で待つ列車は接触のおそれがあります
      advice: 信号を分岐器や交差から離してください。
    signal-twice:
      what: 同じ場所に信号がふたつあります
      advice: どちらかを撤去してください。
    platform-fouls:
      what: "{{.Station}}に停車中の列車は接触のおそれがあります"
      advice: ホームを分岐器や交差から離してください。
    no-passage:
      what: この線路どうしは直通できません
      advice: 端は接していますが、つながっていないか、軌間が異なります。
    short-platform:
      what: "{{.Station}}のホームに {{.Length}} の列車は収まりません"
      advice: "駅ツールでホームを延ばすか、{{.Service}} の車両を短いものにしてください。"
    short-loop:
      what: "待避線に {{.Length}} の列車は収まりません"
      advice: "ここでは {{.Service}} の列車と行き違いができません。待避線を長くするか、車両を短いものにしてください。"
  room:
    trying: 試運転中…
    single: この路線で運行できるのは1本です。
    some: "この路線は{{.N}}本まで運行できます。"
    at-least: "この路線は{{.N}}本以上運行できます。"
    none: この系統を走らせる余裕がありません。列車は入線できません。
    only-one: この路線で運行できるのは1本だけです。それ以上は入線できません。
    only: "この路線で運行できるのは{{.N}}本までです。それ以上は入線できません。"
  remedy:
    seeking: 増発の方法を調べています…
    second-platform: "待避線ツールで{{.Station}}のホームを増やせば増発できます。"
    station-loop: "待避線ツールで{{.Station}}を交換駅にすれば増発できます。"
    passing-loop: "{{.Station}}・{{.Next}}間に待避線を設ければ増発できます。"
    none: 待避線ひとつでは増発できそうにありません。複線にするか、ほかの系統を減らしてください。
  list:
    running: "運行中 {{.Running}}本"
    waiting: "運行 {{.Running}}・入線待ち {{.Waiting}}"
    full: "運行中 {{.Running}}本・満員"
  full:
    larger-stock: "{{.Service}} の列車が満員です。定員は{{.Places}}人ですが、{{.Stock}}なら{{.More}}人乗れます。"
    more-trains: "{{.Service}} の列車が満員です。本数を増やせば、もっと運べます。"
  finance:
    cash: 資金
    balance: 収支
    built: 建設費（払い戻し後）
    refunded: 払い戻し（建設費差引後）
    worth: 鉄道の資産価値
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
  switch-faces: "{{.Station}}方面からの列車が入れます"
  comma: 、
  serves: "{{.Towns}} から徒歩圏内"
  serves-nobody: 徒歩圏内に町がありません
  on-slope: "{{.Grade}} の勾配上です（緩和する余地がありません）"
  withdraws: "列車 {{.N}} 本も廃止されます"
  lay-curve: 曲線を敷く
  start-service: 運行開始
  change-service: 変更
  buy-anyway: それでも購入
  edit-service: 停車駅や車両を変更
  one-more: "1本増発：{{.Cost}}"
  rename: 名前を変更
  build: 建設
  step-back: 操作をやめる・ツールをしまう
  tools: ツール
  options: 設定と縦断面図
