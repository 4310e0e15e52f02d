title:
  tagline: 運転して、さばいて、敷いてみる。
  continue: つづきから
  next: 次はこれ
  as: "{{.Role}}｜{{.Summary}}"
  explore: "フリープレイ。線路 {{.Length}}、列車 {{.Trains}}本。"
  drop: マップ・セーブ・リプレイ・OpenStreetMap のファイルは、ウィンドウにドロップして開けます。
chapter:
  "1": {name: はじめの一歩, about: 列車を止める、線路を敷く、進路を引く。}
  "2": {name: 海辺の単線, about: 交換駅が5つ、駅が15の椿海岸線。}
  "3": {name: 路面電車の街, about: 駅前から温泉へ、桟橋へと走る水面市電。}
  "4": {name: 山に挑む, about: 33 ‰ の勾配と、天狗岳線のスイッチバック。}
  "5": {name: 郊外の複線, about: 特急と普通が同じ線路を走る鏡湖線。}
  "6": {name: 高速鉄道, about: 160 km/h の在来線から、300 km/h の暁新幹線へ。}
role:
  campaign: キャンペーン
  drive: 運転
  dispatch: 指令
  build: 建設
  explore: 自由
  watch: 眺める
menu:
  ok: OK
  cancel: キャンセル
  back: 戻る
  save: 保存
  start: はじめる
  paused: 一時停止中
  go-on: "一時停止中：{{.Pause}} で再開"
  resume: 再開
  retry: もう一度
  briefing: 説明
  result: 結果
  next: 次のシナリオ
  stay: マップを見る
  watch: リプレイを見る
  save-replay: リプレイを保存
  games: セーブとリプレイ
  load: ロード
  settings: 設定
  keys: 操作方法
  gamepad: 青はゲームパッドのボタンです。
  title: メインメニュー
  quit: 終了
settings:
  picture: 画質
  automatic: 自動
  low: 低
  medium: 中
  high: 高
  sway: 車体の揺れ
  language: 言語
  system: システムに合わせる
  text-size: 文字の大きさ
  volume: 音量
  muted: 消音
  fullscreen: 全画面
  protection: 保安装置
  protection-means: 制限速度や停止信号に対して速すぎると、警報のあと自動でブレーキをかけます。シナリオによっては変更できません。
games:
  none: まだ何もありません。セーブやプレイ中のゲーム、自己ベストのリプレイがここに並びます。
  open-file: ファイルを開く
  in-progress: プレイ中
  save: セーブ
  replay: リプレイ
  unnamed: 前回のゲーム
  railway: "線路 {{.Length}}  ·  列車 {{.Trains}}本"
  score: "{{.Score}}点"
  score-so-far: "ここまで{{.Score}}点"
  name: セーブに名前を付けてください。
  saved: 保存しました。「ロード」から開けます。
  download: セーブをダウンロード
  folder: "保存先：{{.Path}}"
  rename: 名前を変更
  delete: 削除
  delete-title: 削除しますか？
  delete-text: 削除すると元に戻せません。
  continue-title: このマップにはプレイ中のゲームがあります
  start: はじめから
  start-replaces: はじめから遊ぶと、このゲームは消えます。
  start-keeps: はじめから遊んでも、建設した内容は「ロード」に残ります。
  again-title: 建設した内容を残しますか？
  again: やり直すと、マップは最初の状態に戻ります。その前に、今の鉄道をセーブとして残せます。
  keep: セーブして残す
  discard: 残さない
  not-saving: ゲームを保存できていません
  no-history: 操作の履歴が壊れているため、これまでの建設は取り消せません。
replay:
  ended: リプレイが終わりました
  verified: リプレイは記録どおりの結果になりました。
  other-rules: 別のバージョンのリプレイのため、結果が記録と違う場合があります。
  differs: リプレイは記録と違う結果になりました。
  again: もう一度見る
trouble:
  title: うまくいきませんでした
  damaged: "{{.Name}} は壊れているため、読み込めません。"
  cut-short: "{{.Name}} は途中で切れているため、読み込めません。コピーやダウンロードをしたファイルなら、もう一度取得してください。"
  too-new: "{{.Name}} は新しいバージョンの railsim で作られています。開くには railsim を更新してください。"
  set-aside: "\n\n内容は変えずに退避しました。"
  moved: "\n\n内容は変えずに、次の場所へ退避しました：{{.Path}}"
  no-such-link: "リンクで指定された「{{.Name}}」というシナリオやマップはありません。一覧から選んでください。"
  gone: このゲームはもうありません。別のウィンドウで続きが遊ばれたか、削除されました。
  browser-full: ブラウザーの保存領域がいっぱいです。「ロード」で不要なセーブを削除するか、端末の空き容量を増やしてください。
  browser-blocked: ブラウザーがこのページのデータ保存を許可していないため、閉じるとゲームと設定は失われます。ブラウザーの設定で、このサイトのデータ保存を許可してください。
  disk-full: ディスクがいっぱいです。空き容量を増やすか、「ロード」で不要なセーブを削除してください。
  folder-blocked: "ゲームと設定を {{.Path}} に保存できません。書き込みのできるフォルダーかどうか確認してください。"
  too-large: "{{.Path}} は 1 GB を超えているため、マップ・セーブ・リプレイとしては開けません。"
  not-a-file: "{{.Path}} はファイルではありません。"
  missing: "{{.Path}} が見つかりません。名前と場所を確認してください。"
  forbidden: "{{.Path}} へのアクセスが許可されていません。"
  file: "{{.Path}} の読み書きができませんでした。"
  unexpected: "予期しない問題が起きました。不具合報告用の詳細（英語）：\n\n{{.Cause}}"
map-errors:
  title: このマップにはエラーがあります
  place: "{{.File}} の {{.Line}}行目、{{.Column}}文字目"
  page: "{{.Count}}件中 {{.From}}～{{.To}}件目"
  previous: 前へ
  next: 次へ
draft:
  name: ファイル名を入力してください。フルパスでなければ、railsim を起動したフォルダーに保存します。
  download-name: ファイル名を入力すると、ダウンロードします。このページにドロップすれば、また開けます。
  downloaded: "マップをダウンロードしました：{{.Name}}"
  saved: "マップを保存しました：{{.Path}}"
  reloaded: "{{.Name}} を読み込み直しました"
  broken: ファイルにエラーがあるため、直前のマップで運転中です
  more: "ほか{{.Count}}件。すべて見るには railsim check を使います。"
  unwatched: ファイルの変更を検知できないため、保存してもマップは自動で読み込まれません。
  changed-title: ファイルが変更されました
  changed: "ほかのプログラムが {{.Name}} を保存しました。読み込み直すと、未保存の建設内容は失われます。"
  keep: 今の内容を残す
  reload: 読み込み直す
  overwrite-title: 上書きしますか？
  overwrite: "{{.Name}} には、ゲームが読み込んでいない内容があります。上書きすると失われます。"
  replace: 上書きする
  unsaved-title: 保存しますか？
  unsaved: "建設した内容は「つづきから」に残りますが、{{.Name}} にはまだ保存されていません。"
  unstored: 建設した内容を記録できませんでした。マップを保存しないと失われます。
  discard: 保存しない
joining:
  working: "{{.Time}} まで進めています…"
