#include "vm/native/marshal.h"

#include "base/text.h"
#include "vm/native/long_text.h"

namespace softkey::vm {

void throwWrongPeer(Ref peer, const NativeObject* attached) {
    if (peer == kNull) throw NullPointerError();
    if (attached) throw ClassCastError("the object is of the wrong class");
    throw IllegalStateError("the object was not constructed");
}

std::string Marshal<std::string>::read(Vm& vm, const Slot* from) {
    const std::u16string_view text = vm.stringValue(Ref{*from});
    chargeIfLong(vm, text.size());
    return toUtf8(text);
}

}  // namespace softkey::vm
