title:
  tagline: 運転して、さばいて、敷いてみる。
  continue: つづきから
  explore: "目標なし。線路 {{.Length}}、列車 {{.Trains}}本。"
  drop: マップ・セーブ・リプレイは、ウィンドウにドロップして開けます。
role:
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
  language: 言語
  system: システムに合わせる
  volume: 音量
  muted: 消音
  fullscreen: 全画面
  protection: 保安装置
  protection-means: 制限速度や停止信号に対して速すぎると、警報のあと自動でブレーキをかけます。シナリオによっては変更できません。
games:
  none: まだ何もありません。プレイ中にメニューからセーブできます。自己ベストのリプレイもここに残ります。
  save: セーブ
  replay: リプレイ
  saved: 保存しました。「ロード」から開けます。
  folder: "保存先：{{.Path}}"
  autosave-failed: "オートセーブに失敗しました：{{.Cause}}"
replay:
  ended: リプレイが終わりました
  verified: 記録どおりの結果になりました。
  unverified: "記録との一致は確認できませんでした：{{.Cause}}"
  again: もう一度見る
trouble:
  title: うまくいきませんでした
  check: railsim check コマンドで、マップの問題をすべて確認できます。
  damaged-title: ファイルを読めませんでした
  damaged: "{{.Name}} は、内容を変えずに次の場所へ退避しました：{{.MovedTo}}\n\n理由：{{.Cause}}"
draft:
  name: ファイル名を入力してください。フルパスでなければ、railsim を起動したフォルダーに保存します。
  saved: "マップを保存しました：{{.Path}}"
  reloaded: "{{.Name}} を読み込み直しました"
  broken: ファイルにエラーがあるため、直前のマップで運転中です
  more: "ほか{{.Count}}件。すべて見るには railsim check を使います。"
  unwatched: "保存してもマップは自動で読み込まれません：{{.Cause}}"
  changed-title: ファイルが変更されました
  changed: "ほかのプログラムが {{.Name}} を保存しました。読み込み直すと、未保存の建設内容は失われます。"
  keep: 今の内容を残す
  reload: 読み込み直す
  overwrite-title: 上書きしますか？
  overwrite: "{{.Name}} には、ゲームが読み込んでいない内容があります。上書きすると失われます。"
  replace: 上書きする
  unsaved-title: 保存しますか？
  unsaved: まだ保存していない建設内容があります。
  discard: 保存しない
