// Package deadlock keeps trains where they can all go on, and finds those that
// cannot. It knows nothing of time.
//
// It sees each train at rest at the end of its authority, since reserved track
// is exclusive and the train is sure to get there. A position is where all the
// trains so rest.
//
// The proof is an order of moves that can be made from the position, one after
// another. A train's plan is its own moves in the proof. The plan of a train
// that ends takes it to its end. That of a repeating train takes it to its home,
// and then round whole laps back to there. Those moves are the cycle. The cycle
// alone can be made from the position in which the proof ends, and leads back to
// it, so it can be made for ever. That needs only that no move of the cycle
// touches a train's home before the train has come to it.
//
// A move is allowed only if the proof can be mended to start with it. A move of
// the cycle then goes to the end of the proof, to be made again next lap. The
// proof's first move is always allowed, so something can always move, and a delay
// or a breakdown changes no order, so the proof outlives it. Its first moves may
// be promised: nothing may be put ahead of them, so nobody starves. A train that
// is off the map may have a plan too, whose first move is to appear. That reserves
// room for it.
//
// Mending is a search of bounded length, and "not found" means no. It looks only
// at the trains that the change disturbs. Each attempt takes other choices. A long
// search is paused, and goes on in turns.
//
// A train with no plan is unproven, and the proof takes it to stand where it is
// for ever. Only a map's starting places, an edit, a player or a train that stops
// for good can leave a train unproven.
package deadlock
