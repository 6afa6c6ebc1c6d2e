// Package loop models libuv: its phases, timer heap, handles and thread pool. It knows
// no JavaScript.
//
// I/O reaches a loop only through a [Backend]. On the model clock the loop decides when
// each result is due, waits in the back end's poller until that result has really
// arrived, and delivers it in model order. So every back end gives the same trace.
package loop
