// Package hud is what the play screen shows in every role: the clock and its
// controls, the minimap, the card of the selected train, the buttons and the
// menu that change the view, and news of incidents. It also says which trains are heard.
//
// An incident is a wreck, a deadlock or a stall. Its card stays until it is over,
// and offers the ways on that the world allows.
package hud
