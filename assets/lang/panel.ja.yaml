panel:
  not-to-scale: 縮尺なし
  area: "{{.Station}}付近"
  automatic-signal: 自動の信号機
  manual-signal: 手動の信号機
  switch: 分岐器
  tangled: 重なり合った線路があるため、制御盤を表示できません。
touch:
  dispatch:
    prompt: 信号をタップし、続けて行き先を選びます。
    prompt-mouse: 信号をタップし、続けて行き先を選びます。
