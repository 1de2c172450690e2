#include "vm/native/marshal.h"

#include "vm/support/text.h"

namespace softkey::vm {

void throwWrongPeer(Ref peer, const NativeObject* attached) {
    if (peer == kNull) throw NullPointerError();
    if (attached) throw ClassCastError("the object is of the wrong class");
    throw IllegalStateError("the object was not constructed");
}

std::string Marshal<std::string>::read(Vm& vm, const Slot* from) {
    return toUtf8(vm.stringValue(Ref{*from}));
}

}  // namespace softkey::vm
