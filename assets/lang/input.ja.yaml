input:
  no-clipboard: 貼り付けるには xclip、xsel、wl-clipboard のどれかをインストールしてください。
