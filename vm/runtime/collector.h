#pragma once

namespace softkey::vm {

class Machine;

// Frees the Java and native objects that nothing reaches, and slides the rest together. Every thread must be
// between instructions. A collection for want of memory always takes virtual time, since a guest can ask for any
// number.
void collect(Machine& machine, bool outOfMemory = false);

}  // namespace softkey::vm
