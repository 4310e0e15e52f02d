coach:
  waiting: "列車が来たら運転台に入ります。{{.Faster}} で早送りできます。"
  formed-by: "{{.Train}} の折り返しです"
  left: "残り {{.Time}}"
  time-limit: 制限時間
  goal-due: "目標の期限 {{.Time}}"
  missed-goal: "達成できなくなった目標：{{.Goal}}"
  hide-advice: アドバイスを隠す
  show-advice: アドバイスを表示
  by: "{{.Goal}}（{{.Time}}まで）"
  points: "{{.Points}}点"
  finish: クリア
  on-mark: 停止位置ぴったり
  past: "{{.Distance}} 行き過ぎ"
  short: "{{.Distance}} 手前"
  ran-through: 停車駅を通過しました
  best: 自己ベスト
  next: "次は「{{.Title}}」"
  finished: なんとかクリア
  next-star: "あと{{.Points}}点で、星がもう一つ増えます。"
  goals: 目標
  goals-met: "目標 {{.Met}}/{{.All}}"
  hint: ヒント
  stops: 停車
  losses: 減点の内訳
  mean: 全区間の平均
  no-losses: 減点はありません。
  you: あなた
  automatic: 自動運転
  limit: 制限速度
do:
  power: "{{.Key}} で {{.Notch}} まで加速"
  less-power: "{{.Key}} で {{.Notch}} まで戻す"
  shut-off: "{{.Key}} でノッチを切る"
  brake: "{{.Key}} で {{.Notch}} までブレーキ"
  ease: "{{.Key}} で {{.Notch}} まで緩める"
  release: "{{.Key}} でブレーキを解除"
  reverse: "{{.Key}} で進行方向を切り替える"
  emergency: "{{.Key}} で非常ブレーキ"
  keep-power: "{{.Notch}} のまま"
  keep-brake: "ブレーキは {{.Notch}} のまま"
  keep-coasting: このまま惰行
because:
  booked-stand: 発車時刻まで待ちます
  doors-open: ドアが開いています
  waiting: 前方の進路がまだ開通していません
  below-limit: "{{.Limit}} km/h まで出せます"
  near-limit: "{{.Limit}} km/h を超えないように"
  over-limit: "制限 {{.Limit}} km/h を超えています"
  downhill: "下り勾配：{{.Limit}} km/h 以下に抑えます"
  early: ダイヤに余裕があります
  limit-ahead: "この先、制限 {{.Limit}} km/h"
  station-ahead: "{{.Station}}に停車します"
  red-ahead: この先、停止信号
  end-ahead: この先で進路が終わります
  short-of-mark: 停止位置の手前です
  past-mark: 停止位置を過ぎています
  setting-back: 停止位置まで後退します
  reversed: 後退になっています
rating:
  perfect: お見事！
  good: 良好
  fair: まずまず
  poor: 不良
  missed: 誤通過
loss:
  accuracy: 停止位置
  missed: 誤通過
  punctuality: 遅れ
  overspeed: 速度超過
  reds: 信号冒進
  protection: 保安装置の作動
  jolts: 前後の衝動
  sway: 左右の揺れ
  time: かかった時間
  spending: かかった費用
  goals: 未達成の目標
lesson:
  to-win: 次に成功するには
  most: "いちばんの伸びしろ：{{.Loss}}（{{.Points}}点）"
  leg: "減点が最も大きかったのは、{{.Station}}までの区間です。"
  latest: "最も遅れたのは{{.Train}}で、{{.Station}}に{{.Late}}遅れて着きました。"
tip:
  gridlock: 単線に列車を入れる前に、その先で抜けられるかを確かめましょう。
  goes-first: "{{.Train}}が来る前に進路を空け、ほかの列車を待たせましょう。"
  brake-sooner: ブレーキは早めに。効きすぎたら、あとでゆるめれば済みます。
  goals: まずは目標の達成を目指しましょう。得点を磨くのはそのあとで。
  accuracy: ブレーキ曲線の先端が停止位置に重なるよう、1ノッチずつ調整しましょう。
  punctuality: ドアが閉まったらすぐ発車し、制限速度の近くで走りましょう。
  delays: 列車が信号の手前で減速する前に、進路を引いておきましょう。待たせるのは、相手がすぐ来るときだけに。
  overspeed: 標識の手前までに減速し、最後尾が制限を抜けてから加速しましょう。
  reds: 黄色の信号（斜めの線）の次は赤です。そこから減速を始めましょう。
  protection: 警報が鳴ったらすぐブレーキをかければ、保安装置は作動しません。
  jolts: ハンドルは1ノッチずつ動かし、止まる直前にブレーキをゆるめましょう。
  sway: 緩和曲線のないカーブには、ゆっくり入りましょう。つり革が目安です。
  time: まず1路線を早く開業し、稼ぎながら延ばしましょう。
  spending: 単線でも、行き違い設備の場所がよければ複線に近い働きをします。
ending:
  won: {title: クリア！, why: 星をすべて獲得しました。}
  out-of-time: {title: 時間切れ, why: 制限時間内に目標を達成できませんでした。}
  goal-missed: {title: 目標未達成, why: 達成できなくなった目標があります。}
  low-score: {title: あと一歩, why: 目標は達成しましたが、得点が星に届きませんでした。}
  wrecked: {title: 事故発生, why: 列車が事故を起こしました。}
  gridlocked: {title: デッドロック, why: 列車が互いを待っていて、どれも動けません。}
