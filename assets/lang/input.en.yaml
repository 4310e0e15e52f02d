input:
  no-clipboard: To paste, install xclip, xsel or wl-clipboard.
