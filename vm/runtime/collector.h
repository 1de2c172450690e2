#pragma once

#include <vector>

#include "vm/native/ref.h"

namespace softkey::vm {

class Machine;
class NativeObject;

// Frees the Java and native objects that nothing reaches, and slides the rest together. Every thread must be
// between instructions. A collection for want of memory always takes virtual time, since a guest can ask for any
// number.
void collect(Machine& machine, bool outOfMemory = false);

// What the guest can still reach, through weak references too, in the order of its making.
struct Reachable {
    std::vector<Ref> objects;
    std::vector<NativeObject*> natives;
};
Reachable findReachable(Machine& machine);

}  // namespace softkey::vm
