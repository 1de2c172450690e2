#pragma once

namespace softkey::vm {

class Machine;

// Frees the Java and native objects that nothing reaches, and slides the rest together. Every thread must be
// between instructions.
void collect(Machine& machine);

}  // namespace softkey::vm
