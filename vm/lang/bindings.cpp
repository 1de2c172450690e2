#include "vm/bindings.h"

#include "vm/cldc/bindings.h"
#include "vm/lang/natives.h"

namespace softkey::vm {

void bindVm(NativeTable& natives) {
    bindClass(natives);
    bindThread(natives);
    bindSystem(natives);
    bindCldc(natives);
}

}  // namespace softkey::vm
